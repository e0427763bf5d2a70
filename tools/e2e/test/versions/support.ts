import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { temporaryFolder, WORKSPACE_ROOT } from "@keelson/harness";
import { descriptorOf } from "@keelson/utilities";
import { execa } from "execa";

export const npm = execa({ cwd: WORKSPACE_ROOT });

/** Packs as a user does, and unpacks the tarball as the package `sdk` of a new project. */
export async function installed(plugin: string, ...schemaFile: string[]) {
  const { stdout } = await npm`npm run pack -- ${plugin} ${schemaFile}`;
  const tarball = stdout.split("\n").at(-1)!;
  const root = temporaryFolder();
  const project = path.join(root, "project");
  const folder = path.join(project, "node_modules/sdk");
  mkdirSync(folder, { recursive: true });
  symlinkSync(path.join(WORKSPACE_ROOT, "node_modules"), path.join(root, "node_modules"));
  await execa`tar -xzf ${tarball} --strip-components=1 -C ${folder}`;
  rmSync(tarball);
  return {
    tarball,
    folder,
    load: createRequire(path.join(project, "index.js")),
    write(name: string, text: string) {
      writeFileSync(path.join(project, name), text);
      return path.join(project, name);
    },
    remove: () => rmSync(root, { recursive: true }),
  };
}

export type Installed = Awaited<ReturnType<typeof installed>>;

/** The provider, resources and functions of a package, each once. */
export function membersOf(namespace) {
  return Object.entries<any>(namespace).flatMap(([key, value]) => {
    if (typeof value !== "function") return key === "config" ? [] : membersOf(value);
    const descriptor = descriptorOf(value)!;
    return descriptor.name.split(".").at(-1) === key ? [{ value, descriptor }] : [];
  });
}
