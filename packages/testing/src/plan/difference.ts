/**
 * Compares a resource's new inputs with its state, as a bridged plugin's Diff does. The plugin looks at the outputs, so
 * spelling out what the cloud chose is no change, and nor is leaving out an input that the cloud may choose.
 */
import type { Property, Shape, Type } from "@keelson/utilities";
import type { Path } from "../engine/paths";
import { isObject, isOpaque, isSecret, reveal, secret, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { converted } from "../review/conversion";

export type Effect = "unknown" | "update" | "mayReplace" | "replace";

export interface Difference {
  readonly path: Path;
  /** `unknown` where the two values cannot be compared. */
  readonly effect: Effect;
  /** In their wire form. */
  readonly before?: unknown;
  readonly after?: unknown;
}

interface Sides {
  readonly input: unknown;
  readonly output: unknown;
  readonly next: unknown;
}

/** Whether new text says nothing about the real value. */
export type IsUncertain = (text: string, path: Path) => boolean;

const ANY: Property = { type: "any", input: "optional" };

export function differences(sides: Sides, shape: Shape | undefined, isUncertain: IsUncertain): Difference[] {
  const found = new Comparison(isUncertain).of(sides, shape ?? "any", ANY, [], "update");
  // Giving an unset flag or number its zero is no change alone. Beside another it is one, and may even replace.
  const isZeroing = ({ before, after }: Difference): boolean =>
    before === undefined && (after === false || after === 0);
  const isFaint = shape && found.every((each) => each.effect === "unknown" || isZeroing(each));
  return isFaint ? found.filter((each) => !isZeroing(each)) : found;
}

/** What it does to the resource if a value is added or removed whole. */
export function effectOfWhole(value: unknown, type: Type, effect: Effect): Effect {
  const bare = converted(unwrap(value), type);
  if (effect === "replace" || typeof type === "string" || isEmpty(bare)) return effect;
  const inner =
    "properties" in type
      ? Object.entries(type.properties)
          .filter(([key]) => !isEmpty((bare as Values)[key]))
          .map(([key, property]) => effectOfWhole((bare as Values)[key], property.type, effectOf(property, effect)))
      : Object.values(bare as Values).map((item) => effectOfWhole(item, "list" in type ? type.list : type.map, effect));
  return strongest([effect, ...inner]);
}

export function effectOf({ replaces }: Property, otherwise: Effect): Effect {
  return replaces === true ? "replace" : replaces && otherwise !== "replace" ? "mayReplace" : otherwise;
}

export function strongest(effects: readonly Effect[]): Effect {
  return (["replace", "mayReplace", "update"] as const).find((effect) => effects.includes(effect)) ?? "unknown";
}

class Comparison {
  constructor(private readonly isUncertain: IsUncertain) {}

  of(sides: Sides, type: Type, property: Property, path: Path, effect: Effect): Difference[] {
    const bare = { input: unwrap(sides.input), output: unwrap(sides.output), next: unwrap(sides.next) };
    const found = this.bare(bare, type, property, path, effect);
    if (found.length === 0 || !(property.secret ?? Object.values(sides).some(isSecret))) return found;
    // Even the keys inside a secret are secret.
    const hidden = (value: unknown): unknown => (isEmpty(value) ? undefined : secret(value));
    const whole = strongest(found.map((each) => each.effect));
    return [{ path, effect: whole, before: hidden(bare.input), after: hidden(bare.next) }];
  }

  private bare(given: Sides, type: Type, property: Property, path: Path, effect: Effect): Difference[] {
    const before = [given.input, given.output].find((old) => !isEmpty(old));
    const differs = (result: Effect): Difference[] => [
      { path, effect: result, before, after: given.next ?? undefined },
    ];
    if (given.next === WIRE_UNKNOWN) {
      return differs(this.isUncertain(WIRE_UNKNOWN, path) ? "unknown" : effectOfWhole(given.input, type, effect));
    }
    const [input, output, next] = [given.input, given.output, given.next].map((value) => settled(value, type));
    const isComputed = property.input === "optional" && property.output === "required";

    if (isEmpty(next)) {
      // An empty list of plain values is a setting, while an empty list of objects is none.
      const isUnset =
        !Array.isArray(next) || (typeof type === "object" && "list" in type && typeof type.list !== "string");
      if (isComputed && isUnset) return [];
      const old = isComputed ? (output ?? input) : input;
      return isEmpty(old) || (typeof type === "string" && type !== "any" && !old && !output)
        ? []
        : differs(effectOfWhole(old, type, effect));
    }
    if (input === WIRE_UNKNOWN) return differs("unknown");
    if (typeof next !== "object" || isOpaque(next)) {
      if ([input, output].some((old) => isSame(old, next))) return [];
      const isAsset = isOpaque(next) && typeof reveal(next) !== "string";
      const cannotTell = isAsset || (input === undefined && isComputed && output === WIRE_UNKNOWN);
      const isUncertain = cannotTell || (typeof next === "string" && this.isUncertain(next, path));
      return differs(isUncertain ? "unknown" : effect);
    }
    const old = isEmpty(input) && isComputed ? output : input;
    if (isEmpty(old) && path.length > 0) return differs(effectOfWhole(next, type, effect));
    if (typeof old !== "object" && !isEmpty(old)) return differs(old === WIRE_UNKNOWN ? "unknown" : effect);
    const sides = { input: old, output, next };
    if (!Array.isArray(next)) return this.members(sides, type, path, effect);
    const item = typeof type === "object" && "list" in type ? type.list : "any";
    return property.unordered ? this.set(sides, item, path, effect) : this.list(sides, item, path, effect);
  }

  private members(sides: Sides, type: Type, path: Path, outer: Effect): Difference[] {
    const [input, output, next] = [sides.input, sides.output, sides.next].map((side) =>
      isObject(side) ? side : {},
    ) as [Values, Values, Values];
    const properties = typeof type === "object" && "properties" in type ? type.properties : undefined;
    // Where fields have marks of their own, their object's mark is only about its coming and going.
    const effect = properties && Object.values(properties).some(({ replaces }) => replaces) ? "update" : outer;
    const entry: Property = typeof type === "object" && "map" in type ? { type: type.map } : ANY;
    return [...new Set([...Object.keys(input), ...Object.keys(next)])].sort().flatMap((key) => {
      const property = properties ? properties[key] : entry;
      if (properties && !property?.input) return [];
      const own = (values: Values): unknown => (Object.hasOwn(values, key) ? values[key] : undefined);
      const inner = { input: own(input), output: own(output), next: own(next) };
      // A map's entry counts even if its value is empty.
      if (!properties && type !== "any" && (inner.input === undefined) !== (inner.next === undefined)) {
        if (inner.next !== undefined && isSame(inner.output, inner.next)) return [];
        return [{ path: [...path, key], effect, before: inner.input, after: inner.next }];
      }
      const { type: innerType } = property ?? ANY;
      return this.of(inner, innerType, property ?? ANY, [...path, key], effectOf(property ?? ANY, effect));
    });
  }

  private list(sides: Sides, type: Type, path: Path, effect: Effect): Difference[] {
    const [input, output, next] = [sides.input, sides.output, sides.next].map(listOf) as [
      unknown[],
      unknown[],
      unknown[],
    ];
    return Array.from({ length: Math.max(input.length, next.length) }, (_, index): Difference[] => {
      const inner = { input: input[index], output: output[index], next: next[index] };
      if (index < Math.min(input.length, next.length)) return this.of(inner, type, { type }, [...path, index], effect);
      const whole = effectOfWhole(inner.input ?? inner.next, type, effect);
      return [{ path: [...path, index], effect: whole, before: inner.input, after: inner.next }];
    }).flat();
  }

  private set(sides: Sides, type: Type, path: Path, effect: Effect): Difference[] {
    const keyed = (side: unknown): Map<string, [number, unknown]> =>
      new Map(listOf(side).map((item, index) => [JSON.stringify(canonical(item, type)), [index, item]]));
    const [input, output, next] = [keyed(sides.input), keyed(sides.output), keyed(sides.next)];
    if (output.size === next.size && [...next.keys()].every((key) => output.has(key))) return [];
    const removed = [...input].filter(([key]) => !next.has(key)).map(([, entry]) => entry);
    const added = [...next].filter(([key]) => !input.has(key)).map(([, entry]) => entry);

    // An item that cannot be compared may be any of those that seem to be gone.
    const found: Difference[] = [];
    for (const [index, after] of added) {
      const at = [...path, index];
      const against = ([, before]: [number, unknown]): Difference[] =>
        this.of({ input: before, output: before, next: after }, type, { type }, at, effect);
      const partner = removed
        .slice(0, PARTNERS)
        .findIndex((old) => against(old).every((each) => each.effect === "unknown"));
      if (partner < 0) found.push({ path: at, effect: effectOfWhole(after, type, effect), after });
      else found.push(...removed.splice(partner, 1).flatMap(against));
    }
    for (const [index, before] of removed)
      found.push({ path: [...path, index], effect: effectOfWhole(before, type, effect), before });
    return found;
  }
}

/** How many items of a set are tried as the partner of another, which keeps large sets linear. */
const PARTNERS = 20;

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function settled(value: unknown, type: Type): unknown {
  if (value === undefined || value === null) return undefined;
  return value === "" || value === WIRE_UNKNOWN || isOpaque(value) ? value : (converted(value, type) ?? value);
}

function isSame(old: unknown, next: unknown): boolean {
  if (typeof next !== "object") return old === next || (isOpaque(old) && reveal(old) === next);
  return JSON.stringify(reveal(old)) === JSON.stringify(reveal(next));
}

function isEmpty(given: unknown): boolean {
  const value = unwrap(given) ?? "";
  return value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Terraform hashes an unset field of a set's item as its zero value. */
function canonical(given: unknown, type: Type): unknown {
  const value = settled(unwrap(given), type);
  if (typeof type === "string" || typeof value !== "object") return reveal(value);
  const entries = Object.entries(value as Values).sort(([a], [b]) => (a < b ? -1 : 1));
  if (!("properties" in type))
    return entries.map(([key, item]) => [key, canonical(item, "list" in type ? type.list : type.map)]);
  return entries.flatMap(([key, item]) => {
    const property = type.properties[key];
    return property?.input && !isEmpty(item) && unwrap(item) ? [[key, canonical(item, property.type)]] : [];
  });
}
