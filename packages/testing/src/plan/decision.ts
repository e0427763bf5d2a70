import type { ResourceRecord } from "../engine/records";
import type { Difference } from "./difference";
import type { Deployed } from "./state";
import type { Op } from "./steps";

export type Declared = Omit<ResourceRecord, "outputs" | "declaration">;

/** What happens to one resource. */
export interface Decision {
  readonly op: Op;
  readonly old?: Deployed;
  /** Absent for a deletion. */
  readonly next?: Declared;
  readonly differences: readonly Difference[];
  /** What forces the step where no input does. */
  readonly causes: readonly string[];
  readonly deletesFirst?: boolean;
  /** It is deleted first because something that it depends on is. */
  readonly isDragged?: boolean;
  /** A preview shows the step, but a deployment will find that nothing changed. */
  readonly isTentative?: boolean;
}

/** The top-level inputs behind some differences. */
export function inputsOf(differences: readonly Difference[]): string[] {
  return [...new Set(differences.map(({ path }) => String(path[0])))];
}

export function knownOf(differences: readonly Difference[]): Difference[] {
  return differences.filter(({ effect }) => effect !== "unknown");
}

/** Whether the old resource leaves the cloud. */
export function destroys({ op, old, isTentative }: Decision): boolean {
  return (
    (op === "delete" || op === "replace") && !isTentative && !old?.options.retainOnDelete && old?.pending !== "create"
  );
}
