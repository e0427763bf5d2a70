/** Reads settings that arrive as text, from the environment or from stack config. */
import { InputError } from "./checks/problems";
import type { Property } from "./descriptor";

/** The spellings of Go's strconv.ParseBool, which is how the plugins read the same variables. */
const TRUE = ["true", "True", "TRUE", "t", "T", "1"];
const FALSE = ["false", "False", "FALSE", "f", "F", "0"];

export function parseBoolean(text: string, source: string): boolean {
  if (TRUE.includes(text) || FALSE.includes(text)) return TRUE.includes(text);
  throw new InputError(`${source} is not a boolean. Use one of: ${[...TRUE, ...FALSE].join(", ")}.`);
}

export function parseNumber(text: string, source: string): number {
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) && Number.isFinite(Number(text))) return Number(text);
  throw new InputError(`${source} is not a number. Use decimal digits, such as 3 or 0.5.`);
}

function readFirst<T>(names: readonly string[], parse: (text: string, source: string) => T): T | undefined {
  for (const name of names) {
    const text = process.env[name];
    if (text) return parse(text, `The environment variable ${name}`);
  }
  return undefined;
}

/** The first of these variables that is set and not empty. */
export const getEnv = (...names: string[]): string | undefined => readFirst(names, (text) => text);
export const getEnvBoolean = (...names: string[]): boolean | undefined => readFirst(names, parseBoolean);
export const getEnvNumber = (...names: string[]): number | undefined => readFirst(names, parseNumber);

/** What a provider setting is when it is not given. */
export function defaultOf({ type, env = [], default: fallback }: Property): string | number | boolean | undefined {
  const read = type === "boolean" ? getEnvBoolean : type === "integer" || type === "number" ? getEnvNumber : getEnv;
  return read(...env) ?? fallback;
}
