import { readFileSync } from "node:fs";
import { scratch } from "@keelson/fixtures";
import { expect, test } from "vitest";
import { publish } from "../src/publish/publish";
import { repository, standIn } from "./support/workspace";

/** A repository in which acme has become 1.1.0, and a registry that has every 1.0.0. */
function afterVersioning(changesets: Record<string, string>) {
  const { root, write, git, commit, editManifest } = repository();
  editManifest("acme", { version: "1.1.0" });
  write("packages/acme/dist/package.json", { version: "1.1.0" });
  for (const [id, front] of Object.entries(changesets)) write(`.changeset/${id}.md`, `---\n${front}\n---\nA note.`);
  commit();
  const log = scratch().write("log", "");
  standIn("npm", `case "$*" in view*@1.0.0*) echo 1.0.0;; publish*) echo "$2" >>"${log}";; esac`);
  return { root, git, published: () => readFileSync(log, "utf8").replaceAll(root, "").trim() };
}

test("a merged version is published and tagged while other changesets wait", async () => {
  const { root, git, published } = afterVersioning({ empty: "", later: '"@keelson/bolt": minor' });
  await publish(root, () => {});
  expect(published()).toBe("/packages/acme/dist");
  expect(git("tag").split("\n")).toContain("@keelson/acme@1.1.0");
});

test("a version is not published with changes that it does not include", async () => {
  const { root, git, published } = afterVersioning({ later: '"@keelson/acme": major' });
  await expect(publish(root, () => {})).rejects.toThrow("@keelson/acme has changes that 1.1.0 does not include");
  expect([published(), git("tag")]).toEqual(["", ""]);
});
