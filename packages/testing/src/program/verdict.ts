import type { Finding } from "../review/findings";
import type { RunOptions } from "./options";

/** The findings that fail a run. The others are only printed. */
export function failing(findings: readonly Finding[], failOn: RunOptions["failOn"]): Finding[] {
  return findings.filter(({ severity }) => severity === "error" || failOn === "warning");
}
