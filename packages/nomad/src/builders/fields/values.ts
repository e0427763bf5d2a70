/** Fields that hold a single value, a list or a map. */
import { closestName, isStringifiedOutput } from "@keelson/utilities";
import type { Input } from "@pulumi/pulumi";
import type { Cursor, Field } from "./conversion";

/** Text, or a number or boolean that Nomad receives as text. */
export type Printable = string | number | boolean;

/** One of these words, or one that a newer Nomad knows. */
export type Suggested<Word extends string> = Word | (string & {});

export type List<T> = readonly Input<T>[];

/** A key whose value is `undefined` is left out. */
export interface Dictionary<T> {
  readonly [key: string]: Input<T | undefined>;
}

function single<T>(expected: string, test: (value: unknown) => boolean): Field<T> {
  return {
    convert(value, at) {
      if (typeof value === "object" || !test(value)) return at.refuse(`must be ${expected}.`);
      // Go would read a lone surrogate as U+FFFD.
      if (typeof value === "string" && /\p{Surrogate}/u.test(value)) return at.refuse("is not valid Unicode text.");
      return at.expect(value, "single") ? value : undefined;
    },
  };
}

/**
 * Passes what `field` accepted through `change`, which may refuse it.
 * @internal
 */
export function refined<T, Converted>(
  field: Field<T>,
  change: (converted: Converted, at: Cursor) => unknown,
): Field<T> {
  return {
    convert(value, at) {
      const converted = at.whole(() => field.convert(value, at));
      return converted === undefined ? undefined : change(converted as Converted, at);
    },
  };
}

/** @internal */
export const text = single<string>("a string", (value) => typeof value === "string");

/** @internal */
export const integer = single<number>("a whole number", Number.isSafeInteger);

/** @internal */
export const flag = single<boolean>("true or false", (value) => typeof value === "boolean");

const scalar = single<Printable>("a string, a number or a boolean", (value) =>
  /string|number|boolean/.test(typeof value),
);

/** @internal */
export const printable = refined(scalar, String);

/** @internal */
export const label = refined(text, (name: string, at) => name || at.refuse("is empty. Give it a value."));

/**
 * For sets of words that have not grown in years.
 * @internal
 */
export function oneOf<Word extends string>(...words: Word[]): Field<Word> {
  return single(`one of: ${words.join(", ")}`, (value) => words.includes(value as Word));
}

/**
 * For sets that grow: a slip for a known word is refused, and any other word is left to Nomad.
 * @internal
 */
export function suggested<Word extends string>(...words: Word[]): Field<Suggested<Word>> {
  return refined(text, (word: string, at) => {
    const meant = words.includes(word as Word) ? undefined : closestName(word, words);
    return meant ? at.refuse(`is not a word that Nomad knows. Did you mean ${meant}?`) : word;
  });
}

/** @internal */
export function list<T>(item: Field<T>): Field<List<T>> {
  return {
    convert(value, at) {
      if (!at.expect(value, "list")) return undefined;
      return Array.from(value as unknown[], (each, index) => at.inside(value, index).read(each, item, true));
    },
  };
}

/**
 * Its keys are sorted, so that the order in which a program adds them changes nothing.
 * @internal
 */
export function dictionary<T>(item: Field<T>): Field<Dictionary<T>> {
  return {
    convert(value, at) {
      if (!at.expect(value, "object")) return undefined;
      if (Object.hasOwn(value, "__proto__")) return at.refuse("has the key __proto__, which Pulumi would drop.");
      const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
      if (entries.some(([key]) => isStringifiedOutput(key))) {
        return at.refuse("has an Output as a key. Build the whole object inside apply.");
      }
      return Object.fromEntries(
        entries.map(([key, each]) => [key, at.inside(value, key, true).read(each, item, false)]),
      );
    },
  };
}

const anything: Field<unknown> = {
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
  return refined(list(item), (blocks: { Name: string }[], at) => {
    const byName = new Map(blocks.map((each) => [each.Name, each]));
    return byName.size < blocks.length ? at.refuse("uses a name twice.") : Object.fromEntries(byName);
  });
}
