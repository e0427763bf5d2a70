import type { z } from "zod";

/** Something wrong with a file or an argument, reported without a stack trace. */
export class InputError extends Error {}

/** A place in a JSON document, such as `resources["a:index/b:B"].properties.size`. */
export function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((key) =>
    typeof key === "string" && /^[A-Za-z_$]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join("").replace(/^\./, "") || "the top level";
}

/** Checks `value` against `shape`, naming `source` and the place of each problem. */
export function validated<T>(shape: z.ZodType<T>, value: unknown, source: string): T {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 20)
    .map(({ path, message }) => `${source}: ${placeOf(path)}: ${message}`);
  throw new InputError(problems.join("\n"));
}

/** Runs a reader or parser, and blames its failure on `source`. */
export function reading<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`${source}: ${(error as Error).message}`, { cause: error });
  }
}
