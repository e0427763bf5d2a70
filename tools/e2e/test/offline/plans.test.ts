import { blockstorage, compute, images, networking, Provider } from "@keelson/openstack";
import { mock, run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";

const { Network, Port, SecGroup, SecGroupRule, Subnet } = networking;
const { Volume } = blockstorage;

/** `program` is run with `after` false, and then planned with it true. */
async function plan(program, options = {}) {
  const from = await run(() => void program(false), options);
  return run(() => void program(true), { ...options, from, allowFindings: true });
}

const opsOf = ({ steps }) => steps.filter(({ op }) => op !== "same").map(({ op, name }) => `${op} ${name}`);
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

function server(args, opts?) {
  const network = new Network("net");
  const subnet = new Subnet("lan", { networkId: network.id, cidr: "10.0.0.0/24" });
  const port = new Port("port", { networkId: network.id, fixedIps: [{ subnetId: subnet.id }] });
  return new compute.Instance(
    "vm",
    { flavorName: "small", imageName: "debian", networks: [{ port: port.id }], ...args },
    opts,
  );
}

const subnet = (args, opts?) =>
  new Subnet("lan", { networkId: new Network("net").id, cidr: "10.0.0.0/24", ...args }, opts);

describe("steps", () => {
  test.each<[string, (after: boolean) => unknown, string[]]>([
    ["nothing", () => server({}), []],
    ["a default spelt out", (after) => subnet(after && { enableDhcp: true, ipVersion: "4" }), []],
    ["what the cloud chose spelt out", (after) => subnet(after && { gatewayIp: "10.0.0.1" }), []],
    ["leaving a value to the cloud", (after) => subnet(!after && { gatewayIp: "10.0.0.1" }), []],
    ["a flag spelt out as off", (after) => new SecGroup("group", after ? { deleteDefaultRules: false } : {}), []],
    [
      "the same beside a change",
      (after) => new SecGroup("group", after ? { deleteDefaultRules: false, description: "d" } : {}),
      ["replace group"],
    ],
    ["an empty value", (after) => subnet(after && { description: "", dnsNameservers: [] }), []],
    ["a set's order", (after) => subnet({ tags: after ? ["a", "b"] : ["b", "a"] }), []],
    [
      "a list's order",
      (after) => subnet({ dnsNameservers: after ? ["1.1.1.1", "8.8.8.8"] : ["8.8.8.8", "1.1.1.1"] }),
      ["update lan"],
    ],
    ["a removed value", (after) => subnet(!after && { description: "d" }), ["update lan"]],
    ["a name no longer given", (after) => subnet(!after && { name: "lan" }), []],
    ["ignoreChanges", (after) => server({ userData: `${after}` }, { ignoreChanges: ["userData"] }), []],
    [
      "ignoreChanges of one key",
      (after) => server({ metadata: { a: `${after}`, b: "1" } }, { ignoreChanges: ['metadata["a"]'] }),
      [],
    ],
    [
      "ignoreChanges of another key",
      (after) => server({ metadata: { a: `${after}` } }, { ignoreChanges: ["metadata.b"] }),
      ["update vm"],
    ],
    [
      "replaceOnChanges",
      (after) => new Network("net", { description: `${after}` }, { replaceOnChanges: ["*"] }),
      ["replace net"],
    ],
    ["replacementTrigger", (after) => new Network("net", {}, { replacementTrigger: `${after}` }), ["replace net"]],
    [
      "an import",
      (after) => after && new Network("net", {}, { import: "0f0e0d0c-0b0a-4908-8706-050403020100" }),
      ["create net"],
    ],
    [
      "a provider's setting",
      (after) => new Network("net", {}, { provider: new Provider("p", { maxRetries: Number(after) }) }),
      ["update p"],
    ],
  ])("%s", async (_name, program, expected) => {
    expect(opsOf(await plan(program))).toEqual(expected);
  });

  test("a replacement spreads, and says what causes each step", async () => {
    const { steps } = await plan((after) => {
      const group = new SecGroup("group", { deleteDefaultRules: after, description: `${after}` });
      new SecGroupRule("rule", { securityGroupId: group.id, direction: "ingress", ethertype: "IPv4" });
      new Port("port", { networkId: new Network("net").id, securityGroupIds: [group.id] });
    });
    expect(steps.map(({ name, op, properties }) => [name, op, properties])).toEqual([
      ["group", "replace", ["deleteDefaultRules"]],
      ["rule", "replace", ["securityGroupId"]],
      ["net", "same", []],
      ["port", "update", ["securityGroupIds"]],
    ]);
    expect(steps[1].changes).toMatchObject([{ path: "securityGroupId", after: "[unknown]", replaces: true }]);
    expect(steps[0].location?.file).toBe(__filename);
  });

  test("a resource with a fixed name is deleted first, and takes along what any other name would replace", async () => {
    const stack = await plan((after) =>
      server({ keyPair: new compute.Keypair("key", { name: "deploy", publicKey: `ssh-rsa ${after}` }).name }),
    );
    expect(stack.steps.filter(({ op }) => op === "replace")).toMatchObject([
      { name: "key", deleteBeforeReplace: true },
      { name: "vm", deleteBeforeReplace: true, properties: ["keyPair"] },
    ]);
    expect(rulesOf(stack)).toContain("openstack/data-loss");
  });

  test("a step that rests on an address that stays the same is shown as Pulumi shows it", async () => {
    const stack = await plan((after) => {
      const { accessIpV4 } = server({ userData: `${after}` }, { deleteBeforeReplace: true });
      new networking.SecGroupRule("rule", {
        ...{ securityGroupId: new SecGroup("group").id, direction: "ingress", ethertype: "IPv4" },
        remoteIpPrefix: pulumi.interpolate`${accessIpV4}/32`,
      });
    });
    expect(stack.steps.at(-1)).toMatchObject({ op: "replace", properties: ["remoteIpPrefix"] });
    expect(rulesOf(stack)).toEqual(["openstack/data-loss"]);
  });

  test("children follow their parent's alias", async () => {
    const stack = await plan((after) => {
      const name = after ? "shop" : "store";
      const parent = new pulumi.ComponentResource(
        "acme:index:App",
        name,
        {},
        { aliases: after ? [{ name: "store" }] : [] },
      );
      new Volume(`${name}-data`, { size: 1 }, { parent });
    });
    expect([opsOf(stack), stack.findings]).toEqual([[], []]);
    expect(stack.steps[1].formerUrn).toMatch(/::store-data$/);
  });

  test("another package's resource is never called replaced", async () => {
    const { steps } = await plan(
      (after) => new pulumi.CustomResource("acme:index:Thing", "it", { size: Number(after) }),
    );
    expect(steps).toMatchObject([{ op: "update", mayReplace: true, properties: ["size"] }]);
  });

  test("what exists keeps its id, name and outputs, and a replacement gets its own", async () => {
    const program = (after) => () => void server({ userData: `${after}` }, { deleteBeforeReplace: true });
    const from = await run(program(false));
    const next = await run(program(true), { from, allowFindings: true });
    expect(next.one(Port).outputs).toEqual(from.one(Port).outputs);
    expect(next.one(compute.Instance).id).not.toBe(from.one(compute.Instance).id);
    expect(opsOf(await run(program(true), { from: next }))).toEqual([]);
  });

  test("a program planned against itself changes nothing", () => {
    const text = fc.option(fc.string(), { nil: undefined });
    const args = fc.record({
      userData: text,
      metadata: fc.dictionary(fc.string(), fc.string()),
      tags: fc.array(fc.string()),
      configDrive: fc.boolean(),
    });
    const isStable = async (given) => opsOf(await plan(() => server(given), { allowFindings: true })).length === 0;
    return fc.assert(fc.asyncProperty(args, isStable), { seed: 1, numRuns: 15 });
  });
});

describe("lookups", () => {
  const image = () => images.getImageOutput({ name: "debian" });
  const real = [
    mock(images.getImageOutput, { id: "0f0e0d0c-0b0a-4908-8706-050403020100", minDiskGb: 7, checksum: "abc" }),
  ];
  const volume = (description) => () =>
    void new Volume("data", {
      imageId: image().id,
      size: image().minDiskGb.apply((gb) => gb + 1),
      description,
      metadata: { sum: image().checksum.apply(btoa) },
    });

  test("what comes from one is not compared, even as a number or encoded, and keeps its real value", async () => {
    const from = await run(volume("old"), { mocks: real });
    const stack = await run(volume("new"), { from });
    expect(stack.steps).toMatchObject([
      { op: "update", properties: ["description"], notCompared: ["imageId", "metadata.sum", "size"] },
    ]);
    expect(stack.one(Volume).outputs.size).toBe(8);
  });

  const attach = ({ id }) =>
    new compute.VolumeAttach("disk", { instanceId: id, volumeId: new Volume("v", { size: 1 }).id });
  test.each([
    ["a value that is written out", 1, (after) => server({ imageId: image().id, metadata: { a: `${after}` } })],
    ["a removed value", 1, (after) => server({ imageId: image().id, tags: after ? undefined : ["a"] })],
    ["a replacement that spreads", 1, (after) => attach(server({ imageId: image().id, userData: `${after}` }))],
    ["a value in an Output", 2, (after) => server({ imageId: image().id, userData: pulumi.output(`${after}`) })],
    [
      "a value that is written out after a lookup was awaited",
      2,
      async (after) => server({ imageId: (await images.getImage({ name: "debian" })).id, userData: `${after}` }),
    ],
  ])("a change of %s takes %i run(s) of the program", async (_, runs, program) => {
    const from = await run(async () => void (await program(false)), { mocks: real });
    const counted = vi.fn(async () => void (await program(true)));
    const stack = await run(counted, { from, allowFindings: true });
    expect(opsOf(stack)[0]).toMatch(/^(update|replace) vm$/);
    expect(counted).toHaveBeenCalledTimes(runs);
  });

  const size = () => images.getImage({ name: "debian" }).then(({ minDiskGb }) => minDiskGb);
  const sized = ({ props, opts }) => ({ props: { ...props, size: size() }, opts });
  test.each([
    ["awaited", async () => new Volume("data", { size: await size() })],
    ["in a promise", () => new Volume("data", { size: size() })],
    ["used in an apply", () => image().minDiskGb.apply((size) => void new Volume("data", { size }))],
    ["added by a transform", () => new Volume("data", { size: 7 }, { transforms: [sized] })],
    [
      "added by a later transformation",
      () => (pulumi.runtime.registerStackTransformation(sized), new Volume("data", { size: 7 })),
    ],
  ])("a number that is %s is not taken to be written out", async (_, declare) => {
    const program = async () => void (await declare());
    const from = await run(program, { mocks: real });
    expect((await run(program, { from })).steps).toMatchObject([{ op: "same", notCompared: ["size"] }]);
  });

  test("a number that may be made up breaks no rule for certain, unless it is mocked or written out", async () => {
    const severities = async (program, mocks = []) =>
      (await run(() => void program(), { mocks, allowFindings: true })).findings.map(({ severity }) => severity);
    const fromImage = () => new Volume("data", { imageId: image().id, size: size() });
    expect(await severities(fromImage)).toEqual(["warning"]);
    expect(await severities(fromImage, [mock(images.getImage, { minDiskGb: 0 })])).toEqual(["error"]);
    expect(await severities(() => new Volume("data", { imageId: image().id, size: 0 }))).toEqual(["error"]);
  });

  test("a mocked one is compared", async () => {
    const from = await run(volume("old"), { mocks: real });
    const mocks = [...real, mock(images.getImageOutput, { minDiskGb: 9 })];
    expect((await run(volume("old"), { from, mocks })).steps).toMatchObject([
      { op: "update", properties: ["size"], notCompared: [] },
    ]);
  });
});

describe("findings", () => {
  test("a successor that cannot exist beside the old resource is an error, until that is deleted first", async () => {
    const program = (opts) => (after) => server({ userData: `${after}` }, opts);
    const errors = async (opts) => (await plan(program(opts))).findings.filter(({ severity }) => severity === "error");
    expect(await errors({})).toMatchObject([{ name: "vm", fix: "Add deleteBeforeReplace: true to its options." }]);
    expect(await errors({ deleteBeforeReplace: true })).toEqual([]);
  });

  test("a rename says which alias to add", async () => {
    const { findings } = await plan((after) => new Volume(after ? "db" : "data", { size: 1 }));
    expect(findings).toMatchObject([
      { rule: "change/rename", name: "db", fix: 'To keep it, add aliases: [{ name: "data" }].' },
      { rule: "openstack/data-loss", name: "data", severity: "warning" },
    ]);
  });

  test.each<[string, (after: boolean) => unknown, string[]]>([
    ["protected and deleted", (after) => after || new Network("net", {}, { protect: true }), ["change/protected"]],
    [
      "protected and replaced",
      (after) => new SecGroup("g", { deleteDefaultRules: after }, { protect: true }),
      ["change/protected"],
    ],
    [
      "unprotected and replaced at once",
      (after) => new SecGroup("g", { deleteDefaultRules: after }, { protect: !after }),
      [],
    ],
    ["retained", (after) => after || new Volume("data", { size: 1 }, { retainOnDelete: true }), []],
    [
      "one alias twice",
      (after) => (after ? ["a", "b"] : ["old"]).map((name) => new Network(name, {}, { aliases: [{ name: "old" }] })),
      ["change/alias"],
    ],
  ])("%s", async (_name, program, expected) => {
    expect(rulesOf(await plan(program))).toEqual(expected);
  });
});
