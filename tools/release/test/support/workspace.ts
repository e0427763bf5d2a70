import { chmodSync } from "node:fs";
import path from "node:path";
import { emitPackage } from "@keelson/codegen";
import { schemaOf, scratch, type Sketch } from "@keelson/fixtures";
import { importSchema, loadProvider, pulumiField, readJson, specFiles } from "@keelson/model";
import { onTestFinished, vi } from "vitest";
import { outputOf } from "../../src/programs";
import { missingChangesets } from "../../src/publish/check";

export const SERVER: Sketch = { members: { Server: { fields: { size: {}, zone: {} } } } };

/** A workspace with a runtime and three providers, each released as 1.0.0 for the plugin 2.0.0 with `SERVER` in it. */
export function workspace() {
  const { root, write } = scratch();
  write("package.json", { name: "root", private: true, workspaces: ["packages/*"] });
  write(".npmrc", "offline=true\nupdate-notifier=false\n");
  write(".changeset/config.json", { access: "public" });
  write("packages/utilities/package.json", { name: "@keelson/utilities", version: "1.0.0" });
  write("packages/utilities/src/index.ts", "export {};\n");
  for (const name of ["acme", "bolt", "cirrus"]) {
    const folder = `packages/${name}`;
    const spec = importSchema(schemaOf({ ...SERVER, name }), "2.0.0", name);
    write(`${folder}/package.json`, {
      name: `@keelson/${name}`,
      version: "1.0.0",
      dependencies: { "@keelson/utilities": "^1.0.0" },
      pulumi: pulumiField(spec.plugin),
    });
    for (const [file, text] of specFiles(spec)) write(`${folder}/spec/${file}`, text);
    const { model } = loadProvider(`${root}/${folder}`);
    for (const [file, text] of emitPackage(model)) write(`${folder}/src/generated/${file}`, text);
  }
  return { root, write };
}

/** The workspace, committed. */
export function repository() {
  const { root, write } = workspace();
  const git = (...args: string[]) => outputOf("git", args, root);
  const commit = () => [git("add", "--all"), git("commit", "--no-gpg-sign", "--message=change")];
  git("init", "--initial-branch=main");
  git("config", "user.name", "test");
  git("config", "user.email", "test@example.test");
  git("config", "tag.gpgSign", "false");
  commit();
  const changeset = (id: string, name: string, bump: string) =>
    write(`.changeset/${id}.md`, `---\n"@keelson/${name}": ${bump}\n---\nA note.`);
  const editManifest = (name: string, fields: object) => {
    const file = `packages/${name}/package.json`;
    write(file, { ...(readJson(path.join(root, file)) as object), ...fields });
  };
  return {
    root,
    write,
    git,
    commit,
    changeset,
    editManifest,
    check: (since?: string) => missingChangesets(root, since),
  };
}

/** Puts a script first on the path, in place of a real program. */
export function standIn(name: string, script: string) {
  const { root, write } = scratch();
  chmodSync(write(name, `#!/bin/sh\n${script}\n`), 0o755);
  vi.stubEnv("PATH", `${root}${path.delimiter}${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}
