import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { temporaryFolder, WORKSPACE_ROOT } from "@keelson/harness";
import { pack } from "@keelson/release";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

test("Getting started works as it is written, in an empty folder", async () => {
  const scratch = temporaryFolder();
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  await pack(path.join(scratch, "keelson/artifacts"));
  const cwd = path.join(scratch, "shop");
  mkdirSync(cwd);

  // A newcomer has none of the checkout's programs.
  const PATH = process.env
    .PATH!.split(path.delimiter)
    .filter((folder) => !folder.startsWith(WORKSPACE_ROOT))
    .join(path.delimiter);
  const page = readFileSync(path.join(WORKSPACE_ROOT, "docs/getting-started.md"), "utf8");
  let printed = "";
  for (const [, file, language, text] of page.matchAll(/(?:^`(.+)`:\n\n)?^```(\w+)\n([^]*?)^```$/gm)) {
    if (file) writeFileSync(path.join(cwd, file), text);
    else if (language === "sh") printed += (await execa("sh", ["-ec", text], { cwd, env: { PATH } })).stdout;
    else throw new Error(`A block of ${language} has no file name.`);
  }
  expect(printed).toMatch(/pass 1\n[^]*openstack:compute\/instance:Instance[^]*, 0 findings\./);
});
