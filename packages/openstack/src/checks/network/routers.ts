import type { Graph, Node, Problems } from "@keelson/utilities";
import { contains } from "../../addresses";
import { FloatingIp } from "../../networking/floatingIp";
import { Network } from "../../networking/network";
import { RbacPolicyV2 } from "../../networking/rbacPolicyV2";
import { Router } from "../../networking/router";
import { RouterInterface } from "../../networking/routerInterface";
import { Subnet } from "../../networking/subnet";
import { error, on } from "../support/rules";
import { gatewayOf, rangeOf } from "./layout";
import { linksOf, routingOf } from "./links";
import { addressesOfPort, requestsOf } from "./requests";

const bySubnet = "neutron, db/l3_db.py, _add_interface_by_subnet";

const madeExternal = ({ inputs }: Node<{ action: string; objectId: string }>): string | undefined =>
  inputs.action === "access_as_external" ? inputs.objectId : undefined;

function notExternal(graph: Graph, path: string, networkId: string | undefined): Problems {
  const network = graph.find(Network, networkId);
  if (!network || network.inputs.external || network.has("valueSpecs")) return false;
  return (
    graph.allHaving(RbacPolicyV2, madeExternal, networkId).length === 0 && {
      path,
      message: `${network.label} is not external.`,
    }
  );
}

export const routers = [
  error(
    {
      rule: "openstack/network-not-external",
      summary: "A router's gateway and a floating IP are on an external network.",
      fix: "Name the cloud's external network, which getNetwork({ external: true }) finds. Attach your own with a RouterInterface.",
      source: "neutron, db/l3_db.py, _validate_gw_info and _create_floatingip",
    },
    on(Router, ({ inputs }, graph) => notExternal(graph, "externalNetworkId", inputs.externalNetworkId)),
    on(FloatingIp, (ip, graph) => notExternal(graph, "pool", requestsOf(ip, graph)[0]?.networkId)),
  ),
  error(
    {
      rule: "openstack/gateway-address-on-router",
      summary: "A router's external address is not the external subnet's own gateway.",
      fix: "Choose another address, or leave it out.",
      source: "neutron, db/l3_db.py, _validate_gw_info",
    },
    on(Router, (router, graph) =>
      requestsOf(router, graph).map(
        ({ address, subnet, addressPath: path }) =>
          address &&
          subnet &&
          gatewayOf(subnet)?.first === address.first && { path, message: `This is the gateway of ${subnet.label}.` },
      ),
    ),
  ),
  error(
    {
      rule: "openstack/interface-without-gateway",
      summary: "A subnet that is attached to a router has a gateway within its range, which the router takes.",
      fix: "Let the subnet have its default gateway, or attach the router by a port.",
      source: bySubnet,
    },
    on(RouterInterface, ({ inputs }, graph) => {
      const subnet = graph.find(Subnet, inputs.subnetId);
      if (!subnet) return false;
      if (subnet.inputs.noGateway) return { path: "subnetId", message: `${subnet.label} has no gateway.` };
      const [range, gateway] = [rangeOf(subnet), gatewayOf(subnet)];
      return (
        range &&
        gateway &&
        !contains(range, gateway) && {
          path: "subnetId",
          message: `The gateway of ${subnet.label} is outside its range.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/interface-without-advertisements",
      summary: "An IPv6 subnet with an address mode has an advertisement mode too, if it is attached to a router.",
      fix: "Give the subnet an ipv6RaMode equal to its ipv6AddressMode.",
      source: "neutron, db/l3_db.py, _validate_subnet_address_mode",
    },
    on(RouterInterface, (node, graph) =>
      linksOf(node, graph).map(
        ({ subnet }) =>
          subnet?.has("ipv6AddressMode") &&
          !subnet.has("ipv6RaMode") && {
            message: `${subnet.label} expects its advertisements from a router outside the cloud.`,
          },
      ),
    ),
  ),
  error(
    {
      rule: "openstack/interface-port-addresses",
      summary: "A port that is attached to a router has an address, and no more than one in IPv4.",
      fix: "Give the port one entry in fixedIps, and make a port for each further subnet.",
      source: "neutron, db/l3_db.py, _validate_router_port_info",
    },
    on(RouterInterface, ({ inputs }, graph) => {
      const addresses = addressesOfPort(graph, inputs.portId);
      if (addresses?.length === 0) return { path: "portId", message: "The port has no address." };
      return (
        addresses &&
        addresses.filter(({ version }) => version === 4).length > 1 && {
          path: "portId",
          message: "The port has several IPv4 addresses.",
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/router-overlap",
      summary: "A router is attached to a subnet once, and its subnets do not overlap.",
      fix: "Give the subnets ranges of their own, or attach them to different routers.",
      source: "neutron, db/l3_db.py, _check_for_dup_router_subnets",
      clash: true,
    },
    on(RouterInterface, (node, graph) => {
      const other = routingOf(graph, node.inputs.routerId)?.ranges.overlapped.get(node);
      return other && { message: `Its subnet overlaps one that the router reaches through ${other.label}.` };
    }),
  ),
].flat();
