/** The `config` section of Pulumi.yaml, which gives keys their types and defaults. */
import { isObject, type Values } from "../engine/wire";
import { ProjectError } from "./files";
import { configText } from "./scalars";

export interface ConfigType {
  readonly type?: string;
  readonly items?: ConfigType;
}

export interface Declaration extends ConfigType {
  readonly secret?: boolean;
  /** What a stack gets that does not set the key. */
  readonly fallback?: unknown;
}

const TYPES = ["string", "integer", "boolean", "array", "object"];
const FIELDS = ["type", "items", "description", "secret", "default", "value"];

/** `isOwn` says that the key is in the project's namespace. */
export function declarationOf(written: unknown, isOwn: boolean, subject: string): Declaration {
  const refuse = (reason: string): never => {
    throw new ProjectError(`${subject} ${reason}.`);
  };
  if (!isObject(written)) {
    const isWhole = typeof written !== "number" || Number.isInteger(written);
    return written !== null && isWhole ? { fallback: written } : refuse('needs quotes around its value, or a "value"');
  }

  const stray = Object.keys(written).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) refuse(`has the field "${stray}". Put an object under "value"`);
  const { type, secret, default: byDefault = null, value = null } = written;
  if (type !== undefined && !isType(written))
    refuse(`needs a type from ${TYPES.join(", ")}, with "items" for an array`);
  if (secret !== undefined && typeof secret !== "boolean") refuse('needs true or false for "secret"');
  if (byDefault !== null && value !== null) refuse('has both a "default" and a "value"');
  if (!isOwn && (type !== undefined || value === null)) {
    refuse('is not in the project\'s namespace, so it takes a "value", and no "type" or "default"');
  }
  const declaration = { ...written, fallback: byDefault ?? value ?? undefined } as Declaration;
  if (byDefault !== null && !fits(byDefault, declaration))
    refuse(`has a default that is not of type ${nameOf(declaration)}`);
  return declaration;
}

function isType({ type, items }: Values): boolean {
  return TYPES.includes(type as string) && (type !== "array" || (isObject(items) && isType(items)));
}

/** `isAnything` picks out the values that cannot be read, which may be of any scalar type. */
export function fits(
  value: unknown,
  { type, items = {} }: ConfigType,
  isAnything?: (part: unknown) => boolean,
): boolean {
  if (type === "array") return Array.isArray(value) && value.every((item) => fits(item, items, isAnything));
  if (type === undefined || isAnything?.(value)) return type !== "object";
  if (type === "object") return isObject(value);
  if (type === "string") return typeof value === "string";
  return (type === "integer" ? /^[-+]?\d+$/ : /^(true|false)$/).test(configText(value));
}

export function nameOf({ type, items }: ConfigType): string {
  return items ? `${type}<${nameOf(items)}>` : String(type);
}
