import * as pulumi from "@pulumi/pulumi";
import { heldUntil, memberName, warnIfDeprecated, withPluginDefaults } from "./call";
import { CallSite } from "./call-site";
import { addToCatalog } from "./catalog";
import { Inspection } from "./checks/inspection";
import { checkOptionPaths } from "./checks/option-paths";
import { checkProvider, checkStrayOptions } from "./checks/options";
import type { Descriptor } from "./descriptor";
import { defaultOf } from "./environment";
import { beginConstruction, makeOutputsWithoutTraces } from "./fast-outputs";
import { encodeSetting } from "./provider";
import { registerTypes, type ResourceClass } from "./registration";
import { markInput, markSecrets, secretOutputs, unwrapInnerSecrets } from "./secrets";

type Options = pulumi.CustomResourceOptions;

export interface Construction {
  /** The arguments of Pulumi's constructor. */
  readonly args: [type: string, name: string, props: pulumi.Inputs, opts: Options];
  readonly site: CallSite;
  /** Takes the resource that Pulumi's constructor has made, and returns it. */
  readonly complete: (resource: pulumi.Resource) => pulumi.Resource;
  /** Must be called once Pulumi's constructor has returned or thrown. */
  readonly end: () => void;
}

/** Gives a generated class its statics, and makes it known to Pulumi and to the catalog. */
export function defineResource(Class: ResourceClass, descriptor: Descriptor): void {
  const { token, plugin, kind } = descriptor;
  const statics = {
    __pulumiType: typeArgument(descriptor),
    isInstance: (value?: { __pulumiType?: unknown } | null): boolean => value?.__pulumiType === token,
    ...(kind === "resource" && { get: readerOf(Class, descriptor) }),
  };
  Object.assign(Class, statics);
  Object.defineProperty(Class, "name", { value: memberName(descriptor) });
  makeOutputsWithoutTraces(Class.prototype as object);
  addToCatalog(descriptor, Class);
  registerTypes(plugin, { [token]: () => Class });
}

function readerOf(Class: ResourceClass, descriptor: Descriptor): unknown {
  return function get(name: string, id: pulumi.Input<string>, state?: unknown, opts?: Options): unknown {
    const { args, complete, end, site } = beginResource(descriptor, name, state, { ...opts, id }, true);
    const Base = Object.getPrototypeOf(Class) as ResourceClass;
    try {
      // Pulumi takes the source position at a fixed depth, so `get` stands in for the class's constructor. It cannot
      // read the frame of an anonymous caller: one more frame then gives it ours, where it would have had none.
      if (site.isAnonymous()) return complete((() => Reflect.construct(Base, args, Class) as pulumi.Resource)());
      return complete(Reflect.construct(Base, args, Class) as pulumi.Resource);
    } finally {
      end();
    }
  };
}

/** Checks a call and prepares its request. Throws before anything is registered. */
export function beginResource(
  descriptor: Descriptor,
  name: string,
  args: unknown,
  opts?: Options,
  reading = Boolean(opts?.id),
): Construction {
  warnIfDeprecated(descriptor);
  const site = new CallSite();
  const subject = `${descriptor.token} ${JSON.stringify(name)}`;
  const inspection = new Inspection(subject, reading || opts?.urn ? "state" : "inputs", site);
  const values = inspection.arguments(args, descriptor);
  checkStrayOptions(inspection, descriptor, args, opts);
  checkProvider(inspection, descriptor, opts);
  checkOptionPaths(inspection, descriptor, opts);
  if (reading) inspection.id(opts?.id);
  const checked = inspection.finish();

  const props = propsOf(descriptor, values, reading);
  const options = optionsOf(descriptor, opts, checked);
  const complete = (resource: pulumi.Resource): pulumi.Resource => {
    unwrapInnerSecrets(resource, descriptor);
    return resource;
  };
  return { args: [typeArgument(descriptor), name, props, options], site, complete, end: beginConstruction(site) };
}

/** Pulumi puts `pulumi:providers:` before a provider's type itself. */
function typeArgument({ kind, plugin, token }: Descriptor): string {
  return kind === "provider" ? plugin.name : token;
}

/** Every property has a key, even when it is unset, because Pulumi makes an Output for each key. */
function propsOf(descriptor: Descriptor, values: Record<string, unknown>, reading: boolean): pulumi.Inputs {
  const props: pulumi.Inputs = {};
  for (const [key, property] of Object.entries(descriptor.properties)) {
    const value =
      descriptor.kind === "provider"
        ? encodeSetting(markInput(values[key] ?? defaultOf(property), property), property)
        : reading
          ? markSecrets(values[key], property)
          : property.input && markInput(values[key], property);
    props[key] = isPrintable(value) ? value : Promise.resolve(value);
  }
  return props;
}

/**
 * Pulumi puts each input into a debug label, which throws for an object without a working `toString`, as parsers often
 * return. Inside a promise, such an object is sent like any other.
 */
function isPrintable(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPrintable);
  return typeof value !== "object" || value === null || typeof value.toString === "function";
}

function optionsOf(descriptor: Descriptor, opts: Options | undefined, checked?: Promise<undefined>): Options {
  const secrets = secretOutputs(descriptor);
  const options: Options = pulumi.mergeOptions(pulumi.mergeOptions({}, withPluginDefaults(descriptor, opts)), {
    ...(descriptor.aliases && { aliases: descriptor.aliases.map((type) => ({ type })) }),
    ...(secrets.length > 0 && { additionalSecretOutputs: secrets }),
  });
  return heldUntil(checked, options);
}
