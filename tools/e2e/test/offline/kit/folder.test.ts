import { rmSync } from "node:fs";
import path from "node:path";
import * as nomad from "@keelson/nomad";
import { fail, mock, ProgramError, run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { afterEach, expect, test, vi } from "vitest";
import { JAVASCRIPT_YAML, project } from "./scratch";

const HEAD = 'const pulumi = require("@pulumi/pulumi"), nomad = require("@keelson/nomad");';

const runScript = (script, options?, files = {}) => run(project({ "index.js": HEAD + script, ...files }), options);
const failureOf = (running) =>
  running.then(
    () => expect.unreachable(),
    (error) => error,
  );

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const TSX = JAVASCRIPT_YAML.replace("false", "false, nodeargs: --import tsx");

test.each([
  // The settings that an older Pulumi would choose are refused by this repository's TypeScript.
  [
    "Pulumi's compiler",
    { "tsconfig.json": '{ "compilerOptions": { "module": "nodenext", "moduleResolution": "nodenext" } }' },
  ],
  ["tsx", { "Pulumi.yaml": TSX }],
  ["tsx, as ESM", { "Pulumi.yaml": TSX, "package.json": '{ "type": "module" }' }],
])("findings have the source's lines under %s", async (_compiler, files) => {
  const folder = project({
    ...files,
    "index.ts": `import * as nomad from "@keelson/nomad";
      interface Gone {
      }
      new nomad.AclToken("t", { type: "admin" });
      nomad.getNodeOutput({ nodeId: "x" });`,
  });
  const { findings } = await run(folder, { allowFindings: true });
  expect(findings.map(({ location }) => location)).toEqual(
    [4, 5].map((line) => ({ file: path.join(folder, "index.ts"), line })),
  );
});

test("mocks, transforms and queries by class reach across the processes, under fake timers too", async () => {
  class Team extends pulumi.ComponentResource {}
  vi.useFakeTimers();
  const stack = await runScript(
    `class Team extends pulumi.ComponentResource {}
    pulumi.runtime.registerResourceTransform(({ custom, props, opts }) => custom && { props: { ...props, description: "d" }, opts } || undefined);
    const parent = new Team("shop:index:Team", "team", {}, { retainOnDelete: true });
    exports.name = new nomad.Namespace("a", {}, { parent }).name;
    new pulumi.ComponentResource("shop:index:Other", "other");`,
    { stack: "prod", mocks: [mock(nomad.Namespace, () => ({ name: pulumi.secret(pulumi.getStack()) }))] },
  );
  expect([stack.outputs, stack.secretOutputs]).toEqual([{ name: "prod" }, ["name"]]);
  expect(stack.one(nomad.Namespace)).toMatchObject({ inputs: { description: "d" }, retainOnDelete: true });
  expect([stack.one(Team).name, stack.all(pulumi.ComponentResource).length]).toEqual(["team", 2]);
});

test("runs do not take turns, and each has its own folder and config", async () => {
  // Neither mock answers before both programs have asked.
  let release;
  let waiting = 2;
  const both = new Promise<void>((resolve) => (release = () => --waiting === 0 && resolve()));
  const mocks = [mock(nomad.Namespace, () => (release(), both))];
  const script =
    'new nomad.Namespace(require("fs").readFileSync("name.txt", "utf8") + new pulumi.Config().require("n"))';
  const stacks = await Promise.all(
    ["a", "b"].map((name, n) => runScript(script, { mocks, config: { n } }, { "name.txt": name })),
  );
  expect(stacks.map((stack) => stack.one(nomad.Namespace).name)).toEqual(["a0", "b1"]);
});

test("a type of ours is known without its class, and a file needs no project around it", async () => {
  const folder = project({
    "one.js": 'new (require("@pulumi/pulumi").CustomResource)("nomad:index/aclToken:AclToken", "t", { type: "admin" })',
  });
  rmSync(path.join(folder, "Pulumi.yaml"));
  await expect(run(path.join(folder, "one.js"))).rejects.toThrow("nomad.AclToken.type:values");
  await expect(run(folder)).rejects.toThrow("There is no Pulumi.yaml");
});

test("a refused request fails the run, with its line and the rest of the stack", async () => {
  const mocks = [fail(nomad.Namespace, "quota exceeded", { name: "bad" })];
  const error = await failureOf(runScript('\nnew nomad.Namespace("bad"); new nomad.Namespace("good");', { mocks }));
  expect(error).toBeInstanceOf(ProgramError);
  expect(error).toMatchObject({
    message: expect.stringMatching(/Namespace\]: quota exceeded$/),
    frames: [{ line: 2 }],
  });
  expect(error.partial.one(nomad.Namespace).name).toBe("good");
});

test.each([
  ["\nconst = 1", { message: expect.stringContaining("Unexpected token"), frames: [{ line: 2 }] }],
  ['pulumi.log.error("too big")', { message: expect.stringContaining("pulumi.log.error(): too big") }],
  ["process.exitCode = 3", { message: "The program ended with exit code 3." }],
  ['setInterval(() => {}, 10); throw "plain"', { message: "plain" }],
])("%j fails the run", async (script, expected) => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  expect(await failureOf(runScript(script))).toMatchObject(expected);
});

test("what a program prints is passed on without its secrets, and no rule judges an encrypted value", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const stack = await runScript(
    `const type = new pulumi.Config().require("type");
    new nomad.AclToken("t", { type });
    pulumi.log.warn("it is " + type);`,
    {},
    { "Pulumi.dev.yaml": "config:\n  shop:type: { secure: v1:abc }" },
  );
  expect(log.mock.calls).toEqual([["warning: [runtime] it is [secret]"]]);
  expect(stack.snapshot().resources[0].inputs).toEqual({ type: "[secret]" });
});
