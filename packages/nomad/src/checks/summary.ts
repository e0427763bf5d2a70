import type { Job as ApiJob } from "../jobs/api";
import { summaryOf } from "../jobs/jobspec";
import type { JobNode } from "./job/rule";

const summaries = new WeakMap<JobNode, Partial<ApiJob>>();

/** What the job's text says of it, in HCL or JSON. A made-up name in it still tells which resource is meant. */
export function summaryAt(node: JobNode): Partial<ApiJob> {
  const summary = summaries.get(node) ?? summaryOf(node.inputs) ?? {};
  summaries.set(node, summary);
  return summary;
}
