import type { Graph, Node, Problems } from "@keelson/utilities";
import { Instance } from "../../compute/instance";
import { InterfaceAttach } from "../../compute/interfaceAttach";
import { FloatingIp } from "../../networking/floatingIp";
import { Network } from "../../networking/network";
import { Port } from "../../networking/port";
import { RouterInterface } from "../../networking/routerInterface";
import { Trunk } from "../../networking/trunk";
import { claim, error, exclusive, on } from "../support/rules";

const trunkRules = "neutron, services/trunk/rules.py";

const mtuOf = (graph: Graph, portId: string): number | undefined =>
  graph.find(Network, graph.find(Port, portId)?.inputs.networkId)?.inputs.mtu;

/** Placeholders such as `<project_id>` are labels too. */
const label = /^(?:(?!-)[a-z0-9-]{1,63}(?<!-)|<\w+>)$/i;

function badDnsName<Inputs>(node: Node<Inputs>, path: keyof Inputs & string): Problems {
  const labels = (node.inputs[path] as string | undefined)?.replace(/\.$/, "").split(".");
  const isWrong =
    labels && (!labels.every((each) => label.test(each)) || (labels.length > 1 && /^\d+$/.test(labels.at(-1)!)));
  return isWrong && { path, message: `${node.show(path)} is not a DNS name.` };
}

export const ports = [
  exclusive(
    {
      rule: "openstack/port-in-use",
      summary: "A port is plugged into one server or router, once.",
      fix: "Make a port for each.",
      source: "nova, network/neutron.py, _validate_requested_port_ids; neutron, db/l3_db.py, _check_router_port",
      clash: true,
      taken: "uses this port",
    },
    on(Instance, ({ inputs }) => inputs.networks?.map(({ port }, index) => claim(`networks[${index}].port`, port))),
    on(InterfaceAttach, ({ inputs }) => [claim("portId", inputs.portId)]),
    on(RouterInterface, ({ inputs }) => [claim("portId", inputs.portId)]),
  ),
  exclusive(
    {
      rule: "openstack/mac-address-taken",
      summary: "A MAC address is used once on a network.",
      fix: "Choose another, or leave macAddress out.",
      source: "neutron, db/db_base_plugin_v2.py, _create_db_port_obj",
      clash: true,
      taken: "has this MAC address",
    },
    on(Port, ({ inputs }) =>
      inputs.macAddress ? [claim("macAddress", inputs.networkId, inputs.macAddress.toLowerCase())] : [],
    ),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-dhcp-option",
      summary: "A port has one value for each DHCP option and IP version.",
      fix: "Give the option once, with its values separated by commas.",
      source: "neutron, db/extra_dhcp_opt/models.py, ExtraDhcpOpt",
      taken: "sets this option",
    },
    on(Port, ({ id, inputs }) => {
      const options = inputs.extraDhcpOptions?.map(({ name, value, ipVersion = 4 }, index) => ({
        value,
        ...claim(`extraDhcpOptions[${index}]`, id, name, ipVersion),
      }));
      // The plugin holds them as a set, so an exact repeat is dropped.
      return options && [...new Map(options.map((option) => [`${option.key} ${option.value}`, option])).values()];
    }),
  ),
  error(
    {
      rule: "openstack/dns-name-form",
      summary: "A DNS name in Neutron is made of labels of up to 63 letters, digits and inner hyphens.",
      fix: "Replace underscores and spaces with hyphens.",
      source: "neutron-lib, api/validators/dns.py, _validate_dns_format",
    },
    on(Port, (port) => badDnsName(port, "dnsName")),
    on(Network, (network) => badDnsName(network, "dnsDomain")),
    on(FloatingIp, (ip) => [badDnsName(ip, "dnsName"), badDnsName(ip, "dnsDomain")]),
  ),
  exclusive(
    {
      rule: "openstack/port-in-two-trunks",
      summary: "A port has one place in one trunk, as its parent or as a subport.",
      fix: "Make a port for each place.",
      source: `${trunkRules}, TrunkPortValidator`,
      clash: true,
      taken: "uses this port",
    },
    on(Trunk, ({ inputs }) => [
      claim("portId", inputs.portId),
      ...(inputs.subPorts ?? []).map(({ portId }, index) => claim(`subPorts[${index}].portId`, portId)),
    ]),
  ),
  error(
    {
      rule: "openstack/subport-segment",
      summary: "A trunk's subports have VLAN ids of their own from 1 to 4094, and no larger MTU than the parent port.",
      fix: "Give each subport the type vlan and a free id, on a network whose MTU the parent's can carry.",
      source: `${trunkRules}, SubPortsValidator`,
    },
    on(Trunk, ({ inputs }, graph) => {
      const used = new Set<number>();
      return inputs.subPorts?.map(({ portId, segmentationType, segmentationId: id }, index) => {
        const message =
          (segmentationType === "inherit" &&
            "Neutron replaces this type with the network's, so that it is refused or never settles.") ||
          (used.has(id) && "An earlier subport has this VLAN id.") ||
          ((id < 1 || id > 4094) && "The VLAN id is out of range.") ||
          ((mtuOf(graph, portId) || 0) > (mtuOf(graph, inputs.portId) || Infinity) &&
            "Its network has a larger MTU than the parent port's.");
        used.add(id);
        return message && { path: `subPorts[${index}]`, message };
      });
    }),
  ),
].flat();
