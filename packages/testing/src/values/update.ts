import { isDeepStrictEqual } from "node:util";
import { isObject, isSecret, mapValues, WIRE_UNKNOWN } from "../engine/wire";

/**
 * A deployed resource's outputs after an update. `before` and `after` are made up for its old and its new inputs, so
 * where they differ is what follows from the change. Everywhere else the real value stands.
 */
export function updated(real: unknown, before: unknown, after: unknown): unknown {
  if (isDeepStrictEqual(before, after)) return real;
  if (Array.isArray(real) && Array.isArray(before) && Array.isArray(after) && real.length === after.length) {
    return after.map((item, at) => updated(real[at], before[at], item));
  }
  if (!isObject(real) || !isObject(before) || !isObject(after) || isSecret(real) !== isSecret(after)) return after;
  const values = mapValues({ ...real, ...after }, (_, key) => updated(real[key], before[key], after[key]));
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

export function hasUnknown(value: unknown): boolean {
  return (
    value === WIRE_UNKNOWN || (typeof value === "object" && value !== null && Object.values(value).some(hasUnknown))
  );
}
