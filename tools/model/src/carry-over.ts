/** The model of another version of a plugin: its own facts, and what still fits of the model that the overlay gives. */
import { allFields, buildModel, elementOf, type Entity, type Field, type Fields, type Model } from "./model";
import { stemOf } from "./names";
import { looksLikeCredential, placeholdersOf } from "./overlay/audit";
import { parseTarget, printTarget } from "./overlay/lookup";
import type { Spec } from "./spec";
import { outlineOf } from "./surface";

const NO_ADVICE = "The plugin's own documentation says what to use instead.";

export function carryOver(described: Model, spec: Spec): Model {
  const model = buildModel({ ...spec, plugin: { ...spec.plugin, unproven: true } });
  const sources = new Map(model.entities.map((entity) => [entity, counterpartOf(entity, described)]));
  const recordsReplacement = marksReplacement(model);

  /** What `Resource` or `Resource#output` is called in this version, if it has it. */
  const translated = (reference: string): string[] => {
    const { entity: name, path } = parseTarget(reference);
    return model.entities
      .filter((entity) => sources.get(entity)?.name === name && (path.length === 0 || has(entity, path.join("."))))
      .map((entity) => printTarget({ entity: entity.name, path }));
  };

  const describeField = (field: Field, source: Field): void => {
    const { facts } = field;
    const { idOf, replaces, autoNamed, pluginDefault, serviceDefault, mayBeEmpty } = source.facts;
    const references = idOf?.flatMap(translated);
    const { output, secret, env } = facts;
    const input = facts.input && (source.optional ? "optional" : facts.input);
    field.description = source.description;
    field.deprecated &&= source.deprecated || NO_ADVICE;
    field.facts = {
      ...source.facts,
      ...{ input, output, secret, env, default: facts.default },
      idOf: references?.length ? references : undefined,
      mayBeEmpty: input === "required" ? mayBeEmpty : undefined,
      autoNamed: input === source.facts.input ? autoNamed : facts.autoNamed,
      pluginDefault: input && pluginDefault,
      serviceDefault: input && serviceDefault,
      // Where both schemas can say it, this one's silence means that a change is made in place.
      replaces: facts.replaces ?? (recordsReplacement && source.schemaReplaces ? undefined : input && replaces),
    };
    field.takes = source.takes?.flatMap(translated);
    field.replacesWhen = source.replacesWhen;
  };

  const describeFields = (object: Fields, source?: Fields): void => {
    const isInput = (name: string): boolean => object.fields.some((field) => field.name === name && field.facts.input);
    object.rules = source?.rules.filter(({ properties }) => properties.every(isInput)) ?? [];
    for (const field of object.fields) {
      const same = source?.fields.find(({ name }) => name === field.name);
      // Secrecy outlives a change of type, and the plural that comes with it.
      const kin = same ?? source?.fields.find(({ name }) => stemOf(name) === stemOf(field.name));
      if (kin?.facts.secret || (looksLikeCredential(field) && !same?.notSecret)) {
        field.facts = { ...field.facts, secret: field.facts.secret ?? "overlay" };
      }
      if (field.deprecated !== undefined) field.deprecated = NO_ADVICE;
      if (same && outlineOf(same.type) === outlineOf(field.type)) describeField(field, same);
      const [element, kinElement] = [elementOf(field.type), kin && elementOf(kin.type)];
      if (typeof element !== "string") describeFields(element, typeof kinElement === "object" ? kinElement : undefined);
    }
  };

  for (const [entity, source] of sources) {
    const fits = (forms?: readonly string[]): boolean => placeholdersOf(forms).every((path) => has(entity, path));
    describeFields(entity, source);
    if (entity.deprecated !== undefined) entity.deprecated = source?.deprecated || NO_ADVICE;
    if (!source) continue;
    const { description, id, importId, finds } = source;
    Object.assign(entity, {
      description,
      import: source.import,
      id: fits(id) ? id : undefined,
      importId: fits(importId) ? importId : undefined,
      finds: finds && translated(finds)[0],
    } satisfies Partial<Entity>);
  }
  return model;
}

/** Early schemas have no flag for replacement, although their plugins replaced resources. */
export function marksReplacement({ entities }: Model): boolean {
  return entities.some((entity) => allFields(entity).some(({ schemaReplaces }) => schemaReplaces));
}

/** The same entity under its own name, or else on the other side of a move, in either direction. */
function counterpartOf(entity: Entity, { entities }: Model): Entity | undefined {
  return (
    entities.find(({ kind, name }) => kind === entity.kind && name === entity.name) ??
    entities.find(({ token, aliases }) => aliases?.includes(entity.token) || entity.aliases?.includes(token))
  );
}

function has(entity: Entity, path: string): boolean {
  return allFields(entity).some((field) => field.path.join(".") === path);
}
