/** Tells Pulumi how to rebuild a resource from a reference, such as one returned by a remote component. */
import * as pulumi from "@pulumi/pulumi";
import { addPlugin } from "./catalog";
import type { Plugin } from "./descriptor";
import { memo } from "./memo";

export type ResourceClass = new (name: string, args: never, opts?: pulumi.CustomResourceOptions) => pulumi.Resource;

const loadersOf = memo<Plugin, Map<string, () => ResourceClass>>(() => new Map());

/** `loaders` gives the class of each resource or provider token, and is called only when a reference needs it. */
export function registerTypes(plugin: Plugin, loaders: Record<string, () => ResourceClass>): void {
  addPlugin(plugin);
  const known = loadersOf(plugin);
  const construct = (name: string, token: string, urn: string): pulumi.Resource => {
    const Class = known.get(token)?.();
    if (!Class) throw new Error(`unknown resource type ${token}`);
    return new Class(name, undefined as never, { urn });
  };
  const { version } = plugin;
  for (const [token, load] of Object.entries(loaders)) {
    if (known.has(token)) continue;
    known.set(token, load);
    const [pkg, module = ""] = token.split(":");
    if (pkg === "pulumi") {
      const constructProvider = construct as pulumi.runtime.ResourcePackage["constructProvider"];
      pulumi.runtime.registerResourcePackage(plugin.name, { version, constructProvider });
    } else {
      pulumi.runtime.registerResourceModule(plugin.name, module, { version, construct });
    }
  }
}

export function registeredClasses(plugin: Plugin): ResourceClass[] {
  return [...loadersOf(plugin).values()].map((load) => load());
}
