import { networking } from "@keelson/openstack";
import { lan } from "./support";

export default {
  "openstack/subnet-without-range"(mistake: boolean) {
    lan("lan", { cidr: mistake ? undefined : "10.0.0.0/24" });
  },
  "openstack/subnet-range-form"(mistake: boolean) {
    lan("lan", { cidr: mistake ? "10.0.0.1/24" : "10.0.0.0/24" });
  },
  "openstack/subnet-range-form: IPv6 with zeros"(mistake: boolean) {
    lan("lan", { cidr: mistake ? "fd00:0001::/64" : "fd00:1::/64", ipVersion: 6 });
  },
  "openstack/subnet-ip-version"(mistake: boolean) {
    lan("lan", { cidr: "fd00:1::/64", ipVersion: mistake ? undefined : 6 });
  },
  "openstack/subnet-ip-version: a name server"(mistake: boolean) {
    lan("lan", { dnsNameservers: [mistake ? "2001:db8::53" : "192.0.2.53"] });
  },
  "openstack/subnet-overlap"(mistake: boolean) {
    const { networkId } = lan("web", { cidr: "10.0.0.0/23" });
    new networking.Subnet("db", { networkId, cidr: mistake ? "10.0.1.0/24" : "10.0.2.0/24" });
  },
  "openstack/subnet-unfit-for-dhcp"(mistake: boolean) {
    lan("link", { cidr: "10.0.0.0/31", noGateway: true, enableDhcp: mistake });
  },
  "openstack/gateway-not-a-host"(mistake: boolean) {
    lan("lan", { cidr: "10.0.0.0/24", gatewayIp: mistake ? "10.0.0.255" : "10.0.0.254" });
  },
  "openstack/gateway-not-a-host: a link of two"(mistake: boolean) {
    lan("link", { cidr: "10.0.0.0/31", enableDhcp: false, noGateway: !mistake });
  },
  "openstack/ipv6-modes"(mistake: boolean) {
    lan("lan", {
      cidr: mistake ? "fd00:1::/56" : "fd00:1::/64",
      ipVersion: 6,
      ipv6AddressMode: "slaac",
      ipv6RaMode: "slaac",
    });
  },
  "openstack/ipv6-modes: two modes"(mistake: boolean) {
    const ipv6RaMode = mistake ? "slaac" : "dhcpv6-stateful";
    lan("lan", { cidr: "fd00:1::/64", ipVersion: 6, ipv6AddressMode: "dhcpv6-stateful", ipv6RaMode });
  },
  "openstack/duplicate-name-server"(mistake: boolean) {
    lan("lan", { dnsNameservers: ["192.0.2.53", mistake ? "192.0.2.53" : "192.0.2.54"] });
  },
  "openstack/pool-outside-subnet"(mistake: boolean) {
    lan("lan", {
      cidr: "10.0.0.0/24",
      allocationPools: [{ start: "10.0.0.10", end: mistake ? "10.0.0.255" : "10.0.0.254" }],
    });
  },
  "openstack/pool-outside-subnet: backwards"(mistake: boolean) {
    lan("lan", { allocationPools: [{ start: "10.0.0.100", end: mistake ? "10.0.0.20" : "10.0.0.200" }] });
  },
  "openstack/pool-overlap"(mistake: boolean) {
    const second = { start: mistake ? "10.0.0.100" : "10.0.0.101", end: "10.0.0.200" };
    lan("lan", { allocationPools: [{ start: "10.0.0.10", end: "10.0.0.100" }, second] });
  },
  "openstack/pool-holds-gateway"(mistake: boolean) {
    lan("lan", {
      cidr: "10.0.0.0/24",
      allocationPools: [{ start: mistake ? "10.0.0.1" : "10.0.0.2", end: "10.0.0.50" }],
    });
  },

  "openstack/subnet-pool-ip-version"(mistake: boolean) {
    new networking.SubnetPool("pool", { prefixes: ["10.0.0.0/16", mistake ? "fd00:1::/48" : "10.8.0.0/16"] });
  },
  "openstack/subnet-pool-ip-version: the scope"(mistake: boolean) {
    const scope = new networking.AddressScope("scope", { ipVersion: mistake ? undefined : 6 });
    new networking.SubnetPool("pool", { prefixes: ["fd00:1::/48"], addressScopeId: scope.id });
  },
  "openstack/subnet-pool-lengths"(mistake: boolean) {
    new networking.SubnetPool("pool", {
      prefixes: ["10.0.0.0/16"],
      minPrefixlen: 24,
      defaultPrefixlen: mistake ? 22 : 26,
    });
  },
  "openstack/subnet-pool-prefixes-joined"(mistake: boolean) {
    new networking.SubnetPool("pool", { prefixes: mistake ? ["10.0.0.0/16", "10.1.0.0/16"] : ["10.0.0.0/15"] });
  },
  "openstack/subnet-not-from-its-pool"(mistake: boolean) {
    const pool = new networking.SubnetPool("pool", { prefixes: ["10.0.0.0/16"] });
    lan("lan", { subnetpoolId: pool.id, cidr: mistake ? "10.1.0.0/24" : "10.0.1.0/24" });
  },
  "openstack/subnet-not-from-its-pool: a default length of 8"(mistake: boolean) {
    const pool = new networking.SubnetPool("pool", {
      prefixes: ["10.0.0.0/16"],
      defaultPrefixlen: mistake ? undefined : 24,
    });
    lan("lan", { subnetpoolId: pool.id, cidr: undefined });
  },
  "openstack/subnet-pool-overlap"(mistake: boolean) {
    const pool = new networking.SubnetPool("pool", { prefixes: ["10.0.0.0/16"] });
    lan("web", { subnetpoolId: pool.id, cidr: "10.0.0.0/24" });
    lan("db", { subnetpoolId: pool.id, cidr: mistake ? "10.0.0.0/24" : "10.0.1.0/24" });
  },
  "openstack/subnet-pool-overlap: in an address scope"(mistake: boolean) {
    const first = new networking.SubnetPool("a", {
      addressScopeId: new networking.AddressScope("scope").id,
      prefixes: ["10.0.0.0/16"],
    });
    new networking.SubnetPool("b", {
      addressScopeId: first.addressScopeId,
      prefixes: [mistake ? "10.0.8.0/24" : "10.1.0.0/24"],
    });
  },
  "openstack/mixed-subnet-pools"(mistake: boolean) {
    const pool = new networking.SubnetPool("pool", { prefixes: ["10.0.0.0/16"] });
    const { networkId } = lan("web", { subnetpoolId: pool.id });
    new networking.Subnet("db", { networkId, cidr: "10.0.1.0/24", subnetpoolId: mistake ? undefined : pool.id });
  },

  "openstack/segment-settings"(mistake: boolean) {
    new networking.Network("wire", {
      segments: [{ networkType: "flat", physicalNetwork: mistake ? undefined : "acme" }],
    });
  },
  "openstack/segment-taken"(mistake: boolean) {
    const first = new networking.Network("a", { segments: [{ networkType: "flat", physicalNetwork: "acme-1" }] });
    const segments = [{ networkType: "flat", physicalNetwork: mistake ? "acme-1" : "acme-2" }];
    new networking.Network("b", { segments }, { dependsOn: [first] });
  },
  "openstack/subnet-segment"(mistake: boolean) {
    const network = new networking.Network("routed");
    const segmentId = new networking.SegmentV2("rack", { networkId: network.id, networkType: "vxlan" }).id;
    const { networkId } = new networking.Subnet("a", { networkId: network.id, cidr: "10.0.0.0/24", segmentId });
    new networking.Subnet("b", { networkId, cidr: "10.0.1.0/24", segmentId: mistake ? undefined : segmentId });
  },
};
