/** How a replacement reaches the resources that depend on it, beyond the values that it is known to change. */
import { parsePath } from "../engine/paths";
import { reveal, type Values, WIRE_UNKNOWN } from "../engine/wire";
import type { Decision, Declared } from "./decision";
import { type Difference, effectOf, effectOfWhole } from "./difference";
import type { Deployed } from "./state";

/** What an input does to its resource while a preview does not know it. */
function whileUnknown({ descriptor, checked }: Deployed, key: string): Difference {
  const property = descriptor?.properties[key];
  const effect = property ? effectOfWhole(checked[key], property.type, effectOf(property, "update")) : "mayReplace";
  return { path: [key], effect, before: checked[key], after: WIRE_UNKNOWN };
}

function isIgnored(ignoreChanges: readonly string[] = [], key: string): boolean {
  return ignoreChanges.map(parsePath).some((path) => path.length === 1 && (path[0] === key || path[0] === "*"));
}

/**
 * Before it deletes a resource first, the engine deletes each dependent that any other value would replace, even if
 * the value will be the same. `isGone` tells which resources are deleted first.
 */
export function draggedInputs(old: Deployed, isGone: (urn: string) => boolean): Difference[] {
  const { ignoreChanges, replaceOnChanges = [] } = old.options;
  if (old.kind !== "custom") return [];
  return Object.entries(old.propertyDependencies)
    .filter(([key, urns]) => urns?.some(isGone) && key in old.checked && !isIgnored(ignoreChanges, key))
    .map(([key]) => whileUnknown(old, key))
    .filter(
      ({ effect, path }) => effect === "replace" || replaceOnChanges.some((each) => each === "*" || each === path[0]),
    )
    .map((each) => ({ ...each, effect: "replace" }));
}

/** The inputs that hold what the cloud computed for a resource that is new or being replaced. A preview does not know them. */
export function doubtedInputs(
  old: Deployed,
  next: Declared,
  decisionOf: (urn: string) => Decision | undefined,
): Difference[] {
  return Object.entries(next.propertyDependencies)
    .filter(([key, urns]) => {
      const fresh = urns
        .flatMap((urn) => decisionOf(urn) ?? [])
        .filter(({ op }) => op === "replace" || op === "create");
      if (fresh.length === 0 || isIgnored(next.options.ignoreChanges, key)) return false;
      const given = textsIn(next.inputs[key]);
      // Short text turns up inside other text by chance.
      const holds = (texts: readonly string[]): boolean =>
        texts.some((text) => given.some((part) => (text.length > 4 ? part.includes(text) : part === text)));
      // Of a new resource, a preview knows only the inputs.
      return fresh.some((each) =>
        each.old ? holds(computedTexts(each)) : given.length > 0 && !holds(textsIn(each.next?.inputs)),
      );
    })
    .map(([key]) =>
      next.kind === "component" ? { ...whileUnknown(old, key), effect: "update" } : whileUnknown(old, key),
    );
}

const computed = new WeakMap<Decision, string[]>();

function computedTexts(decision: Decision): string[] {
  const { old, next } = decision;
  if (!computed.has(decision)) {
    const given = new Set(textsIn(next?.inputs));
    computed.set(
      decision,
      textsIn([old?.id, old?.outputs]).filter((text) => text !== "" && !given.has(text)),
    );
  }
  return computed.get(decision) ?? [];
}

function textsIn(wire: unknown): string[] {
  const collect = (value: unknown): string[] => {
    if (typeof value === "string") return [value];
    return typeof value === "object" && value ? Object.values(value as Values).flatMap(collect) : [];
  };
  return collect(reveal(wire));
}
