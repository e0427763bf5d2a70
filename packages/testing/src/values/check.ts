/** What a plugin's Check does to inputs: it adds its defaults and the automatic name. */
import type { Descriptor, Type } from "@keelson/utilities";
import { isObject, keepingSecret, mapValues, type Values } from "../engine/wire";
import { type Autonaming, DEFAULT_PATTERN, nameAfter } from "./autonaming";

export interface CheckRequest {
  readonly descriptor: Descriptor;
  readonly urn: string;
  readonly inputs: Values;
  readonly autonaming?: Autonaming;
  /** The automatic name that the resource has already. */
  readonly name?: string;
  /** Sets a replacement's values apart from those of the resource that it succeeds. */
  readonly generation?: string;
}

export function seedOf({ urn, generation }: Pick<CheckRequest, "urn" | "generation">): string {
  return generation ? `${urn} ${generation}` : urn;
}

export function logicalName(urn: string): string {
  return urn.split("::").slice(3).join("::");
}

/** `onRandom` hears of an automatic name that is partly random, and of those parts. */
export function checkInputs(request: CheckRequest, onRandom?: (name: string, parts: string[]) => void): Values {
  const { descriptor, urn, inputs, autonaming } = request;
  const checked = withDefaults(inputs, descriptor) as Values;
  for (const [key, { autoNamed }] of Object.entries(descriptor.properties)) {
    if (!autoNamed || (checked[key] ??= request.name) !== undefined) continue;
    const pattern = autonaming?.(descriptor.token) ?? DEFAULT_PATTERN;
    if (pattern === false) {
      throw new Error(`${descriptor.name} "${logicalName(urn)}" needs "${key}", since automatic naming is disabled.`);
    }
    const { name, random } = nameAfter(pattern, logicalName(urn), seedOf(request));
    if (random.length) onRandom?.(name, random);
    checked[key] = name;
  }
  return checked;
}

export function withDefaults(value: unknown, type: Type): unknown {
  if (typeof type === "string") return value;
  return keepingSecret(value, (bare) => {
    if ("list" in type) return Array.isArray(bare) ? bare.map((item) => withDefaults(item, type.list)) : bare;
    if (!isObject(bare)) return bare;
    if ("map" in type) return mapValues(bare, (item) => withDefaults(item, type.map));
    const filled = { ...bare };
    for (const [key, property] of Object.entries(type.properties)) {
      const given = withDefaults(bare[key], property.type) ?? property.pluginDefault;
      if (given === undefined) delete filled[key];
      else filled[key] = given;
    }
    return filled;
  });
}
