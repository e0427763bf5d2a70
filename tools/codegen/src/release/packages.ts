import path from "node:path";
import { globSync } from "tinyglobby";
import { readJson } from "../files";

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  publishConfig?: { directory?: string };
}

export interface Package {
  /** Within the workspace, such as `packages/nomad`. */
  folder: string;
  manifest: Manifest;
}

/** The version of a package that has never been released. */
export const UNRELEASED = "0.0.0";

/** The packages that are published, each after those that it needs. */
export function publicPackages(root: string): Package[] {
  const packages = globSync("packages/*/package.json", { cwd: root })
    .sort()
    .map((file) => ({ folder: path.posix.dirname(file), manifest: readJson(path.join(root, file)) as Manifest }))
    .filter(({ manifest }) => !manifest.private);
  const withNeeds = (dependent: Package): Package[] => {
    const needs = { ...dependent.manifest.dependencies, ...dependent.manifest.peerDependencies };
    return [...packages.filter(({ manifest }) => manifest.name in needs).flatMap(withNeeds), dependent];
  };
  return [...new Set(packages.flatMap(withNeeds))];
}
