/** Runs a program against a state. What is slow to load is imported late: see `program/execute`. */
import type { PlannerSource } from "../program/execute";
import type { RunOptions } from "../program/options";
import type { Outcome } from "../program/outcome";
import type { StatePlanner } from "./planner";

export async function executePlan(
  from: RunOptions["from"],
  once: (source?: PlannerSource) => Promise<Outcome>,
): Promise<Outcome> {
  if (from === undefined) return once();
  const outcome = await once(async (identity) => {
    const [{ stateFrom }, { StatePlanner }] = await Promise.all([import("./source.js"), import("./planner.js")]);
    return new StatePlanner(stateFrom(from, identity));
  });
  const first = outcome.settings.planner as StatePlanner;
  const { mayRestOnLookup, Probe } = await import("./probe.js");
  if (outcome.failure || !mayRestOnLookup(first, outcome)) return outcome;

  // If other results make the program fail, the probe still knows of the resources that came before.
  const probe = new Probe(first);
  await once(() => Promise.resolve(probe)).catch(() => undefined);
  return probe.hasFoundAny ? once(() => Promise.resolve(probe.informedPlanner())) : outcome;
}
