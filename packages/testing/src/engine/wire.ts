/** Values as they travel between a program and the engine, where secrets, references and unknowns are tagged. */
import { HIDDEN } from "../secrets/redact";

export type Values = Record<string, unknown>;

/** Stands for a value that a preview does not know. */
export const UNKNOWN = "[unknown]";

// Fixed by Pulumi's protocol. Importing them would load @pulumi/pulumi before a folder's launcher has started.
export const WIRE_UNKNOWN: string = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
const TAG = "4dabf18193072939515e22adb298388d";
const SECRET = "1b47061264138c4ac30d75fd1eb44270";
const RESOURCE = "5cf8f73096256a8f31e491e813e4eb8e";

export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

/** An asset, an archive or a reference to a resource, which the engine or the plugin turns into text. */
export function isOpaque(value: unknown): boolean {
  return isObject(value) && Object.hasOwn(value, TAG) && !isSecret(value);
}

export function isSecret(value: unknown): value is { value: unknown } {
  return isObject(value) && value[TAG] === SECRET;
}

/** Pulumi unwraps a secret only once, so one inside another would reach the program still wrapped. */
export function secret(value: unknown): unknown {
  return { [TAG]: SECRET, value: withoutSecrets(value) };
}

function withoutSecrets(value: unknown): unknown {
  if (isSecret(value)) return withoutSecrets(value.value);
  if (Array.isArray(value)) return value.map(withoutSecrets);
  return isObject(value) ? mapValues(value, withoutSecrets) : value;
}

export function unwrap(value: unknown): unknown {
  return isSecret(value) ? unwrap(value.value) : value;
}

/** Changes a value, which stays secret if it was. */
export function keepingSecret(value: unknown, change: (bare: unknown) => unknown): unknown {
  return isSecret(value) ? secret(change(unwrap(value))) : change(value);
}

/** The secrets at any depth of a value. */
export function secretsIn(value: unknown): unknown[] {
  if (isSecret(value)) return [reveal(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(secretsIn) : [];
}

export function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

/** The plain value, secrets included. A reference to a resource becomes its URN. */
export function reveal<T>(value: T): T {
  return decode(value, undefined) as T;
}

/** The plain value without its secrets. Other text, numbers and keys are passed through `redact`. */
export function hide<T>(value: T, redact: (text: string) => string): T {
  return decode(value, redact) as T;
}

/** Keys are sorted, so that the result does not depend on the order in which a program gave them. */
function decode(value: unknown, redact: ((text: string) => string) | undefined): unknown {
  if (typeof value === "string") return value === WIRE_UNKNOWN ? UNKNOWN : (redact?.(value) ?? value);
  if (typeof value === "number") return redact?.(String(value)) === HIDDEN ? HIDDEN : value;
  if (Array.isArray(value)) return value.map((item) => decode(item, redact));
  if (!isObject(value)) return value;
  if (isSecret(value)) return redact ? HIDDEN : decode(value.value, redact);
  if (value[TAG] === RESOURCE) return decode(value.urn, redact);
  const keys = Object.keys(value).filter((key) => key !== TAG && key !== "@isPulumiResource" && !PULUMI_MARK.test(key));
  return Object.fromEntries(keys.sort().map((key) => [redact?.(key) ?? key, decode(value[key], redact)]));
}

const PULUMI_MARK = /^__pulumi(Asset|Archive)$/;
