import type { Path } from "../engine/paths";
import { isObject, keepingSecret, unwrap, type Values } from "../engine/wire";

/**
 * `next` with the old value at a path, as the engine applies `ignoreChanges`. A key that was unset is removed, but a
 * list keeps its new length, and a path that leads through something added or removed changes nothing.
 */
export function restored(next: unknown, old: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return old;
  const before = unwrap(old);
  return keepingSecret(next, (after) => {
    if (Array.isArray(after) && Array.isArray(before)) {
      const applies = (index: number): boolean => index < before.length && (step === "*" || step === index);
      return after.map((item: unknown, index) => (applies(index) ? restored(item, before[index], rest) : item));
    }
    if (!isObject(after) || typeof step === "number" || (!isObject(before) && (rest.length > 0 || step === "*")))
      return after;
    const source: Values = isObject(before) ? before : {};
    const keys = step === "*" ? [...Object.keys(after), ...Object.keys(source)] : [step];
    const entries = keys.map((key) => [
      key,
      restored(after[key], Object.hasOwn(source, key) ? source[key] : undefined, rest),
    ]);
    const merged = Object.entries({ ...after, ...(Object.fromEntries(entries) as Values) });
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  });
}
