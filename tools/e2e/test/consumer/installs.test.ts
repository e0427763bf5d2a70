import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  WORKSPACE_ROOT,
  Registry,
  OFFICIAL_NAMES,
  type ProjectOptions,
  temporaryFolder,
  UserProject,
} from "@keelson/harness";
import { pack, publicPackages } from "@keelson/release";
import {
  expectClosureToRunElsewhere,
  expectCompiledBy,
  expectJavaScriptToRun,
  expectTestingToWork,
  pluginVersion,
  PROGRAM,
  PROJECT_TYPESCRIPT,
  requestsOf,
} from "./expectations";

const PULUMI = "@pulumi/pulumi@3.248.0";
const providers = Object.entries(OFFICIAL_NAMES);
const scratch = temporaryFolder();
let tarballs: Record<string, string>;
let registry: Registry | undefined;

beforeAll(() => {
  tarballs = pack(path.join(scratch, "artifacts"));
});
afterAll(async () => {
  await registry?.stop();
  rmSync(scratch, { recursive: true });
});

const ownTarballs = () => [...providers.map(([id]) => tarballs[`@keelson/${id}`]), tarballs["@keelson/testing"]];
const aliasedTarballs = () => [
  ...providers.map(([id, official]) => `${official}@file:${tarballs[`@keelson/${id}`]}`),
  tarballs["@keelson/testing"],
];

/** Commits the working tree to a new repository, so that changes not yet committed are tested too. */
async function repositoryOfWorkingTree() {
  const GIT_DIR = path.join(scratch, "keelson.git");
  await execa("git", ["init", "--bare", GIT_DIR]);
  const git = execa({ cwd: WORKSPACE_ROOT, env: { GIT_DIR, GIT_WORK_TREE: WORKSPACE_ROOT } });
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.com commit --no-gpg-sign --no-verify --message snapshot`;
  return `git+${pathToFileURL(GIT_DIR)}`;
}

/** Unlike a tarball, a published package has @keelson/utilities beside it, where pnpm hides it from the project. */
async function addAliasesFromRegistry(project: UserProject) {
  registry = await Registry.startIn(scratch);
  project.write(".npmrc", registry.npmrc);
  for (const { dist } of publicPackages()) {
    await project.run("npm", "publish", dist, "--tag=latest", `--registry=${registry.url}`);
  }
  await project.add(...providers.map(([id, official]) => `${official}@npm:@keelson/${id}`), "@keelson/testing");
}

interface Route extends ProjectOptions {
  name: string;
  install(project: UserProject): Promise<unknown>;
}

const ROUTES: Route[] = [
  { name: "tarballs with npm", scope: "@keelson", install: (project) => project.add(...ownTarballs()) },
  { name: "aliased tarballs with npm", install: (project) => project.add(...aliasedTarballs()) },
  { name: "aliased tarballs with pnpm", manager: "pnpm", install: (project) => project.add(...aliasedTarballs()) },
  { name: "a registry, aliased, with pnpm", manager: "pnpm", install: addAliasesFromRegistry },
  {
    name: "git with npm",
    scope: "keelson",
    install: async (project) => project.run("npm", "install", await repositoryOfWorkingTree()),
  },
];

describe.each(ROUTES)("from $name", (route) => {
  let project: UserProject;

  beforeAll(async () => {
    project = new UserProject(path.join(scratch, route.name), route);
    await project.add(PULUMI, "official-rancher2@npm:@pulumi/rancher2@13.0.0");
    await route.install(project);
  });

  test("Pulumi can find each plugin in a package.json under node_modules", () => {
    const modules = path.join(project.folder, "node_modules");
    const plugins = readdirSync(modules, { recursive: true, encoding: "utf8" })
      .filter((file) => path.basename(file) === "package.json" && /nomad|openstack|rancher2|upcloud/.test(file))
      .map((file) => JSON.parse(readFileSync(path.join(modules, file), "utf8")).pulumi);
    for (const [name] of providers) {
      expect(plugins).toContainEqual(expect.objectContaining({ resource: true, name, version: pluginVersion(name) }));
    }
  });

  test("CommonJS runs, with deep imports", () => expectJavaScriptToRun(project, "commonjs.cjs"));

  test("native ESM runs, with named imports", () => expectJavaScriptToRun(project, "esm.mjs"));

  test("a serialized closure runs in another process", () => expectClosureToRunElsewhere(project));

  test("a unit test and keelson-preview run", () => expectTestingToWork(project));

  test("an esbuild bundle runs", async () => {
    const flags = ["--bundle", "--minify", "--platform=node", "--external:@pulumi/pulumi", "--outfile=bundle.cjs"];
    await project.run("esbuild", "index.ts", ...flags);
    expect(requestsOf(await project.launch("bundle.cjs"))).toEqual(PROGRAM);
  });

  test.each(["official", "ours"])("it shares a process with the official SDK, %s loaded first", async (FIRST) => {
    expect(requestsOf(await project.launch("beside.cjs", { env: { FIRST } }))).toMatchObject({
      project: { version: "13.0.0" },
      space: { version: pluginVersion("rancher2"), inputs: { projectId: "project-id" } },
    });
  });

  test("Pulumi's bundled ts-node and TypeScript 3.8.3 check and run it", () => expectCompiledBy(project, "3.8.3"));

  describe("with the project's TypeScript", () => {
    beforeAll(() => project.add(`typescript@${PROJECT_TYPESCRIPT}`, "@types/node@20.19.43"));

    test("Pulumi's bundled ts-node checks and runs it", () => expectCompiledBy(project, PROJECT_TYPESCRIPT));

    test.each([
      ["node10", "commonjs", ["--skipLibCheck"]],
      ["nodenext", "nodenext", ["esm-types.mts"]],
      ["bundler", "esnext", ["--skipLibCheck"]],
    ])("tsc accepts it under moduleResolution %s", async (resolution, module, extra) => {
      const files = ["index.ts", "testing-types.ts"];
      const flags = [
        "--noEmit",
        "--strict",
        "--target",
        "es2020",
        "--module",
        module,
        "--moduleResolution",
        resolution,
      ];
      expect(await project.run("node", "node_modules/typescript/bin/tsc", ...flags, ...extra, ...files)).toBe("");
    });
  });
});

test("switching by alias leaves a program's source and its requests as they were", async () => {
  const project = new UserProject(path.join(scratch, "switch"));
  await project.add(PULUMI, `typescript@${PROJECT_TYPESCRIPT}`, "@pulumi/openstack@3.15.2", "@pulumi/rancher2@13.0.0");
  const before = requestsOf(await project.launch("switched.ts"));

  await project.add(...aliasedTarballs());
  // As a colleague or a pipeline would, from the lockfile.
  await project.run("npm", "ci", "--ignore-scripts");
  const after = requestsOf(await project.launch("switched.ts"));

  expect(Object.keys(before)).toHaveLength(5);
  expect(before.key.version).toBe("3.15.2");
  const onOurPlugins = Object.entries(before).map(([name, request]) => [
    name,
    { ...request, version: pluginVersion(request.type.split(":")[0]) },
  ]);
  expect(after).toEqual(Object.fromEntries(onOurPlugins));
});
