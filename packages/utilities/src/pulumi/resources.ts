/** What Pulumi keeps on a resource and its class. */
import * as pulumi from "@pulumi/pulumi";
import { assumption } from "./assumptions";

interface Internals {
  readonly __pulumiType?: unknown;
  readonly __protect?: boolean;
  readonly __transformations?: unknown[];
  getPackage?(): string;
}

/** The statics by which the official SDKs know each other's classes, whichever copy made a resource. */
export function typeStatics(typeArgument: string, token: string): object {
  return {
    __pulumiType: typeArgument,
    isInstance: (value?: Internals | null): boolean => value?.__pulumiType === token,
  };
}

const verifyPackage = assumption(
  "a provider has getPackage()",
  () => "getPackage" in pulumi.ProviderResource.prototype,
);

/** The name of the plugin, if the value is a provider. */
export function packageOf(value: unknown): string | undefined {
  verifyPackage();
  return pulumi.Resource.isInstance(value) ? (value as Internals).getPackage?.() : undefined;
}

/** The options that a resource hands down, as far as it shows them. A key is absent if it does not. */
export function optionsHandedDown(parent: pulumi.Resource): Record<string, unknown> {
  const internals = parent as Internals;
  return {
    ...("__protect" in internals && { protect: internals.__protect ?? false }),
    ...("__transformations" in internals && { transformations: internals.__transformations }),
  };
}
