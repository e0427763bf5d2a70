/** How a plugin takes a value that is not of the declared type. It follows the Terraform bridge's `makeTerraformInput`. */
import type { Scalar, Type } from "@keelson/utilities";
import { isObject, unwrap } from "../engine/wire";

const TRUE = /^(1|t|T|true|True|TRUE)$/;
const FALSE = /^(0|f|F|false|False|FALSE)$/;

/** The value as the plugin takes it, leaving aside what it contains. Undefined if the plugin refuses it. */
export function converted(value: unknown, type: Type): unknown {
  if (type === "any") return value;
  if (typeof type === "string") return typeof value === "object" ? undefined : scalar(value, type);
  if ("list" in type) return Array.isArray(value) ? value : [value];
  // Terraform has a list of one where Pulumi has an object, so the plugin takes either.
  const single = "properties" in type && Array.isArray(value) && value.length < 2 ? (unwrap(value[0]) ?? {}) : value;
  return isObject(single) ? single : undefined;
}

function scalar(value: unknown, type: Scalar): unknown {
  const text = String(value);
  if (type === "string") return text;
  if (type === "boolean") return TRUE.test(text) ? true : FALSE.test(text) ? false : undefined;
  if (typeof value === "number") return value;
  // Go reads a leading zero as octal.
  if (type === "integer" && /^0\d+$/.test(text)) return /[89]/.test(text) ? undefined : parseInt(text, 8);
  const number = /\s/.test(text) || (type === "integer" && /^[^x]*[.e]/i.test(text)) ? NaN : Number(text);
  return Number.isFinite(number) ? number : undefined;
}

export function nameOfType(type: Type): string {
  const scalars = { string: "text", integer: "a whole number", number: "a number", boolean: "true or false", any: "" };
  return typeof type === "string" ? scalars[type] : "list" in type ? "a list" : "an object";
}
