/**
 * For each Output of a resource or function, @pulumi/pulumi makes four debug promises. Every one captures a stack trace
 * and formats it through source maps, which takes most of a program's CPU time. The traces are printed only under
 * PULUMI_DEBUG_PROMISE_LEAKS, so otherwise we turn them off while Pulumi makes those Outputs.
 */
import { setTraceLimit } from "../call-site";

const keepsTraces = Boolean(process.env.PULUMI_DEBUG_PROMISE_LEAKS);

/** No code of the user's may run until the result is called, which turns traces back on. */
export function pauseTraces(): () => void {
  const limit = Error.stackTraceLimit;
  if (!keepsTraces) setTraceLimit(0);
  return () => setTraceLimit(limit);
}
