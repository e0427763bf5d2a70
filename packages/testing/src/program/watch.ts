/**
 * Learns what a program's requests do not tell the engine. It runs in the program's process, and is given that
 * program's copy of @pulumi/pulumi.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { channel } from "node:diagnostics_channel";
import { CallSite } from "@keelson/utilities";
import type * as pulumi from "@pulumi/pulumi";
import { replace, type Undo } from "./replace";
import { skipPulumiTraces } from "./shortcuts/traces";
import type { Site } from "./sites";

type Pulumi = typeof pulumi;

export interface Watcher {
  /** See `Secrets`. */
  readonly secrets: { add(value: unknown): void; suspect(value: unknown): void };
  /** An apply may await anything before it declares a resource, and nothing else need wait for its result. */
  waitFor?(promise: Promise<unknown>): void;
}

/** Members that Pulumi leaves out of its declarations. */
export interface Output extends pulumi.OutputInstance<unknown> {
  readonly isKnown: Promise<boolean>;
  readonly isSecret: Promise<boolean>;
  promise(): Promise<unknown>;
}

const callSites = new AsyncLocalStorage<Site>();

/** Where the program called the provider function whose request is being sent. */
export function currentCallSite(): Site | undefined {
  return callSites.getStore();
}

/** `current` gives the watcher of the program that is running, if one is. */
export function watchPulumi(load: NodeJS.Require, current: () => Watcher | undefined): Undo {
  const sdk = load("@pulumi/pulumi") as Pulumi;
  const calls = channel("keelson:invoke");
  calls.bindStore(callSites, () => new CallSite());
  const undos = [
    () => calls.unbindStore(callSites),
    ...skipPulumiTraces(load, () => current() !== undefined),
    watchApplies(sdk, current),
    // In older versions the package's root holds a copy of the function.
    ...[sdk, load("@pulumi/pulumi/output") as Pulumi].map((module) => watchMarks(module, "secret", current)),
    ...Object.getOwnPropertyNames(sdk.Config.prototype)
      .filter((name) => /^(get|require)Secret/.test(name))
      .map((name) => watchMarks(sdk.Config.prototype, name, current)),
    ...(["getOutputValue", "requireOutputValue", "getOutputDetails"] as const).map((method) =>
      refuseUnknownOutputs(sdk, method, current),
    ),
  ];
  return () => undos.forEach((undo) => undo());
}

/** For a function that returns a secret Output, or nothing. */
function watchMarks(holder: object, name: string, current: () => Watcher | undefined): Undo {
  type Mark = (this: unknown, ...args: unknown[]) => Output | undefined;
  return replace(holder as Record<string, Mark>, name, (mark): Mark => {
    return function (...args) {
      const output = mark?.apply(this, args);
      const secrets = current()?.secrets;
      // Pulumi itself reports a failure.
      if (secrets) output?.promise().then((value) => secrets.add(value), ignore);
      return output;
    };
  });
}

function watchApplies({ Output }: Pulumi, current: () => Watcher | undefined): Undo {
  type Apply = (this: Output, callback: (value: unknown) => unknown, ...rest: unknown[]) => unknown;
  const { prototype } = Output as unknown as { prototype: { apply: Apply } };
  return replace(prototype, "apply", (apply): Apply => {
    return function (callback, ...rest) {
      const watcher = current();
      if (!watcher) return apply.call(this, callback, ...rest);
      const watched = (value: unknown): unknown => {
        // A list or an object is secret as soon as one of its parts is.
        const how = typeof value === "object" ? "suspect" : "add";
        const note = (part: unknown): Promise<unknown> => this.isSecret.then((is) => is && watcher.secrets[how](part));
        void note(value);
        const result = callback(value);
        if (result instanceof Promise) watcher.waitFor?.(result.then(note, ignore));
        else void note(result);
        return result;
      };
      return apply.call(this, watched, ...rest);
    };
  });
}

/** These methods would give `undefined`, and the program would then seem to have left something out. */
function refuseUnknownOutputs(
  { StackReference }: Pulumi,
  method: "getOutputValue" | "requireOutputValue" | "getOutputDetails",
  current: () => Watcher | undefined,
): Undo {
  return replace(StackReference.prototype, method, (read) => {
    return async function (this: pulumi.StackReference, name: string) {
      const refusal = new Error();
      if (!current() || (await (this.outputs as unknown as Output).isKnown)) return read.call(this, name) as unknown;
      const stack = String(await (this.name as unknown as Output).promise());
      refusal.message =
        `The program needs the value of the output "${name}" of the stack "${stack}", which is unknown here. ` +
        "Give it in stackReferences, as an option of run() or in the file of --mocks.";
      throw refusal;
    };
  });
}

function ignore(): void {}
