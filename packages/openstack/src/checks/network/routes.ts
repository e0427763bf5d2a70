import type { Graph, Node, NodeOf, Problems } from "@keelson/utilities";
import { type Block, contains, parseAddress, parseBlock } from "../../addresses";
import { RouterRoute } from "../../networking/routerRoute";
import { RouterRoutesV2 } from "../../networking/routerRoutesV2";
import { Subnet } from "../../networking/subnet";
import { SubnetRoute } from "../../networking/subnetRoute";
import { claim, error, exclusive, on, type Reader, warning } from "../support/rules";
import { versionOf } from "./layout";
import { type Routing, routingOf } from "./links";

const validateNextHop = "neutron, db/extraroute_db.py, _validate_routes_nexthop";

interface Route {
  readonly destinationCidr: string;
  readonly nextHop: string;
}
type RouteCheck<Inputs> = (route: Route, at: string, node: Node<Inputs>, graph: Graph) => Problems;

const onRouterRoutes = (find: RouteCheck<{ routerId: string }>): Reader<Problems>[] => [
  on(RouterRoute, (node, graph) => find(node.inputs, "", node, graph)),
  on(RouterRoutesV2, (node, graph) =>
    node.inputs.routes?.map((route, index) => graph.known(() => find(route, `routes[${index}].`, node, graph))),
  ),
];

const onRoutes = (find: RouteCheck<unknown>): Reader<Problems>[] => [
  ...onRouterRoutes(find),
  on(SubnetRoute, (node, graph) => find(node.inputs, "", node, graph)),
];

/** `judge` returns the end of a sentence about the next hop. */
const onNextHops = (
  judge: (hop: Block, routing: Routing, node: Node<unknown>) => string | false | undefined,
): Reader<Problems>[] =>
  onRouterRoutes((route, at, node, graph) => {
    const [hop, routing] = [parseAddress(route.nextHop), routingOf(graph, node.inputs.routerId)];
    const fault = hop && routing && judge(hop, routing, node);
    return fault && { path: `${at}nextHop`, message: `${node.show(`${at}nextHop`)} ${fault}.` };
  });

export const routerIdOf = ({ inputs }: Node<{ routerId: string }>): string => inputs.routerId;

const listed = ({ inputs }: NodeOf<typeof RouterRoutesV2>): string =>
  String([...new Set(inputs.routes?.map(({ destinationCidr, nextHop }) => `${destinationCidr} ${nextHop}`))].sort());

export const routes = [
  error(
    {
      rule: "openstack/route-destination",
      summary: "A route's destination is a range written by its first address, and is not a loopback range.",
      fix: "Clear the bits after the prefix, or use /32 for one host.",
      source: "neutron-lib, api/validators/__init__.py, validate_route_cidr",
    },
    ...onRoutes((route, at, node) => {
      const [range, path] = [parseBlock(route.destinationCidr), `${at}destinationCidr`];
      const isWrong = range && (range.written !== range.first || contains(parseBlock("127.0.0.0/8")!, range));
      return isWrong && { path, message: `${node.show(path)} is not a range that can be routed.` };
    }),
  ),
  error(
    {
      rule: "openstack/host-route-ip-version",
      summary: "A subnet's host routes are of its IP version.",
      fix: "Put the route on a subnet of the same IP version.",
      source: "neutron, db/db_base_plugin_v2.py, _validate_host_route",
    },
    on(SubnetRoute, (route, graph) => {
      const subnet = graph.find(Subnet, route.inputs.subnetId);
      const version = subnet ? versionOf(subnet) : parseBlock(route.inputs.destinationCidr)?.version;
      return (["destinationCidr", "nextHop"] as const).map(
        (path) =>
          parseBlock(route.inputs[path])?.version !== version && {
            path,
            message: `${route.show(path)} is not IPv${version}.`,
          },
      );
    }),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-route",
      summary: "A router or a subnet has each route once.",
      fix: "Remove one of the two.",
      source:
        "terraform-provider-openstack, resource_openstack_networking_router_route_v2.go and _subnet_route_v2.go, Create",
      clash: true,
      taken: "is this route",
    },
    on(RouterRoute, ({ assumed }) => [
      claim("destinationCidr", assumed.routerId, assumed.destinationCidr, assumed.nextHop),
    ]),
    on(SubnetRoute, ({ assumed }) => [
      claim("destinationCidr", assumed.subnetId, assumed.destinationCidr, assumed.nextHop),
    ]),
  ),
  error(
    {
      rule: "openstack/routes-managed-twice",
      summary: "A RouterRoutesV2 lists all of its router's routes, or every refresh shows a change.",
      fix: "Put all the routes in one RouterRoutesV2, or make each a RouterRoute.",
      source:
        "terraform-provider-openstack, resource_openstack_networking_router_routes_v2.go, resourceNetworkingRouterRoutesV2Read",
    },
    on(RouterRoutesV2, (node, graph) => {
      const first = graph.earlier(node, routerIdOf);
      const other =
        first && listed(first) !== listed(node)
          ? first
          : graph.having(RouterRoute, routerIdOf, node.inputs.routerId)[0];
      return other && { path: "routes", message: `${other.label} sets routes on the same router.` };
    }),
  ),
  error(
    {
      rule: "openstack/next-hop-unreachable",
      summary: "A route's next hop is another host on one of the router's subnets.",
      fix: "Attach the next hop's subnet with a RouterInterface, or correct the address.",
      source: validateNextHop,
    },
    ...onNextHops(
      (hop, { ranges, ownAddresses, hasEveryRange }) =>
        (ownAddresses.holding(hop) && "is the router's own address") ||
        (hasEveryRange && !ranges.holding(hop) && "is on none of the router's subnets"),
    ),
  ),
  warning(
    {
      rule: "openstack/next-hop-outside-stack",
      summary: "A route's next hop is on a subnet that the stack attaches to the router.",
      fix: "Unless the next hop is on the external network, attach its subnet with a RouterInterface.",
      source: validateNextHop,
    },
    ...onNextHops(
      (hop, { ranges, hasEveryInterface, hasEveryRange }) =>
        hasEveryInterface &&
        !hasEveryRange &&
        !ranges.holding(hop) &&
        "is on none of the router's subnets, unless it is on the external network",
    ),
  ),
  warning(
    {
      rule: "openstack/route-races-interface",
      summary: "A route waits for the interface that leads to its next hop.",
      fix: "List the RouterInterface in dependsOn, or take routerId from it.",
      source: validateNextHop,
    },
    ...onNextHops((hop, { ranges }, node) => {
      const link = ranges.holding(hop);
      return link && !node.waitsFor(link) && `is refused if the route is created before ${link.label}`;
    }),
  ),
].flat();
