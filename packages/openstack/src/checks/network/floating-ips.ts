import { append, type Graph, type Node, type NodeOf, type Problems } from "@keelson/utilities";
import { type Block, parseAddress } from "../../addresses";
import { FloatingIp } from "../../networking/floatingIp";
import { FloatingIpAssociate } from "../../networking/floatingIpAssociate";
import { Network } from "../../networking/network";
import { Port } from "../../networking/port";
import { PortForwardingV2 } from "../../networking/portForwardingV2";
import { Router } from "../../networking/router";
import { type Claim, claim, error, exclusive, on, racesWith, type Reader, warning } from "../support/rules";
import { layoutOf } from "./layout";
import { interfaceLinks, type Link } from "./links";
import { addressesOfPort, lacks, type Request } from "./requests";

type IpNode = NodeOf<typeof FloatingIp>;

const routerFor = "neutron, db/l3_db.py, get_router_for_floatingip";
const forwarding = "neutron, services/portforwarding/pf_plugin.py, create_floatingip_port_forwarding";

/** A floating IP that is pointed at a port. */
interface Binding {
  readonly node: Node<unknown>;
  readonly ip: IpNode | undefined;
  readonly portPath: string;
  readonly portId: string | undefined;
  readonly addressPath: string;
  /** The port's address, if the program names one that is known. */
  readonly address: Block | undefined;
}

const addressOf = (ip: IpNode): string | undefined => ip.assumed.address ?? ip.outputs.address;

const ipOf = ({ assumed }: NodeOf<typeof FloatingIpAssociate>, graph: Graph): IpNode | undefined =>
  graph.known(() => graph.having(FloatingIp, addressOf, assumed.floatingIp)[0]);

const direct = (node: Node<{ portId?: string; fixedIp?: string }>, ip: IpNode | undefined, graph: Graph): Binding => ({
  node,
  ip,
  portPath: "portId",
  portId: node.inputs.portId,
  addressPath: "fixedIp",
  address: graph.known(() => parseAddress(node.inputs.fixedIp)),
});

const forwarded = (node: NodeOf<typeof PortForwardingV2>, graph: Graph): Binding => ({
  node,
  ip: graph.find(FloatingIp, node.inputs.floatingipId),
  portPath: "internalPortId",
  portId: node.inputs.internalPortId,
  addressPath: "internalIpAddress",
  address: graph.known(() => parseAddress(node.inputs.internalIpAddress)),
});

const onBindings = (find: (binding: Binding, graph: Graph) => Problems): Reader<Problems>[] => [
  on(FloatingIp, (node, graph) => node.has("portId") && find(direct(node, node, graph), graph)),
  on(FloatingIpAssociate, (node, graph) => find(direct(node, ipOf(node, graph), graph), graph)),
  on(PortForwardingV2, (node, graph) => find(forwarded(node, graph), graph)),
];

const ipv4Of = (graph: Graph, portId: string | undefined): Request[] | undefined =>
  addressesOfPort(graph, portId)?.filter(({ version }) => version !== 6);

/** Interfaces by the id of their subnet and of its network. Those on a subnet that is not the stack's are under `undefined`. */
function linksByPlace(graph: Graph): Map<string | undefined, Link[]> {
  const links = new Map<string | undefined, Link[]>();
  for (const link of graph.once(interfaceLinks)) {
    append(links, link.subnet?.id, link);
    if (link.subnet) append(links, graph.known(() => link.subnet?.inputs.networkId) ?? "", link);
  }
  return links;
}

/** The interfaces on the subnet of the bound address. Undefined if the stack does not decide which there are. */
function linksTo({ portId, address }: Binding, graph: Graph): Link[] | undefined {
  const candidates = ipv4Of(graph, portId)?.filter((request) => !address || !lacks([request], address));
  if (candidates?.length !== 1) return undefined;
  const { subnet, subnetId, networkId } = candidates[0]!;
  const place = subnet?.id ?? (!subnetId && layoutOf(graph, networkId)?.isWhole ? networkId : undefined);
  const links = graph.once(linksByPlace);
  return place && !links.has(undefined) ? (links.get(place) ?? []) : undefined;
}

function mayReach({ routerId }: Link, ip: IpNode | undefined, graph: Graph): boolean {
  const router = graph.find(Router, routerId);
  if (!router) return true;
  const network = graph.find(Network, router.inputs.externalNetworkId);
  const [name, pool] = [graph.known(() => network?.inputs.name), graph.known(() => ip?.inputs.pool)];
  return router.has("externalNetworkId") && (!name || !pool || name === pool);
}

/** With no fixed address named, the port has only one. */
const portClaim = ({ portId, ip, address, node }: Binding, graph: Graph): Claim[] => {
  const which = ipv4Of(graph, portId)?.length === 1 || !node.has("fixedIp") ? "only" : address?.first;
  return [claim("portId", portId, which, ip?.assumed.pool)];
};

const portIdOf = ({ inputs }: Node<{ portId?: string }>): string | undefined => inputs.portId;
const associatedIp = (node: NodeOf<typeof FloatingIpAssociate>, graph: Graph): string | undefined =>
  ipOf(node, graph)?.id;
const associatedAddress = ({ assumed }: NodeOf<typeof FloatingIpAssociate>): string => assumed.floatingIp;

export const floatingIps = [
  error(
    {
      rule: "openstack/floating-ip-without-pool",
      summary: "A floating IP names the external network that it comes from.",
      fix: "Set pool to the external network's name.",
      source:
        "terraform-provider-openstack, resource_openstack_networking_floatingip_v2.go, resourceNetworkingFloatingIPV2",
    },
    on(
      FloatingIp,
      (ip) =>
        !ip.has("pool") &&
        !process.env.OS_POOL_NAME && { path: "pool", message: "It has no pool, and OS_POOL_NAME is not set." },
    ),
  ),
  error(
    {
      rule: "openstack/floating-ip-unreachable",
      summary: "A floating IP's port is on a subnet that a router joins to the floating IP's network.",
      fix: "Attach the port's subnet, with a RouterInterface, to a router whose externalNetworkId is that network.",
      source: routerFor,
    },
    ...onBindings((binding, graph) => {
      const links = linksTo(binding, graph);
      if (!links || links.some((link) => mayReach(link, binding.ip, graph))) return false;
      const cause =
        links.length === 0 ? "is attached to no router" : "has no router with a gateway on the floating IP's network";
      return { path: binding.portPath, message: `The port's subnet ${cause}.` };
    }),
  ),
  warning(
    {
      rule: "openstack/floating-ip-races-interface",
      summary: "A floating IP waits for the router interface that it is reached through.",
      fix: "List the RouterInterface in dependsOn.",
      source: routerFor,
    },
    ...onBindings((binding, graph) => {
      const links = linksTo(binding, graph) ?? [];
      const first = links.slice(0, 64).map(({ node }) => node);
      return (
        racesWith(binding.node, first) && {
          path: binding.portPath,
          message: `It is refused if it is created before ${first[0]!.label}.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/floating-ip-target",
      summary: "A floating IP leads to one IPv4 address that its port has.",
      fix: "Name one of the port's IPv4 addresses, as in port.allFixedIps[0].",
      source: "neutron, db/l3_db.py, _internal_fip_assoc_data",
    },
    ...onBindings(({ node, portId, portPath, address, addressPath }, graph) => {
      const addresses = ipv4Of(graph, portId);
      if (!addresses) return false;
      if (addresses.length === 0) return { path: portPath, message: "The port has no IPv4 address." };
      if (address)
        return (
          lacks(addresses, address) && {
            path: addressPath,
            message: `The port does not have ${node.show(addressPath)}.`,
          }
        );
      const isAmbiguous = !node.has(addressPath) && addresses.filter(({ version }) => version === 4).length > 1;
      return isAmbiguous && { path: addressPath, message: "The port has several IPv4 addresses, and none is named." };
    }),
  ),
  exclusive(
    {
      rule: "openstack/second-floating-ip",
      summary: "A port's address has at most one floating IP from each external network.",
      fix: "Give the port a second fixed address for it, or use another port.",
      source: "neutron, db/l3_db.py, _check_and_get_fip_assoc",
      clash: true,
      taken: "gives this port a floating IP from that network",
    },
    on(FloatingIp, (node, graph) => portClaim(direct(node, node, graph), graph)),
    on(FloatingIpAssociate, (node, graph) => {
      const ip = ipOf(node, graph);
      // Saying the same thing twice about one floating IP is no conflict.
      const isRepeat = ip?.inputs.portId === node.inputs.portId || graph.earlier(node, associatedAddress);
      return isRepeat ? [] : portClaim(direct(node, ip, graph), graph);
    }),
  ),
  error(
    {
      rule: "openstack/floating-ip-bound-twice",
      summary: "A floating IP leads to one port, or every refresh shows a change.",
      fix: "Bind it once, by its own portId or by one FloatingIpAssociate.",
      source: "terraform-provider-openstack, resource_openstack_networking_floatingip_associate_v2.go, Read",
    },
    on(FloatingIpAssociate, (node, graph) => {
      const others = [ipOf(node, graph), graph.earlier(node, associatedAddress)];
      const other =
        graph.find(Port, node.inputs.portId) &&
        others.find((each) => each && portIdOf(each) !== node.inputs.portId && graph.find(Port, portIdOf(each)));
      return other && { path: "floatingIp", message: `${other.label} points it at another port.` };
    }),
  ),
  error(
    {
      rule: "openstack/forwarding-beside-association",
      summary:
        "Ports are forwarded from a floating IP that is bound to no port, and to a port that has no floating IP.",
      fix: "Use either port forwarding or a bound floating IP.",
      source: forwarding,
    },
    on(PortForwardingV2, (node, graph) => {
      const { floatingipId, internalPortId } = node.inputs;
      const ip = graph.find(FloatingIp, floatingipId);
      const binder = ip?.has("portId") ? ip : graph.having(FloatingIpAssociate, associatedIp, floatingipId)[0];
      if (binder) return { path: "floatingipId", message: `${binder.label} binds this floating IP to a port.` };
      // Neutron takes them in the other order.
      const other =
        graph.having(FloatingIp, portIdOf, internalPortId)[0] ??
        graph.having(FloatingIpAssociate, portIdOf, internalPortId)[0];
      return (
        other &&
        node.waitsFor(other) && { path: "internalPortId", message: `${other.label} gives this port a floating IP.` }
      );
    }),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-forwarding",
      summary: "For each protocol, an external port is forwarded once, and an internal port is forwarded to once.",
      fix: "Choose another port number.",
      source: forwarding,
      clash: true,
      taken: "uses this port number",
    },
    on(PortForwardingV2, ({ assumed }) => [
      claim("externalPort", assumed.floatingipId, assumed.protocol, assumed.externalPort),
      claim("internalPort", assumed.internalPortId, assumed.internalIpAddress, assumed.protocol, assumed.internalPort),
    ]),
  ),
].flat();
