import { createRequire } from "node:module";
import path from "node:path";
import { scratch } from "@keelson/fixtures";
import { readFolder, WORKSPACE_ROOT } from "@keelson/model";
import ts from "typescript";
import { expect, test } from "vitest";
import { publishedPath } from "../src/build/layout";
import { prune } from "../src/other-version/prune";

const SERVER = 'import { Server } from "../server";';
const DISK = 'import { Disk } from "../disk";';

/** Prunes written files, beside generated code that has a `Server` with a size, and no `Disk`. */
function pruned(files: Record<string, string>) {
  const { root, write } = scratch();
  const compilerOptions = { types: [], lib: ["es5"] };
  write("tsconfig.json", { extends: path.join(WORKSPACE_ROOT, "tsconfig.base.json"), compilerOptions });
  write("src/generated/resources/server.ts", "export class Server { size = 1; }");
  for (const [name, text] of Object.entries(files)) write(`src/${name}`, text);
  const omissions = prune(root, "the acme plugin 1.0.0");
  for (const [name, text] of readFolder(path.join(root, "src"))) {
    write(`dist/${publishedPath(name).replace(/ts$/, "js")}`, ts.transpile(text, { module: ts.ModuleKind.CommonJS }));
  }
  return { omissions, load: createRequire(path.join(root, "dist/index.js")) };
}

test("a rule goes if it needs a missing class or property, even through a helper, and its neighbours stay", () => {
  const { omissions, load } = pruned({
    "checks/index.ts": 'import { rules } from "./rules"; export const stack = [...rules];',
    "checks/helpers.ts": `${SERVER}
      export const zoneOf = (server: Server) => server.zone;
      export const sizeOf = (server: Server) => server.size;`,
    "checks/rules.ts": `${SERVER} ${DISK} import { sizeOf, zoneOf } from "./helpers";
      export const rules = [
        { rule: "size", find: sizeOf },
        { rule: "zone", zoneOf },
        { rule: "disk", of: Disk },
        { rule: "tier", find: (server: Server) => [server.tier] },
        { rule: "server", of: Server },
      ];`,
  });
  expect(load("./checks").stack.map(({ rule }) => rule)).toEqual(["size", "server"]);
  expect(omissions).toContainEqual({ module: "checks/helpers", isWhole: false, cause: "It has no property zone." });
});

test("a module that lacks what it needs says so when it is imported", () => {
  const { load } = pruned({
    "builder.ts": 'export { build } from "./builders/disk";',
    "builders/disk.ts": `${DISK} export const build = () => new Disk();`,
    "plain.ts": "export const kept = 1;",
  });
  expect(() => load("./builder")).toThrow("builder is not available for the acme plugin 1.0.0. It has no disk.");
  expect(load("./plain").kept).toBe(1);
});

test("a component that works is there beside one that does not", () => {
  const { load } = pruned({
    "components/index.ts": 'export { Host } from "./host"; export { Store } from "./store";',
    "components/host.ts": `${SERVER} export class Host { server = new Server(); }`,
    "components/store.ts": `${DISK} export class Store { disk = new Disk(); }`,
  });
  const { Host, Store } = load("./components");
  expect(new Host().server.size).toBe(1);
  expect(() => new Store()).toThrow("components/store is not available for the acme plugin 1.0.0. It has no disk.");
});

test("generated code that does not compile is an error", () => {
  expect(() => pruned({ "generated/odd.ts": "export const a: string = 1;" })).toThrow("does not compile");
});
