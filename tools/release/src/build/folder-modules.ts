import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesUnder } from "./layout";

/**
 * Puts `compute.js` beside `compute/index.js`, and so on for each folder inside `root`. An `exports` pattern can lead
 * only to a file, so this is what lets one pattern serve both `/compute` and `/compute/keypair`.
 */
export function addFolderModules(root: string): void {
  for (const folder of filesUnder(root)) {
    if (!existsSync(path.join(folder, "index.js")) || existsSync(`${folder}.js`)) continue;
    const index = JSON.stringify(`./${path.basename(folder)}/index.js`);
    writeFileSync(`${folder}.js`, `module.exports = require(${index});\n`);
    writeFileSync(`${folder}.d.ts`, `export * from ${index};\n`);
  }
}
