/** Decides what happens to each resource as the program declares it, following the engine's step generator. */
import { isDeepStrictEqual } from "node:util";
import { parsePath, type Path } from "../engine/paths";
import { type CallRecord, type Planner, type PlanningContext, STACK, type Step } from "../engine/records";
import { isObject, mapValues, reveal, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { pluginOf } from "../packages/packages";
import { checkInputs } from "../values/check";
import { hasUnknown } from "../values/update";
import { formerUrns } from "./aliases";
import { compare, withReplaceOnChanges } from "./compare";
import { type Decision, type Declared, inputsOf, knownOf } from "./decision";
import type { Difference } from "./difference";
import { withSecrets } from "./marks";
import { restored } from "./restore";
import { doubtedInputs, draggedInputs } from "./spread";
import type { Deployed, State } from "./state";

/** By URN, the top-level inputs that are known to come from a lookup. */
export type Varying = ReadonlyMap<string, ReadonlySet<string>>;

export class StatePlanner implements Planner {
  /** By the new URN, in the order of registration. */
  readonly decisions = new Map<string, Decision>();
  readonly steps = new Map<string, Step>();
  /** Resources that lead to a deployed one that another has claimed. */
  readonly rivals: Declared[] = [];
  /** Those that were made after a lookup had been answered. */
  readonly afterLookup: Decision[] = [];
  private hasLookedUp = false;
  private readonly olds = new Map<string, Deployed>();
  private readonly claimed = new Map<Deployed, Decision>();
  private readonly deployedTexts = new Set<unknown>();
  private readonly plugins = new Set<string>();

  constructor(
    readonly state: State,
    private readonly varying: Varying = new Map(),
  ) {
    for (const old of state.resources) {
      if (old.pending !== "delete") this.olds.set(old.urn, old);
      for (const value of [old.id, ...Object.values(old.outputs)]) this.deployedTexts.add(unwrap(value));
    }
  }

  step(next: Declared, context: PlanningContext): Step {
    this.introduce(pluginOf(next.type), context);
    const old = this.find(next);
    if (next.type === STACK) return { inputs: next.inputs };
    if (next.kind === "read") return this.read(next, old);

    const { decision, step } = old ? this.decide(old, next, context) : created(next);
    this.decisions.set(next.urn, decision);
    this.steps.set(next.urn, step);
    if (old) this.claimed.set(old, decision);
    if (this.hasLookedUp) this.afterLookup.push(decision);
    return step;
  }

  result({ descriptor }: CallRecord, outputs: Values): Values {
    this.hasLookedUp ||= descriptor !== undefined;
    return outputs;
  }

  /** Every decision, with the deletions of what the program no longer declares. */
  finish(context: PlanningContext): Decision[] {
    const gone = new Set([...this.claimed].filter(([, { deletesFirst }]) => deletesFirst).map(([{ urn }]) => urn));
    const deletions = this.state.resources
      .filter((old) => old.kind !== "read" && !this.claimed.has(old))
      .map((old): Decision => {
        this.introduce(pluginOf(old.type), context);
        const isDragged = draggedInputs(old, (urn) => gone.has(urn)).length > 0;
        if (isDragged) gone.add(old.urn);
        // What an earlier deployment failed to delete goes before anything else.
        return {
          op: "delete",
          old,
          differences: [],
          causes: [],
          isDragged,
          deletesFirst: isDragged || old.pending === "delete",
        };
      });
    return [...this.decisions.values(), ...deletions.reverse()];
  }

  /** A package is known only once the program has loaded it. */
  private introduce(plugin: string, { packages, inventor }: PlanningContext): void {
    if (this.plugins.size === this.plugins.add(plugin).size) return;
    for (const old of this.state.resources.filter(({ type }) => pluginOf(type) === plugin)) {
      const descriptor = packages.descriptor(old.type);
      const marked = (values: Values): unknown => withSecrets(values, descriptor ?? "any");
      Object.assign(old, {
        descriptor,
        inputs: marked(old.inputs),
        checked: marked(old.checked),
        outputs: marked(old.outputs),
      });
      if (old.id) inventor.remember({ descriptor, id: old.id, outputs: readable(old.outputs) });
    }
  }

  private find(next: Declared): Deployed | undefined {
    const formerOf = (urn: string): string | undefined => {
      const former = this.decisions.get(urn)?.old?.urn;
      return former === urn ? undefined : former;
    };
    const old = [next.urn, ...formerUrns(next, formerOf)].map((urn) => this.olds.get(urn)).find(Boolean);
    if (!old || !this.claimed.has(old)) return old;
    if (!this.decisions.has(next.urn)) this.rivals.push(next);
    return undefined;
  }

  /** The engine lets go of a managed resource that the program now only reads, if the id is the same. */
  private read(next: Declared, old: Deployed | undefined): Step {
    // Another stack's outputs may have changed since, which nothing here can tell.
    if (!old?.id || old.id !== next.id || !next.descriptor) return { inputs: next.inputs };
    this.claimed.set(old, { op: "same", old, next, differences: [], causes: [] });
    return { inputs: next.inputs, existing: { id: old.id, inputs: next.inputs, outputs: readable(old.outputs) } };
  }

  private decide(old: Deployed, next: Declared, context: PlanningContext): { decision: Decision; step: Step } {
    const { descriptor, urn, options } = next;
    // The engine adopts a resource that it used to read only through an import.
    if (old.kind === "read") return created(next);
    const inputs = options.ignoreChanges.reduce(
      (all, path) => restored(all, old.checked, parsePath(path)) as Values,
      next.inputs,
    );
    const name = automaticName(old);
    const { autonaming, packages, inventor } = context;
    const evidence = { hasInvented: (text: string) => inventor.hasInvented(text), redact: String };
    const checked =
      descriptor?.kind === "resource" ? checkInputs({ descriptor, urn, inputs, name, autonaming }) : inputs;

    const isUncertain = (text: string, [key]: Path): boolean => this.isUncertain(text, next, String(key), context);
    const compared = compare(old, next, checked, isUncertain, { packages, evidence }).map((each): Difference =>
      this.varying.get(urn)?.has(String(each.path[0])) ? { ...each, effect: "unknown" } : each,
    );
    const dragged = draggedInputs(old, (other) => Boolean(this.decisionOfOld(other)?.deletesFirst));
    const known = withReplaceOnChanges(besides(compared, dragged), options.replaceOnChanges);
    const doubted = doubtedInputs(old, next, (other) => this.decisions.get(other));
    const differences = withReplaceOnChanges(besides(known, doubted), options.replaceOnChanges);

    const causes = this.causes(old, next);
    const opOf = (found: readonly Difference[]): Decision["op"] => {
      if (causes.length > 0 || found.some(({ effect }) => effect === "replace")) return "replace";
      return knownOf(found).length > 0 || old.pending === "update" ? "update" : "same";
    };
    const [op, isTentative] = [opOf(differences), opOf(differences) !== opOf(known)];
    if (op === "replace" && !isTentative) {
      const isDragged = dragged.length > 0 || Boolean(this.decisionOfOld(old.options.deletedWith)?.deletesFirst);
      const deletesFirst = isDragged || deletesFirstOf(next, context);
      const decision = { op, old, next, differences, causes, deletesFirst, isDragged };
      return { decision, step: { inputs: next.inputs, generation: old.id } };
    }

    // Checks then judge, and dependents get, the real value in place of a made-up one.
    const uncompared = differences.filter(({ effect, before }) => effect === "unknown" && !hasUnknown(before));
    const real = uncompared.reduce((all, { path }) => restored(all, old.checked, path.slice(0, 1)) as Values, inputs);
    const isAllUncompared = (key: string): boolean =>
      !inputsOf(knownOf(known)).includes(key) && !hasUnknown(old.checked[key]);
    const effective = mapValues(inputs, (value, key) => (isAllUncompared(key) ? (real[key] ?? value) : value));
    const existing = {
      id: old.id ?? "",
      inputs: { ...effective, ...readable(old.checked) },
      outputs: readable(old.outputs),
    };
    for (const key of inputsOf(knownOf(known))) if (!(key in old.checked)) delete existing.inputs[key];
    return {
      decision: { op, old, next, differences, causes, isTentative },
      step: { inputs: effective, existing, name },
    };
  }

  /** The options, and the marks in the state, that replace a resource whatever its inputs are. */
  private causes(old: Deployed, { options }: Declared): string[] {
    const isReplaced = (urn?: string): boolean => this.decisions.get(urn ?? "")?.op === "replace";
    const [before, after] = [old.options.replacementTrigger ?? undefined, options.replacementTrigger ?? undefined];
    const isTriggered = before !== undefined && after !== undefined && !hasUnknown(before);
    return Object.entries({
      replaceWith: options.replaceWith.some(isReplaced),
      deletedWith: isReplaced(options.deletedWith),
      replacementTrigger: isTriggered && !isDeepStrictEqual(reveal(before), reveal(after)),
      import: options.importId !== undefined && ![old.id, old.options.importId].includes(options.importId),
      "the state": old.pending === "replace" || old.pending === "create",
    }).flatMap(([cause, applies]) => (applies ? cause : []));
  }

  private decisionOfOld(urn: string | undefined): Decision | undefined {
    const old = this.olds.get(urn ?? "");
    return old && this.claimed.get(old);
  }

  /** A made-up value is a real change only if it belongs to something that this plan makes or changes. */
  private isUncertain(text: string, next: Declared, key: string, { inventor }: PlanningContext): boolean {
    if (text !== WIRE_UNKNOWN) {
      if (inventor.cameFromLookup(text)) return true;
      if (!inventor.hasInvented(text) || this.deployedTexts.has(text)) return false;
    }
    const sources = next.kind === "component" ? next.dependencies : (next.propertyDependencies[key] ?? []);
    return !sources.some((urn) => (this.decisions.get(urn)?.op ?? "same") !== "same");
  }
}

function created(next: Declared): { decision: Decision; step: Step } {
  return { decision: { op: "create", next, differences: [], causes: [] }, step: { inputs: next.inputs } };
}

/** `more` adds only the inputs of which no change is known yet. */
function besides(found: readonly Difference[], more: readonly Difference[]): Difference[] {
  const covered = inputsOf(knownOf(found));
  const added = more.filter(({ path }) => !covered.includes(String(path[0])));
  return [...found.filter(({ path }) => !inputsOf(added).includes(String(path[0]))), ...added];
}

function autoNamedKey({ descriptor }: Pick<Declared, "descriptor">): string | undefined {
  return Object.entries(descriptor?.properties ?? {}).find(([, { autoNamed }]) => autoNamed)?.[0];
}

/** The plugin keeps the name that a resource has, even one that the program gave and gives no longer. */
function automaticName(old: Deployed): string | undefined {
  const key = autoNamedKey(old) ?? "";
  const name = old.outputs[key] ?? old.checked[key];
  return typeof name === "string" ? name : undefined;
}

/** Two resources cannot share a name, so the bridge deletes first where the program fixes it. */
function deletesFirstOf(next: Declared, { packages, autonaming }: PlanningContext): boolean {
  if (next.setsDeleteBeforeReplace) return next.options.deleteBeforeReplace;
  const key = autoNamedKey(next);
  if (!next.descriptor) return false;
  const pattern = autonaming?.(next.type);
  if (pattern === false || pattern === "${name}") return true;
  const byPlugin = packages.named(pluginOf(next.type))?.checks.deletesFirst?.(next.descriptor);
  return byPlugin ?? (key !== undefined && (next.inputs[key] ?? undefined) !== undefined);
}

/** Without what is encrypted, which is then made up. */
function readable(values: Values): Values {
  const strip = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(strip);
    return isObject(value) ? readable(value) : value;
  };
  const kept = Object.entries(values).filter(([, value]) => value !== null && unwrap(value) !== WIRE_UNKNOWN);
  return Object.fromEntries(kept.map(([key, value]) => [key, strip(value)]));
}
