/**
 * A block is declared once, as a class. To the compiler its members have the types that users write, so the class is
 * the published type, with its doc comments. At run time they hold the table that drives the conversion.
 */
import { closestName } from "@keelson/utilities";
import type { Input } from "@pulumi/pulumi";
import type { Field } from "./conversion";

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

function blockOf<T extends object>(Block: new () => T, keyOf: (name: string) => string): Field<T> {
  const members = Object.entries(new Block() as Record<string, Member>).map(([name, member]) => ({
    ...member,
    name,
    key: member.key ?? keyOf(name),
  }));
  const names = members.map(({ name }) => name);
  const keys = members.map(({ key }) => key);
  const hint = (stray: string): string => {
    const meant = closestName(stray, names) ?? names[keys.indexOf(closestName(stray, keys) ?? "")];
    return meant ? `Did you mean ${meant}?` : `The properties are: ${names.join(", ") || "none"}.`;
  };
  return {
    convert(value, at) {
      if (!at.expect(value, "object")) return undefined;
      const given = new Map<string, unknown>(Object.entries(value));
      for (const [name, each] of given) {
        if (each !== undefined && !names.includes(name))
          at.stray(value, name).refuse(`is not a property. ${hint(name)}`);
      }
      const entries = members.map(({ name, key, field, isRequired }) => [
        key,
        at.inside(value, name).read(given.get(name), field, isRequired),
      ]);
      return Object.fromEntries(entries.filter(([, converted]) => converted !== undefined)) as unknown;
    },
  };
}

/**
 * An object of Nomad's API, whose keys are in PascalCase.
 * @internal
 */
export function block<T extends object>(Block: new () => T): Field<T> {
  return blockOf(Block, (name) => name.charAt(0).toUpperCase() + name.slice(1));
}

/**
 * An object that keeps the names it has in HCL, as driver config and ACL rules do.
 * @internal
 */
export function hclBlock<T extends object>(Block: new () => T): Field<T> {
  return blockOf(Block, (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
}
