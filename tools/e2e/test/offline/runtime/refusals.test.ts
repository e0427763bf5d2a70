import * as nomadSdk from "@keelson/nomad";
import * as openstackSdk from "@keelson/openstack";
import * as upcloudSdk from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { describe, expect, test, vi } from "vitest";
import { bare, refusal, run, secret, UNKNOWN } from "./support/wire";

const [nomad, { compute, networking, identity }, upcloud] = [nomadSdk, openstackSdk, upcloudSdk] as any[];
const server = (args, opts?) => new compute.Instance("web", args, opts);
const rule = { securityGroupId: "g", direction: "ingress", ethertype: "IPv4" };
const addLater = (list, item, make) => [make(list), list.push(item)];

describe("refuses at once", () => {
  test.for<[string, () => unknown]>([
    [
      "remoteIPPrefix is not a property. Did you mean remoteIpPrefix?",
      () => new networking.SecGroupRule("r", { ...rule, remoteIPPrefix: "10.0.0.0/8" }),
    ],
    [
      "Did you mean terminationProtection?",
      () =>
        new upcloud.ManagedDatabasePostgresql("d", { zone: "z", plan: "p", title: "t", termination_protection: true }),
    ],
    ["Did you mean secretId?", () => new nomad.Provider("p", { secretID: "s" })],
    ["Did you mean minRam?", () => compute.getFlavor({ min_ram: 1 })],
    ["Did you mean minRam?", () => compute.getFlavorOutput({ min_ram: 1 })],
    ["Did you mean accessIpV4?", () => compute.Instance.get("web", "id", { access_ip_v4: "x" })],
    ["protect is an option", () => server({ protect: true })],
    ["dependsOn is an option", () => server({ dependsOn: [{}] })],
    [
      'ignoreChanges has the path "image_id", which matches nothing. Did you mean "imageId"?',
      () => server({}, { ignoreChanges: ["image_id"] }),
    ],
    ['Did you mean "networks[*].fixedIpV4"?', () => server({}, { replaceOnChanges: ["networks[*].fixed_ip_v4"] })],
    ['Did you mean "metadata.some_key"?', () => server({}, { ignoreChanges: ["metaData.some_key"] })],
    ['Did you mean "[\\"imageId\\"]"?', () => server({}, { ignoreChanges: ['["image_id"]'] })],
    ['Did you mean "userData"?', () => server({}, { additionalSecretOutputs: ["user_data"] })],
    ["The provider option is not a provider", () => server({}, { provider: {} })],
    ["The id is empty or missing", () => networking.Network.get("n", "")],
    ["The id is empty or missing", () => networking.Network.get("n", undefined)],
    ["The id is empty or missing", () => networking.Subnet.get("n", null)],
    ["Missing required property 'jobspec'", () => new nomad.Job("j")],
    ["Missing required property 'jobspec'", () => new nomad.Job("j", { jobspec: null })],
    ["Missing required property 'path'", () => nomad.getVariable()],
    [
      "authJwt.loginToken is a required secret, but is empty",
      () => new nomad.Provider("p", { authJwt: { authMethod: "m", loginToken: "" } }),
    ],
    ["userData is a Function", () => server({ userData: () => "x" })],
    ["metadata is a Map, which cannot be sent. Pass Object.fromEntries(map).", () => server({ metadata: new Map() })],
    ["tags is a Set", () => server({ tags: new Set() })],
    ["userData is a Uint8Array", () => server({ userData: Buffer.from("x") })],
    ["portRangeMin is NaN", () => new networking.SecGroupRule("r", { ...rule, portRangeMin: NaN })],
    ["maxRetries is NaN", () => new (openstackSdk as any).Provider("p", { maxRetries: NaN })],
    ["keyPair is a list, but must be a string. Pass one item.", () => server({ keyPair: ["a"] })],
    ["tags is a single value, but must be a list. Put it in [ ].", () => server({ tags: "a" })],
    ["userData is an object, but must be a string", () => server({ userData: { a: 1 } })],
    ["userData holds the text of an Output", () => server({ userData: `NET=${pulumi.output("x")}` })],
    ["userData holds the text of an Output", () => server({ userData: JSON.stringify({ net: pulumi.output("x") }) })],
    ["metadata has an Output as a key", () => server({ metadata: { [pulumi.output("x") as any]: "v" } })],
    ["The arguments must be an object", () => server(Promise.resolve({}))],
    ["The arguments must be an object", () => server("m1.small")],
    ["name is made from an Output", () => new networking.Network(`web-${pulumi.output("x")}`)],
    ["name is made from an Output", () => networking.Network.get(pulumi.output("x"), "id")],
    ["items is a Map", () => new nomad.Variable("v", { path: "p", items: new Map() })],
  ])("%s", async ([expected, program]) => {
    const { message, sent, atOnce } = await refusal(program);
    expect(message).toContain(expected);
    expect({ sent, atOnce }).toEqual({ sent: [], atOnce: true });
  });

  test("a provider in the wrong place, or of another package", async () => {
    const { returned: provider } = await run(() => new nomad.Provider("p"));
    expect((await refusal(() => new nomad.Namespace("n", { provider }))).message).toContain("provider is an option");
    expect((await refusal(() => nomad.getNamespace({ name: "n", provider }))).message).toContain(
      "provider is an option",
    );
    for (const program of [() => server({}, { provider }), () => compute.getFlavor({}, { provider })]) {
      expect((await refusal(program)).message).toContain("The provider option is a provider of nomad");
    }
  });

  test("all of a call's problems in one error, which leads to the caller", async () => {
    const { message, stack } = await refusal(
      () => new networking.SecGroupRule("ssh", { ...rule, direction: null, Protocol: "tcp" }),
    );
    expect(message.split("\n")).toEqual([
      'openstack:networking/secGroupRule:SecGroupRule "ssh" has 2 problems:',
      "  - Protocol is not a property. Did you mean protocol?",
      "  - Missing required property 'direction'. Give it a value.",
    ]);
    expect(stack.split("\n")[4]).toContain("refusals.test.ts");
  });
});

describe("refuses when Pulumi reads the value, before sending", () => {
  const cycle: any = {};
  cycle.self = cycle;
  const deep = Array.from({ length: 200 }).reduce((inner) => ({ inner }), {});
  class Device {
    get sourceType() {
      return "image";
    }
  }
  test.for<[string, () => unknown]>([
    [
      "networks[1].fixedIPv4 is not a property. Did you mean fixedIpV4?",
      () => server({ networks: [{}, { fixedIPv4: "10.0.0.9" }] }),
    ],
    ["Missing required property 'blockDevices[0].sourceType'", () => server({ blockDevices: [{}] })],
    ['metadata["at"] is a Date', () => server({ metadata: { at: new Date() } })],
    ['networks[0]["extra"]["self"] contains itself', () => server({ networks: [{ extra: cycle }] })],
    ["is nested more than 100 deep", () => server({ networks: [{ deep }] })],
    ["'blockDevices[0].sourceType'. It is inherited", () => server({ blockDevices: [new Device()] })],
    ['networks[0]["self"] contains itself', () => server({ networks: pulumi.output(0).apply(() => [cycle]) })],
    ["networks[0] is a single value", () => void addLater([], "net", (networks) => server({ networks }))],
    ["Missing required property 'jobspec'", () => new nomad.Job("j", { jobspec: pulumi.output(undefined) })],
    ["networks[0].UUID is not a property", () => server({ networks: Promise.resolve([pulumi.output({ UUID: "x" })]) })],
    [
      "tags[0] holds the text of an Output",
      () => server({ tags: pulumi.output(1).apply(() => [`${pulumi.output("x")}`]) }),
    ],
    ["flavor_name is not a property", () => server(pulumi.output({ flavor_name: "x" }))],
    ["The id is empty or missing", () => networking.Network.get("n", pulumi.output(""))],
    ["tags is a Set", () => server({ tags: Promise.resolve(new Set()) }, { dependsOn: pulumi.output([]) })],
    ["Missing required property 'path'", () => nomad.getVariable({ path: Promise.resolve(undefined) })],
    ["Missing required property 'path'", () => nomad.getVariableOutput({ path: pulumi.output(undefined) })],
  ])("%s", async ([expected, program]) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { message, stack, sent } = await refusal(program);
    expect(message).toContain(expected);
    expect(message).toMatch(/^\w+:\S+ ("\w+" )?has a problem:\n/);
    expect(stack).toContain("refusals.test.ts");
    expect(sent).toEqual([]);
  });

  test("an error lists 20 problems, and counts the rest", async () => {
    const lines = (await refusal(() => server({ tags: Array(500).fill([]) }))).message.split("\n");
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([
      22,
      expect.stringContaining("500 problems"),
      "  and 480 more.",
    ]);
  });

  test("problems at different depths come in one error", async () => {
    const networks = Promise.resolve([Promise.resolve({ Name: "n" })]);
    const { message } = await refusal(() => server({ tags: pulumi.output("one"), networks }));
    expect(message).toContain("has 2 problems");
  });

  test("a secret's values and keys stay out of the message", async () => {
    const { stack } = await refusal(() =>
      server({ metadata: pulumi.secret({ hunter2: ["hunter2"] }), tags: pulumi.secret("hunter2") }),
    );
    expect(stack).toContain("metadata[secret] is a list");
    expect(stack).not.toContain("hunter2");
  });
});

describe("lets through", () => {
  test("a component's own arguments, spread in", async () => {
    const own = {
      replicas: 3,
      version: "1",
      id: "x",
      provider: "aws",
      parent: "team",
      onReady: () => {},
      tag: undefined,
      accessIpV4: "x",
    };
    const { last } = await run(() => server({ ...own, keyPair: "k", keyPairs: ["k"] }));
    expect(last.inputs).toEqual({ keyPair: "k" });
  });

  test("paths that resemble nothing, are map keys, or are listed in both forms", async () => {
    const ignoreChanges = ["*", "replicas", "metadata.image_id", "tag", "tags", 'metadata["a.b"]'];
    expect((await run(() => server({}, { ignoreChanges }))).sent).toHaveLength(1);
  });

  test("nested keys that a newer plugin may know", async () => {
    const { last } = await run(() => server({ networks: [{ brandNew: [1] }] }));
    expect(last.inputs).toEqual({ networks: [{ brandNew: [1] }] });
  });

  test("a resource in place of its id, and one object used twice", async () => {
    const { sent, errors } = await run(() => {
      const shared = { uuid: new networking.Network("net") };
      return server({ networks: [shared, shared] });
    });
    expect(errors).toEqual([]);
    expect(sent.find(({ name }) => name === "web").inputs.networks).toMatchObject([
      { uuid: { id: "net-id" } },
      { uuid: { id: "net-id" } },
    ]);
  });

  test("inherited arguments, and an Output as the arguments", async () => {
    for (const args of [Object.create({ keyPair: "k" }), pulumi.output({ keyPair: "k" })]) {
      expect(bare((await run(() => server(args))).last.inputs).keyPair).toBe("k");
    }
  });

  test("objects without a prototype, or with a key named toString", async () => {
    const networks = [Object.assign(Object.create(null), { name: "n" })];
    const { last } = await run(() => server({ networks, metadata: { toString: "text" } }));
    expect(last.inputs).toEqual({ networks: [{ name: "n" }], metadata: { toString: "text" } });
  });

  test("a list that is filled after the constructor returns", async () => {
    const { last } = await run(() => {
      const tags = [pulumi.output("a")] as unknown[];
      server({ tags });
      tags.push("b");
    });
    expect(last.inputs.tags).toEqual(["a", "b"]);
  });

  test("state that lacks required properties", async () => {
    expect((await run(() => compute.Instance.get("web", "id", { blockDevices: [{}] }))).sent).toHaveLength(1);
  });

  test("Outputs, with their dependencies, secrecy and unknownness", async () => {
    const program = () => {
      const project = new identity.Project("project");
      return new networking.Subnet("subnet", { networkId: project.id, name: pulumi.secret("s") });
    };
    const { last, errors } = await run(program, { preview: true });
    expect(errors).toEqual([]);
    expect(last).toMatchObject({ inputs: { networkId: UNKNOWN, name: secret("s") }, dependencies: ["project"] });
  });
});

test("a getter inside an input is read once, and no earlier than Pulumi reads it", async () => {
  let reads = 0;
  const network = {
    get name() {
      return `net-${++reads}`;
    },
  };
  const { last, returned } = await run(() => [server({ networks: [network] }), reads]);
  expect([returned[1], reads, last.inputs.networks]).toEqual([0, 1, [{ name: "net-1" }]]);
});
