/** Makes inputs that a descriptor's own rules allow. */
import type { Values } from "@keelson/harness";
import type { Format, Property, Rule, Shape, Type } from "@keelson/utilities";

const IN_FORMAT: Partial<Record<Format, string[]>> = {
  cidr: ["10.1.0.0/24", "10.2.0.0/24"],
  email: ["one@example.com", "two@example.com"],
  ip: ["10.0.0.1", "10.0.0.2"],
  ipOrCidr: ["10.1.0.0/24", "10.2.0.0/24"],
  ipv4: ["10.0.0.1", "10.0.0.2"],
  ipv6: ["2001:db8::1", "2001:db8::2"],
  json: ['{"a":1}', '{"a":2}'],
  mac: ["fa:16:3e:00:00:01", "fa:16:3e:00:00:02"],
  timestamp: ["2031-01-01T00:00:00Z", "2032-01-01T00:00:00Z"],
  url: ["https://one.example.com", "https://two.example.com"],
  uuid: ["11111111-1111-4111-8111-111111111111", "22222222-2222-4222-8222-222222222222"],
};

/** A pattern takes the first two that match it. */
const TEXTS = ["one", "two", "one.example.", "two.example.", "/dev/vdb", "/dev/vdc", "200", "201"];

export const elementOf = (type: Type): Type =>
  typeof type === "string" || "properties" in type ? type : elementOf("list" in type ? type.list : type.map);

export const inputsOf = ({ properties }: Shape) => Object.entries(properties).filter(([, { input }]) => input);

/** Puts elements where the property's type wants them: in a list, in a map, or alone. */
export function holding(property: Property, ...elements: unknown[]): unknown {
  const { type, keys, minItems = 1 } = property;
  if (typeof type === "string" || "properties" in type) return elements[0];
  if ("map" in type) return { [keys?.[0] ?? "key"]: elements[0] };
  return Array.from({ length: Math.max(minItems, elements.length) }, (_, at) => elements[at % elements.length]);
}

/** The first or the second of two elements that differ, if the property allows two. */
export function elementFor(property: Property, which: 0 | 1): unknown {
  const { values, format, pattern = "", min = 1 } = property;
  const type = elementOf(property.type);
  if (typeof type !== "string") return objectFor(type, [inputsOf(type)[0]![0]], which);
  if (values) return values[which] ?? values[0];
  if (type === "boolean") return which === 0;
  if (type === "integer" || type === "number") return Math.max(min, 1) + which;
  return ((format && IN_FORMAT[format]) ?? TEXTS).filter((text) => new RegExp(pattern).test(text))[which];
}

/** Sets just these inputs and the required ones. */
export function objectWith(shape: Shape, keys: readonly string[], which: 0 | 1 = 0): Values {
  const wanted = inputsOf(shape).filter(([key, { input }]) => input === "required" || keys.includes(key));
  return Object.fromEntries(wanted.map(([key, property]) => [key, holding(property, elementFor(property, which))]));
}

const isConflict = ({ kind }: Rule) => kind === "conflicts";

/** Also sets what the rules between inputs call for. */
export function objectFor(shape: Shape, keys: readonly string[], which: 0 | 1 = 0): Values {
  const object = objectWith(shape, keys, which);
  const lacking = brokenRules(shape, object).flatMap(({ kind, properties }) => {
    if (kind === "requires" || kind === "together") return properties.filter((key) => !(key in object));
    if (properties.some((key) => key in object)) return [];
    return properties.filter((key) => !brokenRules(shape, { ...object, [key]: true }).some(isConflict));
  });
  return lacking.length > 0 ? objectFor(shape, [...keys, lacking[0]!], which) : object;
}

export function brokenRules({ rules = [] }: Shape, object: Values): Rule[] {
  return rules.filter(({ kind, properties }) => {
    const set = properties.filter((key) => key in object).length;
    const isPartly = set > 0 && set < properties.length;
    const isBroken = {
      conflicts: set > 1,
      exactlyOne: set !== 1,
      atLeastOne: set === 0,
      together: isPartly,
      requires: isPartly && properties[0]! in object,
      jsonFlag: false,
    };
    return isBroken[kind];
  });
}
