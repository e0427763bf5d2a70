/** Deletions that the cloud refuses, because something that stays still uses the resource. */
import {
  type Change,
  type ChangeCheck,
  changeCheck,
  type KeyOf,
  type Node,
  type NodeOf,
  type Plan,
} from "@keelson/utilities";
import { Instance } from "../../compute/instance";
import { FloatingIp } from "../../networking/floatingIp";
import { Port } from "../../networking/port";
import { RouterInterface } from "../../networking/routerInterface";
import { SecGroup } from "../../networking/secGroup";
import { Subnet } from "../../networking/subnet";
import { byInterfaceSubnet } from "./keys";

const byNetwork: KeyOf<typeof Subnet> = ({ inputs }) => inputs.networkId;
const byGroup: KeyOf<typeof Port> = ({ inputs }) => inputs.securityGroupIds;
const byFloatingPort: KeyOf<typeof FloatingIp> = ({ inputs }) => inputs.portId;

/** A port that names no subnet has an address on its network's only one, if that was there first. */
const bySubnet: KeyOf<typeof Port> = (port, graph) => {
  const { fixedIps, networkId, noFixedIp } = port.inputs;
  if (fixedIps?.length) return fixedIps.map(({ subnetId }) => subnetId);
  const [only, other] = graph.having(Subnet, byNetwork, networkId);
  return only && !other && !noFixedIp && port.waitsFor(only) ? only.id : undefined;
};

const byOnlySubnet: KeyOf<typeof Instance> = (server, graph) =>
  server.inputs.networks?.map(({ uuid, port }) => {
    const [only, other] = port ? [] : graph.having(Subnet, byNetwork, uuid);
    return other ? undefined : only?.id;
  });

/** Whether `user` is still as it was when the resource goes. Pulumi deletes last, unless it deletes first. */
function holdsOn(user: Node<unknown>, input: string, { before }: Change<unknown>, plan: Plan): boolean {
  if (plan.deletesFirst(before)) return !plan.deletesFirst(user) && plan.opOf(user) !== "delete";
  return ["same", "update"].includes(plan.opOf(user)) && !plan.changed(user).includes(input);
}

function floatingIpsBehind(link: NodeOf<typeof RouterInterface>, { before }: Plan): NodeOf<typeof FloatingIp>[] {
  return before
    .having(Port, bySubnet, link.inputs.subnetId)
    .flatMap(({ id }) => before.having(FloatingIp, byFloatingPort, id));
}

/** @internal */
export const inUseChecks: ChangeCheck[] = [
  changeCheck({
    of: Subnet,
    rule: "openstack/subnet-in-use",
    severity: "error",
    summary: "A subnet is deleted only once no port has an address on it.",
    fix: "Replace what is on it too, with deletedWith or replaceOnChanges, or move that to a new subnet first.",
    source: "Neutron, db/db_base_plugin_v2.py: _subnet_check_ip_allocations",
    find(change, plan) {
      if (change.op === "update") return;
      const { id } = change.before;
      const user =
        plan.before.having(Port, bySubnet, id).find((port) => holdsOn(port, "fixedIps", change, plan)) ??
        plan.before.having(Instance, byOnlySubnet, id).find((server) => holdsOn(server, "networks", change, plan));
      return user && { message: `Cannot be deleted while ${user.label} has an address on it.` };
    },
  }),
  changeCheck({
    of: SecGroup,
    rule: "openstack/group-in-use",
    severity: "error",
    summary: "A security group is deleted only once no port has it.",
    fix: "Set deleteBeforeReplace: false, or leave its name to Pulumi, so that ports can move to the new group first.",
    source: "Neutron, db/securitygroups_db.py: delete_security_group",
    find(change, plan) {
      if (change.op === "update") return;
      const users = plan.before.having(Port, byGroup, change.before.id);
      const user = users.find((port) => holdsOn(port, "securityGroupIds", change, plan));
      return user && { message: `Cannot be deleted while ${user.label} has it.` };
    },
  }),
  changeCheck({
    of: RouterInterface,
    rule: "openstack/interface-in-use",
    severity: "error",
    summary: "A router interface is deleted only once no floating IP needs it.",
    fix: "Take the floating IP off its port first.",
    source: "Neutron, db/l3_db.py: _confirm_router_interface_not_in_use",
    find(change, plan) {
      const { op, before } = change;
      // With a second router on the subnet, the floating IP may go through that one.
      if (
        op === "update" ||
        plan.before.having(RouterInterface, byInterfaceSubnet, before.inputs.subnetId).length !== 1
      )
        return;
      const user = floatingIpsBehind(before, plan).find(
        (address) => ["same", "update"].includes(plan.opOf(address)) && !plan.changed(address).includes("portId"),
      );
      return user && { message: `Cannot be deleted while ${user.label} reaches its port through it.` };
    },
  }),
];
