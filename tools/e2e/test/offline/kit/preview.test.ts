import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { JAVASCRIPT_YAML, project } from "./scratch";

const BIN = require.resolve("@keelson/testing/dist/bin/keelson-preview.js");
const HEAD = 'const pulumi = require("@pulumi/pulumi"), nomad = require("@keelson/nomad");';

function preview(program, args: string[] = [], files = {}) {
  const cwd = project({ "index.js": HEAD + program, ...files });
  return { cwd, ...spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8" }) };
}

test("prints a tree, outputs and counts, and writes a graph", () => {
  const { cwd, status, stdout, stderr } = preview(
    `const team = new pulumi.ComponentResource("shop:index:Team", "team");
    const namespace = new nomad.Namespace("shop", { name: "shop" }, { parent: team, protect: true });
    namespace.id.apply(() => setTimeout(() => new nomad.AclToken("ci", { type: "management" }, { dependsOn: namespace }), 5));
    exports.dryRun = pulumi.runtime.isDryRun();`,
    ["--graph", "graph.mmd"],
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toBe(`shop (stack dev)
├─ ci  nomad:index/aclToken:AclToken
└─ team  shop:index:Team
   └─ shop  nomad:index/namespace:Namespace  (protected)

Outputs
  dryRun: true

3 resources (2 nomad, 1 component), 0 findings.
This is what the program declares, with made-up computed values. It is not a diff against deployed state.
`);
  expect(readFileSync(path.join(cwd, "graph.mmd"), "utf8")).toMatch(
    /^flowchart RL\n[^]*r0 --> r1\n[^]*r1 -\. parent \.-> r2\n/,
  );
});

test("a finding gives exit code 1, unless it is waived", () => {
  const program =
    '\nnew nomad.AclToken("a", { type: "admin" }); new nomad.AclPolicy("b", { name: "b b", rulesHcl: " " });';
  const { status, stdout } = preview(program, ["--waive", "nomad.AclPolicy.name:pattern"]);
  expect(status).toBe(1);
  expect(stdout).toContain('index.js:2: error: nomad:index/aclToken:AclToken "a"\n  type: "admin" is not allowed.');
  expect(stdout).toContain("1 error, 0 warnings.");
});

test("no secret reaches the JSON, the log or an error", () => {
  const { status, stdout, stderr } = preview(
    `const token = new pulumi.Config().require("token");
    new nomad.Namespace("n-" + token, { description: token });
    const { items } = new nomad.Variable("v", { path: "p", items: { key: "hunter2" } });
    console.log("literal hunter2 and", token);
    items.apply(() => setTimeout(() => pulumi.secret("hunter3").apply((text) => { throw new Error("bad " + text); }), 5));`,
    ["--json", "--config", "token=hunter1"],
    { "Pulumi.dev.yaml": "config:\n  shop:token: { secure: v1:hunter0 }" },
  );
  expect(status).toBe(2);
  expect(stdout + stderr).not.toContain("hunter");
  expect(stderr).toBe("literal [secret] and [secret]\nerror: bad [secret]\n    at index.js:5\n");
  expect(JSON.parse(stdout)).toMatchObject({
    project: "shop",
    resources: { length: 2 },
    error: { message: "bad [secret]" },
  });
});

test.each([
  [
    'new pulumi.Config().require("size")',
    [],
    "'shop:size'. Set it in Pulumi.dev.yaml, or pass --config shop:size=VALUE.",
  ],
  ["", ["--stack", "prod"], "There is no Pulumi.prod.yaml. The stacks are: dev."],
  ["for (;;);", ["--timeout", "0.5"], "stopped after 0.5 s"],
  ["exports.a = new Promise(() => {})", [], "waits for a promise that nothing will resolve"],
  ['console.log("hunter2"); process.exit(3)', [], "exit code 3. What it printed is not shown"],
  ['new pulumi.StackReference("net").getOutputValue("id")', [], 'the output "id" of the stack "net", which is unknown'],
  ["", ["--mocks", "gone.js"], "gone.js, does not exist"],
  ["", ["--mocks", "package.json"], "exports none of mocks, otherPackages and stackReferences"],
  ["", ["--timeout", "soon"], "Give a number of seconds"],
  ["", ["--graph", "index.js"], "would overwrite"],
])("%s %j gives exit code 2 and the cause", (program, args, message) => {
  const { cwd, status, stderr } = preview(program, ["--graph", "graph.mmd", ...args], { "Pulumi.dev.yaml": "" });
  expect(stderr).toContain(message);
  expect([status, existsSync(path.join(cwd, "graph.mmd"))]).toEqual([2, false]);
});

test("no secret reaches a name, a key, an id, a plain output or a parser's message", () => {
  const { status, stdout, stderr } = preview(
    `const [a, b, c] = ["hunter2-a", "hunter2-b", "hunter2-c"];
    pulumi.secret({ a }).apply((value) => void new nomad.Namespace("n-" + value.a, { meta: { [a]: "x" } }));
    nomad.Namespace.get("old", pulumi.secret(Promise.resolve(b)));
    new nomad.Variable("v", { path: "p", items: { c } });
    pulumi.secret("cret").apply((end) => "se" + end + "-derived").apply((text) => void new nomad.Namespace(text));
    pulumi.secret('{"password": hunter2-d, "and": "more"}').apply((text) => {
      try { JSON.parse(text); } catch (error) { console.log(error.message); }
    });
    new pulumi.Config().getSecret("plain");
    console.log(new pulumi.Config().get("plain"));
    exports.url = "https://me:" + c + "@host";
    exports.pin = new pulumi.Config().requireNumber("pin");`,
    ["--json", "--graph", "graph.mmd", "--config", "pin=90210", "--config", "plain=hunter2-e"],
    { "Pulumi.dev.yaml": "config:\n  shop:pin: { secure: v1:abc }" },
  );
  expect([status, stdout + stderr]).toEqual([0, expect.not.stringMatching(/hunter|derived|90210/)]);
  expect(stderr).toContain("is not valid JSON");
  expect(JSON.parse(stdout)).toMatchObject({
    resources: [{ name: "[secret]" }, { name: "n-[secret]" }, { id: "[secret]" }, { name: "v" }],
    outputs: { url: "https://me:[secret]@host", pin: "[secret]" },
  });
});

test("what a program prints is withheld when it exits before its secrets are known", () => {
  const { stderr } = preview('pulumi.secret("hunter2"); console.log("hunter2"); process.exit(0)');
  expect([stderr.includes("hunter2"), stderr.includes("not shown")]).toEqual([false, true]);
});

test("running out of memory is named", () => {
  const { status, stderr } = preview("for (const all = []; ; ) all.push(new Array(1e6).fill(1));", [], {
    "Pulumi.yaml": JAVASCRIPT_YAML.replace("false", "false, nodeargs: --max-old-space-size=96"),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("ran out of memory")]);
});

test("--mocks gives mocks and other stacks' outputs, and what is not given stays unknown", () => {
  const { stdout, stderr } = preview(
    `exports.name = new nomad.Namespace("a").name;
    const net = new pulumi.StackReference("net");
    Object.assign(exports, { id: net.requireOutputValue("id"), key: net.getOutput("key") });
    exports.path = new nomad.Variable("v", { path: new pulumi.StackReference("other").getOutput("path"), items: {} }).path;`,
    ["--json", "--mocks", "mocks.ts"],
    {
      "Pulumi.yaml": JAVASCRIPT_YAML,
      "mocks.ts": `import { Namespace } from "@keelson/nomad";
        import { mock, type Mock } from "@keelson/testing";
        import { secret } from "@pulumi/pulumi";
        export const mocks: Mock[] = [mock(Namespace, () => (console.log("asked", "hunter2"), { name: "mocked" }))];
        export const stackReferences = { net: { id: "n1", key: secret("hunter2") } };`,
    },
  );
  expect(stderr).toBe("asked [secret]\n");
  expect(JSON.parse(stdout).outputs).toEqual({ name: "mocked", id: "n1", key: "[secret]", path: "[unknown]" });
});

test("a warning fails only under --fail-on warning", () => {
  const files = { "Pulumi.dev.yaml": "config:\n  version: 1.30" };
  const { status, stdout } = preview("", [], files);
  expect(stdout).toContain("Pulumi.dev.yaml:2: warning: config\n  shop:version: Pulumi reads 1.30 as 1.3.");
  expect([status, preview("", ["--fail-on", "warning"], files).status]).toEqual([0, 1]);
});

test("--help gives the exit codes", () => {
  expect(preview("", ["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/exit code is 0/) });
});
