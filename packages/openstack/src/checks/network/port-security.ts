import type { Graph, NodeOf, Problems } from "@keelson/utilities";
import { Instance } from "../../compute/instance";
import { Network } from "../../networking/network";
import { Port } from "../../networking/port";
import { PortSecGroupAssociate } from "../../networking/portSecGroupAssociate";
import { SecGroup } from "../../networking/secGroup";
import { named } from "../support/names";
import { error, on } from "../support/rules";
import { networkIdOf } from "./requests";

type PortNode = NodeOf<typeof Port>;
type GroupNode = NodeOf<typeof SecGroup>;

export const isUnsecuredNetwork = (graph: Graph, id: string | undefined): boolean =>
  graph.find(Network, id)?.inputs.portSecurityEnabled === false;

export const isUnsecured = (port: PortNode, graph: Graph): boolean =>
  !port.has("valueSpecs") &&
  (port.inputs.portSecurityEnabled === undefined
    ? isUnsecuredNetwork(graph, port.inputs.networkId)
    : !port.inputs.portSecurityEnabled);

export const associatedPort = ({ inputs }: NodeOf<typeof PortSecGroupAssociate>): string => inputs.portId;

const groupsOf = (graph: Graph, ids: readonly string[] = []): (GroupNode | undefined)[] =>
  ids.map((id) => graph.find(SecGroup, id));

function mixedState(path: string, groups: (GroupNode | undefined)[]): Problems {
  const stateless = groups.find((group) => group?.inputs.stateful === false);
  const stateful = stateless && groups.find((group) => group && group.inputs.stateful !== false);
  return stateful && { path, message: `${stateless.label} is stateless, and ${stateful.label} is not.` };
}

export const portSecurity = [
  error(
    {
      rule: "openstack/port-security-off",
      summary: "Security groups and allowed address pairs are used only where port security is on.",
      fix: "Remove them, or turn portSecurityEnabled on. A port inherits it from its network, and a server needs it on the network.",
      source:
        "neutron, plugins/ml2/plugin.py, _portsec_ext_port_create_processing; nova, network/neutron.py, _create_ports_for_instance",
    },
    on(Port, (port, graph) =>
      (["securityGroupIds", "allowedAddressPairs"] as const).map(
        (path) =>
          port.inputs[path]?.length &&
          isUnsecured(port, graph) && { path, message: "Port security is off for this port." },
      ),
    ),
    on(PortSecGroupAssociate, ({ inputs }, graph) => {
      const port = graph.find(Port, inputs.portId);
      return (
        port &&
        inputs.securityGroupIds.length > 0 &&
        isUnsecured(port, graph) && { path: "portId", message: `Port security is off for ${port.label}.` }
      );
    }),
    on(Instance, (server, graph) => {
      // Nova takes the default group alone as no wish at all.
      if (!server.assumed.securityGroups?.some((name) => name !== "default")) return false;
      const index = server.inputs.networks?.findIndex((nic) =>
        isUnsecuredNetwork(graph, graph.find(Port, nic.port)?.inputs.networkId ?? networkIdOf(graph, server, nic)),
      );
      return (
        (index ?? -1) >= 0 && {
          path: "securityGroups",
          message: `Port security is off on the network of networks[${index}].`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/groups-and-no-groups",
      summary: "A port with noSecurityGroups lists no security groups.",
      fix: "Remove one of the two.",
      source: "terraform-provider-openstack, resource_openstack_networking_port_v2.go, resourceNetworkingPortV2Create",
    },
    on(
      Port,
      ({ inputs }) =>
        inputs.noSecurityGroups &&
        inputs.securityGroupIds?.length && { path: "noSecurityGroups", message: "The port also has securityGroupIds." },
    ),
  ),
  error(
    {
      rule: "openstack/stateful-and-stateless",
      summary: "A port's security groups are all stateful or all stateless.",
      fix: "Give the groups the same value of stateful.",
      source: "neutron, db/securitygroups_db.py, _validate_sgs_for_port",
    },
    on(Port, ({ inputs }, graph) => mixedState("securityGroupIds", groupsOf(graph, inputs.securityGroupIds))),
    on(PortSecGroupAssociate, ({ inputs }, graph) => {
      const kept = inputs.enforce ? [] : graph.find(Port, inputs.portId)?.inputs.securityGroupIds;
      return mixedState("securityGroupIds", [...groupsOf(graph, inputs.securityGroupIds), ...groupsOf(graph, kept)]);
    }),
    on(PortSecGroupAssociate, (node, graph) => {
      const port = graph.find(Port, node.inputs.portId);
      const stateless = groupsOf(graph, node.inputs.securityGroupIds).find((group) => group?.inputs.stateful === false);
      if (
        !port ||
        !stateless ||
        node.inputs.enforce ||
        graph.allHaving(PortSecGroupAssociate, associatedPort, port.id).length > 1
      )
        return false;
      const hasDefault = !port.inputs.noSecurityGroups && !port.inputs.securityGroupIds?.length;
      return (
        hasDefault && {
          path: "securityGroupIds",
          message: `${stateless.label} is stateless, and the port's default group is not.`,
        }
      );
    }),
    on(Instance, (server, graph) =>
      mixedState(
        "securityGroups",
        server.assumed.securityGroups?.map((name) => named(graph, SecGroup, server, name)) ?? [],
      ),
    ),
  ),
  error(
    {
      rule: "openstack/groups-enforced-twice",
      summary:
        "A PortSecGroupAssociate with enforce lists all the groups that others give its port, or every refresh shows a change.",
      fix: "List all the port's groups in one PortSecGroupAssociate, or drop enforce.",
      source: "terraform-provider-openstack, resource_openstack_networking_port_secgroup_associate_v2.go, Read",
    },
    on(PortSecGroupAssociate, (node, graph) => {
      const first = graph.earlier(node, associatedPort);
      const removesFrom = (a: typeof node, b: typeof node): boolean => {
        const kept = new Set(groupsOf(graph, a.inputs.securityGroupIds));
        return (
          !!a.inputs.enforce &&
          !kept.has(undefined) &&
          groupsOf(graph, b.inputs.securityGroupIds).some((group) => group && !kept.has(group))
        );
      };
      return (
        first &&
        (removesFrom(first, node) || removesFrom(node, first)) && {
          path: "securityGroupIds",
          message: `${first.label} gives the same port other groups.`,
        }
      );
    }),
  ),
].flat();
