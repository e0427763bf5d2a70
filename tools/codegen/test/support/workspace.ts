import { specFiles } from "../../src/spec";
import { pulumiField } from "../../src/generate";
import { importSchema } from "../../src/import/importer";
import { emitPackage } from "../../src/emit/package";
import { loadProvider } from "../../src/workspace";
import { scratch } from "./scratch";
import { schemaOf, type Sketch } from "./sketch";

export const SERVER: Sketch = { members: { Server: { fields: { size: {}, zone: {} } } } };

/** A workspace with a runtime and three providers, each released as 1.0.0 for the plugin 2.0.0 with `SERVER` in it. */
export function workspace() {
  const { root, write } = scratch();
  write("package.json", { name: "root", private: true, workspaces: ["packages/*"] });
  write(".npmrc", "offline=true\nupdate-notifier=false\n");
  write(".changeset/config.json", { access: "public" });
  write("packages/utilities/package.json", { name: "@keelson/utilities", version: "1.0.0" });
  write("packages/utilities/src/index.ts", "export {};\n");
  for (const [name, title] of Object.entries({ acme: "Acme", bolt: "BOLT", cirrus: "CirRus" })) {
    const folder = `packages/${name}`;
    const spec = importSchema(schemaOf({ ...SERVER, name }), "2.0.0", name);
    write(`${folder}/package.json`, {
      name: `@keelson/${name}`,
      version: "1.0.0",
      description: `An SDK for ${title}`,
      keywords: ["pulumi", name, ...(name === "acme" ? ["anvils"] : [])],
      repository: { directory: folder },
      scripts: { build: "tsup", ...(name === "acme" && { anvil: "drop" }) },
      dependencies: { "@keelson/utilities": "^1.0.0" },
      pulumi: pulumiField(spec.plugin),
    });
    write(`${folder}/tsconfig.json`, { extends: "../../tsconfig.base.json" });
    for (const [file, text] of specFiles(spec)) write(`${folder}/spec/${file}`, text);
    const { model } = loadProvider(`${root}/${folder}`);
    for (const [file, text] of emitPackage(model)) write(`${folder}/src/generated/${file}`, text);
  }
  return { root, write };
}
