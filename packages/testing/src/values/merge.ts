import { isObject, keepingSecret, mapValues } from "../engine/wire";

/** Objects merge by key and lists by position, so that a mock can add to one element of what the program gave. */
export function merge<T>(base: unknown, over: T): T {
  if (over === undefined) return base as T;
  return keepingSecret(base, (under) =>
    keepingSecret(over, (top) => {
      if (Array.isArray(under) && Array.isArray(top)) return top.map((item: unknown, at) => merge(under[at], item));
      if (!isObject(under) || !isObject(top)) return top;
      return { ...under, ...mapValues(top, (item, key) => merge(under[key], item)) };
    }),
  ) as T;
}
