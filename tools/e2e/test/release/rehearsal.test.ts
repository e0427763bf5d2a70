/** The steps of docs/contributing/releasing.md, on a copy of this repository. Each test goes on from the one before. */
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launch, Project, Registry } from "@keelson/harness";

const scratch = mkdtempSync(path.join(tmpdir(), "keelson-release-"));
let registry: Registry;
let repository: Project;
let user: Project;

beforeAll(async () => {
  registry = await Registry.startIn(scratch);
  repository = await Project.copyOfWorkspace(path.join(scratch, "repository"), registry);
  user = new Project(path.join(scratch, "user"), registry);
  user.write("package.json", "{}");
  if (existsSync(path.join(repository.folder, ".changeset/pre.json"))) await changeset("pre", "exit");
});

afterAll(async () => {
  await registry?.stop();
  rmSync(scratch, { recursive: true, force: true });
});

const changeset = (...args: string[]) => repository.run("npx", "changeset", ...args);
const manifestOf = (name: string) => JSON.parse(repository.read(`packages/${name}/package.json`));
const names = () => readdirSync(path.join(repository.folder, "packages"));
const releaseOf = (name: string) => `@keelson/${name}@${manifestOf(name).version}`;
const tags = async () => (await repository.run("git", "tag", "--points-at", "HEAD")).split("\n").filter(Boolean).sort();
const distTags = async (name: string) => (await registry.packument(`@keelson/${name}`))["dist-tags"];
const installed = (name: string) => JSON.parse(user.read(`node_modules/@keelson/${name}/package.json`)).version;
const install = (...specs: string[]) => user.run("npm", "install", "--prefer-online", "--ignore-scripts", ...specs);

function addChangeset(id: string, bump: string, packages: string[]) {
  const front = packages.map((name) => `"@keelson/${name}": ${bump}\n`).join("");
  repository.write(`.changeset/${id}.md`, `---\n${front}---\n\nThe note of ${id}.\n`);
}

async function version() {
  await repository.run("npm", "run", "release:version");
  await repository.commit();
  const locked = JSON.parse(repository.read("package-lock.json")).packages;
  for (const name of names()) {
    const { version, dependencies } = manifestOf(name);
    expect(locked[`packages/${name}`]).toMatchObject({ version, ...(dependencies && { dependencies }) });
  }
  // A sibling that came from a registry would mean that a range no longer matches the workspace.
  expect(Object.keys(locked).filter((key) => /node_modules\/@keelson\/[^/]+$/.test(key) && !locked[key].link)).toEqual(
    [],
  );
}

async function runProgram(program: string) {
  user.write("index.js", program);
  const { exitCode, output, requests } = await launch({ cwd: user.folder });
  expect(exitCode, output).toBe(0);
  return requests;
}

const NOMAD_PROGRAM = 'new (require("@keelson/nomad").Namespace)("shop", { name: "shop" });';

test("nothing is published before it is versioned", async () => {
  addChangeset("everything", "patch", names());
  await repository.commit();
  // The publisher itself, without the build that the script begins with.
  const report = await repository.publish(["exec", "tsx", "tools/release/src/cli/publish.ts"]);
  expect(report).toContain("run `npm run release:version`");
  await expect(distTags("utilities")).rejects.toThrow("404");
});

test("a release gives every package a version, a changelog and a tag", async () => {
  await version();
  // An empty changeset that is merged in the meantime holds nothing up.
  addChangeset("empty", "patch", []);
  await repository.commit();
  await repository.publish();
  expect(await tags()).toEqual(names().map(releaseOf).sort());
  for (const name of names()) {
    expect(await distTags(name)).toEqual({ latest: manifestOf(name).version });
    expect(repository.read(`packages/${name}/CHANGELOG.md`)).toContain("The note of everything.");
  }
});

test("a new project installs the packages and runs a program", async () => {
  await install("@pulumi/pulumi@3.248.0", ...names().map((name) => `@keelson/${name}`));
  // Loading the policy pack would start its server.
  const loading = names()
    .filter((name) => name !== "policy")
    .map((name) => `require("@keelson/${name}");`);
  expect(await runProgram([...loading, NOMAD_PROGRAM].join("\n"))).toMatchObject([
    { type: "nomad:index/namespace:Namespace", version: manifestOf("nomad").pulumi.version, inputs: { name: "shop" } },
  ]);
});

test("a new provider and its next plugin version reach a user, and nothing else is released", async () => {
  const upgrade = async (plugin: string, inputs: string[]) => {
    const properties = Object.fromEntries(inputs.map((name) => [name, { type: "string" }]));
    const schema = {
      name: "acme",
      resources: { "acme:index/anvil:Anvil": { inputProperties: properties, properties } },
    };
    user.write("schema.json", JSON.stringify(schema));
    await repository.run("npm", "run", "upgrade", "--", "acme", plugin, path.join(user.folder, "schema.json"));
    await repository.run("npm", "run", "release:check");
    await repository.commit();
    await version();
    await repository.publish();
  };

  await upgrade("1.0.0", ["weight"]);
  expect(await tags()).toEqual(["@keelson/acme@0.1.0"]);
  await install("@keelson/acme");
  const program = 'new (require("@keelson/acme").Anvil)("a", { weight: "1t", finish: "matt" });';
  expect((await runProgram(program)).map(({ inputs }) => inputs)).toEqual([{ weight: "1t" }]);

  await upgrade("1.1.0", ["weight", "finish"]);
  expect(await tags()).toEqual(["@keelson/acme@0.2.0"]);
  await install("@keelson/acme@latest");
  expect(await runProgram(program)).toMatchObject([{ version: "1.1.0", inputs: { weight: "1t", finish: "matt" } }]);
  expect(user.read("node_modules/@keelson/acme/CHANGELOG.md")).toContain("`Anvil.finish`: added");
});

test("a prerelease is published under its own tag", async () => {
  const { latest } = await distTags("nomad");
  await changeset("pre", "enter", "next");
  addChangeset("preview", "minor", ["nomad"]);
  await version();
  await repository.publish();
  const next = manifestOf("nomad").version;
  expect(next).toMatch(/-next\.0$/);
  expect(await distTags("nomad")).toEqual({ latest, next });
  // The policy pack brings the provider packages along.
  expect(await tags()).toEqual([releaseOf("nomad"), releaseOf("policy")]);
  await changeset("pre", "exit");
});

test("an interrupted publish leaves what can be installed, and is resumed", async () => {
  addChangeset("runtime", "major", ["utilities"]);
  await version();
  const before = await distTags("rancher2");

  await registry.restart({ refusing: "@keelson/rancher2" });
  await expect(repository.publish()).rejects.toThrow(/E40[13]/);
  expect(await distTags("rancher2")).toEqual(before);
  expect(await tags()).toEqual([]);
  await install("@keelson/nomad@latest");
  expect(installed("nomad")).toBe(manifestOf("nomad").version);
  expect(await runProgram(NOMAD_PROGRAM)).toHaveLength(1);

  await registry.restart();
  const resumed = await repository.publish();
  expect(resumed).toContain(`${releaseOf("nomad")} is already published.`);
  expect(resumed).toContain(`Published ${releaseOf("rancher2")} as latest.`);
  expect(await tags()).toEqual(names().map(releaseOf).sort());
  for (const name of names()) expect((await distTags(name)).latest).toBe(manifestOf(name).version);

  expect(await repository.publish()).not.toMatch(/Published|New tag/);
  await repository.run("npm", "run", "release:check");
});
