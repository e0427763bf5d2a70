import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { jobspec } from "@keelson/nomad/jobspec";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { valueOf } from "./outputs";
import { randomJob } from "./random-jobs";

const require = createRequire(__filename);
const { convertJob } = require("@keelson/nomad/convert/convert");

/** Runs a converted module, which has no types in it, with this in place of `jobspec`. */
function evaluate(source: string, build: (job: any) => any = (job) => job, secrets: Record<string, string> = {}) {
  class Config {
    requireSecret = (key: string) => pulumi.secret(secrets[key]);
  }
  const body = source.replace(/^(import .*\n)+/, "").replace("export default", "return");
  return new Function("jobspec", "pulumi", body)(build, { Config, interpolate: pulumi.interpolate });
}

const rebuilt = async (source: string, secrets?: Record<string, string>) =>
  JSON.parse(await valueOf(evaluate(source, jobspec, secrets).jobspec)).Job;

const TASK = { Name: "app", Driver: "exec", Config: { command: "a" } };
const jobWith = (task: object, group: object = {}, job: object = {}) => ({
  ID: "web",
  TaskGroups: [{ Name: "g", Tasks: [{ ...TASK, ...task }], ...group }],
  ...job,
});
const convert = (job: object) => convertJob(JSON.stringify({ Job: job }));
const written = (job: object) => evaluate(convert(job).source);
const PARSED = { Dispatched: false };
const STORED = { ...PARSED, JobModifyIndex: 7, Status: "running" };

test("a random job is the same after the builder, the converter and the builder again", async () => {
  await fc.assert(
    fc.asyncProperty(randomJob, async (job: any) => {
      const first = await valueOf(jobspec(job).jobspec);
      const { source, notes } = convertJob(first);
      expect(notes).toEqual([]);
      expect(await rebuilt(source)).toEqual(JSON.parse(first).Job);
      // Only what was in an `extra` may end up in one.
      expect(source.match(/^.*extra: \{\s+(?!\s|Newer\b).*/gm)).toBeNull();
      expect(source).not.toMatch(/[ \t]$|[^\n\t\P{C}]/mu);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("prints a job as a person would write it", () => {
  const Templates = [{ EmbeddedTmpl: "A=${B}\n`c` \\d\n", DestPath: "local/env", Perms: "0644", Envvars: true }];
  const job = jobWith(
    { Templates, KillTimeout: 90e9, User: "", Leader: false },
    { Count: 0, Meta: null },
    { ...PARSED, Name: "web" },
  );
  expect(convert(job).source).toBe(`import { jobspec } from "@keelson/nomad/jobspec";

export default jobspec({
  id: "web",
  groups: [
    {
      name: "g",
      count: 0,
      tasks: [
        {
          name: "app",
          driver: "exec",
          config: { command: "a" },
          killTimeout: "1m30s",
          templates: [
            {
              data: \`A=\\\${B}
\\\`c\\\` \\\\d
\`,
              destination: "local/env",
              env: true,
            },
          ],
        },
      ],
    },
  ],
});
`);
});

describe("filler", () => {
  test("is a default in a stored job, which in a parsed one is the author's", () => {
    const job = (origin: object) => jobWith({}, { Count: 1 }, { Type: "service", Priority: 50, ...origin });
    expect(written(job(STORED))).toEqual(written(jobWith({})));
    expect(written(job(PARSED))).toMatchObject({ type: "service", priority: 50, groups: [{ count: 1 }] });
  });

  test("is what a newer server adds", () => {
    const implied = (name: string, RTarget: string) => ({ LTarget: `\${attr.${name}}`, Operand: "semver", RTarget });
    const task = {
      Identity: { Name: "default", Audience: ["nomadproject.io"], Env: false, ServiceName: "", TTL: 0 },
      Services: [{ Name: "web-g-app", Cluster: "default", TaskName: "app", Kind: "" }],
      Constraints: [implied("consul.version", ">= 1.8.0")],
    };
    const Constraints = [implied("nomad.version", ">= 1.7.0-a"), implied("plugins.cni.version.bridge", ">= 0.4.0")];
    const [group] = written(jobWith(task, { Networks: [{ Mode: "bridge" }], Constraints }, STORED)).groups;
    expect(group).toEqual({
      name: "g",
      // Nothing in this group has an identity, so the author wrote this one.
      constraints: [{ attribute: "${attr.nomad.version}", operator: "semver", value: ">= 1.7.0-a" }],
      network: { mode: "bridge" },
      tasks: [{ name: "app", driver: "exec", config: { command: "a" }, services: [{}] }],
    });
  });
});

describe("what has no property goes in extra", () => {
  test.each([
    [{ Newer: false, Kind: "" }, { extra: { Newer: false } }],
    [{ RestartPolicy: { Mode: "newer" } }, { restart: { extra: { Mode: "newer" } } }],
    [{ Lifecycle: { Hook: "newer" } }, { extra: { Lifecycle: { Hook: "newer" } } }],
    [{ Config: { command: "a", args: [80] } }, { config: { command: "a", extra: { args: [80] } } }],
    [
      { Driver: "docker", Config: { image: "a", labels: { a: "b" }, port_map: [{ a: 1 }] } },
      { driver: "docker", config: { image: "a", extra: { labels: { a: "b" }, port_map: [{ a: 1 }] } } },
    ],
  ])("%j", (task, expected) => {
    const [converted] = written(jobWith(task, {}, PARSED)).groups[0].tasks;
    expect(converted).toEqual({ name: "app", driver: "exec", config: { command: "a" }, ...expected });
  });

  test("and what cannot be kept is named", () => {
    const json = JSON.stringify(jobWith({ Driver: "qemu", Config: { a: null, b: 1 } })).replace(
      ":1}",
      ":9007199254740993}",
    );
    expect(convertJob(json).notes).toEqual([
      "Job.TaskGroups[0].Tasks[0].Config.a could not be kept as it is.",
      "Job.TaskGroups[0].Tasks[0].Config.b could not be kept as it is.",
    ]);
  });
});

test("credentials come from config, and appear nowhere", async () => {
  const job = jobWith(
    {
      Driver: "docker",
      Config: { image: "a", auth: [{ password: "hunter1" }] },
      Env: {
        DB_PASSWORD: "hunter2",
        DB_URL: "postgres://app:hunter2@db/`a`",
        TOKEN_FILE: "a",
        API_TOKEN: "${NOMAD_TOKEN}",
      },
      Templates: [{ DestPath: "a", EmbeddedTmpl: 'A=${B}\nAPI_KEY="hunter3"\nTOKEN={{ .token }}\n' }],
    },
    {},
    { VaultToken: "hunter4" },
  );
  const { source, notes } = convert(job);
  expect([source, ...notes].join()).not.toContain("hunter");
  const secrets = {
    webAppPassword: "hunter1",
    webAppDbPassword: "hunter2",
    webAppApiKey: "hunter3",
    webVaultToken: "hunter4",
  };
  expect(notes.map((note: string) => note.split(" ").at(-1))).toEqual(Object.keys(secrets));
  expect(await rebuilt(source, secrets)).toEqual(job);
});

test("the work for 500 groups is in proportion to their number", () => {
  function work(count: number) {
    const TaskGroups = Array.from({ length: count }, (_, index) => ({
      Name: `g${index}`,
      Tasks: [{ ...TASK, Env: { TOKEN: `t${index}` } }],
    }));
    const { stdout } = spawnSync(process.execPath, [path.join(__dirname, "count-calls.js")], {
      input: JSON.stringify({ ID: "web", TaskGroups, ...STORED }),
      encoding: "utf8",
    });
    return Number(stdout);
  }
  const [small, large] = [work(50), work(500)];
  expect(large / small).toBeGreaterThan(5);
  expect(large / small).toBeLessThan(10.5);
});

test.each([
  ['{"ID": "web",\n"Token": hunter2}', /^This is not valid JSON( at line 2)?\.$/],
  ['{"ID": "web",\n"A": 1,}', "This is not valid JSON at line 2."],
  ['[{"ID": "web"}]', "This is a list, not a job."],
  ['{"name": "a-package"}', "This is not a job: it has no ID and no TaskGroups."],
  ['{"job": {"web": {}}}', "This is HCL in JSON syntax."],
  [JSON.stringify(jobWith({ KillTimeout: "5s" })), "Job.TaskGroups[0].Tasks[0].KillTimeout must be a whole number"],
  [JSON.stringify(jobWith({}, { Name: undefined })), "Each of the job's groups needs a Name."],
  [JSON.stringify(jobWith({}, {}, { ParentID: "web" })), "This is one run of a periodic or parameterized job."],
  [JSON.stringify(jobWith({ Env: { ["__proto__"]: "a" } })), "env has the key __proto__"],
  [`{"ID": "web", "A": ${"[".repeat(5000)}${"]".repeat(5000)}}`, "nested at most 100 deep"],
])("what is no job gets an error that names the cause: %#", (json, message) => {
  expect(() => convertJob(json)).toThrow(message);
});

describe("the command", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "keelson-convert-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const bin = require.resolve("@keelson/nomad/bin/keelson-nomad-convert");
  const command = (args: string[], input?: string) =>
    spawnSync(process.execPath, [bin, ...args], { cwd: folder, input, encoding: "utf8", env: { PATH: folder } });
  const job = jobWith({ User: "é" });

  test("reads standard input, and a file as PowerShell saves it", () => {
    const json = JSON.stringify(job, undefined, 2);
    writeFileSync(path.join(folder, "job.json"), `\ufeff${json.replaceAll("\n", "\r\n")}`, "utf16le");
    const expected = { status: 0, stdout: convert(job).source, stderr: "" };
    expect(command([], json)).toMatchObject(expected);
    expect(command(["job.json"])).toMatchObject(expected);
  });

  test.each([
    [["-"], 'job "web" {}', "takes the nomad command, which is not on the PATH"],
    [["-var", "a=b", "-"], "{}", "-var and -var-file apply only to HCL"],
    [["missing.json"], "", "no such file or directory, open 'missing.json'"],
  ])("%j fails with the cause", (args, input, message) => {
    expect(command(args, input)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  });
});
