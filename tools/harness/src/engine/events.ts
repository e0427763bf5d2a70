/** What the engine's event log says about a run. */
import type { DiffKind, EngineEvent, OpType } from "@pulumi/pulumi/automation";
import { parseUrn } from "./urn";

export interface Step {
  op: OpType;
  urn: string;
  type: string;
  name: string;
  /** How each property that differs does so, by path, such as `{ "networks[0].port": "update-replace" }`. */
  diff: Record<string, `${DiffKind}`>;
}

export interface Failure {
  /** Absent for an error of the run as a whole. */
  urn?: string;
  message: string;
}

export interface Result {
  /** What the engine finished or would do, in order. A replacement is three steps. */
  steps: Step[];
  /** The steps but for `same`, and for the `refresh` that comes before another operation. */
  changes: Step[];
  /** One for each resource that failed, with all its messages. */
  failures: Failure[];
  /** What the CLI printed, with every property of each change. */
  output: string;
}

export function resultOf(events: EngineEvent[], output: string): Result {
  // A component reports twice when it registers its outputs, and only a step's first event has the plugin's diff.
  const [started, finished] = [new Map<string, Step>(), new Map<string, Step>()];
  const errors = new Map<string | undefined, string>();
  for (const { resourcePreEvent, resOutputsEvent, diagnosticEvent } of events) {
    if (diagnosticEvent?.severity === "error")
      errors.set(diagnosticEvent.urn, (errors.get(diagnosticEvent.urn) ?? "") + diagnosticEvent.message);
    const metadata = (resourcePreEvent ?? resOutputsEvent)?.metadata;
    if (!metadata || metadata.type === "pulumi:pulumi:Stack") continue;
    const { op, urn, detailedDiff } = metadata;
    const diff = Object.entries(detailedDiff ?? {}).map(([path, { diffKind }]) => [path, diffKind] as const);
    const [key, step] = [`${op} ${urn}`, { op, urn, ...parseUrn(urn), diff: Object.fromEntries(diff) }];
    if (resourcePreEvent) started.set(key, step);
    else finished.set(key, started.get(key) ?? step);
  }
  const steps = [...finished.values()];
  const failures = [...errors].map(([urn, message]) => ({ urn, message: message.trim() }));
  return { steps, changes: steps.filter(({ op }) => op !== "same" && op !== "refresh"), failures, output };
}
