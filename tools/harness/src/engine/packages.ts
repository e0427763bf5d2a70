/** The provider packages, as built. */
import { createRequire } from "node:module";
import { type Descriptor, descriptorOf } from "@keelson/utilities";

export const PLUGINS = ["nomad", "openstack", "rancher2", "upcloud"] as const;

export type PluginName = (typeof PLUGINS)[number];

const load = createRequire(__filename);

/** The plugin that a package's manifest asks for. */
export function pinnedPlugin(name: PluginName): { version: string; server?: string } {
  return (load(`@keelson/${name}/package.json`) as { pulumi: { version: string; server?: string } }).pulumi;
}

/** The descriptors of a package's provider, resources and functions. */
export function descriptorsOf(name: PluginName): Descriptor[] {
  const inside = (namespace: object): Descriptor[] =>
    Object.entries(namespace).flatMap(([key, member]: [string, object]) => {
      if (typeof member === "function") return descriptorOf(member) ?? [];
      return key === "config" ? [] : inside(member);
    });
  return [...new Set(inside(load(`@keelson/${name}`) as object))];
}
