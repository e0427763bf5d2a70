// BENCH_COUNT resources: BENCH_RULES rules of one security group, and the rest in sites of five.
import { networking } from "@keelson/openstack";
import type { Input } from "@pulumi/pulumi";

const count = Number(process.env.BENCH_COUNT);
const rules = Number(process.env.BENCH_RULES ?? 0);
const tcp = { direction: "ingress", ethertype: "IPv4", protocol: "tcp", remoteIpPrefix: "10.0.0.0/8" };

function declare(tags?: Input<string>[]): void {
  const groups = Array.from({ length: Math.ceil((count - rules) / 5) }, (_, site) => {
    const description = site === 0 ? process.env.BENCH_DESCRIPTION : undefined;
    const network = new networking.Network(`network-${site}`, { adminStateUp: true, description, tags });
    const subnet = new networking.Subnet(`subnet-${site}`, {
      networkId: network.id,
      cidr: "10.0.0.0/24",
      ipVersion: 4,
    });
    const group = new networking.SecGroup(`group-${site}`, { description: "Web servers" });
    new networking.SecGroupRule(`https-${site}`, {
      ...tcp,
      securityGroupId: group.id,
      portRangeMin: 443,
      portRangeMax: 443,
    });
    new networking.Port(`port-${site}`, {
      networkId: network.id,
      fixedIps: [{ subnetId: subnet.id }],
      securityGroupIds: [group.id],
    });
    return group;
  });

  for (let rule = 0; rule < rules; rule++) {
    const ports = { portRangeMin: 10_000 + rule, portRangeMax: 10_000 + rule };
    new networking.SecGroupRule(`rule-${rule}`, { ...tcp, ...ports, securityGroupId: groups[0].id });
  }
}

// With BENCH_LOOKUP, each network is tagged with a lookup's result.
const external = { name: "public" };
if (process.env.BENCH_LOOKUP === "output") declare([networking.getNetworkOutput(external).id]);
else if (process.env.BENCH_LOOKUP === "awaited") void networking.getNetwork(external).then(({ id }) => declare([id]));
else declare();
