/** A spec joined with its overlay: everything that code and docs are printed from. */
import type {
  Descriptor,
  Plugin,
  Presence,
  Property,
  Removal,
  Rule,
  RuleKind,
  Scalar,
  ValueRules,
} from "@keelson/utilities";
import { Lookup, parseTarget, type Target } from "./overlay/lookup";
import { type EntityEntry, type Overlay, type PropertyEntry, valueRules } from "./overlay/overlay";
import { namingOf } from "./spec";
import type { Naming, Spec, SpecEntity, SpecProperties, SpecProperty, SpecType } from "./spec";

export interface Model {
  plugin: Plugin;
  entities: Entity[];
  removals: Removal[];
  /** Keys of the overlay's common entries that describe nothing. */
  unusedCommon: string[];
}

export interface Prose {
  description?: string;
  /** What to use instead; empty while the overlay does not say. */
  deprecated?: string;
}

export interface Entity
  extends
    Naming,
    Fields,
    Prose,
    Pick<SpecEntity, "kind" | "token" | "aliases" | "terraformConfig">,
    Pick<Descriptor, "id" | "importId" | "finds"> {
  /** Its name in the Terraform provider that the plugin wraps. */
  terraform?: string;
  /** How the import id is formed, or false for a resource that cannot be imported. */
  import?: string | false;
  example?: EntityEntry["example"];
  /** Resources that the example waits for, although no argument refers to them. */
  exampleAfter?: string[];
}

export interface Fields {
  fields: Field[];
  rules: Rule[];
}

export interface Field extends Prose {
  name: string;
  path: readonly string[];
  type: FieldType;
  /** What the descriptor holds besides the type. */
  facts: Omit<Property, "type">;
  /** Whether a program can read it, and whether it is then always there. */
  readable?: Presence;
  /** Why a name that looks like a credential is not one. */
  notSecret?: string;
  /** The condition, where a change only sometimes replaces the resource. */
  replacesWhen?: string;
  /** Those of `idOf` that are worth suggesting, which a deprecated resource is not. */
  takes?: readonly string[];
  /** Why an input that the schema calls required is not. */
  optional?: string;
  /** The schema itself flags a replacement, whatever the overlay says. */
  schemaReplaces?: true;
}

export type FieldType = Scalar | { list: FieldType } | { map: FieldType } | ObjectType;

export interface ObjectType extends Fields {
  name: string;
}

/** The type inside any lists and maps. */
export function elementOf(type: FieldType): Scalar | ObjectType {
  if (typeof type === "string" || "fields" in type) return type;
  return elementOf("list" in type ? type.list : type.map);
}

/** The fields at every depth, each before those inside it. */
export function allFields({ fields }: Fields): Field[] {
  return fields.flatMap((field) => {
    const element = elementOf(field.type);
    return typeof element === "string" ? [field] : [field, ...allFields(element)];
  });
}

export function buildModel(spec: Spec, overlay: Overlay = { entities: new Map(), common: new Map() }): Model {
  const resources = spec.entities.filter(({ kind }) => kind === "resource").map((entity) => namingOf(entity).name);
  const lookup = new Lookup(overlay, new Set(resources));
  const entities = spec.entities.map((entity) => buildEntity(entity, lookup));
  const deprecated = new Set(entities.filter((each) => each.deprecated !== undefined).map(({ name }) => name));
  for (const field of entities.flatMap(allFields)) {
    field.takes = field.facts.idOf?.filter((source) => !deprecated.has(parseTarget(source).entity));
  }
  return { plugin: spec.plugin, entities, removals: overlay.removals ?? [], unusedCommon: lookup.unusedCommon() };
}

function buildEntity(spec: SpecEntity, lookup: Lookup): Entity {
  const { kind, token, aliases, terraformConfig } = spec;
  const naming = namingOf(spec);
  // Stack config holds the provider's settings, so one entry describes both.
  const root: Target = { entity: kind === "config" ? "Provider" : naming.name, path: [] };
  const entry = lookup.own(root) ?? {};

  const fieldsOf = (properties: SpecProperties, target: Target): Fields => {
    const fields = Object.entries(properties).map(([name, property]): Field => {
      const here = { ...target, path: [...target.path, name] };
      const found = lookup.property(here);
      const { description, notSecret } = found;
      const deprecated = property.deprecated ? (found.deprecated ?? "") : undefined;
      const type = typeOf(property.type, here);
      const isName = kind === "resource" && here.path.join(".") === "name";
      const facts = { ...factsOf(property, found), ...behaviourOf(property, found, isName) };
      const replacesWhen = typeof found.replaces === "object" ? found.replaces.when.replace(/\.$/, "") : undefined;
      return {
        name,
        path: here.path,
        type,
        facts,
        readable: readableOf(property, here),
        description,
        deprecated,
        notSecret,
        replacesWhen,
        optional: property.input === "required" && found.optional ? found.optional : undefined,
        schemaReplaces: property.replaces,
      };
    });
    // A function is often like a resource, whose rules between inputs are not its own.
    const entries = kind === "function" ? (lookup.own(target)?.rules ?? []) : lookup.rules(target);
    const rules = entries
      .flatMap((rule) => Object.entries(rule))
      .map(([ruleKind, names]): Rule => ({ kind: ruleKind as RuleKind, properties: names }))
      .filter((rule) => rule.properties.every((name) => properties[name]?.input));
    return { fields, rules };
  };

  const readableOf = (property: SpecProperty, { path }: Target): Presence | undefined => {
    // A provider's other settings come back as JSON text.
    if (kind === "provider" && (path.length > 1 || property.type !== "string")) return undefined;
    return kind === "config" && property.default !== undefined ? "required" : property.output;
  };

  const typeOf = (type: SpecType, target: Target): FieldType => {
    if (typeof type === "string") return type;
    if ("list" in type) return { list: typeOf(type.list, target) };
    if ("map" in type) return { map: typeOf(type.map, target) };
    return { name: type.object, ...fieldsOf(spec.types[type.object] ?? {}, target) };
  };

  const likeResource = kind === "function" && lookup.resources.has(entry.like ?? "") ? entry.like : undefined;
  return {
    ...{ kind, token, aliases, terraformConfig },
    ...naming,
    ...fieldsOf(spec.properties, root),
    description: entry.description,
    deprecated: spec.deprecated ? (entry.deprecated ?? "") : undefined,
    terraform: entry.terraform,
    import: entry.import,
    id: entry.id,
    importId: entry.import === false ? [] : entry.importId,
    finds: (entry.finds ?? likeResource) || undefined,
    example: entry.example,
    exampleAfter: entry.exampleAfter,
  };
}

function factsOf(property: SpecProperty, entry: PropertyEntry): Field["facts"] {
  const { output, env } = property;
  const input = property.input && (entry.optional ? "optional" : property.input);
  const secret = property.secret ? "schema" : entry.secret ? "overlay" : undefined;
  const rules = Object.entries(entry).filter(([key, rule]) => key in valueRules && rule !== false);
  return {
    ...{ input, output, env, default: property.default },
    secret,
    mayBeEmpty: entry.mayBeEmpty && input === "required" ? true : undefined,
    ...(Object.fromEntries(rules) as ValueRules),
    sample: entry.sample,
  };
}

function behaviourOf(property: SpecProperty, entry: PropertyEntry, isName: boolean): Field["facts"] {
  const unordered = entry.unordered || undefined;
  if (!property.input) return { unordered };
  const replaces = entry.replaces ?? property.replaces;
  const autoNamed = entry.autoNamed ?? (isName && property.input === "optional" && property.type === "string");
  return {
    replaces: typeof replaces === "object" ? "sometimes" : replaces ? true : undefined,
    unordered,
    autoNamed: autoNamed || undefined,
    pluginDefault: entry.default ?? undefined,
    serviceDefault: entry.serviceDefault ?? undefined,
  };
}
