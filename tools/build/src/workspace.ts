import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { type Manifest, readManifest } from "./manifest";

export const WORKSPACE_ROOT = path.resolve(__dirname, "../../..");

export interface Package {
  /** The name of its folder, such as `nomad`. */
  id: string;
  dist: string;
  manifest: Manifest;
}

export function publicPackages(root = WORKSPACE_ROOT): Package[] {
  const packages = path.join(root, "packages");
  return readdirSync(packages)
    .filter((id) => existsSync(path.join(packages, id, "package.json")))
    .map((id) => ({ id, dist: path.join(packages, id, "dist"), manifest: readManifest(path.join(packages, id)) }))
    .filter(({ manifest }) => !manifest.private);
}

/** Those of `packages` that `dependent` needs at run time. */
export function dependenciesAmong(packages: Package[], dependent: Package): Package[] {
  return packages.filter(({ manifest }) => dependent.manifest.dependencies?.[manifest.name] !== undefined);
}

/** The repository's web address. The root package.json is the one place that holds it. */
export function website(): string {
  const { repository } = readManifest(WORKSPACE_ROOT);
  if (!repository) throw new Error("The root package.json has no repository.");
  return repository.url.replace(/^git\+|\.git$/g, "");
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file));
}
