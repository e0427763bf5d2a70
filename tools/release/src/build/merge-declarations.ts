/**
 * Pulumi checks a program's types on every preview, and the compiler spends more on finding and opening hundreds of
 * small files than on what they hold. So the declarations of each module go into one file, which the others re-export.
 */
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { InputError, readText } from "@keelson/model";
import { globSync } from "tinyglobby";

const MERGED = "declarations";

/** The generator's files import by name, each statement on a line of its own. */
const IMPORT = /^import (?:type )?\{ (.*) \} from "(.*)";\n/gm;
const SPECIFIER = /(?<= from ")\..*(?=";$)/gm;

/** `members` are the paths in `dist` of the resources, functions and provider, without an extension. */
export function mergeDeclarations(dist: string, members: string[]): void {
  const folders = new Set(members.map((member) => path.posix.dirname(member)));
  for (const folder of folders) {
    const files = members.filter((member) => path.posix.dirname(member) === folder).map((member) => `${member}.d.ts`);
    mergeFolder(
      path.join(dist, folder),
      files.map((file) => path.join(dist, file)),
    );
  }

  const merged = new Set(members);
  const gatherers = [
    ...[...folders].map((folder) => `${folder}/index.d.ts`),
    ...globSync("types/*.d.ts", { cwd: dist }),
  ];
  for (const file of gatherers) {
    const redirect = (specifier: string): string =>
      merged.has(path.posix.join(path.posix.dirname(file), specifier))
        ? specifier.replace(/[^/]+$/, MERGED)
        : specifier;
    writeFileSync(path.join(dist, file), readText(path.join(dist, file)).replace(SPECIFIER, redirect));
  }
}

/** Names are unique within a module, and the `inputs` and `outputs` namespaces of its files merge. */
function mergeFolder(folder: string, files: string[]): void {
  if (existsSync(path.join(folder, `${MERGED}.d.ts`))) throw new InputError(`No module may be named ${MERGED}.`);
  const imports = new Map<string, Set<string>>();
  const bodies = files.map((file) => {
    const body = readText(file).replace(IMPORT, (_, names: string, from: string) => {
      imports.set(from, new Set([...(imports.get(from) ?? []), ...names.split(", ")]));
      return "";
    });
    const names = new Set(Array.from(body.matchAll(/^export (?:declare )?\w+ (\w+)/gm), ([, name]) => name));
    writeFileSync(file, `export { ${[...names].join(", ")} } from "./${MERGED}";\n`);
    return body;
  });
  const head = [...imports].map(([from, names]) => `import { ${[...names].join(", ")} } from "${from}";\n`);
  writeFileSync(path.join(folder, `${MERGED}.d.ts`), [...head, ...bodies].join(""));
  // An editor may offer to import from it.
  writeFileSync(path.join(folder, `${MERGED}.js`), 'module.exports = require("./index.js");\n');
}
