/** Finds where an overlay and its spec have drifted apart. */
import type { Literal, ValueRules } from "@keelson/utilities";
import { allFields, elementOf, type Entity, type Field, type Fields, type FieldType, type Model } from "../model";
import { parseTarget, printTarget } from "./lookup";
import { behaviours, type EntityEntry, type Overlay, type PropertyEntry } from "./overlay";

export interface Gap {
  /** `missing`: the spec needs an entry. `orphaned`: an entry's target is gone. `unfit`: a rule cannot apply. */
  kind: "missing" | "orphaned" | "unfit";
  place: string;
  problem: string;
}

const CREDENTIAL =
  /passw|passphrase|secret|token|credential|psk$|kube_?config|cookie|(^|[a-z])key(s|pem|data|contents?)?$/i;

export function looksLikeCredential({ name, type }: Field): boolean {
  // Older schemas give many maps of text as maps of anything.
  return ["string", "any"].includes(elementOf(type) as string) && CREDENTIAL.test(name);
}

/** The properties that the forms of an id name. */
export function placeholdersOf(forms: readonly string[] = []): string[] {
  return forms.join("").match(/(?<=\{).*?(?=\})/g) ?? [];
}

export function auditOverlay(model: Model, overlay: Overlay): Gap[] {
  const entities = model.entities.filter(({ kind }) => kind !== "config");
  const targets = new Map<string, Entity | Field>();
  for (const entity of entities) {
    targets.set(entity.name, entity);
    for (const field of allFields(entity)) targets.set(printTarget({ entity: entity.name, path: field.path }), field);
  }
  const gaps = (kind: Gap["kind"], place: string, problems: Iterable<string>): Gap[] =>
    [...problems].map((problem) => ({ kind, place, problem }));

  const entries = [...overlay.entities].flatMap(([name, entry]): [string, EntityEntry & PropertyEntry][] => [
    [name, entry],
    ...Object.entries(entry.properties ?? {}).map(([path, each]): [string, PropertyEntry] => [`${name}#${path}`, each]),
  ]);
  return [
    ...[...targets].flatMap(([place, target]) => [
      ...gaps("missing", place, missing(target)),
      ...("facts" in target ? gaps("unfit", place, unfit(target)) : []),
      ...gaps("orphaned", place, "facts" in target ? lostIds(target.facts, targets) : lostInIds(target, targets)),
    ]),
    ...entries.flatMap(([place, entry]) => gaps("orphaned", place, orphaned(entry, targets.get(place), targets))),
    ...model.removals.flatMap(({ name }) => gaps("orphaned", name, targets.has(name) ? ["is not removed"] : [])),
    ...model.unusedCommon.flatMap((key) => gaps("orphaned", `common: ${key}`, ["describes nothing"])),
  ];
}

function* missing(target: Entity | Field): Iterable<string> {
  if (!target.description) yield "has no description";
  if (target.deprecated === "") yield 'is deprecated, and "deprecated" does not say what to use instead';
  if ("facts" in target) {
    if (looksLikeCredential(target) && !target.facts.secret && !target.notSecret) {
      yield 'is named like a credential, and needs "secret" or "notSecret" with a reason';
    }
  } else {
    if (target.kind === "resource" && target.import === undefined) yield 'has no "import"';
    if (!target.example) yield 'has no "example"';
  }
}

function* unfit({ type, facts }: Field): Iterable<string> {
  const element = elementOf(type);
  const isNumber = element === "integer" || element === "number";
  const holds = (inner: FieldType, container: "list" | "map"): boolean =>
    typeof inner === "object" && (container in inner || ("list" in inner && holds(inner.list, container)));
  const isOfType = (value?: Literal): boolean => element === "any" || typeof value === (isNumber ? "number" : element);
  const fits: Record<keyof ValueRules | "unordered" | "autoNamed" | "pluginDefault" | "serviceDefault", boolean> = {
    values: facts.values?.every((value) => typeof value === (isNumber ? "number" : element)) ?? true,
    ignoreCase: element === "string",
    min: isNumber || element === "string",
    max: isNumber || element === "string",
    minLength: element === "string",
    maxLength: element === "string",
    minItems: holds(type, "list"),
    maxItems: holds(type, "list"),
    pattern: element === "string",
    format: element === "string",
    keys: holds(type, "map"),
    unverified: element === "string",
    idOf: element === "string" || isNumber,
    sample: isOfType(facts.sample),
    unordered: holds(type, "list"),
    autoNamed: type === "string",
    pluginDefault: typeof type === "string" && isOfType(facts.pluginDefault),
    serviceDefault: typeof type === "string" && isOfType(facts.serviceDefault),
  };
  for (const [rule, fit] of Object.entries(fits)) {
    if (facts[rule as keyof typeof fits] !== undefined && !fit) yield `"${rule}" does not fit the property's type`;
  }
}

function* lostIds({ idOf = [] }: ValueRules, targets: Map<string, Entity | Field>): Iterable<string> {
  for (const source of idOf) {
    const owner = targets.get(parseTarget(source).entity) as Entity | undefined;
    if (!targets.has(source) || owner?.kind !== "resource")
      yield `"idOf" names ${source}, which is no resource or output`;
  }
}

function* lostInIds(entity: Entity, targets: Map<string, Entity | Field>): Iterable<string> {
  const { kind, name, id = [], importId = [], finds } = entity;
  if (kind !== "resource" && id.length + importId.length > 0) yield "has the form of an id, but is no resource";
  for (const path of placeholdersOf([...id, ...importId])) {
    if (!targets.has(`${name}#${path}`)) yield `its id has {${path}}, which is no property`;
  }
  if (finds === undefined) return;
  if (kind !== "function") yield 'has "finds", but is no function';
  if ((targets.get(finds) as Entity | undefined)?.kind !== "resource") yield `finds ${finds}, which is no resource`;
}

function* orphaned(
  entry: EntityEntry & PropertyEntry,
  target: Entity | Field | undefined,
  targets: Map<string, Entity | Field>,
): Iterable<string> {
  if (!target) {
    yield "is not in the spec";
    return;
  }
  if (entry.like && !targets.has(entry.like)) yield `is like ${entry.like}, which is not in the spec`;
  if (entry.deprecated && target.deprecated === undefined) yield "is not deprecated";
  if (entry.secret && "facts" in target && target.facts.secret === "schema") yield "is already secret in the schema";
  if (entry.optional && "facts" in target && !target.optional) yield "is not required in the schema";
  if (entry.import === false && entry.importId) yield 'has an "importId", but no import';
  if ("facts" in target && !target.facts.input) {
    const stray = Object.keys(entry).filter((key) => key in behaviours && key !== "unordered");
    for (const key of stray) yield `has "${key}", but is no input`;
  }
  const object = "facts" in target ? elementOf(target.type) : target;
  const fields = typeof object === "string" ? [] : object.fields;
  for (const name of entry.rules?.flatMap((rule) => Object.values(rule).flat()) ?? []) {
    if (!fields.some((field) => field.name === name && field.facts.input))
      yield `has a rule on ${name}, which is no input`;
  }
  if (entry.example && !("facts" in target)) yield* lostInExample(entry.example, target, targets);
  for (const name of entry.exampleAfter ?? []) yield* lostInExample(`@${name}`, "string", targets);
}

function* lostInExample(
  value: unknown,
  type: FieldType | Fields,
  targets: Map<string, Entity | Field>,
): Iterable<string> {
  if (typeof value === "string" && value.startsWith("@") && value !== "@secret" && !targets.has(value.slice(1))) {
    yield `its example refers to ${value}, which is not in the spec`;
  }
  if (typeof value !== "object" || value === null || typeof type === "string") return;
  if (!("fields" in type)) {
    for (const item of Object.values(value)) yield* lostInExample(item, "list" in type ? type.list : type.map, targets);
    return;
  }
  for (const [key, item] of Object.entries(value)) {
    const field = type.fields.find(({ name, facts }) => name === key && facts.input);
    if (field) yield* lostInExample(item, field.type, targets);
    else yield `its example sets ${key}, which is no input`;
  }
  for (const { name, facts } of type.fields) {
    if (facts.input === "required" && !(name in value)) yield `its example lacks the required ${name}`;
  }
}
