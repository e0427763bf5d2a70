import { channel } from "node:diagnostics_channel";
import * as pulumi from "@pulumi/pulumi";
import { inputsOf, memberName, warnIfDeprecated, withPluginDefaults } from "./call";
import { addToCatalog } from "./catalog";
import { droppedOutputs, warnIfDifferent } from "./checks/dropped-outputs";
import type { Values } from "./checks/inspection";
import { Walk } from "./checks/walk";
import type { Descriptor } from "./descriptor";
import { makeSecretIf } from "./pulumi/outputs";
import { pauseTraces } from "./pulumi/traces";
import { Request } from "./request";
import { hasSecretValue, holdsSecret } from "./secrets";

type Options = pulumi.InvokeOutputOptions;
type Arguments = [token: string, props: pulumi.Inputs, opts: Options];

/** A function of a provider package, which declares its own parameters. */
type Form<Returned> = (first?: unknown, second?: unknown) => Returned;

/** Warns of the outputs among the args that a result contradicts. */
type Review = (result: Values | undefined) => void;

/** @keelson/testing listens here, to learn where a program called a function. It sets a trace limit of its own. */
const invokes = channel("keelson:invoke");

export function promiseForm<Result>(descriptor: Descriptor): Form<Promise<Result>> {
  return define(descriptor, "", (result: Promise<Result>, review) =>
    review ? result.then((value) => (review(value as Values), value)) : result,
  );
}

export function outputForm<Result>(descriptor: Descriptor): Form<pulumi.Output<Result>> {
  const whole = { type: descriptor };
  return define(descriptor, "Output", (result: pulumi.Output<Result>, review) => {
    // The plugins return a function's secrets unmarked.
    if (holdsSecret(whole)) makeSecretIf(result, (value) => hasSecretValue(value, whole));
    review?.(result as unknown as Values);
    return result;
  });
}

function define<Returned>(
  descriptor: Descriptor,
  suffix: "" | "Output",
  complete: (result: Returned, review?: Review) => Returned,
): Form<Returned> {
  const form: Form<Returned> = (first, second) => {
    const { args, review } = prepare(descriptor, first, second as Options | undefined);
    const invoke = pulumi.runtime[`invoke${suffix}`] as (...args: Arguments) => Returned;
    const resumeTraces = pauseTraces();
    let result: Returned;
    try {
      // Pulumi takes the caller of its own caller as the source position, so no other function may come between.
      result = invokes.hasSubscribers ? invokes.runStores({}, () => invoke(...args)) : invoke(...args);
    } finally {
      resumeTraces();
    }
    return complete(result, review);
  };
  addToCatalog(descriptor, form);
  return Object.defineProperty(form, "name", { value: memberName(descriptor) + suffix });
}

function prepare(descriptor: Descriptor, first: unknown, second?: Options): { args: Arguments; review?: Review } {
  warnIfDeprecated(descriptor);
  const { token } = descriptor;
  const inputs = inputsOf(descriptor);
  // A function without inputs takes its options first, but JavaScript callers often pass `{}` before them.
  const [args, given] = inputs.length > 0 ? [first, second] : [undefined, second ?? (first as Options | undefined)];
  const opts = withPluginDefaults(descriptor, given);
  const props = Object.fromEntries(inputs.map(([key]) => [key, (args as Values | undefined)?.[key]]));

  const lazy = new Request(new Walk(token), { descriptor, mode: "inputs", args, props, opts }).prepare();
  lazy.open();
  const dropped = droppedOutputs(descriptor, args);
  const review: Review = (result) => dropped.forEach((entry) => warnIfDifferent(token, entry, result?.[entry[0]]));
  return { args: [token, lazy.props, opts], review: dropped.length > 0 ? review : undefined };
}
