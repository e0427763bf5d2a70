/**
 * Made-up text can be known again, but a number, a flag or an encoded value cannot. To learn which inputs come from a
 * lookup, a probe runs the program again with other results, and sees which inputs move.
 */
import { isDeepStrictEqual } from "node:util";
import type { CallRecord, Planner, PlanningContext, Step } from "../engine/records";
import { isObject, keepingSecret, mapValues, type Values, WIRE_UNKNOWN } from "../engine/wire";
import type { Outcome } from "../program/outcome";
import { isWrittenOut } from "../program/written";
import { type Declared, inputsOf, knownOf } from "./decision";
import type { Difference } from "./difference";
import { StatePlanner } from "./planner";
import type { State } from "./state";

/** Whether a probe could take back a change. It cannot where the value is written out, or is a new resource's. */
export function mayRestOnLookup({ afterLookup }: StatePlanner, { resources, inventor }: Outcome): boolean {
  // Text that was made up for a lookup is never a known difference.
  const isNew = ({ after }: Difference): boolean =>
    after === WIRE_UNKNOWN || (typeof after === "string" && inventor.hasInvented(after));
  const byUrn = new Map(resources.map((resource) => [resource.urn, resource]));
  return afterLookup.some(({ next, differences }) => {
    const resource = byUrn.get(next?.urn ?? "");
    const changed = inputsOf(knownOf(differences).filter((each) => !isNew(each)));
    return changed.some((key) => !resource || !isWrittenOut(resource, key));
  });
}

export class Probe implements Planner {
  readonly state: State;
  private readonly varying = new Map<string, Set<string>>();
  private readonly shadow: StatePlanner;

  constructor(private readonly first: StatePlanner) {
    this.state = first.state;
    this.shadow = new StatePlanner(first.state);
  }

  /** Whether the first plan showed a change in an input that turned out to move. */
  get hasFoundAny(): boolean {
    return [...this.varying].some(([urn, keys]) =>
      inputsOf(knownOf(this.first.decisions.get(urn)?.differences ?? [])).some((key) => keys.has(key)),
    );
  }

  informedPlanner(): StatePlanner {
    return new StatePlanner(this.first.state, this.varying);
  }

  /** Each resource is made as it was the first time, so that only what comes straight from a lookup moves. */
  step(next: Declared, context: PlanningContext): Step {
    const own = this.shadow.step(next, context);
    const inputs = this.first.decisions.get(next.urn)?.next?.inputs ?? next.inputs;
    const moved = Object.keys({ ...inputs, ...next.inputs }).filter(
      (key) => !isDeepStrictEqual(inputs[key], next.inputs[key]),
    );
    if (moved.length > 0) this.varying.set(next.urn, new Set(moved));
    return this.first.steps.get(next.urn) ?? own;
  }

  result({ inputs, descriptor }: CallRecord, outputs: Values, mocked: Values): Values {
    if (!descriptor) return outputs;
    return mapValues(outputs, (value, key) => (key in inputs || key in mocked ? value : otherThan(value)));
  }
}

/** Another value of the same form, so that the program can still parse it. */
function otherThan(given: unknown): unknown {
  return keepingSecret(given, (value) => {
    if (typeof value === "boolean") return !value;
    if (typeof value === "number") return value + 1;
    if (typeof value === "string") return value.replace(/\d(?=\D*(\/\d+)?$)|[a-z]$/i, nextCharacter);
    if (Array.isArray(value)) return value.map(otherThan);
    return isObject(value) ? mapValues(value, otherThan) : value;
  });
}

/** 0 and 1 trade places, as do 2 and 3, and b and c. A prefix length or an octet therefore stays in range. */
function nextCharacter(character: string): string {
  return /[az]/i.test(character) ? "b" : String.fromCharCode(character.charCodeAt(0) ^ 1);
}
