/** Fields that hold a single value, a list or a map. */
import { closestName, type Cursor, isObject, type Scalar, type Type } from "@keelson/utilities";
import type { Input } from "@pulumi/pulumi";
import { expectObject, type Field, read } from "./conversion";

/** Text, or a number or boolean that Nomad receives as text. */
export type Printable = string | number | boolean;

/** One of these words, or one that a newer Nomad knows. */
export type Suggested<Word extends string> = Word | (string & {});

export type List<T> = readonly Input<T>[];

/** A key whose value is `undefined` is left out. */
export interface Dictionary<T> {
  readonly [key: string]: Input<T | undefined>;
}

function single<T>(api: Scalar, expected: string, test: (value: unknown) => boolean): Field<T> {
  return {
    api,
    revert: (sent) => (test(sent) ? sent : undefined),
    convert(value, at) {
      if (typeof value === "object" || !test(value)) return at.refuse(`must be ${expected}.`);
      // Go would read a lone surrogate as U+FFFD.
      if (typeof value === "string" && /\p{Surrogate}/u.test(value)) return at.refuse("is not valid Unicode text.");
      return at.expect(value, "string") ? value : undefined;
    },
  };
}

interface Refinement<Converted, Sent> {
  /** Takes what the field accepted, and may refuse it. */
  change(converted: Converted, at: Cursor): unknown;
  /** The reverse, or undefined if `change` cannot give this. By default, nothing needs undoing. */
  undo?(sent: Sent): unknown;
  readonly api?: Type;
}

/** @internal */
export function refined<T, Converted, Sent>(field: Field<T>, refinement: Refinement<Converted, Sent>): Field<T> {
  return {
    api: refinement.api ?? field.api,
    revert: (sent) => reverted(refinement.undo ? refinement.undo(sent as Sent) : sent, field),
    convert(value, at) {
      const converted = at.whole(() => field.convert(value, at));
      return converted === undefined ? undefined : refinement.change(converted as Converted, at);
    },
  };
}

/**
 * Refuses the values for which `faultIn` finds a fault.
 * @internal
 */
export function restricted<T, Value>(field: Field<T>, faultIn: (value: Value) => string | undefined): Field<T> {
  return refined(field, {
    change(value: Value, at) {
      const fault = faultIn(value);
      return fault ? at.refuse(fault) : value;
    },
    undo: (sent: Value) => (faultIn(sent) ? undefined : sent),
  });
}

/** @internal */
export function reverted(sent: unknown, field: Field<unknown>): unknown {
  return sent === undefined || sent === null ? undefined : field.revert(sent);
}

/**
 * The API holds this in a list of one.
 * @internal
 */
export function listed<T>(field: Field<T>): Field<T> {
  return refined(field, {
    api: { list: field.api },
    change: (converted) => [converted],
    undo: (sent) => (Array.isArray(sent) && sent.length === 1 ? (sent[0] as unknown) : undefined),
  });
}

/** @internal */
export const text = single<string>("string", "a string", (value) => typeof value === "string");

/** @internal */
export const integer = single<number>("integer", "a whole number", Number.isSafeInteger);

/** @internal */
export const flag = single<boolean>("boolean", "true or false", (value) => typeof value === "boolean");

const scalar = single<Printable>("any", "a string, a number or a boolean", (value) =>
  /string|number|boolean/.test(typeof value),
);

/** @internal */
export const printable = refined(scalar, {
  api: "string",
  change: (value: Printable) => String(value),
  undo: (sent) => (typeof sent === "string" ? sent : undefined),
});

/** @internal */
export const label = restricted(text, (name: string) => (name ? undefined : "is empty. Give it a value."));

/**
 * For sets of words that have not grown in years.
 * @internal
 */
export function oneOf<Word extends string>(...words: Word[]): Field<Word> {
  return single("string", `one of: ${words.join(", ")}`, (value) => words.includes(value as Word));
}

/**
 * For sets that grow: a slip for a known word is refused, and any other word is left to Nomad.
 * @internal
 */
export function suggested<Word extends string>(...words: Word[]): Field<Suggested<Word>> {
  return restricted(text, (word: string) => {
    const meant = words.includes(word as Word) ? undefined : closestName(word, words);
    return meant && `is not a word that Nomad knows. Did you mean ${meant}?`;
  });
}

/** @internal */
export function list<T>(item: Field<T>): Field<List<T>> {
  return {
    api: { list: item.api },
    revert(sent) {
      const items = Array.isArray(sent) ? sent.map((each) => reverted(each, item)) : undefined;
      return items?.includes(undefined) ? undefined : items;
    },
    convert(value, at) {
      if (!at.expect(value, { list: "any" })) return undefined;
      return Array.from(value as unknown[], (each, index) => read(each, item, true, at.inside(value, index)));
    },
  };
}

const sortedEntries = (map: object): [string, unknown][] => Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1));

/**
 * Its keys are sorted, so that the order in which a program adds them changes nothing.
 * @internal
 */
export function dictionary<T>(item: Field<T>): Field<Dictionary<T>> {
  return {
    api: { map: item.api },
    revert(sent) {
      if (!isObject(sent)) return undefined;
      const entries = sortedEntries(sent).map(([key, each]) => [key, reverted(each, item)] as const);
      return entries.some(([, each]) => each === undefined) ? undefined : Object.fromEntries(entries);
    },
    convert(value, at) {
      if (!expectObject(value, at)) return undefined;
      if (Object.hasOwn(value, "__proto__")) return at.refuse("has the key __proto__, which Pulumi would drop.");
      const entries = sortedEntries(value);
      return Object.fromEntries(
        entries.map(([key, each]) => [key, read(each, item, false, at.inside(value, key, true))]),
      );
    },
  };
}

const anything: Field<unknown> = {
  api: "any",
  revert: (sent) => sent,
  convert(value, at) {
    if (!at.expect(value, "any")) return undefined;
    return (Array.isArray(value) ? list(anything) : typeof value === "object" ? freeForm : scalar).convert(value, at);
  },
};

/**
 * Settings that Nomad hands to another program, passed on as they are written.
 * @internal
 */
export const freeForm: Field<Dictionary<unknown>> = dictionary(anything);

/** @internal */
export const texts = list(text);

/** @internal */
export const textMap = dictionary(printable);

/**
 * A list of named blocks that the API holds as a map, where a repeated name would hide one of them.
 * @internal
 */
export function keyedByName<T>(item: Field<T>): Field<List<T>> {
  return refined(list(item), {
    api: { map: item.api },
    change(blocks: { Name: string }[], at) {
      const byName = new Map(blocks.map((each) => [each.Name, each]));
      return byName.size < blocks.length ? at.refuse("uses a name twice.") : Object.fromEntries(byName);
    },
    undo(byName: Record<string, { Name?: string }>) {
      const entries = Object.entries(byName);
      const agree = entries.every(([key, { Name = key }]) => Name === key);
      return agree ? entries.map(([Name, each]) => ({ ...each, Name })) : undefined;
    },
  });
}
