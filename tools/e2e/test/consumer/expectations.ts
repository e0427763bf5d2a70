import { expect } from "vitest";
import { type Launch, WORKSPACE_ROOT, type UserProject } from "@keelson/harness";
import { readManifest } from "@keelson/release";

/** The TypeScript that Pulumi's project template installs. */
export const PROJECT_TYPESCRIPT = "5.9.3";

export const pluginVersion = (id: string) => readManifest(`${WORKSPACE_ROOT}/packages/${id}`).pulumi?.version;

/** The requests of a run that must have succeeded, by resource name or function token. */
export function requestsOf({ exitCode, output, requests }: Launch) {
  expect(exitCode, output).toBe(0);
  return Object.fromEntries(
    requests.map(({ name, type, version, inputs }) => [name ?? type, { type, version, inputs }]),
  );
}

const request = (id: string, type: string, inputs: object) => ({ type, version: pluginVersion(id), inputs });

export const KEY = request("openstack", "openstack:compute/keypair:Keypair", { name: "deploy", region: "north" });

/** What programs/index.ts sends. */
export const PROGRAM = {
  cluster: request("nomad", "pulumi:providers:nomad", { skipVerify: "false" }),
  job: request("nomad", "nomad:index/job:Job", { jobspec: expect.stringContaining('"nginx"'), json: true }),
  policy: request("nomad", "nomad:index/aclPolicy:AclPolicy", { rulesHcl: expect.stringContaining('namespace "web"') }),
  network: request("openstack", "openstack:networking/network:Network", {}),
  key: KEY,
  "openstack:images/getImage:getImage": request("openstack", "openstack:images/getImage:getImage", { name: "debian" }),
  server: request("openstack", "openstack:compute/instance:Instance", {
    keyPair: "deploy",
    imageName: "debian",
    networks: [{ uuid: "network-id" }],
  }),
  project: request("rancher2", "rancher2:index/project:Project", { clusterId: "local" }),
  disk: request("upcloud", "upcloud:index/storage:Storage", { title: "data", zone: "fi-hel1", size: 10 }),
};

export async function expectCompiledBy(project: UserProject, typescript: string) {
  const run = await project.launch("compiler.ts");
  expect(requestsOf(run)).toEqual(PROGRAM);
  expect(run.output).toContain(`Compiled by TypeScript ${typescript}.`);
}

export async function expectJavaScriptToRun(project: UserProject, program: "commonjs.cjs" | "esm.mjs") {
  expect(requestsOf(await project.launch(program))).toEqual({ key: KEY });
}

export async function expectClosureToRunElsewhere(project: UserProject) {
  requestsOf(await project.launch("closure.cjs"));
  const result = await project.run("node", "--print", 'JSON.stringify(require("./serialized.cjs").handler())');
  expect(JSON.parse(result)).toEqual({
    root: "Namespace",
    namespace: "Instance",
    file: "Job",
    config: true,
    output: "deploy",
    class: "function",
  });
}

export async function expectTestingToWork(project: UserProject) {
  expect(await project.run("node", "--test-reporter=tap", "unit-test.mjs")).toContain("# pass 1");
  const preview = await project.run("./node_modules/.bin/keelson-preview", "index.ts").catch(({ stdout }) => stdout);
  // The program's server lacks a flavor, which shows that the installed package's checks are found.
  expect(preview).toContain("rule: openstack/server-without-flavor");
  for (const name of ["cluster", "policy", "server", "disk"]) expect(preview).toContain(name);
}
