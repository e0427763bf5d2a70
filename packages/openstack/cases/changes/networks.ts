import { compute, networking } from "@keelson/openstack";
import type { CustomResourceOptions } from "@pulumi/pulumi";

function lan(args: Partial<networking.SubnetArgs> = {}, opts?: CustomResourceOptions) {
  const network = new networking.Network("lan");
  const subnet = new networking.Subnet("lan", { networkId: network.id, cidr: "10.0.0.0/24", ...args }, opts);
  return { subnet, onSubnet: { networkId: network.id, fixedIps: [{ subnetId: subnet.id }] } };
}

function router() {
  return new networking.Router("edge", { externalNetworkId: networking.getNetworkOutput({ name: "public" }).id });
}

export default {
  "openstack/gateway-moves-into-pool"(after, mistake) {
    const allocationPools = mistake ? undefined : [{ start: "10.0.0.2", end: "10.0.0.253" }];
    lan(after ? { gatewayIp: "10.0.0.254", allocationPools } : {});
  },
  "openstack/gateway-in-use"(after, mistake) {
    const allocationPools = [{ start: "10.0.0.10", end: "10.0.0.99" }];
    const { subnet } = lan({ gatewayIp: after ? "10.0.0.254" : "10.0.0.1", allocationPools });
    if (mistake) new networking.RouterInterface("lan", { routerId: router().id, subnetId: subnet.id });
  },
  "openstack/port-security-off-with-groups"(after, mistake) {
    const off = { portSecurityEnabled: false, noSecurityGroups: mistake ? undefined : true };
    new networking.Port("vm", { ...lan().onSubnet, ...(after && off) });
  },
  "openstack/subnet-in-use"(after, mistake) {
    const { onSubnet } = lan({ cidr: after ? "10.0.0.0/23" : "10.0.0.0/24" }, { deleteBeforeReplace: true });
    new networking.Port("vm", onSubnet, { replaceOnChanges: mistake ? [] : ["fixedIps"] });
  },
  "openstack/subnet-overlap: a wider range"(after, mistake) {
    lan({ cidr: after ? "10.0.0.0/23" : "10.0.0.0/24" }, { deleteBeforeReplace: !mistake });
  },
  "openstack/duplicate-rule: a new description"(after, mistake) {
    const ssh = { direction: "ingress", ethertype: "IPv4", protocol: "tcp", portRangeMin: 22, portRangeMax: 22 };
    const args = { ...ssh, securityGroupId: new networking.SecGroup("web").id, description: after ? "SSH" : undefined };
    new networking.SecGroupRule("ssh", args, { deleteBeforeReplace: !mistake });
  },
  "openstack/port-in-use: new user data"(after, mistake) {
    const networks = [{ port: new networking.Port("vm", lan().onSubnet).id }];
    const args = {
      flavorName: "m1.tiny",
      imageName: "ubuntu-24.04",
      networks,
      userData: after ? "#!/bin/sh" : undefined,
    };
    new compute.Instance("vm", args, { deleteBeforeReplace: !mistake });
  },
  "openstack/group-in-use"(after, mistake) {
    const group = new networking.SecGroup("web", { name: mistake ? "web" : undefined, deleteDefaultRules: after });
    new networking.Port("vm", { ...lan().onSubnet, securityGroupIds: [group.id] });
  },
  "openstack/interface-in-use"(after, mistake) {
    const { subnet, onSubnet } = lan();
    const [routerId, port] = [router().id, new networking.Port("vm", onSubnet)];
    const isRouted = !(after && mistake);
    const dependsOn = isRouted ? [new networking.RouterInterface("lan", { routerId, subnetId: subnet.id })] : [];
    new networking.FloatingIp("vm", { pool: "public", portId: port.id }, { dependsOn });
  },
  "openstack/address-loss"(after, mistake) {
    new networking.FloatingIp(after ? "www" : "web", { pool: "public" }, { aliases: mistake ? [] : [{ name: "web" }] });
  },
};
