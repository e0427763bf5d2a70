import { execFileSync } from "node:child_process";
import * as nomad from "@keelson/nomad";
import { jobspec } from "@keelson/nomad/jobspec";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outputOf, valueOf } from "./outputs";

const task = { name: "app", driver: "docker", config: { image: "nginx" } } as const;
const withGroup = (group: object): any => ({ id: "web", groups: [{ name: "g", tasks: [task], ...group }] });
const withTask = (settings: object): any => withGroup({ tasks: [{ ...task, ...settings }] });
const textOf = (job: any) => valueOf(jobspec(job).jobspec);
const taskOf = async (job: any) => JSON.parse(await textOf(job)).Job.TaskGroups[0].Tasks[0];

describe("the result", () => {
  test("is what the Job resource sends", async () => {
    let sent: any;
    await pulumi.runtime.setMocks({
      newResource: ({ inputs }) => ({ id: "web", state: (sent = inputs) }),
      call: () => ({}),
    });
    await valueOf(new nomad.Job("web", jobspec(withTask({ killTimeout: "30s" }))).urn);
    const Tasks = [{ Name: "app", Driver: "docker", Config: { image: "nginx" }, KillTimeout: 30e9 }];
    expect({ ...sent, jobspec: JSON.parse(sent.jobspec) }).toEqual({
      json: true,
      jobspec: { Job: { ID: "web", TaskGroups: [{ Name: "g", Tasks }] } },
    });
  });

  test("has the drivers' names for their newer settings", async () => {
    const docker = { image: "a", cgroupns: "host", containerExistsAttempts: 2, oomScoreAdj: 5 };
    expect((await taskOf(withTask({ config: docker }))).Config).toEqual({
      image: "a",
      cgroupns: "host",
      container_exists_attempts: 2,
      oom_score_adj: 5,
    });
    const config = {
      command: "a",
      workDir: "/",
      cgroupV1Override: { pids: "/a" },
      cgroupV2Override: "/b",
      deniedEnvvars: [],
    };
    expect((await taskOf(withTask({ driver: "raw_exec", config }))).Config).toEqual({
      command: "a",
      work_dir: "/",
      cgroup_v1_override: [{ pids: "/a" }],
      cgroup_v2_override: "/b",
      denied_envvars: [],
    });
  });

  test("has each block's extra as it is written", async () => {
    const extra = { Newer: { on: false } };
    const job = withGroup({
      extra,
      constraints: [{ distinctHosts: true, extra }],
      network: { ports: [{ name: "a", extra }], extra: { MBits: 5, DynamicPorts: [{ Label: "b" }] } },
      tasks: [
        { ...task, config: { image: "a", extra: { port_map: [{ a: 80 }] } }, restart: { extra: { Mode: "newer" } } },
      ],
    });
    expect(JSON.parse(await textOf({ ...job, extra })).Job).toEqual({
      ID: "web",
      ...extra,
      TaskGroups: [
        {
          Name: "g",
          ...extra,
          Constraints: [{ Operand: "distinct_hosts", RTarget: "true", ...extra }],
          Networks: [{ MBits: 5, DynamicPorts: [{ Label: "a", ...extra }, { Label: "b" }] }],
          Tasks: [
            {
              Name: "app",
              Driver: "docker",
              Config: { image: "a", port_map: [{ a: 80 }] },
              RestartPolicy: { Mode: "newer" },
            },
          ],
        },
      ],
    });
  });

  test.each([
    [true, { config: { image: "a", auth: { password: "x" } } }],
    [true, { config: { image: "a", auth: pulumi.output({ password: "x" }) } }],
    [true, { driver: "podman", config: { auth: [{ password: "x" }] } }],
    [true, { artifacts: [{ source: "s3::a", options: { aws_access_key_secret: "x" } }] }],
    [true, { artifacts: [{ source: "https://a", headers: { Authorization: "Bearer x" } }] }],
    [true, { artifacts: [{ source: "https://user:x@example.com/a" }] }],
    [false, { config: { image: "a", auth: { username: "ci", password: "${PASSWORD}" } } }],
    [false, { artifacts: [{ source: "https://example.com:8443/a@b", options: { checksum: "x" } }] }],
  ])("is secret when it holds a credential: %s for %j", async (isSecret, settings) => {
    expect(await pulumi.isSecret(jobspec(withTask(settings)).jobspec)).toBe(isSecret);
  });

  test("does not depend on the order of keys, or on unset ones", async () => {
    const one = withTask({ env: { A: "1", B: "2" }, user: "www" });
    const reordered = {
      user: "www",
      env: { B: "2", C: undefined, A: "1" },
      leader: null,
      config: task.config,
      driver: "docker",
      name: "app",
    };
    expect(await textOf({ groups: [{ tasks: [reordered], name: "g" }], id: "web" })).toBe(await textOf(one));
  });

  test("holds any text as it was given", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("${attr.x}", "$${a}", "%{ if }", '{{ env "A" }}', "constructor"),
    );
    await fc.assert(
      fc.asyncProperty(text, text, async (key, data) => {
        const built = await taskOf(withTask({ env: { [key]: data }, templates: [{ data, destination: "x" }] }));
        expect([Object.entries(built.Env), built.Templates[0].EmbeddedTmpl]).toEqual([[[key, data]], data]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("gives each task the secrets of its group and job", async () => {
    const secrets = (name: string) => [{ name, provider: "nomad", path: name }];
    const job = {
      ...withGroup({ secrets: secrets("group"), tasks: [{ ...task, secrets: secrets("task") }] }),
      secrets: secrets("job"),
    };
    expect((await taskOf(job)).Secrets.map(({ Name }: any) => Name)).toEqual(["task", "group", "job"]);
  });

  test("passes on the config of other drivers as it is written", async () => {
    const config = { someKey: 1.5, snake_key: [{ nested: [true, "x"] }] };
    expect((await taskOf(withTask({ driver: "jexec", config }))).Config).toEqual(config);
  });
});

describe("Outputs", () => {
  test("may stand at every level", async () => {
    const wrap = (value: any): any =>
      outputOf(
        Array.isArray(value)
          ? value.map(wrap)
          : typeof value === "object"
            ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, wrap(each)]))
            : value,
      );
    const job = withGroup({
      network: { ports: [{ name: "http", static: 80 }] },
      volumes: [{ name: "data", type: "host", source: "data" }],
      constraints: [{ distinctHosts: true }],
      vault: { env: false },
      extra: { Newer: [{ on: true }] },
    });
    expect(await textOf(wrap(job))).toBe(await textOf(job));
  });

  test("may choose the driver", async () => {
    const job = withTask({ driver: Promise.resolve("docker"), config: { image: "a", forcePull: true } });
    expect((await taskOf(job)).Config).toEqual({ image: "a", force_pull: true });
  });

  test("make the text secret exactly when one is", async () => {
    const isSecret = (TOKEN: unknown) => pulumi.isSecret(jobspec(withTask({ env: { TOKEN } })).jobspec);
    expect(await isSecret(pulumi.secret("x"))).toBe(true);
    expect(await isSecret(Promise.resolve(pulumi.secret("x")))).toBe(true);
    expect(await isSecret(pulumi.output("x"))).toBe(false);
  });

  test("pass on their dependencies, and that they are unknown", async () => {
    const resource = {};
    const text: any = jobspec(
      withTask({ config: { image: outputOf(undefined, { known: false, resources: [resource] }) } }),
    ).jobspec;
    expect(await text.isKnown).toBe(false);
    expect([...(await text.allResources())]).toEqual([resource]);
  });
});

describe("mistakes", () => {
  const cycle: any = {};
  cycle.self = cycle;
  const deep = Array.from({ length: 200 }).reduce((inner) => ({ inner }), {});
  class Sized {
    get memory() {
      return 512;
    }
  }
  const volume = { name: "v", type: "host", source: "v" };
  const open = (config: unknown) => withTask({ driver: "podman", config });

  test.each([
    [withTask({ kill_timeout: "5s" }), "groups[0].tasks[0].kill_timeout is not a property. Did you mean killTimeout?"],
    [withTask({ template: [] }), "Did you mean templates?"],
    [withTask({ resources: { memoryMB: 1 } }), "Did you mean memory?"],
    [{ id: "web", taskGroups: [] }, "Did you mean groups?"],
    [withTask({ config: { image: "a", prots: [] } }), "config.prots is not a property. Did you mean ports?"],
    [
      withTask({ lifecycle: { hook: "prestart", when: 1 } }),
      "when is not a property. The properties are: hook, sidecar, extra.",
    ],
    [withTask({ config: {} }), "config.image is missing."],
    [withTask({ name: "" }), "name is empty."],
    [withGroup({ tasks: [task, undefined] }), "tasks[1] is missing."],
    [withGroup({ tasks: task }), "tasks is an object, but must be a list."],
    [withGroup({ count: "2" }), "count must be a whole number."],
    [withGroup({ count: 1.5 }), "count must be a whole number."],
    [withTask({ leader: "true" }), "leader must be true or false."],
    [withTask({ env: { A: NaN } }), 'env["A"] is NaN.'],
    [withTask({ env: { A: {} } }), 'env["A"] must be a string, a number or a boolean.'],
    [withTask({ env: { ["__proto__"]: "" } }), "env has the key __proto__"],
    [withTask({ env: new Map() }), "env is a Map"],
    [withTask({ user: "\ud800" }), "user is not valid Unicode text."],
    [withTask({ user: `${pulumi.output("a")}` }), "user holds the text of an Output"],
    [withTask({ env: { [`${pulumi.output("a")}`]: "" } }), "env has an Output as a key."],
    [withTask({ restart: { mode: "never" } }), "mode must be one of: fail, delay."],
    [withTask({ constraints: [{ operator: "isSet" }] }), "Did you mean is_set?"],
    [withTask({ constraints: [{ distinctHosts: true, value: 1 }] }), "sets more than distinctHosts."],
    [withTask({ constraints: [{ distinctProperty: "a", attribute: "b" }] }), "sets more than distinctProperty"],
    [withGroup({ volumes: [volume, volume] }), "volumes uses a name twice."],
    [withTask({ config: { image: "a", imagePullTimeout: "5" } }), "imagePullTimeout must be a duration"],
    [withTask({ user: "a", extra: { user: "b" } }), "tasks[0] sets user both in extra and by its own property."],
    [{ id: "web", groups: [{ name: "g", extra: { Tasks: 1 } }] }, "has a Tasks in extra that is not a list."],
    [withTask({ resources: new Sized() }), "resources.memory is a class's getter or is inherited"],
    [withTask({ env: new Sized() }), "env.memory is a class's getter or is inherited"],
    [withTask({ resources: Object.create({ cpu: 500 }) }), "resources.cpu is a class's getter or is inherited"],
    [open(cycle), "contains itself."],
    [open(deep), "is nested more than 100 deep."],
    [open({ when: new Date() }), 'config["when"] is a Date'],
    [open({ file: new pulumi.asset.StringAsset("a") }), 'config["file"] is a single value'],
    [undefined, "The argument is missing."],
    ['job "web" {}', "The argument is a single value, but must be an object."],
  ])("throw at the call: %#", (job, message) => {
    expect(() => jobspec(job)).toThrow(message);
  });

  test.each([30, "30", "", "s", ".s", "1d", "1 s", "1s ", "1S", "1e3s", "1h30", "--1s", "1.2.3s", "2562048h"])(
    "%j is no duration",
    (killTimeout) => {
      expect(() => jobspec(withTask({ killTimeout }))).toThrow("killTimeout must be a duration with a unit");
    },
  );

  test("are reported together, even while a value is unknown", () => {
    const job = withTask({ user: outputOf(undefined, { known: false }), evn: {}, killTimeout: 5 });
    expect(() => jobspec(job)).toThrow('The job "web" has 2 problems');
  });

  // In a process of their own, because Pulumi leaves the promises of a failed Output unhandled.
  test("inside an Output fail the program, even while another is unknown, and show nothing secret", () => {
    const program = `
      const pulumi = require("@pulumi/pulumi");
      const { jobspec } = require("@keelson/nomad/jobspec");
      const messages = new Set();
      process.on("unhandledRejection", (error) => messages.add(error.message));
      process.on("exit", () => console.log([...messages].join("\\n")));
      const meta = pulumi.secret({ hunter2: ["hunter2"] });
      jobspec({ id: pulumi.output(pulumi.unknown), meta, groups: pulumi.output([{ name: "g", cuont: 1 }]) });
      jobspec({ id: "b", groups: pulumi.secret([{ name: "g", hunter2: 1 }]) });
      jobspec({ id: "c", meta: Promise.resolve(new Map([["a", "b"]])), groups: [] });`;
    const printed = execFileSync(process.execPath, ["-e", program], { cwd: __dirname, encoding: "utf8" });
    expect(printed).toContain("groups[0].cuont is not a property. Did you mean count?");
    expect(printed).toContain("meta[secret] must be a string");
    expect(printed).toContain("groups[0][secret] is not a property.");
    expect(printed).toContain("meta is a Map");
    expect(printed).not.toContain("hunter2");
  });
});

test("the package's root loads none of the written modules", () => {
  const program = `Object.values(require("@keelson/nomad")); console.log(Object.keys(require.cache).join("\\n"))`;
  const loaded = execFileSync(process.execPath, ["-e", program], { cwd: __dirname, encoding: "utf8" });
  expect(loaded).toMatch(/dist.aclPolicy\.js/);
  expect(loaded).not.toMatch(/nomad.dist.(jobspec\.js|acl\.js|builders|jobs|syntax|convert|checks|simulation)/);
});
