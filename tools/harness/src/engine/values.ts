/** Values for the test plugin and its programs, from the maker that @keelson/testing uses. */
import { Inventor } from "@keelson/testing";
import type { Descriptor, Property, Shape, Type } from "@keelson/utilities";
import { reveal } from "./wire-secrets";

export type Values = Record<string, unknown>;

/** Every made-up secret string starts with this, so that one search finds any leak. */
export const SECRET_MARK = "hush-hush-";

/** What a service answers: the inputs, with what it works out by itself. The same seed gives the same values. */
export function outputsFor(descriptor: Descriptor, inputs: Values, seed: string): Values {
  const request = {
    descriptor: withAddresses(descriptor),
    inputs,
    urn: `urn:pulumi:test::test::test::${seed}`,
  };
  const inventor = new Inventor();
  const made = descriptor.kind === "function" ? inventor.lookup(request) : inventor.resource(request).outputs;
  return { ...inputs, ...(marked(reveal(made), descriptor, inputs) as Values) };
}

/** No package's simulation runs here, so a computed list of addresses, which programs read from, would be empty. */
function withAddresses(descriptor: Descriptor): Descriptor {
  const properties = Object.entries(descriptor.properties).map(([key, property]): [string, Property] => [
    key,
    !property.input && property.format?.startsWith("ip") ? { ...property, minItems: 1 } : property,
  ]);
  return { ...descriptor, properties: Object.fromEntries(properties) };
}

/** Arguments with the wanted properties at every depth, and one element in each list and map. */
export function sampleInputs(descriptor: Descriptor, wanted: (property: Property) => boolean): Values {
  function asOutputs(type: Type): Type {
    if (typeof type === "string") return type;
    if ("list" in type) return { list: asOutputs(type.list) };
    if ("map" in type) return { map: asOutputs(type.map) };
    const kept = Object.entries(type.properties).filter(([, property]) => wanted(property));
    const properties = kept.map(([key, { type: inner, secret }]): [string, Property] => [
      key,
      { type: asOutputs(inner), secret, output: "required", minItems: 1, keys: ["key"] },
    ]);
    return { properties: Object.fromEntries(properties) };
  }
  return outputsFor({ ...descriptor, ...(asOutputs(descriptor) as Shape), kind: "resource" }, {}, "sample");
}

/** Marks the secret strings that were not given. */
function marked(value: unknown, type: Type, given: unknown, secret = false): unknown {
  if (typeof type === "string" || typeof value !== "object" || value === null) {
    return secret && typeof value === "string" && given === undefined ? SECRET_MARK + value : value;
  }
  const inner = (item: unknown, key: string | number): unknown => {
    const property = "properties" in type ? type.properties[key] : undefined;
    const innerType = "list" in type ? type.list : "map" in type ? type.map : (property?.type ?? "any");
    return marked(item, innerType, (given as Values | undefined)?.[key], secret || property?.secret !== undefined);
  };
  if (Array.isArray(value)) return value.map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]));
}
