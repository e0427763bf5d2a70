/** Finds what each entity or field of the old version has become. */
import { elementOf, type Entity, type Field, outlineOf, stemOf } from "@keelson/model";

interface Pairing<T> {
  pairs: [before: T, after: T][];
  removed: T[];
  added: T[];
}

interface Succession<T> extends Pairing<T> {
  /** For something removed, the added one that resembles it. It may be unrelated, so the two are not paired. */
  guesses: Map<T, T>;
}

type Key<T> = (item: T) => string | undefined;

/** Pairs by each key in turn, where exactly one item left on each side has that key. */
function pairBy<T>(before: T[], after: T[], keys: Key<T>[]): Pairing<T> {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: [T, T][] = [];
  for (const keyOf of keys) {
    const candidates = uniqueBy(added, keyOf);
    for (const [key, item] of uniqueBy(removed, keyOf)) {
      const successor = candidates.get(key);
      if (!item || !successor) continue;
      pairs.push([item, successor]);
      removed.delete(item);
      added.delete(successor);
    }
  }
  return { pairs, removed: [...removed], added: [...added] };
}

function uniqueBy<T>(items: Set<T>, keyOf: Key<T>): Map<string, T | undefined> {
  const byKey = new Map<string, T | undefined>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) byKey.set(key, byKey.has(key) ? undefined : item);
  }
  return byKey;
}

/** Fewer fields than this are too often the same by chance to suggest a rename. */
const TELLING_FIELD_COUNT = 3;

function shapeOf(fields: Field[]): string | undefined {
  if (fields.length < TELLING_FIELD_COUNT) return undefined;
  return fields.map(({ name, type }) => `${name}: ${outlineOf(type)}`).join();
}

export function pairFields(before: Field[], after: Field[]): Succession<Field> {
  return withGuesses(pairBy(before, after, [({ name }) => name, ({ name }) => stemOf(name)]), [
    ({ type }) => {
      const element = elementOf(type);
      return typeof element === "string" ? undefined : shapeOf(element.fields);
    },
  ]);
}

export function pairEntities(before: Entity[], after: Entity[]): Succession<Entity> {
  const named = pairBy(before, after, [
    ({ kind, name }) => `${kind} ${name}`,
    ({ kind, name }) => `${kind} ${name.toLowerCase()}`,
  ]);

  // An heir may have existed for some time, beside the resource that it takes over.
  const heirs = new Map(after.flatMap((entity) => entity.aliases?.map((token) => [token, entity] as const) ?? []));
  const aliased = named.removed.flatMap((entity): [Entity, Entity][] => {
    const heir = heirs.get(entity.token);
    return heir ? [[entity, heir]] : [];
  });
  const taken = new Set(aliased.flat());
  const free = (entities: Entity[]): Entity[] => entities.filter((entity) => !taken.has(entity));

  const pairing = { pairs: [...named.pairs, ...aliased], removed: free(named.removed), added: free(named.added) };
  return withGuesses(pairing, [
    ({ kind, member }) => `${kind} ${member.toLowerCase()}`,
    ({ kind, fields }) => shapeOf(fields)?.concat(` ${kind}`),
  ]);
}

function withGuesses<T>(pairing: Pairing<T>, keys: Key<T>[]): Succession<T> {
  return { ...pairing, guesses: new Map(pairBy(pairing.removed, pairing.added, keys).pairs) };
}
