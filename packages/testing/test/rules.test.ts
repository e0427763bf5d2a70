import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import { FindingsError, mock, run } from "@keelson/testing";
import { defineFunction } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../src/review/formats";
import { policyMistakes } from "../src/review/nomad-acl";

const { Network, Subnet, SecGroupRule, getSubnet, getSubnetOutput } = openstack.networking;

const findingsOf = async (program, options = {}) => (await run(program, { ...options, allowFindings: true })).findings;
const line = () => Number(/:(\d+):\d+\)?$/.exec(new Error().stack!.split("\n")[2])![1]);
const unknown = () => new Network("unknown").name;

/** The findings of a made-to-measure resource. */
function judge(shape, inputs, options = {}) {
  const plugin = { name: "acme", version: "1.0.0" };
  defineFunction({ kind: "resource", plugin, token: "acme:index:Thing", name: "Thing", ...shape }, {}, {});
  const Thing = pulumi.CustomResource as any;
  return findingsOf(
    () => void new Thing("acme:index:Thing", "it", typeof inputs === "function" ? inputs() : inputs),
    options,
  );
}

const judgeValue = (property, value, options?) =>
  judge(
    { properties: { x: { type: "string", ...property } } },
    () => ({ x: typeof value === "function" ? value() : value }),
    options,
  );

describe("value rules", () => {
  const strings = { list: "string" };

  test.each([
    [{ values: ["tcp", "udp"] }, "udp", "TCP", 'x: "TCP" is not allowed. Did you mean "tcp"?'],
    [{ values: ["tcp", "udp"], ignoreCase: true }, "TCP", "gre", 'x: "gre" is not allowed. Use one of: tcp, udp.'],
    [{ type: "integer", values: [4, 6] }, 6, 0, "x: 0 is not allowed. Use one of: 4, 6."],
    [{ type: "integer", min: 1 }, 1, 0, "x: 0 is below the minimum, 1."],
    [{ type: "integer" }, 2, 1.5, "x: 1.5 is not a whole number."],
    [{ max: 80 }, "80", "81", 'x: "81" is above the maximum, 80.'],
    [{ minLength: 2 }, "ab", "😀", 'x: "😀" is shorter than 2 characters.'],
    [{ maxLength: 2 }, "😀😀", "abc", 'x: "abc" is longer than 2 characters.'],
    [{ pattern: "^[a-z]+$" }, "a", "A", 'x: "A" does not match /^[a-z]+$/.'],
    [{ type: strings, minItems: 1 }, ["a"], [], "x: Needs at least 1, but has 0."],
    [{ type: strings, maxItems: 1 }, ["a"], ["a", "b"], "x: Takes at most 1, but has 2."],
    [{ type: strings, format: "ipv4" }, ["10.0.0.1", ""], ["10.0.0.1", "a"], 'x[1]: "a" is not an IPv4 address.'],
    [{ type: { map: "integer" }, max: 1 }, { a: 1 }, { a: 2 }, 'x["a"]: 2 is above the maximum, 1.'],
    [
      { type: { map: "string" }, keys: ["a_b"] },
      { a_b: "" },
      { aB: "" },
      'x: "aB" is not an allowed key. Did you mean "a_b"?',
    ],
  ])("%j", async (rules, good, bad, expected) => {
    expect(await judgeValue(rules, good)).toEqual([]);
    expect((await judgeValue(rules, bad)).map(({ path, message }) => `${path}: ${message}`)).toEqual([expected]);
  });

  test("empty, unknown and made-up values are not judged", async () => {
    const rules = { values: ["a"], maxLength: 1, format: "cidr" };
    expect(await judgeValue(rules, "")).toEqual([]);
    expect(await judgeValue(rules, unknown, { preview: true })).toEqual([]);
    expect(await judgeValue(rules, () => pulumi.interpolate`abc${unknown()}/32`)).toEqual([]);
    expect(await judgeValue({ format: "json" }, unknown)).toEqual([]);
  });

  test("a document around a made-up value is judged", async () => {
    expect(await judgeValue({ format: "json" }, () => pulumi.interpolate`{"a": "${unknown()}"`)).toHaveLength(1);
  });

  test("a secret is judged, but neither shown nor hinted at", async () => {
    const [finding] = await judgeValue({ values: ["admin", "guest"] }, pulumi.secret("Admin"));
    expect(finding.message).toBe("The secret value is not allowed. Use one of: admin, guest.");
    const ofMap = await judgeValue({ type: { map: "integer" }, max: 1, keys: ["a"] }, pulumi.secret({ k: 2 }));
    expect(ofMap.map(({ path, message }) => `${path}: ${message}`)).toEqual([
      "x: A secret key is not an allowed key. Use one of: a.",
      "x[…]: The secret value is above the maximum, 1.",
    ]);
  });
});

describe("formats", () => {
  const CASES = {
    base64: [
      ["YQ==", "YWJj\nZGVm\n"],
      ["YQ", "a b="],
    ],
    cidr: [
      ["0.0.0.0/0", "10.0.0.5/24", "2001:db8::/128"],
      ["10.0.0.0", "10.0.0.0/33", "10.0.0/8", "::/129"],
    ],
    duration: [
      ["0", "1h30m", "1.5s", "-5ms"],
      ["5", "1d", "1 h"],
    ],
    email: [["a+b@example.com"], ["a", "a b@example.com"]],
    hostname: [
      ["a", "_sip.example.com."],
      ["-a", "a..b", "a b", "a".repeat(64)],
    ],
    ip: [
      ["10.0.0.1", "::1"],
      ["10.0.0.256", "10.0.0.0/8"],
    ],
    ipOrCidr: [["10.0.0.1", "10.0.0.0/8"], ["any"]],
    ipv4: [["10.0.0.1"], ["::1", "010.0.0.1"]],
    ipv6: [["::1"], ["10.0.0.1"]],
    json: [['{"a":1}', "[]"], ["{a:1}"]],
    mac: [
      ["fa:16:3e:00:00:0A", "fa-16-3e-00-00-01", "fa16.3e00.0001"],
      ["fa:16:3e:00:00", "fa:16-3e:00:00:01"],
    ],
    timeOfDay: [["23:59:59"], ["3am", "24:00:00", "03:00"]],
    timestamp: [
      ["2028-02-29T00:00:00Z", "2026-01-01T10:00:00.5+02:00"],
      ["2026-02-30T00:00:00Z", "2026-13-01T00:00:00Z", "2026-01-01"],
    ],
    url: [
      ["https://example.com/a", "unix:///run/a.sock"],
      ["example.com", "example.com:4646", "http://"],
    ],
    uuid: [["0f0e0d0c-0b0a-4908-8706-050403020100", "0f0e0d0c0b0a49088706050403020100"], ["0f0e0d0c"]],
    yaml: [
      ["a: [1]\n---\nb: 2", "a: 1\na: 2", "# nothing"],
      ["cni: [cilium", "a:\n\tb: 1"],
    ],
  };

  test.each(Object.entries(FORMATS))("%s", (format, { test: accepts }) => {
    const [good, bad] = CASES[format];
    expect([...good, ...bad].filter(accepts)).toEqual(good);
  });

  test("none throws, whatever the text", () => {
    const check = (text) => void [Object.values(FORMATS).map((format) => format.test(text)), [...policyMistakes(text)]];
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'{}[]"#/*:-=\\\n a1.&!%') }), check), { seed: 1 });
  });
});

describe("Nomad ACL policies", () => {
  test.each([
    ['namespace "a" { capabilities = ["read-job", "submit_job",] }', ["submit_job"]],
    ['namespace "a" { policy = "admin" }\nnode { policy = "list" }\nplugin { policy = "list" }', ["admin", "list"]],
    [
      'namespace "a" { variables { path "x/*" { capabilities = ["destroy", "read-job"] } }\n policy = "rw" }',
      ["read-job", "rw"],
    ],
    ['namespace "variables" { capabilities = ["read-job"] }\nhost_volume "*" { capabilities = ["mount"] }', ["mount"]],
    ['# policy = "a"\nnode_pool "policy" { /* policy = "b" */ policy = "read" // policy = "c"\n}', []],
    [
      '{"namespace": {"policy": {"policy": "reed", "variables": {"path": {"a": {"capabilities": ["lst"]}}}}}}',
      ["reed", "lst"],
    ],
    ['{"namespace": [{"capabilities": [{"capabilities": ["read-job", "x"]}]}], "agent": {"policy": "y"}}', ["x", "y"]],
  ])("%s", (policy, words) => {
    expect([...policyMistakes(policy)].map(({ word }) => word)).toEqual(words);
  });

  test("a finding suggests the capability", async () => {
    const rulesHcl = 'namespace "a" { capabilities = ["submit_job"] }';
    expect(await findingsOf(() => void new nomad.AclPolicy("p", { rulesHcl }))).toMatchObject([
      { path: "rulesHcl", message: '"submit_job" is not a capability of namespace. Did you mean "submit-job"?' },
    ]);
  });
});

describe("rules between inputs", () => {
  const properties = { a: { type: "any" }, b: { type: "any" } };
  const broken = async (kind, inputs, options?) =>
    (await judge({ properties, rules: [{ kind, properties: ["a", "b"] }] }, inputs, options)).length;

  test.each([
    ["conflicts", [0, 0, 0, 1]],
    ["exactlyOne", [1, 0, 0, 1]],
    ["atLeastOne", [1, 0, 0, 0]],
    ["together", [0, 1, 1, 0]],
    ["requires", [0, 1, 0, 0]],
  ])("%s", async (kind, expected) => {
    const counts: number[] = [];
    for (const inputs of [{ a: "" }, { a: 0, b: "" }, { b: "x" }, { a: pulumi.secret("x"), b: false }]) {
      counts.push(await broken(kind, inputs));
    }
    expect(counts).toEqual(expected);
    expect(await broken(kind, () => ({ a: "x", b: unknown() }), { preview: true })).toBe(0);
  });

  test.each([
    [{ a: "{}", b: true }, 0],
    [{ a: 'job "x" {}' }, 0],
    [{ a: "{}" }, 1],
    [{ a: 'job "x" {}', b: true }, 1],
  ])("jsonFlag with %j", async (inputs, count) => {
    expect(await broken("jsonFlag", inputs)).toBe(count);
  });

  test("they hold inside lists", async () => {
    const type = { list: { properties, rules: [{ kind: "conflicts", properties: ["a", "b"] }] } };
    expect(await judgeValue({ type }, [{ a: 1 }, { a: 1, b: 1 }])).toMatchObject([
      { path: "x[1].a", rule: "acme.Thing.x.a+b:conflicts", message: "Set only one of a and b." },
    ]);
  });
});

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
    const sameByChance = () => [new Network("net"), balancer("default")].length;
    expect(await findingsOf(() => void sameByChance(), { mocks: [mock(Network, { id: "default" })] })).toEqual([]);
    const namedAfterId = () => {
      const { name } = new nomad.Namespace("n", { name: new Network("net").id });
      new nomad.Variable("v", { namespace: name, path: "p", items: {} });
    };
    expect(await findingsOf(namedAfterId)).toEqual([]);
  });
});

describe("findings", () => {
  const rule = { securityGroupId: "g", ethertype: "IPv4" };
  const program = () => void new SecGroupRule("ssh", { ...rule, direction: "inbound" });

  test("reject the run, and name the resource, path, line and rule", async () => {
    const error = await run(program).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FindingsError);
    expect(error.message).toMatch(
      /rules\.test\.ts:\d+: openstack:networking\/secGroupRule:SecGroupRule "ssh"\n {2}direction: /,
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
