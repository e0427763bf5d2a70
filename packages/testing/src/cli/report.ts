/** What keelson-preview is asked, and what it answers. */
import type { PlanStep } from "../plan/steps";
import type { Finding } from "../review/findings";
import type { Location } from "../program/sites";
import type { Snapshot } from "../stack/snapshot";

export interface Job {
  readonly target: string;
  readonly stack?: string;
  readonly config: Record<string, string>;
  readonly waive: readonly string[];
  readonly against?: string;
  readonly mocksFile?: string;
  readonly seconds: number;
}

export interface Report extends Snapshot {
  /** Absent when the project could not be read. */
  readonly project?: string;
  readonly stack?: string;
  readonly findings: readonly Finding[];
  /** Only with `--against`. */
  readonly steps?: readonly PlanStep[];
  readonly error?: { readonly message: string; readonly frames: readonly Location[] };
}

export const NOTICE =
  "This is what the program declares, with made-up computed values. It is not a diff against deployed state.";

export function noticeOf({ steps }: Report): string {
  return steps ? "This plan comes from the export alone. It does not see what has changed in the cloud since." : NOTICE;
}

export function failure(message: string): Report {
  return { resources: [], outputs: {}, findings: [], error: { message, frames: [] } };
}
