import { readFileSync } from "node:fs";
import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/model";
import { readManifest } from "@keelson/release";
import { expect, test } from "vitest";

test("docs/switching.md gives the plugin versions that the packages drive", () => {
  const page = readFileSync(path.join(WORKSPACE_ROOT, "docs/switching.md"), "utf8");
  const rows = [...page.matchAll(/^\| `keelson-(.+)-\*` .*\| (\S+) +\|$/gm)];
  expect(rows).not.toEqual([]);
  for (const [, id, version] of rows) {
    expect(version, id).toBe(readManifest(path.join(WORKSPACE_ROOT, "packages", id)).pulumi?.version);
  }
});
