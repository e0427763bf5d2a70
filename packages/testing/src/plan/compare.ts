/** Finds how a declared resource differs from the deployed one, and what each difference does to it. */
import { descriptorOf, type Descriptor } from "@keelson/utilities";
import { parsePath, type Path } from "../engine/paths";
import { decodeSettings } from "../engine/settings";
import type { Values } from "../engine/wire";
import { type Packages, pluginOf } from "../packages/packages";
import { StackGraph } from "../review/graph";
import type { Evidence, Subject } from "../review/subjects";
import { withDefaults } from "../values/check";
import { type Declared, inputsOf, knownOf } from "./decision";
import { type Difference, differences, type IsUncertain } from "./difference";
import type { Deployed } from "./state";

export interface Means {
  readonly packages: Packages;
  readonly evidence: Evidence;
}

/** `checked` are the new inputs as the plugin's Check returns them. */
export function compare(
  old: Deployed,
  next: Declared,
  checked: Values,
  isUncertain: IsUncertain,
  means: Means,
): Difference[] {
  const { descriptor, kind } = next;
  if (kind === "provider") return ofProvider(old, next, checked, isUncertain);
  if (!descriptor) return ofForeign(old, next, checked, isUncertain);
  // Both sides get the defaults that we know. A state may lack them, or have others that depend on the machine.
  const sides = { input: withDefaults(old.inputs, descriptor), output: old.outputs, next: checked };
  return judged(differences(sides, descriptor, isUncertain), old, { ...next, checked, outputs: {} }, descriptor, means);
}

/** No setting of these four providers replaces anything. */
function ofProvider(old: Deployed, next: Declared, checked: Values, isUncertain: IsUncertain): Difference[] {
  const input = decodeSettings(old.inputs, next.descriptor);
  const found = differences({ input, output: {}, next: checked }, undefined, isUncertain).map((each): Difference => {
    const property = next.descriptor?.properties[String(each.path[0])];
    // The variable that set it at deployment is rarely there when a plan is made.
    return property?.env && each.after === undefined ? { ...each, effect: "unknown" } : each;
  });
  const isUpgrade = old.version !== undefined && next.version !== undefined && old.version !== next.version;
  return isUpgrade
    ? [...found, { path: ["version"], effect: "update", before: old.version, after: next.version }]
    : found;
}

/** A component has no plugin. Of another package's, we know neither what it adds to inputs nor what replaces. */
function ofForeign(old: Deployed, next: Declared, checked: Values, isUncertain: IsUncertain): Difference[] {
  const defaulted = Object.entries(old.checked).filter(([key]) => key in checked && !(key in old.inputs));
  const input = { ...old.inputs, ...Object.fromEntries(defaulted) };
  const found = differences({ input, output: {}, next: checked }, undefined, isUncertain);
  if (next.kind === "component") return found;
  const wasGiven = (key: string): boolean => key in old.propertyDependencies || key in checked;
  return found
    .filter(({ path }) => wasGiven(String(path[0])) || Object.keys(old.propertyDependencies).length === 0)
    .map((each) => (each.effect === "unknown" ? each : { ...each, effect: "mayReplace" }));
}

/** Lets the package say what only logic can tell, such as that two jobspecs mean the same. */
function judged(found: Difference[], old: Deployed, next: Subject, descriptor: Descriptor, means: Means): Difference[] {
  const changed = inputsOf(knownOf(found));
  if (changed.length === 0) return found;
  const { comparisons = [] } = means.packages.named(pluginOf(descriptor.token))?.checks ?? {};
  const graph = new StackGraph([asChosen(old), next], means.evidence);
  const [before, after] = graph.nodes;
  return comparisons
    .filter(({ of, input }) => descriptorOf(of) === descriptor && changed.includes(input))
    .reduce((rest, { input, ...comparison }) => {
      const effect = before && after && graph.known(() => comparison.effect(before.inputs, after.inputs));
      if (!effect) return rest;
      const isOwn = (each: Difference): boolean => each.path[0] === input && each.effect !== "unknown";
      return rest.flatMap((each) => (!isOwn(each) ? each : effect === "same" ? [] : { ...each, effect }));
    }, found);
}

/** A deployed resource as checks would see it in a program, so that it compares with those that are. */
export function asDeclared(old: Deployed): Deployed {
  return { ...old, isDeployed: true, checked: withDefaults(old.checked, old.descriptor ?? "any") as Values };
}

/** A deployed resource in which each input that was left to the cloud has the value that the cloud chose. */
export function asChosen(old: Deployed): Deployed {
  const { properties = {} } = old.descriptor ?? {};
  const chosen = Object.entries(old.outputs).filter(
    ([key]) => properties[key]?.input && properties[key].output === "required",
  );
  return asDeclared({ ...old, checked: { ...Object.fromEntries(chosen), ...old.checked } });
}

export function withReplaceOnChanges(found: readonly Difference[], paths: readonly string[] = []): Difference[] {
  const outers = paths.map(parsePath);
  const isForced = ({ path, effect }: Difference): boolean =>
    effect !== "unknown" && outers.some((outer) => contains(outer, path));
  return found.map((each) => (isForced(each) ? { ...each, effect: "replace" } : each));
}

function contains(outer: Path, inner: Path): boolean {
  return outer.length <= inner.length && outer.every((step, depth) => step === "*" || step === inner[depth]);
}
