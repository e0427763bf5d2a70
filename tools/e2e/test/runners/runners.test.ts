/** @keelson/testing as it is installed: under node:test and jest, with the oldest and newest Pulumi and Node. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WORKSPACE_ROOT } from "@keelson/harness";

const PACKAGES = ["utilities", "nomad", "testing"].map((name) => path.join(WORKSPACE_ROOT, "packages", name, "dist"));

const TOOLS = ["jest@30.5.2", "typescript@5.9.3", "ts-node@10.9.2"];

/** The oldest Pulumi does not set up a loader for TypeScript in ESM by itself. */
const WITH_LOADER = "name: esm\nruntime: { name: nodejs, options: { nodeargs: --loader ts-node/esm --no-warnings } }";

describe.each([
  ["3.142.0", "20"],
  ["3.280.0", "24"],
])("@pulumi/pulumi %s on Node %s", (pulumi, node) => {
  let cwd: string;
  const runNode = async (args: string[]) => (await execa("npx", ["--yes", `node@${node}`, ...args], { cwd })).stdout;

  beforeAll(async () => {
    cwd = mkdtempSync(path.join(tmpdir(), "keelson-runners-"));
    cpSync(path.join(__dirname, "fixture"), cwd, { recursive: true });
    writeFileSync(path.join(cwd, "package.json"), "{}");
    if (pulumi === "3.142.0") writeFileSync(path.join(cwd, "esm/Pulumi.yaml"), WITH_LOADER);
    await execa("npm", ["install", "--install-links", ...PACKAGES, `@pulumi/pulumi@${pulumi}`, ...TOOLS], { cwd });
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  test("node:test", async () => {
    expect(await runNode(["--test", "--test-reporter=tap", "suite.js"])).toContain("# pass 5");
  });

  test("jest", async () => {
    const jest = ["node_modules/.bin/jest", "--json", "--testTimeout=60000", "--testMatch", "**/suite.js"];
    expect(JSON.parse(await runNode(jest))).toMatchObject({ success: true, numPassedTests: 5 });
  });

  test("keelson-preview, with transforms and a dynamic provider", async () => {
    const report = JSON.parse(await runNode(["node_modules/.bin/keelson-preview", "callbacks.ts", "--json"]));
    expect(report.resources).toMatchObject([
      { name: "shop", protect: true },
      { name: "marker", protect: true },
    ]);
  });
});
