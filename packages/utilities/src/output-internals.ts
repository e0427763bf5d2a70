/**
 * The only uses of Output members that Pulumi leaves out of its declarations. They are stable, because different
 * versions of @pulumi/pulumi in one process use them on each other's Outputs. The public way, through `apply` or
 * `secret`, builds up to four more Outputs each time.
 */
import * as pulumi from "@pulumi/pulumi";

interface Internals {
  isKnown: Promise<boolean>;
  isSecret: Promise<boolean>;
  promise(withUnknowns: true): Promise<unknown>;
  resources(): unknown;
  allResources(): unknown;
}

export function settled(
  output: pulumi.Output<unknown>,
): Promise<[value: unknown, isKnown: boolean, isSecret: boolean]> {
  const internals = output as unknown as Internals;
  return Promise.all([internals.promise(true), internals.isKnown, internals.isSecret]);
}

/** The same Output, made secret. */
export function asSecret<T>(output: pulumi.Output<T>): pulumi.Output<T> {
  return rebuilt(output, (output as unknown as Internals).promise(true), Promise.resolve(true));
}

/** Changes the value if it is secret. Unlike with `apply`, the known parts of a value stay readable in a preview. */
export function withSecretValue<T>(output: pulumi.Output<T>, change: (value: unknown) => unknown): pulumi.Output<T> {
  const changed = settled(output).then(([value, , isSecret]) => (isSecret ? change(value) : value));
  return rebuilt(output, changed, pulumi.isSecret(output));
}

function rebuilt<T>(output: pulumi.Output<T>, value: Promise<unknown>, isSecret: Promise<boolean>): pulumi.Output<T> {
  const internals = output as unknown as Internals;
  const Output = pulumi.Output as unknown as new (...parts: unknown[]) => pulumi.Output<T>;
  return new Output(internals.resources(), value, internals.isKnown, isSecret, internals.allResources());
}
