import { emitPackage } from "@keelson/codegen";
import { schemaOf, scratch, type Sketch } from "@keelson/fixtures";
import { importSchema, loadProvider, pulumiField, specFiles } from "@keelson/model";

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
