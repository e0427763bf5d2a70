/** Stack config: from the project's files and a test's options to the text that Pulumi hands a program. */
import type { Inventor } from "../values/invented";
import type { RunOptions } from "../program/options";
import type { Location } from "../program/sites";
import { isObject, mapValues, type Values } from "../engine/wire";
import { ProjectError, type Settings } from "./files";

interface Entry {
  /** As in a stack's file, where `{ secure: … }` at any depth is an encrypted value. */
  readonly value: unknown;
  readonly secret?: boolean;
  /** The type that Pulumi.yaml declares. */
  readonly type?: unknown;
}

/** By full key, such as `nomad:address`. */
export type ConfigEntries = Record<string, Entry>;

export interface Config {
  readonly values: Record<string, string>;
  readonly secretKeys: string[];
  readonly secrets: unknown[];
  /** Where the project's files set each key. */
  readonly locations: Record<string, Location>;
}

export function stackConfig(settings: Settings, project: string): ConfigEntries {
  return Object.fromEntries(
    configIn(settings).map(([key, value, typed]) => [fullKey(key, project), { value: asTyped(value, typed) }]),
  );
}

/** Puts the values and defaults of Pulumi.yaml under a stack's own. */
export function projectConfig(settings: Settings, project: string, ofStack: ConfigEntries): ConfigEntries {
  const entries = { ...ofStack };
  // Before stackConfigDir existed, `config` named that folder.
  for (const [shortKey, declared, typed] of typeof settings.values.config === "string" ? [] : configIn(settings)) {
    const key = fullKey(shortKey, project);
    const { type, secret, ...rest } = isObject(declared) ? declared : { type: undefined, secret: false };
    const field = "value" in rest ? "value" : "default";
    const fallback = isObject(declared) ? asTyped(declared[field], (typed as Values)[field]) : asTyped(declared, typed);
    const value = ofStack[key]?.value ?? fallback;
    if (value !== undefined) entries[key] = { value, type, secret: secret === true };
  }
  return entries;
}

export function configOf(
  options: RunOptions & { project: string },
  ofFiles: ConfigEntries,
  inventor: Inventor,
): Config {
  const config: Config = { values: {}, secretKeys: [], secrets: [], locations: {} };
  const entries = { ...ofFiles };
  for (const [values, secret] of [
    [options.config, false],
    [options.secretConfig, true],
  ] as const) {
    for (const [shortKey, value] of Object.entries(values ?? {})) {
      const key = fullKey(shortKey, options.project);
      // A value that replaces a secret is one too.
      const wasSecret = entries[key]?.secret || isEncrypted(entries[key]?.value);
      if (value !== undefined) entries[key] = { value, secret: secret || wasSecret };
    }
  }

  for (const [key, { value, secret, type }] of Object.entries(entries)) {
    const placeholders: string[] = [];
    const decrypt = (part: unknown, path: string): unknown => {
      if (Array.isArray(part)) return part.map((item, index) => decrypt(item, `${path}[${index}]`));
      if (!isEncrypted(part))
        return isObject(part) ? mapValues(part, (item, step) => decrypt(item, `${path}.${step}`)) : part;
      placeholders.push(inventor.placeholder(path));
      return placeholders.at(-1);
    };
    let plain = decrypt(value, key);
    if (isEncrypted(value)) plain = type === "boolean" ? false : type === "array" ? [plain] : plain;
    config.values[key] = typeof plain === "string" ? plain : JSON.stringify(plain);
    if (secret || placeholders.length > 0) config.secretKeys.push(key);
    config.secrets.push(secret ? plain : placeholders);
  }
  return config;
}

function configIn({ file, values, typed }: Settings): [key: string, value: unknown, typed: unknown][] {
  const config = values.config ?? {};
  if (!isObject(config)) throw new ProjectError(`"config" in ${file} must hold keys with their values.`);
  return Object.entries(config).map(([key, value]) => [key, value, (typed.config as Values)[key]]);
}

function asTyped(value: unknown, typed: unknown): unknown {
  if (value === null) return "";
  return typeof value === "number" && typeof typed === "string" ? typed : value;
}

/** `aws:config:region` is the old spelling of `aws:region`. */
function fullKey(key: string, project: string): string {
  return key.includes(":") ? key.replace(/^([^:]+):config:/, "$1:") : `${project}:${key}`;
}

function isEncrypted(value: unknown): boolean {
  return isObject(value) && Object.keys(value).join() === "secure";
}
