/**
 * A block is declared once, as a class. To the compiler its members have the types that users write, so the class is
 * the published type, with its doc comments. At run time they hold the table that drives the conversion.
 */
import { closestName, type Cursor, isObject } from "@keelson/utilities";
import type { Input } from "@pulumi/pulumi";
import type { Json } from "../../syntax/json";
import { expectObject, type Field, read } from "./conversion";
import { freeForm, refined, reverted } from "./values";

interface Member {
  readonly field: Field<unknown>;
  readonly isRequired: boolean;
  /** Nomad's name for it, where that does not follow from ours. */
  readonly key?: string;
}

/** @internal */
export function optional<T>(field: Field<T>, key?: string): Input<T | undefined> {
  return { field, key, isRequired: false } satisfies Member as never;
}

/** @internal */
export function required<T>(field: Field<T>, key?: string): Input<T> {
  return { field, key, isRequired: true } satisfies Member as never;
}

/** What every block of a job has. */
export class Block {
  /** Fields that this type lacks, with keys and values as Nomad's API has them. They are sent as written. */
  extra? = optional(freeForm);
}

function withExtra(converted: Json, extra: Json, lists: readonly string[], at: Cursor): Json | undefined {
  const unlisted = lists.find((key) => extra[key] !== undefined && !Array.isArray(extra[key]));
  if (unlisted) return at.refuse(`has a ${unlisted} in extra that is not a list.`);
  // Go reads JSON keys without regard to case.
  const taken = new Set(Object.keys(converted).map((key) => key.toLowerCase()));
  const twice = Object.keys(extra).find((key) => taken.has(key.toLowerCase()));
  return twice ? at.refuse(`sets ${twice} both in extra and by its own property.`) : { ...converted, ...extra };
}

function blockOf<T extends object>(Declared: new () => T, keyOf: (name: string) => string): Field<T> {
  const { extra, ...declared } = new Declared() as Record<string, Member>;
  const members = Object.entries(declared).map(([name, member]) => ({
    ...member,
    name,
    key: member.key ?? keyOf(name),
  }));
  const names = [...members.map(({ name }) => name), ...(extra ? ["extra"] : [])];
  const keys = members.map(({ key }) => key);
  // A driver takes a block in more than one form, whereas the API's own lists are always lists.
  const lists = members
    .filter(({ key, field: { api } }) => /^[A-Z]/.test(key) && typeof api === "object" && "list" in api)
    .map(({ key }) => key);
  const hint = (stray: string): string => {
    const meant = closestName(stray, names) ?? names[keys.indexOf(closestName(stray, keys) ?? "")];
    return meant ? `Did you mean ${meant}?` : `The properties are: ${names.join(", ") || "none"}.`;
  };
  return {
    api: { properties: Object.fromEntries(members.map(({ key, field }) => [key, { type: field.api }])) },
    revert(sent) {
      if (!isObject(sent)) return undefined;
      const rest = new Map(Object.entries(sent).filter(([, each]) => each !== undefined));
      const written: Json = {};
      for (const { name, key, field, isRequired } of members) {
        const value = reverted(rest.get(key), field);
        if (value !== undefined) written[name] = value;
        else if (isRequired) return undefined;
        else continue;
        rest.delete(key);
      }
      if (rest.size === 0) return written;
      return extra && { ...written, extra: Object.fromEntries(rest) };
    },
    convert(value, at) {
      if (!expectObject(value, at)) return undefined;
      const given = new Map<string, unknown>(Object.entries(value));
      for (const [name, each] of given) {
        if (each !== undefined && !names.includes(name))
          at.stray(value, name).refuse(`is not a property. ${hint(name)}`);
      }
      const entries = members.map(({ name, key, field, isRequired }) => [
        key,
        read(given.get(name), field, isRequired, at.inside(value, name)),
      ]);
      const converted = Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Json;
      const more = extra && read(given.get("extra"), extra.field, false, at.inside(value, "extra"));
      return more ? withExtra(converted, more as Json, lists, at) : converted;
    },
  };
}

/**
 * An object of Nomad's API, whose keys are in PascalCase.
 * @internal
 */
export function block<T extends object>(Declared: new () => T): Field<T> {
  return blockOf(Declared, (name) => name.charAt(0).toUpperCase() + name.slice(1));
}

/**
 * An object that keeps the names it has in HCL, as driver config and ACL rules do.
 * @internal
 */
export function hclBlock<T extends object>(Declared: new () => T): Field<T> {
  return blockOf(Declared, (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
}

/**
 * A block to which the API adds a key with a fixed value.
 * @internal
 */
export function tagged<T>(field: Field<T>, key: string, tag: string): Field<T> {
  return refined(field, {
    change: (converted: Json) => ({ [key]: tag, ...converted }),
    undo: (sent: Json) => (sent[key] === tag ? { ...sent, [key]: undefined } : sent),
  });
}
