import * as nomad from "@keelson/nomad";
import { jobspec } from "@keelson/nomad/jobspec";
import { run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { expect, test } from "vitest";

const task = { name: "app", driver: "docker", config: { image: "nginx" } } as const;
const findingsOf = async (program: () => unknown) =>
  (await run(() => void program(), { allowFindings: true })).findings.map(({ rule, message }) => [rule, message]);

test("a job's outputs follow from its jobspec, in JSON or HCL", async () => {
  const stack = await run(() => {
    const groups = [{ name: "g", count: 3, update: { canary: 1 }, tasks: [task] }];
    new nomad.Job("json", jobspec({ id: "web", name: "Shop", namespace: "shop", datacenters: ["hel-1"], groups }));
    new nomad.Job("hcl", { jobspec: 'job "report" {\n type = "batch"\n task "run" { driver = "exec" }\n}' });
  });
  const [json, hcl] = stack.all(nomad.Job);
  expect([json!.id, hcl!.id]).toEqual(["web", "report"]);
  expect(json!.outputs).toMatchObject({
    name: "web",
    namespace: "shop",
    type: "service",
    datacenters: ["hel-1"],
    deploymentId: "",
    taskGroups: [
      {
        name: "g",
        count: 3,
        tasks: [{ name: "app", driver: "docker" }],
        updateStrategies: [{ canary: 1, healthyDeadline: "5m0s" }],
      },
    ],
  });
  expect(hcl!.outputs).toMatchObject({
    namespace: "default",
    type: "batch",
    datacenters: ["*"],
    taskGroups: [{ name: "run", count: 1, tasks: [{ name: "run", driver: "exec" }], updateStrategies: [] }],
  });
});

test("tokens, variables and volumes agree with their inputs", async () => {
  const stack = await run(() => {
    const role = new nomad.AclRole("r", { name: "staff", policies: [{ name: "read" }] });
    new nomad.AclToken("t", { type: "client", roles: [{ id: role.id }] });
    new nomad.Variable("v", { path: "app/db", items: { a: "b" } });
    const capabilities = [{ accessMode: "single-node-writer", attachmentMode: "file-system" }];
    new nomad.CsiVolume("c", { volumeId: "data", pluginId: "cinder", capacityMin: "2GiB", capabilities });
  });
  const token = stack.one(nomad.AclToken);
  expect(token.outputs).toMatchObject({ accessorId: token.id, expirationTime: "", roles: [{ name: "staff" }] });
  expect(stack.one(nomad.Variable).id).toBe("app/db@default");
  expect(stack.one(nomad.CsiVolume)).toMatchObject({
    id: "data",
    outputs: { capacity: 2 ** 31, capacityMin: "2.0 GiB", capacityMaxBytes: 0 },
  });
});

test("a finding names its place, and nothing of a secret job", async () => {
  const mounting = (volume: pulumi.Input<string>) => () => {
    const tasks = [{ ...task, volumeMounts: [{ volume, destination: "/" }] }];
    new nomad.Job("web", jobspec({ id: "web", groups: [{ name: "g", tasks }] }));
  };
  const rule = "nomad/job-undeclared-volume";
  expect(await findingsOf(mounting("data"))).toEqual([
    [rule, 'Group "g", task "app" mounts the volume "data", which its group lacks.'],
  ]);
  expect(await findingsOf(mounting(pulumi.secret("data")))).toEqual([
    [rule, "Group [secret], task [secret] mounts the volume [secret], which its group lacks."],
  ]);
});

test("a made-up part of a job is not judged, and the rest is", async () => {
  const findings = await findingsOf(() => {
    const { name } = nomad.getNodeOutput({ nodeId: nomad.getNodesOutput({}).nodes[0]!.id });
    const tasks = [{ ...task, services: [{ port: name }], resources: { memory: 1 } }];
    new nomad.Job("web", jobspec({ id: "web", groups: [{ name: "g", tasks }] }));
  });
  expect(findings.map(([rule]) => rule)).toEqual(["nomad/job-resources"]);
});

test.each(['job "web" {\n task "t" { driver = "exec" }\n}', "not read"])(
  "a parsed job has no finding: %j",
  async (hcl) => {
    const program = () => new nomad.Job("web", { jobspec: nomad.getJobParserOutput({ hcl }).json, json: true });
    expect(await findingsOf(program)).toEqual([]);
  },
);

test("renaming a job's resource is an error, since the old one's deletion would stop the job", async () => {
  const program = (name: string) => () =>
    void new nomad.Job(name, jobspec({ id: "web", groups: [{ name: "g", tasks: [task] }] }));
  const { findings } = await run(program("shop"), { from: await run(program("web")), allowFindings: true });
  expect(findings.filter(({ severity }) => severity === "error")).toMatchObject([
    { message: expect.stringContaining("same job id") },
  ]);
});
