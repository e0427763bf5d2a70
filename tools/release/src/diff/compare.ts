/** Walks two models side by side, and applies the rules to each pair. */
import {
  elementOf,
  type Entity,
  type Fields,
  marksReplacement,
  type Model,
  nestedTypes,
  outlineOf,
  takesArgs,
} from "@keelson/model";
import { type Change, code, type Finding } from "./change";
import { pairEntities, pairFields } from "./pairing";
import { added, apply, breaking, entityRules, fieldRules, modelRules, NOW_REPLACES, takeovers } from "./rules";

type FieldChange = Omit<Change, "entity">;

export function compare(before: Model, after: Model): Change[] {
  const entities = pairEntities(before.entities, after.entities);
  const of = ({ name }: Entity, changes: FieldChange[]): Change[] =>
    changes.map((change) => ({ ...change, entity: name }));
  const changes = [
    ...at([], apply(modelRules, before, after)).map((change) => ({ ...change, entity: "" })),
    ...entities.removed.flatMap((entity) =>
      of(entity, at([], [breaking(`${entity.kind} removed${hint(entities.guesses.get(entity))}`)])),
    ),
    ...entities.added.flatMap((entity) =>
      of(entity, at([], [added(`${entity.kind} added`), ...takeovers(entity.aliases)])),
    ),
    ...entities.pairs.flatMap(([was, is]) => of(was, compareEntities(was, is))),
  ];
  // Several rules may come to the same finding.
  const distinct = [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
  return marksReplacement(before) ? distinct : distinct.map(withCaveat);
}

function withCaveat(change: Change): Change {
  if (change.what !== NOW_REPLACES) return change;
  return { ...change, what: `${NOW_REPLACES} (or always did, since the old schema does not record it)` };
}

function hint(lookAlike?: { name: string }): string {
  return lookAlike ? ` (the new ${code(lookAlike.name)} resembles it, and may or may not be its successor)` : "";
}

function at(path: readonly string[], findings: Finding[]): FieldChange[] {
  return findings.map((finding) => ({ ...finding, path }));
}

function compareEntities(before: Entity, after: Entity): FieldChange[] {
  const changes = [
    ...at([], apply(entityRules, before, after)),
    ...compareFields(before, after, [], before.name !== after.name),
  ];
  if (before.kind === "function" && !takesArgs(before) && takesArgs(after)) {
    changes.push(...at([], [breaking("now takes arguments before its options")]));
  }
  // Nearly always a type goes with the property that had it, which is the better thing to report.
  return changes.some((change) => change.class === "breaking") ? changes : [...changes, ...lostTypes(before, after)];
}

/** Nested types are named after what holds them, so a rename there explains their new names. */
function compareFields(before: Fields, after: Fields, path: readonly string[], isRenamed: boolean): FieldChange[] {
  const fields = pairFields(before.fields, after.fields);
  return [
    ...fields.removed.flatMap((field) =>
      at([...path, field.name], [breaking(`removed${hint(fields.guesses.get(field))}`)]),
    ),
    ...fields.added.flatMap(({ name, facts }) =>
      at(
        [...path, name],
        [facts.input === "required" ? breaking("added as a required input", "unset") : added("added")],
      ),
    ),
    ...fields.pairs.flatMap(([was, is]) => {
      const here = [...path, was.name];
      const [element, newElement] = [elementOf(was.type), elementOf(is.type)];
      if (typeof element === "string" || typeof newElement === "string") return at(here, apply(fieldRules, was, is));
      const renamed = isRenamed || was.name !== is.name;
      const isExplained = renamed && outlineOf(was.type) === outlineOf(is.type);
      const comparable = isExplained ? { ...is, type: was.type } : is;
      return [...at(here, apply(fieldRules, was, comparable)), ...compareFields(element, newElement, here, renamed)];
    }),
  ];
}

function lostTypes(before: Entity, after: Entity): FieldChange[] {
  return (["input", "output"] as const).flatMap((side) => {
    const kept = new Set(nestedTypes(after, side).map(({ name }) => name));
    const lost = nestedTypes(before, side).filter(({ name }) => !kept.has(name));
    return at(
      [],
      lost.map(({ name }) => breaking(`loses the ${side} type ${code(name)}`)),
    );
  });
}
