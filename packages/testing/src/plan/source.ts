import { fileURLToPath } from "node:url";
import type { RunOptions } from "../program/options";
import { ProjectError } from "../project/files";
import { Stack } from "../stack/stack";
import { parseExport, readExport } from "./export";
import { type State, stateOfRun } from "./state";

/** Refuses the state of another project or stack, as far as `identity` says which is meant. */
export function stateFrom(from: NonNullable<RunOptions["from"]>, identity: Pick<State, "project" | "stack">): State {
  const state =
    from instanceof Stack
      ? stateOfRun(Stack.recordsOf(from))
      : typeof from === "string" || from instanceof URL
        ? readExport(typeof from === "string" ? from : fileURLToPath(from))
        : parseExport(from, "The option from");
  for (const part of ["project", "stack"] as const) {
    const [found, wanted] = [state[part], identity[part]];
    if (found === undefined || wanted === undefined || found === wanted) continue;
    const advice = part === "stack" ? " Choose that stack, or export this one." : "";
    throw new ProjectError(
      `${state.source} is of another ${part}: ${JSON.stringify(found)}, and not ${JSON.stringify(wanted)}.${advice}`,
    );
  }
  return state;
}
