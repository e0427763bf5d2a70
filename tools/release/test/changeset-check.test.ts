import { rmSync } from "node:fs";
import path from "node:path";
import { schemaOf, scratch } from "@keelson/fixtures";
import { expect, test } from "vitest";
import { missingChangesets } from "../src/publish/check";
import { upgrade } from "../src/upgrade/upgrade";
import { repository } from "./support/workspace";

test("a changed surface needs a changeset of its bump, which an empty one cannot replace", async () => {
  const { root, write, commit, changeset, check } = repository();
  const schemaFile = scratch().write("schema.json", schemaOf({ members: { Server: { fields: { size: {} } } } }));
  const upgraded = upgrade(root, { provider: "acme", version: "2.1.0", schemaFile });
  commit();
  expect(await check()).toEqual([]);

  rmSync(path.join(root, upgraded.changeset!.file));
  write(".changeset/empty.md", "---\n---\n");
  changeset("small", "acme", "minor");
  changeset("another", "bolt", "major");
  expect(await check()).toEqual([
    "@keelson/acme needs a major changeset, and has only a minor one.\n\n**Breaks compilation**\n\n- `Server.zone`: removed",
  ]);
});

test("the overlay is part of the surface", async () => {
  const { write, commit, editManifest, check } = repository();
  write("packages/acme/overlay/a.yaml", "Server: { properties: { size: { secret: It is. } } }");
  editManifest("acme", { version: "1.1.0" });
  commit();
  write("packages/acme/overlay/a.yaml", "Server: { properties: { size: { values: [big] } } }");
  expect(await check()).toEqual([expect.stringMatching(/needs a major .*no longer secret.*value rules changed/s)]);
});

test("a replacement that only the overlay has learnt of needs no more than a patch", async () => {
  const { root, write, commit, changeset, editManifest, check } = repository();
  const fields = { size: {}, zone: { willReplaceOnChanges: true } };
  const schemaFile = scratch().write("schema.json", schemaOf({ members: { Server: { fields } } }));
  rmSync(path.join(root, upgrade(root, { provider: "acme", version: "2.1.0", schemaFile }).changeset!.file));
  editManifest("acme", { version: "1.1.0" });
  commit();
  write("packages/acme/overlay/a.yaml", "Server: { properties: { size: { replaces: It cannot grow. } } }");
  changeset("learnt", "acme", "patch");
  expect(await check()).toEqual([]);
});

test("changed code needs a changeset, which may be empty, and tests and scripts need none", async () => {
  const { write, editManifest, check } = repository();
  write("packages/utilities/src/new.ts", "export const a = 1;");
  write("packages/acme/test/a.test.ts", "");
  editManifest("bolt", { scripts: {}, dependencies: { "@keelson/utilities": "^1.0.1" } });
  editManifest("cirrus", { engines: { node: ">=22" } });
  expect(await check()).toEqual(
    ["utilities", "cirrus"].map((name) => `@keelson/${name} has changed, and has no changeset.`),
  );
  write(".changeset/empty.md", "---\n---\n");
  expect(await check()).toEqual([]);
});

test("a branch cannot lean on a changeset that its base already has", async () => {
  const { write, git, commit, changeset, check } = repository();
  changeset("earlier", "utilities", "minor");
  commit();
  git("switch", "--create", "feature");
  write("packages/utilities/src/index.ts", "export const a = 1;");
  commit();
  expect(await check()).toEqual([]);
  expect(await check("main")).toEqual(["@keelson/utilities has changed, and has no changeset."]);
  await expect(check("no-such-branch")).rejects.toThrow("no-such-branch");
});

test("a release starts the count again, and a new package needs its first changeset", async () => {
  const { write, commit, editManifest, check } = repository();
  write("packages/utilities/src/index.ts", "export const a = 1;");
  editManifest("utilities", { version: "1.1.0" });
  expect(await check()).toEqual([]);
  commit();
  write("packages/testing/package.json", { name: "@keelson/testing", version: "0.0.0" });
  expect(await check("HEAD~")).toEqual(["@keelson/testing has no changeset to release it."]);
});

test("a shallow clone is refused, since it would hide every change", async () => {
  const { root, git, commit, changeset } = repository();
  changeset("one", "acme", "patch");
  commit();
  const clone = scratch().root;
  git("clone", "--depth=1", `file://${root}`, clone);
  await expect(missingChangesets(clone)).rejects.toThrow("git fetch --unshallow");
});
