/** Picks, for each plugin in a stack, the package that was made for its version. */
import { createRequire } from "node:module";
import path from "node:path";
import type { PreviewReview } from "@keelson/testing";
import type { Plugin } from "@keelson/utilities";
import type { PolicyResource } from "@pulumi/policy";

type Loaded = { plugin: Plugin };

/* eslint-disable @typescript-eslint/no-require-imports -- a package is loaded only if the stack uses its plugin */
const OWN: Record<string, (() => Loaded) | undefined> = {
  nomad: () => require("@keelson/nomad/plugin") as Loaded,
  openstack: () => require("@keelson/openstack/plugin") as Loaded,
  rancher2: () => require("@keelson/rancher2/plugin") as Loaded,
  upcloud: () => require("@keelson/upcloud/plugin") as Loaded,
};

/** Finds what is installed beside this package, and not what it brings along. */
const loadBeside = createRequire(path.join(__dirname, "..", "index.js"));

export function packagesFor(resources: readonly PolicyResource[]): Pick<PreviewReview, "packages" | "unproven"> {
  const versions = new Map<string, unknown>();
  for (const { type, provider } of resources)
    if (provider) versions.set(type.replace(/:.*/s, ""), provider.props.version);

  const chosen = [...versions].flatMap(([name, version]) => {
    const own = Object.hasOwn(OWN, name) ? OWN[name]?.().plugin : undefined;
    if (!own) return [];
    // A user on another version has a package for it, perhaps under the official SDK's name.
    const installed = [`@keelson/${name}`, `@pulumi/${name}`, `@upcloud/pulumi-${name}`];
    const exact =
      (version ?? own.version) === own.version
        ? own
        : installed.map(pluginOf).find((each) => each?.version === version);
    return [{ name, folder: (exact ?? own).locate?.() ?? "", isExact: exact !== undefined }];
  });
  return {
    packages: chosen.map(({ folder }) => folder),
    unproven: chosen.flatMap(({ name, isExact }) => (isExact ? [] : name)),
  };
}

function pluginOf(packageName: string): Plugin | undefined {
  try {
    return (loadBeside(`${packageName}/plugin`) as Loaded).plugin;
  } catch {
    return undefined;
  }
}
