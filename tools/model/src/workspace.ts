/** The provider packages of a checkout. A package is one if it has a spec. */
import path from "node:path";
import type { Plugin } from "@keelson/utilities";
import { globSync } from "tinyglobby";
import { buildModel, type Model } from "./model";
import { auditOverlay, type Gap } from "./overlay/audit";
import { readOverlay } from "./overlay/overlay";
import { readSpec, type Spec } from "./spec";
import { InputError } from "./support/errors";

export const WORKSPACE_ROOT = path.resolve(__dirname, "../../..");

export interface PulumiField {
  resource: true;
  name: string;
  version: string;
  server?: string;
}

/** The `pulumi` field of package.json, from which the language host learns which plugin to install. */
export function pulumiField({ name, version, downloadUrl }: Plugin): PulumiField {
  return { resource: true, name, version, ...(downloadUrl && { server: downloadUrl }) };
}

export function providerFolders(root: string): string[] {
  const plugins = globSync("packages/*/spec/plugin.json", { cwd: root }).sort();
  return plugins.map((plugin) => path.join(root, plugin, "../.."));
}

export function loadProvider(
  folder: string,
  spec: Spec = readSpec(path.join(folder, "spec")),
): { model: Model; gaps: Gap[] } {
  const overlay = readOverlay(path.join(folder, "overlay"));
  const model = buildModel(spec, overlay);
  return { model, gaps: auditOverlay(model, overlay) };
}

/** The model of a provider whose overlay fits its spec. */
export function soundModel(folder: string): Model {
  const { model, gaps } = loadProvider(folder);
  const problems = gaps.map(({ place, problem }) => `packages/${path.basename(folder)}/overlay: ${place} ${problem}`);
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return model;
}
