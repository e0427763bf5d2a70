import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WORKSPACE_ROOT, temporaryFolder, UserProject } from "@keelson/harness";
import { pack, publicPackages } from "@keelson/release";
import {
  expectClosureToRunElsewhere,
  expectCompiledBy,
  expectJavaScriptToRun,
  expectTestingToWork,
  PROJECT_TYPESCRIPT,
} from "../consumer/expectations";

// `npm test` and the consumer suite cover the version in the lockfile.
// The newest @pulumi/pulumi is not pinned: the runtime leans on its internals, so a release that breaks it must show.
const MATRIX = [
  { node: 20, pulumi: "3.142.0" },
  { node: 22, pulumi: "latest" },
  { node: 24, pulumi: "latest" },
];

/** The tests of all that calls Pulumi or starts a process. Checks and the tools only read data. */
const NEAR_PULUMI = [
  "packages/utilities",
  "packages/nomad/test/jobspec",
  ...["runtime", "kit", "components"].map((name) => `tools/e2e/test/offline/${name}`),
];

const PRINT_VERSIONS = `process.versions.node.split(".")[0] + " " + require("@pulumi/pulumi/package.json").version`;
const scratch = temporaryFolder();
const checkout = path.join(scratch, "checkout");
let tarballs: Record<string, string>;

beforeAll(() => {
  tarballs = pack(path.join(scratch, "artifacts"));
  // A copy, with its node_modules and what is built, in which @pulumi/pulumi can be swapped.
  const filter = (file: string) => ![".git", ".nx"].includes(path.relative(WORKSPACE_ROOT, file));
  cpSync(WORKSPACE_ROOT, checkout, { recursive: true, verbatimSymlinks: true, filter });
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(MATRIX)("Node $node with @pulumi/pulumi $pulumi", ({ node, pulumi }) => {
  let nodeBin: string;
  let version: string;

  beforeAll(async () => {
    nodeBin = (await execa(path.join(WORKSPACE_ROOT, ".ci/install-node"), [String(node)])).stdout;
    version = (await execa`npm view @pulumi/pulumi@${pulumi} version`).stdout;
    console.log(`Node ${node}, @pulumi/pulumi ${version}`);
  });

  test("the packages' own tests pass", async () => {
    const run = execa({ cwd: checkout, env: { PATH: nodeBin + path.delimiter + process.env.PATH }, all: true });
    // Forced, because 3.142.0 asks for an older TypeScript than the one that builds the packages.
    await run`npm install --no-save --force --ignore-scripts @pulumi/pulumi@${version}`;
    for (const { id } of publicPackages()) {
      const { stdout } = await run({ cwd: path.join(checkout, "packages", id) })`node --print ${PRINT_VERSIONS}`;
      expect(stdout).toBe(`${node} ${version}`);
    }

    const { exitCode, all } = await run({
      reject: false,
    })`node node_modules/vitest/vitest.mjs run ${NEAR_PULUMI}`;
    expect(exitCode, all).toBe(0);
  });

  describe("in a user's project", () => {
    let project: UserProject;

    beforeAll(async () => {
      project = new UserProject(path.join(scratch, `${node}-${version}`), { scope: "@keelson", nodeBin });
      // The policy pack has a process and a Pulumi of its own.
      const ours = Object.values(tarballs).filter((file) => file !== tarballs["@keelson/policy"]);
      await project.add(`@pulumi/pulumi@${version}`, `typescript@${PROJECT_TYPESCRIPT}`, ...ours);
      expect(await project.run("node", "--print", PRINT_VERSIONS)).toBe(`${node} ${version}`);
    });

    test("TypeScript is checked and runs", () => expectCompiledBy(project, PROJECT_TYPESCRIPT));
    test("CommonJS runs", () => expectJavaScriptToRun(project, "commonjs.cjs"));
    test("native ESM runs", () => expectJavaScriptToRun(project, "esm.mjs"));
    test("a serialized closure runs in another process", () => expectClosureToRunElsewhere(project));
    test("a unit test and keelson-preview run", () => expectTestingToWork(project));
  });
});
