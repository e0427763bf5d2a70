import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { globSync } from "tinyglobby";
import { dependenciesAmong, type Package, publicPackages, readManifest, writeManifest } from "../packages";
import { outputOf } from "../programs";

/** Replaces the tarballs in `destination` with those of the built public packages. Returns their paths by name. */
export function pack(destination: string): Record<string, string> {
  const packages = publicPackages();
  mkdirSync(destination, { recursive: true });
  for (const file of globSync("*.tgz", { cwd: destination, absolute: true })) rmSync(file);
  const tarballs = tarballsOf(packages, packages, destination);
  return Object.fromEntries(packages.map(({ manifest }, index) => [manifest.name, tarballs[index] ?? ""]));
}

/** `packages` are those from which the subjects' dependencies are taken. */
export function tarballsOf(subjects: Package[], packages: Package[], destination: string): string[] {
  const stage = mkdtempSync(path.join(tmpdir(), "keelson-pack-"));
  try {
    const folders = subjects.map((each) => stageSelfContained(each, packages, path.join(stage, each.id)));
    const report = outputOf(
      "npm",
      ["pack", "--json", "--pack-destination", path.resolve(destination), ...folders],
      stage,
    );
    return (JSON.parse(report) as { filename: string }[]).map(({ filename }) => path.join(destination, filename));
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** A tarball bundles the Keelson packages that it needs, so that installing it asks no registry for them. */
function stageSelfContained(subject: Package, packages: Package[], folder: string): string {
  const bundled = dependenciesAmong(packages, subject);
  cpSync(subject.dist, folder, { recursive: true });
  for (const { dist, manifest } of bundled) {
    cpSync(dist, path.join(folder, "node_modules", manifest.name), { recursive: true });
  }
  if (bundled.length > 0) {
    const manifest = readManifest(folder);
    // A package manager installs nothing on behalf of a bundled package.
    const needs = [...bundled, { manifest }].flatMap((each) => Object.entries(each.manifest.dependencies ?? {}));
    writeManifest(folder, {
      ...manifest,
      dependencies: Object.fromEntries(needs),
      bundleDependencies: bundled.map((each) => each.manifest.name),
    });
  }
  return folder;
}
