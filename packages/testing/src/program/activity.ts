/**
 * Follows what a program has started, and catches its errors. Pulumi's own runner needs neither: it has a process to
 * itself, and waits for that to end. Here a test runner and other programs share the process.
 */
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { channel } from "node:diagnostics_channel";
import { runInThisContext } from "node:vm";
import * as pulumi from "@pulumi/pulumi";
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the module itself is needed, not a copy of its exports
import serializer = require("@pulumi/pulumi/runtime/closure/serializeClosure");
import { captureSite, type Site } from "./sites";

interface Handle {
  hasRef?(): boolean;
  _destroyed?: boolean;
}

interface Listener {
  onError(error: unknown): void;
  onSecret(value: unknown): void;
}

const context = new AsyncLocalStorage<{ activity?: Activity; callSite?: Site }>();

export class Activity {
  private static watching = 0;
  private static unwatch?: () => void;

  readonly handles = new Set<Handle>();
  private promises = 0;

  constructor(readonly listener: Listener) {}

  /** Everything that `work` starts belongs to this activity. `stop` must follow. */
  start(work: () => void): void {
    if (Activity.watching++ === 0) Activity.unwatch = watchProcess();
    context.run({ activity: this }, work);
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

/** Where the program called the provider function that is being served. */
export function currentCallSite(): Site | undefined {
  return context.getStore()?.callSite;
}

function watchProcess(): () => void {
  const undo = [watchHandles(), watchApplies(), watchErrors(), watchCalls(), skipSerializing()];
  return () => undo.forEach((each) => each());
}

function watchHandles(): () => void {
  const hook = createHook({
    init(_id, type, _trigger, handle) {
      if (type === "Timeout" || type === "Immediate" || type === "PROCESSWRAP") {
        context.getStore()?.activity?.handles.add(handle);
      }
    },
  }).enable();
  return () => hook.disable();
}

/** An apply may await anything before it declares a resource, and nothing else need wait for its result. */
function watchApplies(): () => void {
  type Apply = (this: pulumi.Output<unknown>, callback: (value: unknown) => unknown, ...rest: unknown[]) => unknown;
  const prototype = (pulumi.Output as unknown as { prototype: { apply: Apply } }).prototype;
  const { apply } = prototype;
  prototype.apply = function (callback, ...rest) {
    const activity = context.getStore()?.activity;
    if (!activity) return apply.call(this, callback, ...rest);
    const watched = (value: unknown): unknown => {
      const note = (isSecret: boolean): unknown => isSecret && activity.listener.onSecret(value);
      void pulumi.isSecret(this).then(note);
      const result = callback(value);
      if (result instanceof Promise) activity.waitFor(result);
      return result;
    };
    return apply.call(this, watched, ...rest);
  };
  return () => (prototype.apply = apply);
}

/** A listener would not do: the test runner's own would also hear the error, and fail a test that expects it. */
function watchErrors(): () => void {
  // Jest gives tests a copy of `process`, on which Node emits nothing.
  const host = runInThisContext("process") as { emit: (event: string, ...args: unknown[]) => boolean };
  const { emit } = host;
  host.emit = function (event, ...args) {
    const activity = context.getStore()?.activity;
    if (!activity || (event !== "unhandledRejection" && event !== "uncaughtException")) {
      return emit.call(this, event, ...args);
    }
    activity.listener.onError(args[0]);
    return true;
  };
  return () => (host.emit = emit);
}

function watchCalls(): () => void {
  const calls = channel("keelson:invoke");
  calls.bindStore(context, () => ({ ...context.getStore(), callSite: captureSite() }));
  return () => calls.unbindStore(context);
}

/**
 * A dynamic provider never runs here. Its code, as we or a test runner compiled it, would make snapshots unstable,
 * and may hold imports in a form that Pulumi cannot serialize.
 */
function skipSerializing(): () => void {
  const { serializeFunction } = serializer;
  const skipped = { text: "[code]", exportName: "handler", containsSecrets: false };
  const skipping: typeof serializeFunction = (...args) =>
    context.getStore()?.activity ? Promise.resolve(skipped) : serializeFunction(...args);
  Reflect.set(serializer, "serializeFunction", skipping);
  return () => Reflect.set(serializer, "serializeFunction", serializeFunction);
}
