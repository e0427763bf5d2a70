/** The provider packages of a checkout. A package is one if it has a spec. */
import path from "node:path";
import { globSync } from "tinyglobby";
import { buildModel, type Model } from "./model";
import { auditOverlay, type Gap } from "./overlay/audit";
import { readOverlay } from "./overlay/overlay";
import { readSpec, type Spec } from "./spec";

export const WORKSPACE_ROOT = path.resolve(__dirname, "../../..");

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
