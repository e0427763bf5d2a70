import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import type TypeScript from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { temporaryFolder } from "@keelson/harness";
import { WORKSPACE_ROOT } from "@keelson/model";
import { pack, publicPackages, website } from "@keelson/release";

const oldest: typeof TypeScript = createRequire(__filename)("@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js");
const scratch = temporaryFolder();
const run = execa({ cwd: WORKSPACE_ROOT, preferLocal: true, reject: false, all: true });
let tarballs: Record<string, string>;

beforeAll(() => {
  tarballs = pack(path.join(scratch, "artifacts"));
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(publicPackages())("$manifest.name", ({ id, manifest: { name, pulumi } }) => {
  const folder = path.join(scratch, id);
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8");

  beforeAll(async () => {
    mkdirSync(folder);
    await execa("tar", ["-xzf", tarballs[name], "--strip-components=1", "-C", folder]);
  });

  test("passes publint, with its warnings as errors", async () => {
    const { exitCode, all } = await run`publint run ${tarballs[name]} --strict`;
    expect(exitCode, all).toBe(0);
  });

  test("passes arethetypeswrong, with no rule ignored", async () => {
    const { exitCode, all } = await run`attw ${tarballs[name]} --no-definitely-typed`;
    expect(exitCode, all).toBe(0);
    // It also exits with 0 for a package that has no types.
    expect(all).toContain("No problems found");
  });

  test("has a README, a licence and its repository, and runs nothing when installed", () => {
    const manifest = JSON.parse(read("package.json"));
    expect(read("README.md")).toMatch(new RegExp(`^# ${name}\n`));
    expect(read("LICENSE")).toContain("Apache License");
    expect(manifest.repository).toEqual({ type: "git", url: `git+${website()}.git`, directory: `packages/${id}` });
    expect(manifest.scripts).toBeUndefined();
  });

  test("names a plugin exactly when it has one", () => {
    const spec = path.join(WORKSPACE_ROOT, "packages", id, "spec/plugin.json");
    const plugin = existsSync(spec) ? JSON.parse(readFileSync(spec, "utf8")) : undefined;
    expect(JSON.parse(read("package.json")).pulumi).toEqual(
      plugin && { resource: true, name: plugin.name, version: plugin.version, server: plugin.downloadUrl },
    );
  });

  if (!pulumi) return;

  // ts-node hides both faults: it ignores syntax errors in declarations, and makes `any` of what it cannot resolve.
  test("has declarations that TypeScript 3.8.3 can parse, and that import no package but Pulumi", () => {
    // A file in a folder of written code counts only where a public one leads to it.
    const isInner = (file: string) =>
      file.includes("/") && existsSync(path.join(WORKSPACE_ROOT, "packages", id, "src", path.dirname(file)));
    const roots = globSync(["**/*.d.ts", "!node_modules"], { cwd: folder }).filter((file) => !isInner(file));
    const program = oldest.createProgram(
      roots.map((file) => path.join(folder, file)),
      { noLib: true, types: [], moduleResolution: oldest.ModuleResolutionKind.NodeJs },
    );
    const files = program.getSourceFiles().map(({ fileName }) => fileName);
    const faults = program.getSyntacticDiagnostics().map(({ file, messageText }) => `${file.fileName}: ${messageText}`);
    const imports = files
      .flatMap((file) => oldest.preProcessFile(readFileSync(file, "utf8")).importedFiles)
      .map(({ fileName }) => fileName)
      .filter((specifier) => !specifier.startsWith("."));
    expect(faults).toEqual([]);
    expect([...new Set(imports)]).toEqual(["@pulumi/pulumi"]);
  });
});
