import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "../descriptor";
import { resourcesOf } from "../pulumi/outputs";
import { optionsHandedDown, packageOf } from "../pulumi/resources";
import type { Call } from "../request";
import { isHolder, type Values } from "./inspection";
import type { Walk } from "./walk";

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

/** The options that hold for a resource when its parent has them. */
const INHERITED = ["aliases", "deletedWith", "dependsOn", "protect", "retainOnDelete", "transformations", "transforms"];

/** An option among the args has no effect. It passes when it holds anyway, as one that a component spreads often does. */
export function checkStrayOptions(walk: Walk, call: Call): void {
  const { descriptor, args, opts } = call;
  if (!isHolder(args) || pulumi.Output.isInstance(args)) return;
  for (const key of Object.keys(args)) {
    if (!Object.hasOwn(OPTIONS, key) || descriptor.properties[key]?.input) continue;
    if (descriptor.kind === "function" && !FUNCTION_OPTIONS.includes(key)) continue;
    if (!OPTIONS[key]?.(args[key]) || isSet((opts as Values)[key])) continue;
    const problem = `${key} is an option, and has no effect among the args.`;
    const holds = holdsAnyway(key, args[key], call);
    if (holds === false) walk.report(`${problem} Move it to the options, which come next.`);
    if (holds === undefined) {
      void pulumi.log.warn(`${walk.subject}: ${problem} Unless the parent has it, move it to the options.`);
    }
  }
}

/** Undefined when that depends on an option of the parent, which Pulumi does not show. */
function holdsAnyway(key: string, value: unknown, { descriptor, props, opts }: Call): boolean | undefined {
  if (key === "provider" || key === "providers") {
    const given = key === "provider" ? [value] : Object.values(value as object);
    const inForce = opts.provider ?? opts.parent?.getProvider(descriptor.token);
    const isOurs = (provider: unknown): boolean =>
      descriptor.kind !== "provider" && packageOf(provider) === descriptor.plugin.name;
    return given.filter(isOurs).every((provider) => provider === inForce);
  }
  if (key === "dependsOn") {
    const outputs = Object.values(props).filter((prop) => pulumi.Output.isInstance(prop));
    const isImplied = (resource: unknown): boolean =>
      outputs.some((output) => resourcesOf(output).has(resource as pulumi.Resource));
    if ([value].flat().every(isImplied)) return true;
  }
  const parent = descriptor.kind !== "function" && INHERITED.includes(key) ? opts.parent : undefined;
  const handedDown = parent ? optionsHandedDown(parent) : {};
  if (Object.hasOwn(handedDown, key)) return [value].flat().every((item) => [handedDown[key]].flat().includes(item));
  if (isDefault(value)) return true;
  return parent ? undefined : false;
}

function isDefault(value: unknown): boolean {
  if (value instanceof Promise || pulumi.Output.isInstance(value)) return false;
  return isHolder(value) ? !Object.values(value).some(isSet) : value === false || value === "";
}

export function checkProvider(walk: Walk, { kind, plugin }: Descriptor, { provider }: pulumi.ResourceOptions): void {
  // A provider has no provider of its own, so the option is harmless there.
  if (!provider || kind === "provider") return;
  const given = packageOf(provider);
  if (given === plugin.name) return;
  const fault = given === undefined ? "is not a provider" : `is a provider of ${given}`;
  walk.report(`The provider option ${fault}. Pass an instance of ${plugin.name}.Provider, or leave it out.`);
}
