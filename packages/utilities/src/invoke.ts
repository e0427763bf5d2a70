import { channel } from "node:diagnostics_channel";
import * as pulumi from "@pulumi/pulumi";
import { heldUntil, warnIfDeprecated, withPluginDefaults } from "./call";
import { addToCatalog } from "./catalog";
import { Inspection } from "./checks/inspection";
import { checkProvider, checkStrayOptions } from "./checks/options";
import type { Descriptor } from "./descriptor";
import { withoutTraces } from "./fast-outputs";
import { memo } from "./memo";
import { asSecret } from "./output-internals";
import { holdsSecret } from "./secrets";

type Options = pulumi.InvokeOutputOptions;

interface Request {
  props: pulumi.Inputs;
  options: Options;
  /** The checks that are still going on. */
  checked?: Promise<undefined>;
}

/** @keelson/testing listens here, to learn where a program called a function. */
const invokes = channel("keelson:invoke");

const inputsOf = memo(({ properties }: Descriptor) => Object.keys(properties).filter((key) => properties[key]?.input));
const returnsSecret = memo(({ properties }: Descriptor) =>
  Object.values(properties).some((property) => property.output && holdsSecret(property)),
);

export function defineFunction(descriptor: Descriptor, promiseForm: object, outputForm: object): void {
  addToCatalog(descriptor, promiseForm, outputForm);
}

export function invoke<Result>(descriptor: Descriptor, args: unknown, opts?: Options): Promise<Result> {
  const { props, options, checked } = request(descriptor, args, opts);
  // This form has no `dependsOn`. Pulumi awaits the arguments in order, and leaves out one that resolves to nothing.
  const held = checked ? { "(arguments)": checked, ...props } : props;
  return announced(() => pulumi.runtime.invoke(descriptor.token, held, options) as Promise<Result>);
}

export function invokeOutput<Result>(descriptor: Descriptor, args: unknown, opts?: Options): pulumi.Output<Result> {
  const { props, options, checked } = request(descriptor, args, opts);
  const result = announced(() =>
    pulumi.runtime.invokeOutput<Result>(descriptor.token, props, heldUntil(checked, options)),
  );
  // The plugins return a function's secrets unmarked.
  return returnsSecret(descriptor) ? asSecret(result) : result;
}

function announced<Result>(send: () => Result): Result {
  return invokes.runStores({}, () => withoutTraces(send));
}

function request(descriptor: Descriptor, first: unknown, second: Options | undefined): Request {
  warnIfDeprecated(descriptor);
  const inputs = inputsOf(descriptor);
  // A function without inputs takes its options first, but JavaScript callers often pass `{}` before them.
  const [args, opts] = inputs.length > 0 ? [first, second] : [undefined, second ?? (first as Options | undefined)];

  const inspection = new Inspection(descriptor.token, "inputs");
  const values = inspection.arguments(args, descriptor);
  checkStrayOptions(inspection, descriptor, args, opts);
  checkProvider(inspection, descriptor, opts);
  const checked = inspection.finish();

  const props: pulumi.Inputs = {};
  for (const key of inputs) props[key] = values[key];
  return { props, options: withPluginDefaults(descriptor, opts), checked };
}
