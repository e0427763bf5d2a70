import { check, type Check, each, type Graph, type Node, type NodeOf, repeats, unique } from "@keelson/utilities";
import { overlap, parseRange, type Range } from "../addresses";
import { Network } from "../network";
import { NetworkPeering } from "../networkPeering";
import { Router } from "../router";
import { api, plugin } from "./sources";

type NetworkNode = NodeOf<typeof Network>;

export const routerOf = ({ inputs }: NetworkNode): string | undefined => inputs.router;
const rangeOf = (network: NetworkNode | undefined): Range | undefined => parseRange(network?.inputs.ipNetwork.address);

/** For the later of two networks that overlap on a router, the earlier. Sorting spares comparing every pair. */
function overlaps(graph: Graph): Map<Node<unknown>, NetworkNode> {
  const ranged = graph.all(Network).flatMap((network) => {
    const [range, router] = graph.known(() => [rangeOf(network), routerOf(network)] as const) ?? [];
    return range && router ? [{ network, range, group: `${router} ${range.family}` }] : [];
  });
  ranged.sort((one, other) => Number(one.range.first - other.range.first));
  const widest = new Map<string, (typeof ranged)[number]>();
  const found = new Map<Node<unknown>, NetworkNode>();
  for (const next of ranged) {
    const open = widest.get(next.group);
    if (open && overlap(open.range, next.range)) {
      if (open.network.order < next.network.order) found.set(next.network, open.network);
      else found.set(open.network, next.network);
    }
    if (!open || next.range.last > open.range.last) widest.set(next.group, next);
  }
  return found;
}

export const networks: readonly Check[] = [
  check({
    rule: "upcloud/network-family",
    severity: "error",
    summary: "A network's range is of its family.",
    fix: "Make address and family agree.",
    source: api("NETWORK_INVALID"),
    of: Network,
    find(network) {
      const { family } = rangeOf(network) ?? network.inputs.ipNetwork;
      const message = `${network.show("ipNetwork.address")} is an ${family} range.`;
      return family !== network.inputs.ipNetwork.family && { path: "ipNetwork.family", message };
    },
  }),
  check({
    rule: "upcloud/gateway-outside-network",
    severity: "warning",
    summary: "A network's gateway is in its range.",
    fix: "Choose an address from the range, or leave it out.",
    source: plugin("network/network.go: gateway"),
    of: Network,
    find(network) {
      const [range, gateway, path] = [
        rangeOf(network),
        parseRange(network.inputs.ipNetwork.gateway),
        "ipNetwork.gateway",
      ];
      if (!range || !gateway || overlap(gateway, range)) return undefined;
      return { path, message: `${network.show(path)} is outside ${network.show("ipNetwork.address")}.` };
    },
  }),
  check({
    rule: "upcloud/dhcp-route",
    severity: "error",
    summary: "A DHCP route is a CIDR range, with an optional address as its next hop.",
    fix: 'Write it as in "10.1.0.0/24" or "10.1.0.0/24-nexthop=10.0.0.5".',
    source: plugin("network/dhcp_route_validator.go: ValidateString"),
    of: Network,
    find: (network, graph) =>
      each(graph, network.inputs.ipNetwork.dhcpRoutes, (route, at) => {
        const path = `ipNetwork.dhcpRoutes[${at}]`;
        return (
          !route.split("-nexthop=").every(parseRange) && { path, message: `${network.show(path)} is not a route.` }
        );
      }),
  }),
  check({
    rule: "upcloud/router-overlap",
    severity: "warning",
    summary: "The networks of one router do not overlap.",
    fix: "Give one of them another range.",
    source: api("DUPLICATE_ROUTE"),
    of: Network,
    clash: true,
    find(network, graph) {
      const other = graph.once(overlaps).get(network);
      const path = "ipNetwork.address";
      return (
        other && {
          path,
          message: `${network.show(path)} overlaps ${other.show(path)} of ${other.label}, on the same router.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/static-route",
    severity: "error",
    summary: "A static route has a next hop of its own family, and is given once.",
    fix: "Correct or remove the route.",
    source: api("INVALID_ROUTE_FAMILY, DUPLICATE_ROUTE"),
    of: Router,
    find: ({ inputs: { staticRoute } }, graph) => [
      each(graph, staticRoute, ({ route, nexthop }, at) => {
        const [family, other] = [parseRange(route)?.family, parseRange(nexthop)?.family];
        return (
          family &&
          other &&
          family !== other && {
            path: `staticRoute[${at}].nexthop`,
            message: `The route is ${family}, and its next hop ${other}.`,
          }
        );
      }),
      repeats(graph, staticRoute, ({ route, nexthop }) => `${route} ${nexthop}`).map((at) => ({
        path: `staticRoute[${at}]`,
        message: "An earlier route has the same destination and next hop.",
      })),
    ],
  }),
  check({
    rule: "upcloud/peering-without-router",
    severity: "error",
    summary: "A peering's own network has a router.",
    fix: "Set the network's router.",
    source: api("LOCAL_NETWORK_NO_ROUTER"),
    of: NetworkPeering,
    find({ inputs }, graph) {
      const network = graph.find(Network, inputs.network.uuid);
      return network && !network.has("router") && { path: "network.uuid", message: `${network.label} has no router.` };
    },
  }),
  check({
    rule: "upcloud/peering-cannot-connect",
    severity: "warning",
    summary: "The far network of a peering has a router, and a range of its own.",
    fix: "Give it a router and a range that does not overlap.",
    source: "upcloud-go-api, upcloud/network_peering.go: NetworkPeeringState",
    of: NetworkPeering,
    find({ inputs }, graph) {
      const [own, peer] = [graph.find(Network, inputs.network.uuid), graph.find(Network, inputs.peerNetwork.uuid)];
      const path = "peerNetwork.uuid";
      if (peer && !peer.has("router"))
        return { path, message: `${peer.label} has no router, so the peering stays inactive.` };
      const [near, far] = [rangeOf(own), rangeOf(peer)];
      return (
        near && far && overlap(near, far) && { path, message: "The two ranges overlap, so the peering stays inactive." }
      );
    },
  }),
  unique(
    {
      rule: "upcloud/duplicate-peering",
      severity: "error",
      summary: "Two networks are peered once in each direction.",
      fix: "Remove one. The other half of a peering has network and peerNetwork swapped.",
      source: api("PEERING_CONFLICT"),
    },
    {
      of: NetworkPeering,
      path: "peerNetwork.uuid",
      where: "as the peer of the same network",
      identity: ({ inputs }) => [inputs.network.uuid, inputs.peerNetwork.uuid],
    },
  ),
];
