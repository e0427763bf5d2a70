import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { throughNomadApi } from "@keelson/harness";
import * as pulumi from "@pulumi/pulumi";
import { execa } from "execa";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { parsedOnly, registered } from "./jobs";
import { newerJob } from "./newer-job";
import { built, hclFileOf, hclOf, nomad, parse, register, routeOf, textOf } from "./support";

const require = createRequire(__filename);
const { convertJob } = require("@keelson/nomad/convert/convert");
const BIN = require.resolve("@keelson/nomad/bin/keelson-nomad-convert");

/** Inside the project, so that the modules find the packages. */
const cache = path.join(__dirname, "../../node_modules/.cache");
mkdirSync(cache, { recursive: true });
const folder = mkdtempSync(path.join(cache, "converted-"));
afterAll(() => rmSync(folder, { recursive: true }));

const modules: string[] = [];
const run = (program: string, ...args: string[]) => execa(program, args, { env: nomad.env, extendEnv: false });

/** The credentials in the HCL jobs, by the keys that the converter gives them. */
const secrets = { "project:dockerTPassword": "hunter2", "project:webAppToken": "hunter2" };
pulumi.runtime.setAllConfig(secrets);

/** Saves a converted module for the type check, runs it, and returns the job that it builds. */
async function jobOf(source: string) {
  const file = path.join(folder, `job${modules.length}.ts`);
  modules.push(file);
  writeFileSync(file, source);
  const exports: any = {};
  const { outputText } = ts.transpileModule(source, { compilerOptions: { module: ts.ModuleKind.CommonJS } });
  new Function("require", "exports", outputText)(require, exports);
  return JSON.parse(await textOf(exports.default.jobspec)).Job;
}

const planned = async (Job: object) => (await nomad.call<any>("POST", routeOf(Job, "/plan"), { Job, Diff: true })).Diff;

test.each(registered)("$id converts from HCL and from the server, and is no change", async ({ id }: any) => {
  const original = await parse(hclOf(id));
  const stored = await register(original);
  const inspected = await run("nomad", "job", "inspect", `-namespace=${stored.Namespace}`, id);
  const parsed = await run("nomad", "job", "run", "-output", hclFileOf(id));
  for (const { stdout } of [parsed, inspected]) {
    const { source, notes } = convertJob(stdout);
    expect(source).not.toContain("extra:");
    expect(notes.join()).not.toContain("could not be kept");
    const Job = await jobOf(source);
    await register(original);
    const diff = await planned(Job);
    expect(diff).toEqual(await planned(original));
    // Nomad calls every scaling policy edited, with no field changed, even against itself.
    expect(diff.Type).toBe(id === "scaling" ? "Edited" : "None");
    // A plan leaves out some fields, such as the job's own update block.
    expect(await register(Job)).toEqual(stored);
  }
});

test.each(parsedOnly)("$id converts to what Nomad parses from its HCL", async ({ id }: any) => {
  const { stdout } = await run(process.execPath, BIN, hclFileOf(id));
  expect(stdout).not.toContain("extra:");
  const [ours, theirs] = await throughNomadApi([await jobOf(stdout), await parse(hclOf(id))], { canonicalize: true });
  expect(ours).toEqual(theirs);
});

test("a job with every newer field converts from the form that the Go API gives it, with or without defaults", async () => {
  const job = await built(newerJob);
  const [expected] = await throughNomadApi([job], { canonicalize: true });
  for (const form of [expected, ...(await throughNomadApi([job]))]) {
    const { source, notes } = convertJob(JSON.stringify(form));
    expect(notes).toEqual([]);
    expect(source).not.toContain("extra:");
    expect(await throughNomadApi([await jobOf(source)], { canonicalize: true })).toEqual([expected]);
  }
});

test.each([
  ["older", "retired fields and a driver's other spellings"],
  ["zeros", "zeros that mean something"],
])("%s, with %s, is no change either", async (id) => {
  const original = await parse(readFileSync(path.join(__dirname, "unusual", `${id}.hcl`), "utf8"));
  const stored = await register(original);
  for (const json of [JSON.stringify(original), (await run("nomad", "job", "inspect", id)).stdout]) {
    const converted = await register(await jobOf(convertJob(json).source));
    // For an exposed check without a port, the server makes up a label.
    const plain = (job: object) => JSON.parse(JSON.stringify(job).replace(/_ck_\w+/g, ""));
    expect(plain(converted)).toEqual(plain(stored));
  }
});

test("the command passes variables to Nomad, and no token of the environment", async () => {
  const [file, vars] = ["-a job.hcl", "live.vars"].map((name) => path.join(folder, name)) as [string, string];
  writeFileSync(vars, 'team = "shop"');
  const body = 'namespace = var.team\ntask "t" { driver = var.driver }';
  writeFileSync(file, `\ufeffvariable "team" {}\nvariable "driver" {}\njob "web" {\n${body}\n}`, "utf16le");
  const options = { env: { ...nomad.env, VAULT_TOKEN: "hunter2" }, extendEnv: false };
  const { stdout } = await execa(process.execPath, [BIN, "-var", "driver=qemu", `-var-file=${vars}`, file], options);
  const TaskGroups = [{ Name: "t", Tasks: [{ Name: "t", Driver: "qemu" }] }];
  expect(await jobOf(stdout)).toEqual({ ID: "web", Namespace: "shop", TaskGroups });
  await expect(run(process.execPath, BIN, file)).rejects.toThrow(/Nomad could not read this.*Unset variable "team"/s);
});

test("every module above type-checks", () => {
  expect(modules.length).toBeGreaterThan(2 * registered.length + parsedOnly.length);
  const program = ts.createProgram(modules, {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.Node20,
    types: [],
  });
  const problems = modules.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
