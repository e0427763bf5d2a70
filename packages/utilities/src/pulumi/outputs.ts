/** The members of an Output by which different versions of @pulumi/pulumi in one process read each other's. */
import * as pulumi from "@pulumi/pulumi";
import { assumption } from "./assumptions";

interface Internals {
  readonly isKnown: Promise<boolean>;
  promise(withUnknowns?: boolean): Promise<unknown>;
  resources(): Set<pulumi.Resource>;
  allResources(): Promise<Set<pulumi.Resource>>;
  apply(change: (value: unknown) => unknown, withUnknowns: true): pulumi.Output<unknown>;
}

export interface Settled {
  readonly value: unknown;
  readonly isKnown: boolean;
  readonly isSecret: boolean;
}

const verifyMembers = assumption("an Output has isKnown, promise(), resources() and allResources()", () => {
  const output = pulumi.output(0) as unknown as Internals;
  return (
    ["isKnown", "promise", "allResources"].every((member) => member in output) && output.resources() instanceof Set
  );
});

function internalsOf(output: pulumi.Output<unknown>): Internals {
  verifyMembers();
  return output as unknown as Internals;
}

/** `apply` would do, but costs a new Output, and says nothing when the value is unknown. */
export async function settled(output: pulumi.Output<unknown>, withUnknowns = true): Promise<Settled> {
  const internals = internalsOf(output);
  const [value, isKnown, isSecret] = await Promise.all([
    internals.promise(withUnknowns),
    internals.isKnown,
    pulumi.isSecret(output),
  ]);
  return { value, isKnown, isSecret };
}

/** The resources that an Output is known to depend on before it resolves. */
export function resourcesOf(output: pulumi.Output<unknown>): Set<pulumi.Resource> {
  return internalsOf(output).resources();
}

/** Under `--continue-on-error`, a resource that has failed or been skipped gets no id, and its outputs are empty. */
export async function dependsOnFailure(output: pulumi.Output<unknown>): Promise<boolean> {
  if (pulumi.runtime.isDryRun()) return false;
  for (const resource of await internalsOf(output).allResources()) {
    if (pulumi.CustomResource.isInstance(resource) && resource.id && !(await settled(resource.id)).isKnown) return true;
  }
  return false;
}

/**
 * As `apply`, but the known parts of a partly unknown value stay readable in a preview. A Pulumi that ignored the
 * second argument would only show less in a preview, so this needs no guard.
 */
export function applyToKnownParts(
  output: pulumi.Output<unknown>,
  change: (value: unknown) => unknown,
): pulumi.Output<unknown> {
  return internalsOf(output).apply(change, true);
}

const verifySecrecy = assumption("an Output's secrecy is read from its isSecret member", () => {
  let reads = 0;
  const probe = Object.defineProperty(pulumi.output(0), "isSecret", { get: () => (reads++, Promise.resolve(true)) });
  return [(): unknown => pulumi.isSecret(probe), (): unknown => probe.apply(String)].every((use) => {
    reads = 0;
    use();
    return reads > 0;
  });
});

/** Makes an Output that nobody has used yet secret if its value calls for it. `apply` would change an unknown one. */
export function makeSecretIf(output: pulumi.Output<unknown>, holdsSecret: (value: unknown) => boolean): void {
  verifySecrecy();
  Object.assign(output, { isSecret: settled(output).then(({ value, isSecret }) => isSecret || holdsSecret(value)) });
}

/** Part of the message that an Output returns from toString and toJSON. */
const STRINGIFIED_OUTPUT = "] on an [Output<T>] is not supported";

const verifyText = assumption("an Output that is turned into text says so", () => {
  const output = pulumi.output(0);
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- this is the mistake in question
  return [(): string => output.toString(), (): string => JSON.stringify(output)].every((print) => {
    try {
      return print().includes(STRINGIFIED_OUTPUT);
    } catch {
      // Pulumi refuses the mistake itself, as it does under PULUMI_ERROR_OUTPUT_STRING.
      return true;
    }
  });
});

export function isStringifiedOutput(text: string): boolean {
  verifyText();
  return text.includes(STRINGIFIED_OUTPUT);
}
