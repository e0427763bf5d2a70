/** The setting `pulumi:autonaming`, after pkg/resource/autonaming in Pulumi. */
import { isObject, type Values } from "../engine/wire";
import { chars, DIGITS, HEX, LETTERS, uuid } from "./random";

/** The pattern of names for a type of resource, or false where automatic names are disabled. */
export type Autonaming = (token: string) => string | false;

export const DEFAULT_PATTERN = "${name}-${hex(7)}";

const MODES = new Map<unknown, string | false>([
  ["default", DEFAULT_PATTERN],
  ["verbatim", "${name}"],
  ["disabled", false],
]);
const ALPHABETS: Record<string, string> = { hex: HEX, alphanum: LETTERS + DIGITS, string: LETTERS, num: DIGITS };
const RANDOM = /\$\{(?:uuid|(hex|alphanum|string|num)\((\d{1,4})\))\}/g;

/** `config` is by full key, as the program gets it. */
export function parseAutonaming(
  config: Readonly<Record<string, string>>,
  context: { readonly organization: string; readonly project: string; readonly stack: string },
): Autonaming | undefined {
  const setting = config["pulumi:autonaming"];
  if (setting === undefined) return undefined;
  const patterns = new Map<string, string | false | undefined>();

  function read(value: unknown, key: string, place: string, below?: "providers" | "resources"): void {
    const { mode, pattern, enforce, ...rest } = section(value, place);
    const stray = Object.keys(rest).find((each) => each !== below);
    if (stray) refuse(place, `has the unknown key "${stray}"`);
    if (mode !== undefined && (pattern ?? enforce) !== undefined) refuse(place, "has a mode beside pattern or enforce");
    if (mode !== undefined && !MODES.has(mode)) refuse(`${place}.mode`, "must be default, verbatim or disabled");
    if ((pattern ?? enforce) !== undefined && typeof pattern !== "string") refuse(place, "needs a pattern, as text");
    if (!below && (mode ?? pattern) === undefined) refuse(place, "needs a mode or a pattern");
    patterns.set(key, typeof pattern === "string" ? resolve(pattern, place) : MODES.get(mode));
    if (!below) return;
    for (const [name, inner] of Object.entries(section(rest[below] ?? {}, `${place}.${below}`))) {
      read(inner, `${key}/${name}`, `${place}.${below}.${name}`, below === "providers" ? "resources" : undefined);
    }
  }

  function resolve(pattern: string, place: string): string {
    return pattern
      .replace(/\$\{(organization|project|stack)\}/g, (_, name: keyof typeof context) => context[name])
      .replace(/\$\{config\.([^}]+)\}/g, (_, path: string) => {
        const [key, ...steps] = path.split(/[.[\]]+/).filter(Boolean);
        const text = config[`${context.project}:${key}`];
        const value = steps.reduce(
          (inner, step) => (inner as Values | undefined)?.[step],
          steps.length ? json(text) : text,
        );
        if (value === undefined) refuse(place, `uses the config key "${path}", which is not set`);
        return typeof value === "string" ? value : JSON.stringify(value);
      });
  }

  read(json(setting), "", "pulumi:autonaming", "providers");
  return (token) => {
    const plugin = `/${token.split(":")[0]}`;
    return patterns.get(`${plugin}/${token}`) ?? patterns.get(plugin) ?? patterns.get("") ?? DEFAULT_PATTERN;
  };
}

/** A name after a pattern, and those of its parts that are random. */
export function nameAfter(pattern: string, logicalName: string, seed: string): { name: string; random: string[] } {
  const random: string[] = [];
  const name = pattern
    .replaceAll("${name}", () => logicalName)
    .replace(RANDOM, (_, kind: string | undefined, length: string) => {
      const own = `${seed} name ${random.length}`;
      const part = kind ? chars(own, Number(length), ALPHABETS[kind]) : uuid(own);
      random.push(part);
      return part;
    });
  return { name, random };
}

function json(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function section(value: unknown, place: string): Values {
  return isObject(value) ? value : refuse(place, "must be an object");
}

function refuse(place: string, problem: string): never {
  throw new Error(`The setting ${place} ${problem}.`);
}
