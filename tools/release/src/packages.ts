/** The packages that are published, and their package.json files. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { InputError, type PulumiField, readJson, WORKSPACE_ROOT } from "@keelson/model";
import { globSync } from "tinyglobby";

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  repository?: { type: string; url: string; directory?: string };
  homepage?: string;
  bugs?: string;
  engines?: Record<string, string>;
  scripts?: Record<string, string>;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  bundleDependencies?: string[];
  /** Only a provider package has one. */
  pulumi?: PulumiField;
}

export interface Package {
  /** The name of its folder, such as `nomad`. */
  id: string;
  /** Within the workspace, such as `packages/nomad`. */
  folder: string;
  /** The absolute path of the built package. */
  dist: string;
  manifest: Manifest;
}

/** The version of a package that has never been released. */
export const UNRELEASED = "0.0.0";

export function readManifest(folder: string): Manifest {
  return readJson(path.join(folder, "package.json")) as Manifest;
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(path.join(folder, "package.json"), jsonText(manifest));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** Each package comes after those that it needs. */
export function publicPackages(root = WORKSPACE_ROOT): Package[] {
  const packages = globSync("packages/*/package.json", { cwd: root })
    .sort()
    .map((file): Package => {
      const folder = path.posix.dirname(file);
      const manifest = readManifest(path.join(root, folder));
      return { id: path.posix.basename(folder), folder, dist: path.join(root, folder, "dist"), manifest };
    })
    .filter(({ manifest }) => !manifest.private);
  return [...new Set(packages.flatMap((each) => [...dependenciesAmong(packages, each), each]))];
}

/** Those of `packages` that `dependent` needs at run time, at any depth, each after those that it needs. */
export function dependenciesAmong(packages: Package[], dependent: Package): Package[] {
  const needs = { ...dependent.manifest.dependencies, ...dependent.manifest.peerDependencies };
  const direct = packages.filter(({ manifest }) => manifest.name in needs);
  return [...new Set(direct.flatMap((each) => [...dependenciesAmong(packages, each), each]))];
}

/** The repository's web address. The root package.json is the one place that holds it. */
export function website(): string {
  const { repository } = readManifest(WORKSPACE_ROOT);
  if (!repository) throw new InputError("The root package.json has no repository.");
  return repository.url.replace(/^git\+|\.git$/g, "");
}
