import { createRequire } from "node:module";
import { networking } from "@keelson/openstack";
import { run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { expect, test } from "vitest";
import { declare } from "../openstack/checks/declare";
import { Random } from "../openstack/checks/random";
import { validStack } from "../openstack/checks/valid-stacks";

const load = createRequire(__filename);
const { blockAt, contains, overlaps } = load("@keelson/openstack/addresses");
const { SpanIndex } = load("@keelson/openstack/checks/support/spans");

const findingsOf = async (program) => (await run(() => void program(), { allowFindings: true })).findings;

test("valid random stacks have no finding", async () => {
  for (let seed = 0; seed < 30; seed++)
    expect(await findingsOf(() => declare(validStack(new Random(`valid ${seed}`))))).toEqual([]);
});

test("the index of ranges agrees with comparing every pair", () => {
  const random = new Random("ranges");
  const block = (shortest: number) => {
    const [version, bits] = random.pick([
      [4, 32],
      [6, 128],
    ]);
    return blockAt(version, BigInt(random.below(64)), bits - random.below(shortest));
  };
  for (let round = 0; round < 200; round++) {
    const spans = Array.from({ length: 6 }, () => block(5));
    const index = new SpanIndex(spans.map((span, owner) => ({ span, owner })));
    const isOverlap = spans.some((span, later) => spans.slice(0, later).some((other) => overlaps(span, other)));
    expect(index.overlapped.size > 0).toBe(isOverlap);
    for (const [later, earlier] of index.overlapped)
      expect(earlier < later && overlaps(spans[later], spans[earlier])).toBe(true);
    const wanted = block(2);
    const holders = [...spans.keys()].filter((owner) => contains(spans[owner], wanted));
    expect(holders.length > 0 ? holders : [undefined]).toContain(index.holding(wanted));
  }
});

test("one lookup in two regions is not taken for one thing", async () => {
  const program = () => {
    for (const region of ["north", "south"]) {
      const networkId = networking.getNetworkOutput({ name: "shared", region }).id;
      const securityGroupId = networking.getSecGroupOutput({ name: "default", region }).id;
      new networking.Subnet(region, { region, networkId, cidr: "10.0.0.0/24" });
      new networking.SecGroupRule(region, { region, securityGroupId, direction: "ingress", ethertype: "IPv4" });
    }
  };
  expect(await findingsOf(program)).toEqual([]);
});

test("a finding about a secret address does not quote it", async () => {
  const findings = await findingsOf(() => {
    const networkId = new networking.Network("lan").id;
    const subnet = new networking.Subnet("lan", { networkId, cidr: pulumi.secret("10.77.0.0/24") });
    new networking.Port("web", {
      networkId,
      fixedIps: [{ subnetId: subnet.id, ipAddress: pulumi.secret("10.77.1.9") }],
    });
  });
  expect(findings.map(({ rule }) => rule)).toEqual(["openstack/address-outside-subnet"]);
  expect(JSON.stringify(findings)).not.toContain("10.77");
});
