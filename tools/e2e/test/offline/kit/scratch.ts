import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const PULUMI_YAML = "name: shop\nruntime: nodejs\n";

/** Saves the launcher from loading a compiler. */
export const JAVASCRIPT_YAML = "name: shop\nruntime: { name: nodejs, options: { typescript: false } }\n";

/** Writes a project that can import the workspace's packages, and removes it when the test ends. */
export function project(files: Record<string, string | Buffer>): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "keelson-project-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(path.resolve(__dirname, "../../../../../node_modules"), path.join(folder, "node_modules"), "junction");
  const settings = Object.keys(files).some((file) => /\.[cm]?ts$/.test(file)) ? PULUMI_YAML : JAVASCRIPT_YAML;
  for (const [file, content] of Object.entries({ "Pulumi.yaml": settings, "package.json": "{}", ...files })) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  return folder;
}
