/** Values as they travel between a program and the engine, where secrets, references and unknowns are tagged. */
import { runtime } from "@pulumi/pulumi";
import { HIDDEN } from "../secrets/redact";

export type Values = Record<string, unknown>;

/** Stands for a value that a preview does not know. */
export const UNKNOWN = "[unknown]";
export const WIRE_UNKNOWN: string = runtime.unknownValue;

const TAG = runtime.specialSigKey;

export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<T, U>(object: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

export function isSecret(value: unknown): value is { value: unknown } {
  return isObject(value) && value[TAG] === runtime.specialSecretSig;
}

/** Pulumi unwraps a secret only once, so one inside another would reach the program still wrapped. */
export function secret(value: unknown): unknown {
  return { [TAG]: runtime.specialSecretSig, value: withoutSecrets(value) };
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

/** The plain value, secrets included. A reference to a resource becomes its URN. */
export function reveal<T>(value: T): T {
  return decode(value, reveal, (text) => text) as T;
}

/** The plain value without its secrets, and with other text passed through `redact`. */
export function hide(value: Values, redact: (text: string) => string): Values {
  return decode(value, () => HIDDEN, redact) as Values;
}

/** Keys are sorted, so that the result does not depend on the order in which a program gave them. */
function decode(value: unknown, onSecret: (inner: unknown) => unknown, onText: (text: string) => string): unknown {
  if (typeof value === "string") return value === WIRE_UNKNOWN ? UNKNOWN : onText(value);
  if (Array.isArray(value)) return value.map((item) => decode(item, onSecret, onText));
  if (!isObject(value)) return value;
  if (isSecret(value)) return onSecret(value.value);
  if (value[TAG] === runtime.specialResourceSig) return value.urn;
  const keys = Object.keys(value).filter((key) => key !== TAG && key !== "@isPulumiResource" && !PULUMI_MARK.test(key));
  return Object.fromEntries(keys.sort().map((key) => [key, decode(value[key], onSecret, onText)]));
}

const PULUMI_MARK = /^__pulumi(Asset|Archive)$/;

/** Resolves the Outputs and promises in values that a test gives. */
export function encode(values: object): Promise<Values> {
  return runtime.serializeProperties("mock", values);
}
