import type { Graph, Node, Problems } from "@keelson/utilities";
import { bitsOf, contains, parseBlock, printBlock } from "../../addresses";
import { Subnet } from "../../networking/subnet";
import { claim, error, exclusive, on } from "../support/rules";
import { SpanIndex } from "../support/spans";
import { gatewayOf, isSelfAddressed, layoutOf, poolsOf, rangeOf, type SubnetNode, usableIn, versionOf } from "./layout";

const validateSubnet = "neutron, db/db_base_plugin_v2.py, _validate_subnet";
const validatePools = "neutron, db/ipam_backend_mixin.py, validate_allocation_pools";
const notForDhcp = ["0.0.0.0/32", "127.0.0.0/8", "224.0.0.0/4", "ff00::/8"];

/** Neutron leaves out `_validate_subnet` for a subnet from a pool. */
const standalone =
  (find: (subnet: SubnetNode, graph: Graph) => Problems) =>
  (subnet: SubnetNode, graph: Graph): Problems =>
    !subnet.has("subnetpoolId") && find(subnet, graph);

function ofOtherVersion(subnet: SubnetNode, path: string, text: string | undefined): Problems {
  const version = parseBlock(text)?.version;
  return (
    version &&
    version !== versionOf(subnet) && {
      path,
      message: `${subnet.show(path)} is IPv${version}, but the subnet's ipVersion is ${versionOf(subnet)}.`,
    }
  );
}

export const overlapping = (other: Node<unknown> | undefined, path: string, where: string): Problems =>
  other && { path, message: `Its range overlaps that of ${other.label}, ${where}.` };

export const subnets = [
  error(
    {
      rule: "openstack/subnet-without-range",
      summary: "A subnet has a range of its own, or a subnet pool to take one from.",
      fix: "Set cidr or subnetpoolId.",
      source: "neutron, db/db_base_plugin_v2.py, _create_subnet_precommit",
    },
    on(
      Subnet,
      // `valueSpecs` can ask for the cloud's default pool.
      (subnet) =>
        !["cidr", "subnetpoolId", "valueSpecs"].some((path) => subnet.has(path)) && { message: "It has no range." },
    ),
  ),
  error(
    {
      rule: "openstack/subnet-range-form",
      summary: "A subnet's range is written by its first address, in the shortest form, and is not the whole internet.",
      fix: "Clear the bits after the prefix, as in 10.0.1.0/24. Write IPv6 in lower case, with zeros left out.",
      source:
        "terraform-provider-openstack, resource_openstack_networking_subnet_v2.go, resourceNetworkingSubnetV2Create",
    },
    on(Subnet, (subnet) => {
      const range = rangeOf(subnet);
      if (range?.prefixLength === 0) return { path: "cidr", message: "A prefix length of 0 is not allowed." };
      return (
        range &&
        printBlock(range) !== subnet.inputs.cidr && {
          path: "cidr",
          message: `${subnet.show("cidr")} is not the range's standard form.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/subnet-ip-version",
      summary: "A subnet's range, gateway and name servers are all of its IP version.",
      fix: "Set ipVersion: 6 on an IPv6 subnet, and give it addresses of that version only.",
      source: validateSubnet,
    },
    on(
      Subnet,
      standalone(
        (subnet) =>
          ofOtherVersion(subnet, "cidr", subnet.inputs.cidr) || [
            ofOtherVersion(subnet, "gatewayIp", subnet.inputs.gatewayIp),
            subnet.inputs.dnsNameservers?.map((server, index) =>
              ofOtherVersion(subnet, `dnsNameservers[${index}]`, server),
            ),
          ],
      ),
    ),
  ),
  error(
    {
      rule: "openstack/subnet-overlap",
      summary: "The subnets of one network do not overlap.",
      fix: "Choose a range that is free on this network, or put the subnet on another network.",
      source: "neutron, db/ipam_backend_mixin.py, _validate_subnet_cidr",
      clash: true,
    },
    on(Subnet, (subnet, graph) =>
      overlapping(
        layoutOf(graph, subnet.inputs.networkId)?.ranges.overlapped.get(subnet),
        "cidr",
        "on the same network",
      ),
    ),
  ),
  error(
    {
      rule: "openstack/subnet-unfit-for-dhcp",
      summary: "A subnet with DHCP has at least four addresses, and is not a loopback, multicast or zero range.",
      fix: "Choose another range, or set enableDhcp: false.",
      source: validateSubnet,
    },
    on(
      Subnet,
      standalone((subnet) => {
        const range = rangeOf(subnet);
        if (!range?.prefixLength || subnet.inputs.enableDhcp === false) return false;
        const start = { ...range, last: range.first };
        const isUnfit =
          range.prefixLength > bitsOf(range.version) - 2 ||
          notForDhcp.some((text) => contains(parseBlock(text)!, start));
        return isUnfit && { path: "cidr", message: `DHCP cannot serve ${subnet.show("cidr")}.` };
      }),
    ),
  ),
  error(
    {
      rule: "openstack/gateway-not-a-host",
      summary: "An IPv4 subnet's gateway is not its network or broadcast address.",
      fix: "Use a host's address, or leave gatewayIp out to get the first one. A /31 needs noGateway: true.",
      source: "neutron, ipam/utils.py, check_gateway_invalid_in_subnet",
    },
    on(Subnet, (subnet) => {
      const [range, gateway] = [rangeOf(subnet), gatewayOf(subnet)];
      const isAtEnd = range?.version === 4 && [range.first, range.last].includes(gateway?.first ?? -1n);
      return isAtEnd && { path: "gatewayIp", message: "The gateway is the first or last address of the range." };
    }),
  ),
  error(
    {
      rule: "openstack/ipv6-modes",
      summary: "Address modes are for IPv6 subnets with DHCP. The two agree, and a stateless one has a /64.",
      fix: "Give ipv6AddressMode and ipv6RaMode one value, on an IPv6 /64 with DHCP, or remove both.",
      source: "neutron, db/db_base_plugin_v2.py, _validate_ipv6_attributes",
    },
    on(
      Subnet,
      standalone((subnet) => {
        const { ipv6AddressMode, ipv6RaMode } = subnet.inputs;
        if (!ipv6AddressMode && !ipv6RaMode) return false;
        const range = rangeOf(subnet);
        const message =
          (range?.version === 4 && "An IPv4 subnet has no address modes.") ||
          (subnet.inputs.enableDhcp === false && "An address mode needs DHCP, which is off.") ||
          (ipv6AddressMode && ipv6RaMode && ipv6AddressMode !== ipv6RaMode && "The two modes differ.") ||
          (range && range.prefixLength !== 64 && isSelfAddressed(subnet) && "This mode needs a prefix length of 64.");
        return message && { path: ipv6AddressMode ? "ipv6AddressMode" : "ipv6RaMode", message };
      }),
    ),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-name-server",
      summary: "A subnet lists each name server once.",
      fix: "Remove the repeat.",
      source: "terraform-provider-openstack, networking_subnet_v2.go, networkingSubnetV2DNSNameserverAreUnique",
      taken: "is this server",
    },
    on(Subnet, ({ id, inputs }) =>
      inputs.dnsNameservers?.map((server, index) => claim(`dnsNameservers[${index}]`, id, server)),
    ),
  ),
  error(
    {
      rule: "openstack/pool-outside-subnet",
      summary: "An allocation pool runs upwards, between host addresses of its subnet's cidr.",
      fix: "Keep start and end in order and inside cidr, clear of its network and broadcast addresses.",
      source: validatePools,
    },
    on(Subnet, (subnet) =>
      poolsOf(subnet).map((pool, index) => {
        const range = rangeOf(subnet);
        const message =
          (!pool && "The pool's start and end do not make a range.") ||
          (!range &&
            subnet.has("subnetpoolId") &&
            "A subnet whose range is chosen for it cannot have allocation pools.") ||
          (pool &&
            range &&
            !contains(usableIn(range), pool) &&
            `The pool is not within the hosts of ${subnet.show("cidr")}.`);
        return message && { path: `allocationPools[${index}]`, message };
      }),
    ),
  ),
  error(
    {
      rule: "openstack/pool-overlap",
      summary: "The allocation pools of a subnet do not overlap.",
      fix: "Join the pools, or start one after the end of the other.",
      source: validatePools,
    },
    on(Subnet, (subnet) => {
      // The plugin holds them as a set, so an exact repeat is dropped.
      const distinct = new Map(
        poolsOf(subnet).flatMap((span, owner) => (span ? [[`${span.first}-${span.last}`, { span, owner }]] : [])),
      );
      return [...new SpanIndex([...distinct.values()]).overlapped].map(([later, earlier]) => ({
        path: `allocationPools[${later}]`,
        message: `The pool overlaps allocationPools[${earlier}].`,
      }));
    }),
  ),
  error(
    {
      rule: "openstack/pool-holds-gateway",
      summary: "No allocation pool holds its subnet's gateway, which in IPv4 is by default the first host.",
      fix: "Leave the gateway's address out of the pool, or move the gateway with gatewayIp.",
      source: "neutron, db/ipam_backend_mixin.py, validate_gw_out_of_pools",
    },
    on(Subnet, (subnet) =>
      poolsOf(subnet).map((pool, index) => {
        const gateway = gatewayOf(subnet);
        const which = subnet.has("gatewayIp") ? subnet.show("gatewayIp") : "which is the range's first host";
        return (
          pool &&
          gateway &&
          contains(pool, gateway) && {
            path: `allocationPools[${index}]`,
            message: `The pool holds the gateway, ${which}.`,
          }
        );
      }),
    ),
  ),
].flat();
