/** Fills in the outputs that nothing else has given, from their descriptor alone. */
import type { IdForm, Property, Scalar, Shape, Type } from "@keelson/utilities";
import { isObject, keepingSecret, mapValues, secret, type Values, WIRE_UNKNOWN } from "../engine/wire";
import type { TextMaker } from "./text";

export interface Completion {
  readonly text: TextMaker;
  /** What a made-up `name` starts with. */
  readonly name: string;
  /** Whether to leave what is computed unknown. */
  readonly unknown?: boolean;
  /** Whether it is a resource, and not a function's result. */
  readonly own?: boolean;
  /** Whether its lists are what was asked for, so that each has an element. */
  readonly listing?: boolean;
  /** The form of the ids of a resource of the same package. */
  idForm(resource: string): IdForm | undefined;
}

type Field = Property & { readonly key: string };

export function complete(given: Values, { properties }: Shape, seed: string, how: Completion): Values {
  const outputs: Values = {};
  for (const [key, property] of Object.entries(properties)) {
    if (!property.output || given[key] === null) continue;
    const known = given[key] ?? (how.unknown ? undefined : property.serviceDefault);
    // An optional output that is also an input only repeats that input.
    if (known === undefined && property.output === "optional" && property.input) continue;
    const output = value(known, property.type, { ...property, key }, `${seed}.${key}`, how);
    outputs[key] = property.secret ? secret(output) : output;
  }
  return outputs;
}

function value(given: unknown, type: Type, field: Field, seed: string, how: Completion): unknown {
  if (given === undefined && how.unknown) return WIRE_UNKNOWN;
  const inner = how.listing ? { ...how, listing: false } : how;
  const element = (item: unknown, itemType: Type, step: string | number): unknown =>
    value(item, itemType, field, `${seed}[${step}]`, inner);

  return keepingSecret(given, (bare) => {
    if (typeof type === "string") return bare === undefined ? scalar(type, field, seed, how) : converted(bare, type);
    if ("list" in type) {
      const hasOne = field.sample !== undefined || (how.listing && !field.input);
      const items = bare ?? Array.from({ length: (field.input ? 0 : field.minItems) || (hasOne ? 1 : 0) });
      return Array.isArray(items) ? items.map((item, index) => element(item, type.list, index)) : items;
    }
    if (bare !== undefined && !isObject(bare)) return bare;
    if ("properties" in type) return complete(bare ?? {}, type, seed, inner);
    const keys = bare ? Object.keys(bare) : ((field.input ? undefined : field.keys) ?? []);
    return Object.fromEntries(keys.map((key) => [key, element(bare?.[key], type.map, key)]));
  });
}

function scalar(type: Scalar, field: Field, seed: string, how: Completion): unknown {
  const { key, sample, values, format, idOf, min, max } = field;
  const typical = sample ?? values?.[0];
  if (typical !== undefined && type !== "string") return typical;
  // To call a new resource's status or kind a guess would hide the same word from the checks wherever it is written.
  if (typical !== undefined)
    return how.own && !field.input && !/\d/.test(String(typical)) ? String(typical) : how.text.guess(String(typical));
  if (type === "boolean") return false;
  const number = Math.min(Math.max(1, min ?? 1), max ?? Infinity);
  if (type === "integer" || type === "number") return number;
  if (format) return how.text.make(seed, format);
  if ((min ?? max) !== undefined) return how.text.guess(String(number));
  const owner = idOf?.every((source) => !source.includes("#")) ? idOf[0] : undefined;
  if (owner ?? /^(uu)?ids?$|(Id|Uuid)s?$/.test(key)) return how.text.make(seed, (owner && how.idForm(owner)) ?? "uuid");
  return `${key === "name" ? how.name : key}-${how.text.make(seed, "<hex:8>")}`;
}

/** A plugin takes a number or a boolean as text, and the other way round, and answers with the declared type. */
export function converted(given: unknown, type: Type): unknown {
  if (typeof type === "object") {
    if ("list" in type) return Array.isArray(given) ? given.map((item) => converted(item, type.list)) : given;
    if (!isObject(given)) return given;
    return mapValues(given, (item, key) =>
      converted(item, "map" in type ? type.map : (type.properties[key]?.type ?? "any")),
    );
  }
  if (type === "string") return typeof given === "number" || typeof given === "boolean" ? String(given) : given;
  if (typeof given !== "string" || type === "any") return given;
  if (type === "boolean") return given === "true" || given === "false" ? given === "true" : given;
  return /^-?\d+(\.\d+)?$/.test(given) ? Number(given) : given;
}
