/** Stack config: from the project's files and a test's options to the text that Pulumi hands a program. */
import { createHash } from "node:crypto";
import { parsePath, type Path, valueAt } from "../engine/paths";
import { isObject, mapValues, type Values } from "../engine/wire";
import type { RunOptions } from "../program/options";
import type { Location } from "../program/sites";
import { type Declaration, declarationOf, fits, nameOf } from "./declarations";
import { type Altered, ProjectError, type Settings } from "./files";
import type { Project } from "./project";
import { configText } from "./scalars";

/** Every key is in full, such as `nomad:address`. */
export interface Config {
  readonly values: Record<string, string>;
  readonly secretKeys: string[];
  readonly secrets: unknown[];
  /** What stands in for the encrypted values. */
  readonly placeholders: string[];
  /** Where the project's files set each key. */
  readonly locations: Record<string, Location>;
  readonly altered: (Altered & { readonly key: string })[];
}

interface Entry {
  /** As in a stack's file, where `{ secure: … }` at any depth is an encrypted value. */
  value: unknown;
  secret?: boolean;
  /** It comes from the options, where there is nothing to encrypt with. */
  readonly isGiven?: boolean;
  readonly location?: Location;
  readonly altered?: readonly Altered[];
  type?: string;
}

type Entries = Map<string, Entry>;

export function configOf(options: RunOptions & { project: string }, project?: Project): Config {
  const entries: Entries = new Map();
  if (project?.stackSettings) addStack(entries, project.stackSettings, project.name);
  addOptions(entries, options.config, options.project, false);
  addOptions(entries, options.secretConfig, options.project, true);
  if (project?.settings) applyDeclarations(entries, project.settings, project);

  const config: Config = { values: {}, secretKeys: [], secrets: [], placeholders: [], locations: {}, altered: [] };
  for (const [key, { value, secret, type, location, altered = [] }] of entries) {
    const placeholders: string[] = [];
    const plain = isEncrypted(value) && type === "boolean" ? false : withPlaceholders(value, key, placeholders);
    config.values[key] = configText(plain);
    if (secret || holdsEncrypted(value)) config.secretKeys.push(key);
    config.secrets.push(secret ? [plain, parsed(plain)] : placeholders);
    config.placeholders.push(...placeholders);
    if (location) config.locations[key] = location;
    if (!secret) for (const each of altered) config.altered.push({ key, ...each });
  }
  return config;
}

function addStack(entries: Entries, settings: Settings, project: string): void {
  for (const [key, value] of configIn(settings)) {
    entries.set(fullKey(key, project), { value, ...settings.config.get(key) });
  }
}

function addOptions(entries: Entries, values: Values = {}, project: string, secret: boolean): void {
  for (const [shortKey, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const key = fullKey(shortKey, project);
    // A value that replaces a secret is one too.
    const wasSecret = entries.get(key)?.secret || holdsEncrypted(entries.get(key)?.value);
    entries.set(key, { value: JSON.parse(JSON.stringify(value)), secret: secret || wasSecret, isGiven: true });
  }
}

/** Fills in the defaults of Pulumi.yaml, and holds the stack to its types. */
function applyDeclarations(entries: Entries, settings: Settings, { name, stack, stackSettings }: Project): void {
  const missing: string[] = [];
  // Before stackConfigDir existed, `config` named that folder.
  for (const [written, declared] of typeof settings.values.config === "string" ? [] : configIn(settings)) {
    const full = fullKey(written, name);
    const subject = `The config key "${written}" in ${settings.file}`;
    const declaration = declarationOf(declared, full.startsWith(`${name}:`), subject);

    // Only here is a key a path, such as `db.port` or `zones[0]`.
    const [namespace, rest = ""] = full.split(":");
    const [first, ...steps] = parsePath(rest);
    const key = `${namespace}:${first}`;
    const entry = entries.get(key) ?? { value: undefined, ...settings.config.get(written) };
    const path = ["value", ...steps];
    if (valueAt(entry, path) === undefined && declaration.fallback !== undefined) {
      setAt(entry, path, steps.length > 0 ? coerced(declaration.fallback) : declaration.fallback);
      entries.set(key, entry);
    }
    const value = valueAt(entry, path);
    if (value === undefined) missing.push(written);
    else holdTo(declaration, value, entry, `The config key "${written}" of the stack ${stack}`);
    if (steps.length === 0)
      Object.assign(entry, { type: declaration.type, secret: entry.secret || isPlainSecret(declaration, value) });
  }
  // A Pulumi ESC environment, which cannot be read here, may have the values.
  if (missing.length > 0 && !stackSettings?.values.environment) {
    const keys = missing.map((key) => `"${key}"`).join(", ");
    throw new ProjectError(`The stack ${stack} is missing configuration that ${settings.file} requires: ${keys}.`);
  }
}

function isPlainSecret({ secret }: Declaration, value: unknown): boolean {
  return Boolean(secret) && !holdsEncrypted(value);
}

function holdTo(declaration: Declaration, value: unknown, { isGiven }: Entry, subject: string): void {
  if (!declaration.type) return;
  if (!isGiven && isPlainSecret(declaration, value))
    throw new ProjectError(`${subject} must be encrypted, as it is secret.`);
  // The CLI keeps a scalar as text. JSON text is how a flag gives a list or an object.
  const held = value !== null && typeof value === "object" ? value : configText(value);
  if (fits(held, declaration, isEncrypted) || (isGiven && fits(parsed(value), declaration))) return;
  throw new ProjectError(`${subject} must be of type ${nameOf(declaration)}.`);
}

function configIn({ file, values }: Settings): [key: string, value: unknown][] {
  const config = values.config ?? {};
  if (!isObject(config)) throw new ProjectError(`"config" in ${file} must hold keys with their values.`);
  return Object.entries(config);
}

/** `aws:config:region` is the old spelling of `aws:region`. */
function fullKey(key: string, project: string): string {
  const full = key.includes(":") ? key.replace(/^([^:]+):config:/, "$1:") : `${project}:${key}`;
  if (full.split(":").length > 2) throw new ProjectError(`The config key "${key}" is not of the form namespace:name.`);
  return full;
}

function setAt(holder: object, [step = "", ...rest]: Path, value: unknown): void {
  const inner = valueAt(holder, [step]);
  const next =
    rest.length === 0 ? value : inner && typeof inner === "object" ? inner : typeof rest[0] === "number" ? [] : {};
  Object.defineProperty(holder, step, { value: next, enumerable: true, writable: true, configurable: true });
  if (rest.length > 0) setAt(next as object, rest, value);
}

/** Set at a path, text that reads as a boolean or a whole number becomes one. */
function coerced(value: unknown): unknown {
  return typeof value === "string" && /^(true|false|0|-?[1-9]\d{0,14})$/.test(value) ? JSON.parse(value) : value;
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : undefined;
  } catch {
    return undefined;
  }
}

function isEncrypted(value: unknown): boolean {
  return isObject(value) && typeof value.secure === "string" && Object.keys(value).length === 1;
}

function holdsEncrypted(value: unknown): boolean {
  return isEncrypted(value) || (typeof value === "object" && Object.values(value ?? {}).some(holdsEncrypted));
}

/** A placeholder has eight digits, which read as text, as a number and as JSON. */
function withPlaceholders(value: unknown, path: string, made: string[]): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withPlaceholders(item, `${path}[${index}]`, made));
  if (!isObject(value)) return value;
  if (!isEncrypted(value)) return mapValues(value, (item, step) => withPlaceholders(item, `${path}.${step}`, made));
  made.push(String(10_000_000 + (createHash("sha256").update(path).digest().readUInt32BE() % 90_000_000)));
  return made.at(-1);
}
