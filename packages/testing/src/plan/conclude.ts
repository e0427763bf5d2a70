import { secretsIn } from "../engine/wire";
import type { Outcome } from "../program/outcome";
import type { Review } from "../review/findings";
import { planFaults } from "./faults";
import { StatePlanner } from "./planner";
import { stepOf } from "./report";
import type { PlanStep } from "./steps";

export interface PlanConclusion extends Pick<Review, "more"> {
  readonly steps: PlanStep[];
}

export function concludePlan(
  outcome: Outcome,
  { evidence, locate }: Pick<Review, "evidence" | "locate">,
): PlanConclusion {
  const { settings, packages, inventor, resources: records, secrets, failure } = outcome;
  const { planner } = settings;
  if (!(planner instanceof StatePlanner)) return { steps: [] };
  const decisions = planner.finish({ packages, inventor });
  secrets.add(planner.state.resources.map(({ checked, outputs }) => secretsIn([checked, outputs])));
  // All that a failed program did not get to would seem to be deleted.
  if (failure) return { steps: [] };

  const byUrn = new Map(records.map((record) => [record.urn, record]));
  const places = new Map(records.map(({ urn }, place) => [urn, place]));
  const placeOf = ({ next }: (typeof decisions)[number]): number => places.get(next?.urn ?? "") ?? places.size;
  const cameFromLookup = (text: string): boolean => inventor.cameFromLookup(text);
  return {
    steps: decisions
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .map((decision) =>
        stepOf(decision, evidence, secrets, () => locate?.(byUrn.get(decision.next?.urn ?? "") as never)),
      ),
    more: (graph, found) =>
      planFaults({ decisions, rivals: planner.rivals, records, packages, evidence, cameFromLookup }, graph, found),
  };
}
