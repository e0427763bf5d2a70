/** A real preview does not know a new resource's id, but it knows which resources each input comes from. */
import { append, type Property, type Type } from "@keelson/utilities";
import { isObject, mapValues, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { idOf, type Subject } from "./subjects";

/** Gives each unknown id the id of the resource that it must belong to, where the dependencies leave no doubt. */
export function withEdges<Each extends Subject>(subjects: readonly Each[]): Each[] {
  const byUrn = new Map(subjects.map((subject) => [subject.urn, subject]));
  return subjects.map((subject) => {
    const { descriptor, propertyDependencies = {} } = subject;
    const link = (values: Values): Values =>
      mapValues(values, (value, key) => {
        const property = descriptor?.properties[key];
        const sources = (propertyDependencies[key] ?? []).flatMap((urn) => byUrn.get(urn) ?? []);
        return property && sources.length > 0 ? linked(value, property, sources) : value;
      });
    return { ...subject, inputs: link(subject.inputs), checked: link(subject.checked ?? {}) };
  });
}

function linked(value: unknown, property: Property, sources: readonly Subject[]): unknown {
  const gaps: Property[] = [];
  filled(value, property.type, property, (gap) => (gaps.push(gap), WIRE_UNKNOWN));
  const takes = (gap: Property, { descriptor }: Subject): boolean =>
    Boolean(descriptor && gap.idOf?.includes(descriptor.name));
  const candidates = new Map<Property, Subject[]>();
  for (const gap of new Set(gaps))
    for (const source of sources) if (takes(gap, source)) append(candidates, gap, source);
  // A source that fits no gap may have given any of them, through an output or a lookup.
  if (new Set([...candidates.values()].flat()).size < sources.length) return value;

  const isList = typeof property.type === "object" && "list" in property.type && typeof property.type.list === "string";
  let place = 0;
  return filled(value, property.type, property, (gap) => {
    const own = candidates.get(gap) ?? [];
    // In a list of ids alone, it does not matter which is where.
    const source =
      own.length === 1 && !(isList && gaps.length > 1)
        ? own[0]
        : isList && own.length === gaps.length
          ? own[place++]
          : undefined;
    return source ? idOf(source) : WIRE_UNKNOWN;
  });
}

function filled(value: unknown, type: Type, property: Property, fill: (gap: Property) => string): unknown {
  if (typeof type === "string") return value === WIRE_UNKNOWN ? fill(property) : value;
  if (Array.isArray(value))
    return "list" in type ? value.map((item) => filled(item, type.list, property, fill)) : value;
  if (!isObject(value) || !("properties" in type)) return value;
  return mapValues(value, (item, key) => {
    const inner = type.properties[key];
    return inner ? filled(item, inner.type, inner, fill) : item;
  });
}
