/** Walks a builder's argument, checking each value and giving it the form that Nomad reads. */
import { type Cursor, type Type, Walk } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";

/** @internal */
export interface Field<T> {
  /** Takes a value that is present and resolved. After a refusal its result is not used. */
  convert(value: NonNullable<unknown>, at: Cursor): unknown;
  /** What to write so that `convert` gives this. Undefined if nothing does. */
  revert(sent: NonNullable<unknown>): unknown;
  /** The form of what `convert` gives. */
  readonly api: Type;
  /** Never set: it carries the type that users write. */
  readonly accepts?: T;
}

/** @internal */
export function read(value: unknown, field: Field<unknown>, isRequired: boolean, at: Cursor): unknown {
  if (value === undefined || value === null) return isRequired ? at.refuse("is missing. Give it a value.") : undefined;
  return at.whenKnown(value, (known, here) => read(known, field, isRequired, here))
    ? undefined
    : field.convert(value, at);
}

/**
 * Says whether the value is an object, and refuses what Pulumi would drop from it: it copies only own keys.
 * @internal
 */
export function expectObject(value: NonNullable<unknown>, at: Cursor): boolean {
  if (!at.expect(value, { map: "any" })) return false;
  for (let holder = value as object | null; holder; holder = Reflect.getPrototypeOf(holder)) {
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      const isData = member.get ? key !== "__proto__" : member.enumerable && typeof member.value !== "function";
      if (isData && !Object.prototype.propertyIsEnumerable.call(value, key))
        at.stray(value, key).refuse(
          "is a class's getter or is inherited, so Pulumi would drop it. Use a plain object.",
        );
    }
  }
  return true;
}

/**
 * Converts what is known by now, and throws its problems.
 * @internal
 */
export function convertNow(walk: Walk, args: unknown, field: Field<unknown>, isSecret = false): unknown {
  const converted = read(args, field, true, walk.start(isSecret));
  walk.throwProblems();
  return converted;
}

/**
 * Converts `args` and prints the result. It walks them twice: at once, so that a mistake throws where it was made and
 * shows in a preview even while some values are unknown, and again when every value has resolved.
 * @internal
 */
export function build<Result>(
  subject: string,
  args: unknown,
  field: Field<unknown>,
  print: (converted: Result) => string | pulumi.Output<string>,
): pulumi.Output<string> {
  const walk = new Walk(subject);
  convertNow(walk, args, field);
  const resolved = pulumi.output(args);
  const checked = walk.ended().then(() => walk.throwProblems());
  return pulumi
    .all([resolved, pulumi.isSecret(resolved), checked])
    .apply(([value, isSecret]) => pulumi.output(print(convertNow(walk, value, field, isSecret) as Result)));
}
