/** Made-up values of the types that descriptors give. */
import { createHash } from "node:crypto";
import type { Property, Shape, Type } from "@keelson/utilities";

export type Values = Record<string, unknown>;

/** Every made-up secret string starts with this, so that one search finds any leak. */
export const SECRET_MARK = "hush-hush-";

type Wanted = (property: Property) => boolean;

/** What a service works out by itself. */
export const computed: Wanted = ({ input, output }) => output === "required" || (!input && output === "optional");

/** Adds the wanted properties that `given` lacks, at every depth. The same seed gives the same values. */
export function complete(shape: Shape, given: Values, seed: string, wanted: Wanted): Values {
  function fill(type: Type, value: unknown, path: string, secret: boolean): unknown {
    if (typeof type === "string") return value ?? scalar(type, path, secret);
    // A preview sends a string in place of an unknown list or object.
    if (typeof value === "string") return value;
    if ("list" in type) {
      const items = (value ?? [undefined]) as unknown[];
      return items.map((item, index) => fill(type.list, item, `${path}[${index}]`, secret));
    }
    if ("map" in type) return value ?? { key: fill(type.map, undefined, `${path}.key`, secret) };
    const object = { ...(value as Values | undefined) };
    for (const [key, property] of Object.entries(type.properties)) {
      if (!(key in object) && !wanted(property)) continue;
      object[key] = fill(property.type, object[key], `${path}.${key}`, secret || property.secret !== undefined);
    }
    return object;
  }
  return fill(shape, given, seed, false) as Values;
}

function scalar(type: Type, path: string, secret: boolean): unknown {
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return 1;
  const digest = createHash("sha256").update(path).digest("hex").slice(0, 8);
  return `${secret ? SECRET_MARK : ""}${path.slice(path.lastIndexOf(".") + 1)}-${digest}`;
}
