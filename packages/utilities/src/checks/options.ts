import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "../descriptor";
import type { Inspection } from "./inspection";

type Test = (value: unknown) => boolean;

const isSet: Test = (value) => value !== undefined && value !== null;
const isResource: Test = (value) => pulumi.Resource.isInstance(value);
const holdsResources: Test = (value) => typeof value === "object" && Object.values(value ?? {}).some(isResource);
const isAlias: Test = (value) => typeof value === "object" || (typeof value === "string" && value.startsWith("urn:"));

/** Options, and how to know one. A name that is also an everyday word counts only when its value looks the part. */
const OPTIONS: Record<string, Test> = {
  additionalSecretOutputs: isSet,
  aliases: (value) => Array.isArray(value) && value.some((item) => isAlias(item) && !pulumi.Output.isInstance(item)),
  customTimeouts: isSet,
  deleteBeforeReplace: isSet,
  deletedWith: isSet,
  dependsOn: isSet,
  envVarMappings: isSet,
  hideDiffs: isSet,
  ignoreChanges: isSet,
  import: (value) => typeof value === "string",
  parent: isResource,
  pluginDownloadURL: isSet,
  protect: (value) => typeof value === "boolean",
  provider: isResource,
  providers: holdsResources,
  replaceOnChanges: isSet,
  replaceWith: isSet,
  replacementTrigger: isSet,
  retainOnDelete: isSet,
  transformations: (value) => Array.isArray(value) && typeof value[0] === "function",
  transforms: (value) => Array.isArray(value) && typeof value[0] === "function",
};

/** The options that a function has too. Any other means nothing to it, in either place. */
const FUNCTION_OPTIONS = ["dependsOn", "parent", "pluginDownloadURL", "provider"];

/** An option among the args has no effect. It passes when the options set it too, as a component's often do. */
export function checkStrayOptions(inspection: Inspection, descriptor: Descriptor, args: unknown, opts?: object): void {
  if (typeof args !== "object" || args === null || pulumi.Output.isInstance(args)) return;
  for (const key of Object.keys(args)) {
    if (!Object.hasOwn(OPTIONS, key) || descriptor.properties[key]?.input) continue;
    if (descriptor.kind === "function" && !FUNCTION_OPTIONS.includes(key)) continue;
    if (OPTIONS[key]?.(Reflect.get(args, key)) && !isSet(Reflect.get(opts ?? {}, key))) {
      inspection.report(
        `${key} is an option, and has no effect among the args. Move it to the options, which come next.`,
      );
    }
  }
}

export function checkProvider(
  inspection: Inspection,
  { kind, plugin }: Descriptor,
  opts?: { provider?: unknown },
): void {
  const provider = opts?.provider as { getPackage?: () => string } | undefined;
  // A provider has no provider of its own, so the option is harmless there.
  if (!provider || kind === "provider") return;
  const given = pulumi.Resource.isInstance(provider) ? provider.getPackage?.() : undefined;
  if (given === plugin.name) return;
  const fault = given === undefined ? "is not a provider" : `is a provider of ${given}`;
  inspection.report(`The provider option ${fault}. Pass an instance of ${plugin.name}.Provider, or leave it out.`);
}
