import * as pulumi from "@pulumi/pulumi";
import { inputsOf, memberName, warnIfDeprecated, withPluginDefaults } from "./call";
import { CallSite } from "./call-site";
import { addToCatalog } from "./catalog";
import { droppedOutputs, warnIfDifferent } from "./checks/dropped-outputs";
import type { Values } from "./checks/inspection";
import { checkId, checkName, subjectOf } from "./checks/names";
import { checkOptionPaths } from "./checks/option-paths";
import { Walk } from "./checks/walk";
import type { Descriptor } from "./descriptor";
import { defaultOf } from "./environment";
import { encodeSetting } from "./provider";
import { beginConstruction, interceptConstruction, needsNamedCaller } from "./pulumi/construction";
import { typeStatics } from "./pulumi/resources";
import { registerTypes, type ResourceClass } from "./registration";
import { type Copy, Request } from "./request";
import { secretOutputs, unwrapInnerSecrets } from "./secrets";

type Options = pulumi.CustomResourceOptions;

export interface Construction {
  /** The arguments of Pulumi's constructor. */
  readonly args: [type: string, name: string, props: pulumi.Inputs, opts: Options];
  readonly site: CallSite;
  /** Takes the resource that Pulumi's constructor has made, and returns it. */
  readonly complete: (resource: pulumi.Resource) => pulumi.Resource;
  /** Must be called once Pulumi's constructor has thrown, and does no harm after `complete`. */
  readonly end: () => void;
}

/** Gives a generated class its statics, and makes it known to Pulumi and to the catalog. */
export function defineResource(Class: ResourceClass, descriptor: Descriptor): void {
  const { token, plugin, kind } = descriptor;
  Object.assign(Class, typeStatics(typeArgument(descriptor), token));
  if (kind === "resource") Object.assign(Class, { get: readerOf(Class, descriptor) });
  Object.defineProperty(Class, "name", { value: memberName(descriptor) });
  interceptConstruction(Class.prototype as object);
  addToCatalog(descriptor, Class);
  registerTypes(plugin, { [token]: () => Class });
}

function readerOf(Class: ResourceClass, descriptor: Descriptor): unknown {
  return function get(name: string, id: pulumi.Input<string>, state?: unknown, opts?: Options): unknown {
    const { args, complete, end, site } = beginResource(descriptor, name, state, { ...opts, id }, true);
    const Base = Object.getPrototypeOf(Class) as ResourceClass;
    try {
      // Pulumi takes the source position at a fixed depth, so `get` stands in for the class's constructor. Where it
      // cannot read the caller's frame, one more frame gives it ours, and it would have had none.
      if (needsNamedCaller && site.isAnonymous()) {
        return complete((() => Reflect.construct(Base, args, Class) as pulumi.Resource)());
      }
      return complete(Reflect.construct(Base, args, Class) as pulumi.Resource);
    } finally {
      end();
    }
  };
}

/**
 * Gives Pulumi, and so the user's transformations, the props and options that the official SDK would. Checks and further
 * secret marks come after the last transformation, and throw before anything is registered.
 */
export function beginResource(
  descriptor: Descriptor,
  name: string,
  args: unknown,
  opts?: Options,
  isGet = false,
): Construction {
  warnIfDeprecated(descriptor);
  const site = new CallSite();
  const walk = new Walk(subjectOf(descriptor, name), site);
  const { props, copies } = officialProps(descriptor, args as Values | undefined, isGet || Boolean(opts?.id));
  const options = officialOptions(descriptor, opts);
  const lacksId = isGet && !options.id;
  let dropped: [string, unknown][] = [];
  let open: (() => void) | undefined;

  const end = beginConstruction(site, ({ props, opts }: { props: Values; opts: Options }) => {
    const isRead = lacksId || Boolean(opts.id);
    const mode = isRead || opts.urn ? "state" : "inputs";
    checkName(walk, name);
    if (isRead) checkId(walk, opts.id);
    checkOptionPaths(walk, descriptor, opts);
    const lazy = new Request(walk, { descriptor, mode, args, props, opts, copies }).prepare();
    open = lazy.open;
    if (mode === "inputs") dropped = droppedOutputs(descriptor, args).filter(([key]) => props[key] === undefined);
    return { props: lazy.props, opts: withSecretOutputs(descriptor, opts) };
  });
  const complete = (resource: pulumi.Resource): pulumi.Resource => {
    end();
    open?.();
    unwrapInnerSecrets(resource, descriptor);
    for (const entry of dropped) warnIfDifferent(walk.subject, entry, Reflect.get(resource, entry[0]), resource);
    return resource;
  };
  return { args: [typeArgument(descriptor), name, props, options], site, complete, end };
}

/** Pulumi puts `pulumi:providers:` before a provider's type itself. */
function typeArgument({ kind, plugin, token }: Descriptor): string {
  return kind === "provider" ? plugin.name : token;
}

/** Every property has a key, even when it is unset, because Pulumi makes an Output for each key. */
function officialProps(
  descriptor: Descriptor,
  args: Values | undefined,
  isRead: boolean,
): { props: Values; copies: Map<string, Copy> } {
  const props: Values = {};
  const copies = new Map<string, Copy>();
  const isProvider = descriptor.kind === "provider";
  const isState = isRead && !isProvider;
  for (const [key, property] of isState ? [] : inputsOf(descriptor)) {
    const given = isProvider ? (args?.[key] ?? defaultOf(property)) : args?.[key];
    // An empty secret is left out. Sending it would show as a change to everyone who switches.
    const marked = property.secret === "schema" ? (given ? pulumi.secret(given) : undefined) : given;
    const made = (props[key] = isProvider ? encodeSetting(marked, property) : marked);
    if (!Object.is(made, given)) copies.set(key, { given, made });
  }
  for (const key of Object.keys(descriptor.properties)) props[key] ??= isState ? args?.[key] : props[key];
  return { props, copies };
}

function officialOptions(descriptor: Descriptor, opts?: Options): Options {
  const { official } = secretOutputs(descriptor);
  let options = withPluginDefaults(descriptor, opts);
  if (descriptor.aliases)
    options = pulumi.mergeOptions(options, { aliases: descriptor.aliases.map((type) => ({ type })) });
  return official.length > 0 ? pulumi.mergeOptions(options, { additionalSecretOutputs: official }) : options;
}

/** Adds those that only the overlay knows, and those that a transformation has dropped. */
function withSecretOutputs(descriptor: Descriptor, opts: Options): Options {
  const listed = opts.additionalSecretOutputs ?? [];
  const lacking = secretOutputs(descriptor).all.filter((name) => !listed.includes(name));
  return lacking.length > 0 ? { ...opts, parent: opts.parent, additionalSecretOutputs: [...listed, ...lacking] } : opts;
}
