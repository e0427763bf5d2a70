/** The strings and numbers at any depth of plain data. It does not look inside an instance, such as a resource. */
export function textsIn(value: unknown, texts: string[] = [], seen = new Set<unknown>()): string[] {
  if (typeof value === "string" || typeof value === "number" || typeof value === "bigint") texts.push(String(value));
  else if (isData(value) && !seen.has(value)) {
    seen.add(value);
    for (const item of Object.values(value)) textsIn(item, texts, seen);
  }
  return texts;
}

/** By name, since jest gives a test an `Object` of its own. */
export function isData(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return Array.isArray(value) || prototype === null || prototype.constructor?.name === "Object";
}
