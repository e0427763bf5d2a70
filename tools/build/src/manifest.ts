import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The fields of a package.json that the build reads. */
export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  repository?: { type: string; url: string; directory?: string };
  homepage?: string;
  bugs?: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  bundleDependencies?: string[];
  /** Only a provider package has one. */
  pulumi?: { name: string; version: string };
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as Manifest;
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(path.join(folder, "package.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

/**
 * `exports` and `typesVersions` only let the workspace reach into dist. The published package is flat and has neither,
 * because Pulumi cannot serialize a closure over an aliased package that has an `exports` map.
 */
const WORKSPACE_ONLY = ["exports", "typesVersions", "publishConfig", "scripts", "devDependencies", "nx"];

/** The package.json of a dist folder, in which paths no longer start with `dist/`. */
export function publishedManifest(manifest: Manifest, website: string, directory: string): Manifest {
  const kept = Object.fromEntries(Object.entries(manifest).filter(([key]) => !WORKSPACE_ONLY.includes(key)));
  const rebased = JSON.stringify(kept, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/^(\.\/)?dist\//, "") : value,
  );
  return {
    ...(JSON.parse(rebased) as Manifest),
    repository: { type: "git", url: `git+${website}.git`, directory },
    homepage: `${website}#readme`,
    bugs: `${website}/issues`,
  };
}
