import * as pulumi from "@pulumi/pulumi";

/** Whether a value is an Output or a promise, and so cannot be part of a resource's name. */
export function isLater(value: unknown): value is pulumi.OutputInstance<unknown> | Promise<unknown> {
  return pulumi.Output.isInstance(value) || value instanceof Promise;
}

/** As `apply`, but a plain value gives a plain result, and its errors at once. */
export function whenKnown<T, U>(value: pulumi.Input<T>, use: (value: T) => U): pulumi.Input<U> {
  return isLater(value) ? (pulumi.output(value) as pulumi.Output<T>).apply(use) : use(value);
}

/** JSON that is the same whatever the order of the keys, so that reordering them replaces nothing. */
export function stableJson(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    typeof item === "object" && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  return JSON.stringify(value, sorted, 2);
}
