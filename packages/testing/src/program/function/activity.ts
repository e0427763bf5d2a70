/**
 * Follows what a program has started, and catches its errors. Pulumi's own runner needs neither: it has a process to
 * itself, and waits for that to end. Here a test runner and other programs share the process.
 */
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import type * as Serializer from "@pulumi/pulumi/runtime/closure/serializeClosure";
import type { Execution } from "../execution";
import { replace } from "../replace";
import { type Watcher, watchPulumi } from "../watch";

interface Handle {
  hasRef?(): boolean;
  _destroyed?: boolean;
}

const load = createRequire(__filename);
const context = new AsyncLocalStorage<Activity>();

export class Activity implements Watcher {
  private static watching = 0;
  private static unwatch?: () => void;

  readonly handles = new Set<Handle>();
  private promises = 0;

  constructor(readonly execution: Execution) {}

  get secrets(): Watcher["secrets"] {
    return this.execution.secrets;
  }

  /** Everything that `work` starts belongs to this activity. `stop` must follow. */
  start(work: () => void): void {
    if (Activity.watching++ === 0) Activity.unwatch = watchProcess();
    context.run(this, work);
  }

  stop(): void {
    if (--Activity.watching === 0) Activity.unwatch?.();
  }

  waitFor(promise: Promise<unknown>): void {
    this.promises++;
    const done = (): number => this.promises--;
    promise.then(done, done);
  }

  isBusy(): boolean {
    for (const handle of this.handles) if (handle._destroyed || !handle.hasRef?.()) this.handles.delete(handle);
    if (this.promises > 0 || this.handles.size > 0) return true;
    // A request to the file system does not say whose it is, but it soon ends.
    return process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind));
  }
}

function watchProcess(): () => void {
  const undo = [watchHandles(), watchErrors(), watchPulumi(load, () => context.getStore()), skipSerializing()];
  return () => undo.forEach((each) => each());
}

function watchHandles(): () => void {
  const hook = createHook({
    init(_id, type, _trigger, handle) {
      if (type === "Timeout" || type === "Immediate" || type === "PROCESSWRAP") {
        context.getStore()?.handles.add(handle);
      }
    },
  }).enable();
  return () => hook.disable();
}

/** A listener would not do: the test runner's own would also hear the error, and fail a test that expects it. */
function watchErrors(): () => void {
  // Jest gives tests a copy of `process`, on which Node emits nothing.
  const host = runInThisContext("process") as { emit: (event: string, ...args: unknown[]) => boolean };
  const { emit } = host;
  host.emit = function (event, ...args) {
    const activity = context.getStore();
    if (!activity || (event !== "unhandledRejection" && event !== "uncaughtException")) {
      return emit.call(this, event, ...args);
    }
    activity.execution.fail(args[0]);
    return true;
  };
  return () => (host.emit = emit);
}

/**
 * A dynamic provider never runs here. Its code, as a test runner compiled it, may hold imports in a form that Pulumi
 * cannot serialize.
 */
function skipSerializing(): () => void {
  const skipped = { text: "", exportName: "handler", containsSecrets: false };
  const serializer = load("@pulumi/pulumi/runtime/closure/serializeClosure") as typeof Serializer;
  return replace(serializer, "serializeFunction", (serialize) => {
    return (...args: Parameters<typeof serialize>) =>
      context.getStore() ? Promise.resolve(skipped) : serialize(...args);
  });
}
