import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readText, WORKSPACE_ROOT } from "@keelson/model";
import { globSync } from "tinyglobby";
import { build } from "tsup";
import { type Manifest, readManifest, website, writeManifest } from "../packages";
import { outputOf } from "../programs";
import { addFolderModules } from "./folder-modules";
import { publishedPath, refuseClashes, withoutExtension } from "./layout";
import { publishedManifest } from "./manifest";
import { mergeDeclarations } from "./merge-declarations";
import { publishedReadme } from "./readme";

/** What is published as it is from a package's own folder, if it is there. */
const PACKAGE_FILES = ["CHANGELOG.md", "PulumiPolicy.yaml"];

/** Builds a package, and checks its types. Its dist folder is complete, and is what gets published. */
export async function buildPackage(folder: string, { checkTypes = true } = {}): Promise<void> {
  const manifest = readManifest(folder);
  const [src, dist] = [path.join(folder, "src"), path.join(folder, "dist")];
  const isProvider = manifest.pulumi !== undefined;
  // A provider package keeps a file for each resource: users import them by path, and load only those they use.
  const sources = globSync(isProvider ? "**" : ["index.ts", "bin/*.ts"], { cwd: src });
  refuseClashes(sources);
  const modules = sources.filter((file) => /(?<!\.d)\.ts$/.test(file));

  rmSync(dist, { recursive: true, force: true });
  await build({
    config: false,
    entry: Object.fromEntries(modules.map((file) => [publishedPath(withoutExtension(file)), path.join(src, file)])),
    outDir: dist,
    tsconfig: path.join(folder, "tsconfig.json"),
    bundle: !isProvider,
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    minifyWhitespace: isProvider,
    format: "cjs",
    target: "node20",
    silent: true,
  });
  for (const file of sources.filter((each) => !modules.includes(each))) {
    cpSync(path.join(src, file), path.join(dist, publishedPath(file)));
  }
  addDeclarations(folder, dist, checkTypes ? [] : ["--noCheck"]);
  if (isProvider) {
    const members = modules.filter((file) => /^generated\/(resources|invokes)\//.test(file));
    mergeDeclarations(
      dist,
      members.map((file) => publishedPath(withoutExtension(file))),
    );
    addFolderModules(dist);
  }
  addPackageFiles(folder, dist, manifest);
}

/** tsc checks the types too, and is far quicker than tsup's bundling of declarations. */
function addDeclarations(folder: string, dist: string, moreFlags: string[]): void {
  const unmapped = path.join(dist, ".declarations");
  const flags = ["--declaration", "--emitDeclarationOnly", "--rootDir", "src", "--outDir", unmapped];
  outputOf(process.execPath, [require.resolve("typescript/bin/tsc"), ...flags, ...moreFlags], folder);
  for (const file of globSync("**", { cwd: unmapped })) {
    cpSync(path.join(unmapped, file), path.join(dist, publishedPath(file)));
  }
  rmSync(unmapped, { recursive: true });
}

function addPackageFiles(folder: string, dist: string, manifest: Manifest): void {
  const files = [
    ...["LICENSE", "NOTICE"].map((name) => path.join(WORKSPACE_ROOT, name)),
    ...PACKAGE_FILES.map((name) => path.join(folder, name)).filter((file) => existsSync(file)),
  ];
  for (const file of files) cpSync(file, path.join(dist, path.basename(file)));
  const readme = path.join(folder, "README.md");
  const written = existsSync(readme) ? readText(readme) : undefined;
  writeFileSync(path.join(dist, "README.md"), publishedReadme(manifest, website(), written));
  writeManifest(dist, publishedManifest(manifest, website(), `packages/${path.basename(folder)}`));
}
