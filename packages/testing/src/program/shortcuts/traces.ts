/** A stack trace is slow to format through source maps, and Pulumi takes many that nothing reads in an offline run. */
import { existsSync } from "node:fs";
import path from "node:path";
import { pauseTraces } from "@keelson/utilities";
import { replace, type Undo } from "../replace";

interface Debuggable {
  readonly debugPromiseLeaks: boolean;
  debuggablePromise(promise: Promise<unknown>, label: string): Promise<unknown>;
}

type Tracer = (...args: unknown[]) => unknown;

/** `isOurs` says whether a program of ours is running, since a test may use Pulumi beside it. */
export function skipPulumiTraces(load: NodeJS.Require, isOurs: () => boolean): Undo[] {
  return [skipPromiseTraces(load, isOurs), ...skipSourcePositions(load, isOurs)];
}

function skipPromiseTraces(load: NodeJS.Require, isOurs: () => boolean): Undo {
  const debuggable = load("@pulumi/pulumi/runtime/debuggable") as Debuggable;
  return replace(debuggable, "debuggablePromise", (follow) => (promise: Promise<unknown>, label: string) => {
    if (debuggable.debugPromiseLeaks || !isOurs()) return follow(promise, label);
    // A property's promises settle with its resource's, which Pulumi still follows to find a leak.
    if (label.startsWith("transfer")) return promise;
    const resume = pauseTraces();
    try {
      return follow(promise, label);
    } finally {
      resume();
    }
  });
}

/** They are for the real engine. The oldest versions of Pulumi have neither function, and a shorter trace. */
function skipSourcePositions(load: NodeJS.Require, isOurs: () => boolean): Undo[] {
  const skipIn = (holder: unknown, name: string): Undo[] => {
    const tracers = holder as Record<string, Tracer>;
    const skipping =
      (trace: Tracer): Tracer =>
      (...args) =>
        isOurs() ? [] : trace(...args);
    return name in tracers ? [replace(tracers, name, skipping)] : [];
  };
  const newer = path.join(path.dirname(load.resolve("@pulumi/pulumi")), "runtime/stackTrace.js");
  if (existsSync(newer)) return skipIn(load(newer), "getStackTrace");
  return skipIn((load("@pulumi/pulumi") as { Resource: unknown }).Resource, "stackTrace");
}

const LIBRARY = /^node:|[\\/]node_modules[\\/]/;

/** By the positions of their frames, since a loop declares many resources from one place. */
const formatted = new Map<string, unknown>();

/** Reads a call site without the frames of installed packages, but for the first, which tells whose trace it is. */
export function withoutLibraryFrames<Result>(read: () => Result): Result {
  if (!Error.prepareStackTrace) return read();
  const undo = replace(Error, "prepareStackTrace", (format) => (error: Error, frames: NodeJS.CallSite[]): unknown => {
    const wanted = frames.filter((frame, index) => index === 0 || !LIBRARY.test(frame.getFileName() ?? ""));
    const key = wanted.map((frame) => [frame.getFileName(), frame.getLineNumber(), frame.getColumnNumber()]).join("\n");
    if (!formatted.has(key)) formatted.set(key, format(error, wanted));
    return formatted.get(key);
  });
  try {
    return read();
  } finally {
    undo();
  }
}
