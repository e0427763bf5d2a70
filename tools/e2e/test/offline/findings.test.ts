import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import { FindingsError, mock, run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { describe, expect, test } from "vitest";

const { FloatingIp, Network, Port, SecGroup, SecGroupRule, Subnet, getNetworkOutput, getSubnet, getSubnetOutput } =
  openstack.networking;
const UUID = "0f0e0d0c-0b0a-4908-8706-050403020100";

const findingsOf = async (program, options = {}) =>
  (await run(() => void program(), { ...options, allowFindings: true })).findings;
const messagesOf = async (program, options?) =>
  (await findingsOf(program, options)).map(({ path, message, fix }) =>
    [path, message, fix].filter(Boolean).join(" | "),
  );
const line = () => Number(/:(\d+):\d+\)?$/.exec(new Error().stack!.split("\n")[2])![1]);

describe("ids", () => {
  const balancer = (vipSubnetId) => void new openstack.loadbalancer.LoadBalancer("lb", { vipSubnetId });

  test("one from the wrong kind of resource is found", async () => {
    expect(await findingsOf(() => balancer(new Network("net").id))).toMatchObject([
      { path: "vipSubnetId", message: 'Is the id of networking.Network "net", but takes networking.Subnet.id.' },
    ]);
    const cluster = () => new rancher2.ClusterV2("c", { kubernetesVersion: "v1.31.4+rke2r1" });
    expect(await findingsOf(() => void new rancher2.Project("p", { clusterId: cluster().id }))).toHaveLength(1);
    expect(await findingsOf(() => void new rancher2.Project("p", { clusterId: cluster().clusterV1Id }))).toEqual([]);
  });

  test("one that may be right passes", async () => {
    expect(await findingsOf(() => balancer(getSubnetOutput({}).id))).toEqual([]);
    const sameByChance = () => [new Network("net"), balancer(UUID)].length;
    expect(await findingsOf(() => void sameByChance(), { mocks: [mock(Network, { id: UUID })] })).toEqual([]);
    const namedAfterId = () => {
      const { name } = new nomad.Namespace("n", { name: new Network("net").id });
      new nomad.Variable("v", { namespace: name, path: "p", items: { a: "b" } });
    };
    expect(await findingsOf(namedAfterId)).toEqual([]);
  });
});

describe("findings", () => {
  const rule = { securityGroupId: UUID, ethertype: "IPv4" };
  const program = () => void new SecGroupRule("ssh", { ...rule, direction: "inbound" });

  test("reject the run, and name the resource, path, line and rule", async () => {
    const error = await run(program).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FindingsError);
    expect(error.message).toMatch(
      /findings\.test\.ts:\d+: error: openstack:networking\/secGroupRule:SecGroupRule "ssh"\n {2}direction: /,
    );
    expect(error.findings).toMatchObject([{ rule: "openstack.networking.SecGroupRule.direction:values" }]);
  });

  test("can be waived by name, one rule at a time", async () => {
    expect((await run(program, { waive: ["openstack.networking.SecGroupRule.direction:values"] })).findings).toEqual(
      [],
    );
    expect(await findingsOf(program, { waive: ["openstack.networking.SecGroupRule.ethertype:values"] })).toHaveLength(
      1,
    );
  });

  test("point at the right line for a duplicate, a function and a resource in an apply", async () => {
    const lines: number[] = [];
    const at = <T>(number: number, value: T) => (lines.push(number), value);
    const findings = await findingsOf(() => {
      const network = new Network("twice");
      new Network(at(line(), "twice"));
      network.id.apply((networkId) => void new Subnet(at(line(), "s"), { networkId, cidr: "bad" }));
    });
    const [ofCall] = await findingsOf(() => void getSubnet({ ipVersion: at(line(), 5) }));
    expect([...findings, ofCall].map(({ location }) => location)).toEqual(
      lines.map((line) => ({ file: __filename, line })),
    );
    expect(findings[0].rule).toBe("duplicate-urn");
  });
});

describe("names and ids", () => {
  const port = (group) => new Port("p", { networkId: new Network("n").id, securityGroupIds: [group] });

  test.each([
    ["an automatic name", () => port(new SecGroup("g").name), /Is the name of networking.SecGroup "g"/],
    ["a given name", () => port(new SecGroup("g", { name: "web" }).name), /Is the name of networking.SecGroup "g"/],
    ["a literal", () => port("web"), /"web" is not of the form <uuid>/],
    [
      "a lookup's name",
      () => new Port("p", { networkId: getNetworkOutput({ name: "lan" }).name }),
      /Is the name of what networking.getNetwork found/,
    ],
    [
      "a lookup's id",
      () => new FloatingIp("f", { pool: getNetworkOutput({ name: "public" }).id }),
      /Is the id of what networking.getNetwork found/,
    ],
    [
      "a lookup's reference",
      () => port(getSubnetOutput({}).networkId),
      /Is the networkId of what networking.getSubnet found/,
    ],
    ["half an id", () => new rancher2.Namespace("n", { projectId: "p-12345" }), /"p-12345" is not of the form/],
    [
      "an import by name",
      () => new Network("n", {}, { import: "lan" }),
      /The import id "lan" has the wrong form. \| Give it as <uuid>/,
    ],
    [
      "an import where there is none",
      () => new nomad.Variable("v", { path: "a", items: { a: "b" } }, { import: "a@default" }),
      /cannot be imported/,
    ],
  ])("%s", async (_name, program, expected) => {
    expect(await messagesOf(program)).toEqual([expect.stringMatching(expected)]);
  });

  test("an id that the service never looks up is only a warning", async () => {
    const program = () =>
      new openstack.identity.User("u", { defaultProjectId: new openstack.identity.Project("p").name });
    expect(await findingsOf(program)).toMatchObject([{ path: "defaultProjectId", severity: "warning" }]);
  });

  test("what a mock or another stack supplies is no literal", async () => {
    const mocks = [mock(getNetworkOutput, { id: "lan" })];
    expect(await findingsOf(() => new Port("p", { networkId: getNetworkOutput({}).id }), { mocks })).toEqual([]);
    const fromStack = () => new Port("p", { networkId: new pulumi.StackReference("a/b/c").getOutput("id") });
    expect(await findingsOf(fromStack, { stackReferences: { "a/b/c": { id: "lan" } } })).toEqual([]);
  });

  test("an automatic name is held to the rules for names", async () => {
    const zone = () => new openstack.dns.Zone("example", { email: "a@example.com" });
    expect(await findingsOf(zone)).toMatchObject([{ path: "name", severity: "error" }]);
  });
});

describe("providers", () => {
  test("a resource registered by its token is checked", async () => {
    const raw = () =>
      new pulumi.CustomResource("openstack:networking/subnet:Subnet", "s", { cidr: "10.0.0.0/24", ipVersion: "four" });
    expect(await messagesOf(raw)).toEqual([
      'ipVersion | "four" is not a whole number.',
      "networkId | Is required, but is not set.",
    ]);
  });

  test("the default provider's config is checked, if it is used", async () => {
    const config = {
      "openstack:authURL": "https://example.com",
      "openstack:insecure": "no",
      "openstack:version": "5.5.1",
    };
    expect(await messagesOf(() => new Network("n"), { config })).toEqual([
      "openstack:authURL | Is not a setting of the provider. | Did you mean authUrl?",
      'openstack:insecure | "no" is not true or false.',
    ]);
    expect(await messagesOf(() => new Network("n", {}, { provider: new openstack.Provider("p") }), { config })).toEqual(
      [],
    );
  });

  test("a resource that misses the explicit provider gets a warning, which fails only when asked to", async () => {
    const program = () => void [new Network("a", {}, { provider: new openstack.Provider("p") }), new Network("b")];
    expect((await run(program)).findings).toMatchObject([{ name: "b", rule: "default-provider", severity: "warning" }]);
    await expect(run(program, { failOn: "warning" })).rejects.toBeInstanceOf(FindingsError);
    expect(await findingsOf(program, { config: { "openstack:region": "north" } })).toEqual([]);
    expect(await findingsOf(program, { waive: ["default-provider@b"] })).toEqual([]);
    expect(await findingsOf(program, { waive: ["default-provider@a"] })).toHaveLength(1);
  });
});

describe("a preview, which knows no new id", () => {
  const rulesOf = async (program) => (await findingsOf(program, { preview: true })).map(({ rule }) => rule);
  const subnet = (name, networkId) => new Subnet(name, { networkId, cidr: "10.0.0.0/24" });

  test("takes edges from dependencies", async () => {
    const twice = ({ id }) => [subnet("a", id), subnet("b", id)];
    expect(await rulesOf(() => twice(new Network("n")))).toEqual(["openstack/subnet-overlap"]);
  });

  test("leaves an edge unknown where a value may come from either of two resources", async () => {
    const program = () => {
      const [a, b] = [new Network("a"), new Network("b")];
      subnet("a", a.id);
      subnet(
        "b",
        pulumi.all([a.id, b.id]).apply(([, id]) => id),
      );
    };
    expect(await rulesOf(program)).toEqual([]);
  });
});
