import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { dependenciesAmong, type Package, publicPackages, readManifest, writeManifest } from "../packages";

/** Replaces `destination` with a tarball of each built public package, and returns their paths by package name. */
export function pack(destination: string): Record<string, string> {
  const packages = publicPackages();
  const stage = mkdtempSync(path.join(tmpdir(), "keelson-pack-"));
  try {
    const folders = packages.map((each) => stageSelfContained(each, packages, path.join(stage, each.id)));
    rmSync(destination, { recursive: true, force: true });
    mkdirSync(destination, { recursive: true });
    const report = execFileSync(
      "npm",
      ["pack", "--json", "--pack-destination", path.resolve(destination), ...folders],
      {
        cwd: stage,
        encoding: "utf8",
        maxBuffer: Infinity,
      },
    );
    const tarballs = JSON.parse(report) as { name: string; filename: string }[];
    return Object.fromEntries(tarballs.map(({ name, filename }) => [name, path.join(destination, filename)]));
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
      bundleDependencies: bundled.map(({ manifest }) => manifest.name),
    });
  }
  return folder;
}
