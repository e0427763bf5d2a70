/** Where the user's program called us, kept for errors that are raised after the call has returned. */
export class CallSite {
  // V8 formats the frames only when `stack` is read, so a call that succeeds pays for capturing them alone.
  private readonly trace: Error;

  /** Keeps `depth` frames, whatever limit the program has set. */
  constructor(depth = 20) {
    const limit = Error.stackTraceLimit;
    setTraceLimit(depth);
    this.trace = new Error();
    setTraceLimit(limit);
  }

  /** One frame on each line, innermost first, as in an error's stack. */
  get stack(): string {
    return this.frames().join("\n");
  }

  /** Gives `error` the frames of the call. */
  blame<E extends Error>(error: E): E {
    // Pulumi's frames say nothing here, and Node 20.20 takes half a minute to print one that its source maps have moved.
    const frames = this.frames().filter((frame) => !/node_modules[\\/]@pulumi[\\/]/.test(frame));
    error.stack = [`${error.name}: ${error.message}`, ...frames].join("\n");
    return error;
  }

  /** Whether the caller's frame is a bare position, with no function name before it. */
  isAnonymous(): boolean {
    return !this.frames()[0]?.endsWith(")");
  }

  /** Without the frames of this package, unless a bundler has put it in one file with the program. */
  private frames(): string[] {
    const [own = "", ...frames] = (this.trace.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line));
    const ownFile = /\((.*[\\/]utilities[\\/].*:)\d+:\d+\)$/.exec(own)?.[1];
    return ownFile ? frames.filter((frame) => !frame.includes(ownFile)) : frames;
  }
}

/** Does nothing, and does not throw, under `node --frozen-intrinsics`. */
export function setTraceLimit(limit: number): void {
  Reflect.set(Error, "stackTraceLimit", limit);
}
