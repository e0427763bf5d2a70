/**
 * A git install can deliver only the repository's root package, so its dist holds a copy of every public package:
 * `keelson/nomad/job` is `@keelson/nomad/job`. They are plain folders, with no node_modules among them, because Pulumi
 * maps each module of a serialized closure back through `exports`, which cannot lead into one. When the project's own
 * path has "keelson" in it, Pulumi misses that map and asks for the file itself, so `./dist/*` is exported too.
 */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { addFolderModules } from "../build/folder-modules";
import { filesUnder } from "../build/layout";
import { dependenciesAmong, type Package, publicPackages } from "../packages";

export function buildRootPackage(root: string): void {
  const dist = path.join(root, "dist");
  const packages = publicPackages(root);
  rmSync(dist, { recursive: true, force: true });
  for (const each of packages) {
    // Its package.json comes too: Pulumi finds the plugin in it, at any depth.
    cpSync(each.dist, path.join(dist, each.id), { recursive: true });
    linkSiblings(dist, each, dependenciesAmong(packages, each));
  }
  addFolderModules(dist);

  const providers = packages.filter(({ manifest }) => manifest.pulumi);
  const write = (file: string, line: (name: string, specifier: string) => string): void => {
    const lines = providers.map(({ id }) => `${line(identifier(id), JSON.stringify(`./${id}`))}\n`);
    writeFileSync(path.join(dist, file), lines.join(""));
  };
  write("index.js", (name, specifier) => `exports.${name} = require(${specifier});`);
  write("index.d.ts", (name, specifier) => `export * as ${name} from ${specifier};`);
}

function identifier(id: string): string {
  return id.replace(/[^a-z0-9]+(.)/gi, (_match, letter: string) => letter.toUpperCase());
}

const IMPORT = /(?<=\b(?:require\(|require\.resolve\(|import\(|from )")@[\w-]+\/[\w-]+(?=["/])/g;

/** Turns imports of sibling packages into relative paths, which hold under any package manager and any alias. */
function linkSiblings(dist: string, { id }: Package, siblings: Package[]): void {
  const folders = new Map(siblings.map((sibling) => [sibling.manifest.name, path.join(dist, sibling.id)]));
  for (const file of filesUnder(path.join(dist, id)).filter((name) => /\.(js|ts)$/.test(name))) {
    const linked = readFileSync(file, "utf8").replace(IMPORT, (name) => {
      const folder = folders.get(name);
      return folder ? path.relative(path.dirname(file), folder).replaceAll(path.sep, "/") : name;
    });
    writeFileSync(file, linked);
  }
}
