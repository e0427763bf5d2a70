import { append, type Graph, type Node, type Problems } from "@keelson/utilities";
import { contains, type Span } from "../../addresses";
import { Instance } from "../../compute/instance";
import { Port } from "../../networking/port";
import { RouterInterface } from "../../networking/routerInterface";
import { Subnet } from "../../networking/subnet";
import { claim, error, exclusive, on, racesWith, type Reader, warning } from "../support/rules";
import { SpanIndex } from "../support/spans";
import {
  areDifferentNetworks,
  gatewayOf,
  isSelfAddressed,
  layoutOf,
  poolsOf,
  rangeOf,
  type SubnetNode,
  usableIn,
} from "./layout";
import { allRequests, type Request, requesters, requestsOf } from "./requests";

const subnetForFixedIp = "neutron, db/ipam_backend_mixin.py, _get_subnet_for_fixed_ip";
const portsNeeded = "nova, network/neutron.py, _ports_needed_per_instance";

const onRequests = (find: (request: Request, node: Node<unknown>, graph: Graph) => Problems): Reader<Problems>[] =>
  requesters.map(({ of }) =>
    on(of, (node, graph) => requestsOf(node, graph).map((request) => find(request, node, graph))),
  );

const hasNoSubnet = (graph: Graph, { networkId, subnetId }: Request): boolean => {
  const layout = layoutOf(graph, networkId);
  return !subnetId && !!layout?.isWhole && layout.subnets.length === 0;
};

/** The pools that addresses are dealt from, and how many they hold. */
function supplyOf(subnet: SubnetNode): { pools: SpanIndex<true>; size: bigint } | undefined {
  const range = rangeOf(subnet);
  if (range?.version !== 4) return undefined;
  const given = poolsOf(subnet);
  const spans: (Span | undefined)[] = given.length > 0 ? given : [usableIn(range)];
  if (!spans.every((span) => span !== undefined)) return undefined;
  const pools = new SpanIndex(spans.map((span) => ({ span, owner: true as const })));
  const gateway = gatewayOf(subnet);
  const size = spans.reduce(
    (sum, { first, last }) => sum + last - first + 1n,
    gateway && pools.holding(gateway) ? -1n : 0n,
  );
  return { pools, size };
}

/** For each subnet that runs out, the first request that it has no address for. */
function unserved(graph: Graph): Set<Request> {
  const bySubnet = new Map<SubnetNode, Request[]>();
  for (const [node, requests] of graph.once(allRequests))
    for (const request of requests) {
      const { subnet, mayGoWithout } = request;
      if (subnet && (!mayGoWithout || node.waitsFor(subnet))) append(bySubnet, subnet, request);
    }
  const firstUnserved = (subnet: SubnetNode, requests: Request[]): Request | undefined => {
    const [supply, gateway] = [supplyOf(subnet), gatewayOf(subnet)];
    const fromPools = requests.filter(
      ({ isFixed, address }) =>
        !isFixed || (address && address.first !== gateway?.first && supply?.pools.holding(address)),
    );
    return supply && fromPools[Number(supply.size)];
  };
  return new Set(
    [...bySubnet].flatMap(([subnet, requests]) => graph.known(() => firstUnserved(subnet, requests)) ?? []),
  );
}

export const fixedAddresses = [
  error(
    {
      rule: "openstack/subnet-of-another-network",
      summary: "A subnet that an address is asked from is on the network that is named with it.",
      fix: "Take the network's id from the subnet, as subnet.networkId.",
      source: subnetForFixedIp,
    },
    ...onRequests(
      ({ subnet, networkId, subnetPath }, _, graph) =>
        subnet &&
        areDifferentNetworks(graph, subnet.inputs.networkId, networkId) && {
          path: subnetPath,
          message: `${subnet.label} is on another network.`,
        },
    ),
  ),
  error(
    {
      rule: "openstack/address-outside-subnet",
      summary: "A fixed address is a host address of its subnet, or of one of its network's subnets.",
      fix: "Choose an address within the subnet's cidr, or leave it out to be given one.",
      source: subnetForFixedIp,
    },
    ...onRequests(({ address, addressPath: path, subnet, subnetId, networkId }, node, graph) => {
      if (!address) return false;
      if (subnet) {
        const range = rangeOf(subnet);
        return (
          range &&
          !contains(range.version === 4 ? usableIn(range) : range, address) && {
            path,
            message: `${node.show(path)} is not a host address of ${subnet.label}, which is ${subnet.show("cidr")}.`,
          }
        );
      }
      const layout = layoutOf(graph, networkId);
      const isKnown = !subnetId && layout?.isWhole && layout.hasEveryRange && layout.subnets.length > 0;
      return isKnown && { path, message: `${node.show(path)} is in none of the network's subnets.` };
    }),
  ),
  exclusive(
    {
      rule: "openstack/address-taken",
      summary:
        "An address on a network has one holder. A router that is attached to a subnet holds its gateway address.",
      fix: "Choose another address. To attach a second router to a subnet, give it a port.",
      source: "neutron, ipam/drivers/neutrondb_ipam/driver.py, _verify_ip",
      clash: true,
      taken: "has this address",
    },
    ...requesters.map(({ of }) =>
      on(of, (node, graph) =>
        requestsOf(node, graph).flatMap(({ addressPath, networkId, networkName, subnetId, address }) =>
          address ? claim(addressPath, networkId ?? subnetId ?? networkName, address.version, address.first) : [],
        ),
      ),
    ),
    on(RouterInterface, ({ inputs: { subnetId } }, graph) => {
      const subnet = graph.find(Subnet, subnetId);
      const gateway = subnet && gatewayOf(subnet);
      return [
        gateway
          ? claim("subnetId", subnet.inputs.networkId, gateway.version, gateway.first)
          : claim("subnetId", subnetId),
      ];
    }),
  ),
  error(
    {
      rule: "openstack/fixed-address-on-slaac",
      summary: "No address is chosen on a subnet whose hosts derive their own.",
      fix: 'Leave the address out, or give the subnet the mode "dhcpv6-stateful".',
      source: "neutron, db/ipam_pluggable_backend.py, _test_fixed_ips_for_port",
    },
    on(Port, (port, graph) =>
      requestsOf(port, graph).map(
        ({ isFixed, subnet, addressPath: path }) =>
          isFixed &&
          subnet &&
          isSelfAddressed(subnet) &&
          !port.has("deviceOwner") && { path, message: `${subnet.label} is stateless.` },
      ),
    ),
  ),
  error(
    {
      rule: "openstack/subnet-full",
      summary: "A subnet's allocation pools have an address for everything that asks for one.",
      fix: "Widen the subnet or its allocation pools. DHCP servers and load balancers may take more addresses still.",
      source: "neutron, ipam/drivers/neutrondb_ipam/driver.py, _generate_ips",
    },
    ...onRequests(
      (request, _, graph) =>
        graph.once(unserved).has(request) && {
          path: request.subnetPath ?? request.networkPath,
          message: `${request.subnet?.label} has no address left.`,
        },
    ),
  ),
  error(
    {
      rule: "openstack/network-without-subnet",
      summary: "A network has a subnet before a server, a load balancer or a fixed address is put on it.",
      fix: "Add a subnet to the network, and list it in dependsOn.",
      source: portsNeeded,
    },
    ...onRequests(
      (request, _, graph) =>
        !request.mayGoWithout &&
        hasNoSubnet(graph, request) && { path: request.networkPath, message: "The network has no subnet." },
    ),
    on(Instance, ({ inputs }, graph) =>
      inputs.networks?.map((nic, index) => {
        const port = graph.find(Port, nic.port);
        const isBare =
          port && requestsOf(port, graph).some((request) => request.mayGoWithout && hasNoSubnet(graph, request));
        return (
          isBare && {
            path: `networks[${index}].port`,
            message: `${port.label} gets no address, since its network has no subnet.`,
          }
        );
      }),
    ),
  ),
  warning(
    {
      rule: "openstack/races-subnet",
      summary: "What names only a network waits for one of that network's subnets.",
      fix: "List the subnet in dependsOn, or name it by its id.",
      source: portsNeeded,
    },
    ...onRequests(({ subnetId, subnet, networkId, networkPath: path, mayGoWithout }, node, graph) => {
      const layout = layoutOf(graph, networkId);
      if (subnetId || !layout?.isWhole) return false;
      const needed = subnet ? [subnet] : layout.subnets;
      const outcome = mayGoWithout ? "gets no address" : "fails";
      return (
        racesWith(node, needed) && {
          path,
          message: `It may be created before ${needed[0]!.label}, and then it ${outcome}.`,
        }
      );
    }),
  ),
].flat();
