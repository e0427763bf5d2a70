/** Updates in place that the cloud refuses. */
import { type ChangeCheck, changeCheck, type KeyOf } from "@keelson/utilities";
import { contains, parseAddress, parseSpan } from "../../addresses";
import { Volume } from "../../blockstorage/volume";
import { Instance } from "../../compute/instance";
import { VolumeAttach } from "../../compute/volumeAttach";
import { Port } from "../../networking/port";
import { RouterInterface } from "../../networking/routerInterface";
import { Subnet } from "../../networking/subnet";
import { byInterfaceSubnet } from "./keys";

const byAttachedVolume: KeyOf<typeof VolumeAttach> = ({ inputs }) => inputs.volumeId;
const byBootVolume: KeyOf<typeof Instance> = ({ inputs }) =>
  inputs.blockDevices?.map(({ sourceType, uuid }) => (sourceType === "volume" ? uuid : undefined));

/** @internal */
export const updateChecks: ChangeCheck[] = [
  changeCheck({
    of: Volume,
    rule: "openstack/volume-shrinks",
    severity: "error",
    summary: "A volume never gets smaller.",
    fix: "Keep the size, or add a smaller volume under another name and copy the data.",
    source: "Cinder, volume/api.py: _extend",
    find: ({ op, before, after, changed }) =>
      op === "update" &&
      changed.includes("size") &&
      after &&
      after.inputs.size < before.inputs.size && {
        path: "size",
        message: `Cinder cannot shrink a volume from ${before.show("size")} to ${after.show("size")} GB.`,
      },
  }),
  changeCheck({
    of: Volume,
    rule: "openstack/attached-volume-grows",
    severity: "error",
    summary: "A volume grows while it is attached only with `enableOnlineResize`.",
    fix: "Set enableOnlineResize: true.",
    source: "terraform-provider-openstack, resourceBlockStorageVolumeV3Update",
    find({ op, before, after, changed }, plan) {
      if (op !== "update" || !changed.includes("size") || !after || after.inputs.enableOnlineResize) return;
      if (after.inputs.size <= before.inputs.size) return;
      const holder = [
        ...plan.before.having(VolumeAttach, byAttachedVolume, before.id),
        ...plan.before.having(Instance, byBootVolume, before.id),
      ].find((node) => !plan.deletesFirst(node));
      return (
        holder && { path: "size", message: `The plugin will not grow it while ${holder.label} keeps it attached.` }
      );
    },
  }),
  changeCheck({
    of: Subnet,
    rule: "openstack/gateway-moves-into-pool",
    severity: "error",
    summary: "A subnet's new gateway is outside the pools that it has.",
    fix: "Set allocationPools too, leaving the new gateway out.",
    source: "Neutron, db/db_base_plugin_v2.py: _update_subnet_precommit",
    find({ op, before, after, changed }) {
      if (op !== "update" || !changed.includes("gatewayIp") || !after || after.has("allocationPools")) return;
      const gateway = parseAddress(after.inputs.gatewayIp);
      const pools = before.inputs.allocationPools?.map(({ start, end }) => parseSpan(start, end)) ?? [];
      const isInPool = pools.some((pool) => pool && gateway && contains(pool, gateway));
      return (
        isInPool && {
          path: "gatewayIp",
          message: `${after.show("gatewayIp")} is in the pool that the subnet got when it was created.`,
        }
      );
    },
  }),
  changeCheck({
    of: Subnet,
    rule: "openstack/gateway-in-use",
    severity: "error",
    summary: "A subnet's gateway does not change while a router has that address.",
    fix: "Remove the router interface in one deployment, and change the gateway in the next.",
    source: "Neutron, db/db_base_plugin_v2.py: _validate_subnet",
    find({ op, before, after, changed }, plan) {
      if (op !== "update" || !changed.includes("gatewayIp") || !after?.has("gatewayIp")) return;
      const holder = plan.before
        .having(RouterInterface, byInterfaceSubnet, before.id)
        .find((node) => !plan.deletesFirst(node));
      // An interface on a port of its own need not have the gateway's address.
      return (
        holder &&
        !holder.has("portId") && { path: "gatewayIp", message: `${holder.label} has the present gateway's address.` }
      );
    },
  }),
  changeCheck({
    of: Port,
    rule: "openstack/port-security-off-with-groups",
    severity: "error",
    summary: "A port loses its security groups when its port security is turned off.",
    fix: "Set noSecurityGroups: true as well.",
    source: "Neutron, plugins/ml2/plugin.py: _portsec_ext_port_update_processing",
    find({ op, before, after, changed }) {
      if (op !== "update" || !changed.includes("portSecurityEnabled") || after?.inputs.portSecurityEnabled !== false)
        return;
      // Groups that the program gave are its to remove, but the cloud added the default one.
      if (after.inputs.noSecurityGroups || before.inputs.noSecurityGroups || before.has("securityGroupIds")) return;
      if (before.has("deviceOwner")) return;
      return { path: "portSecurityEnabled", message: "The port still has the project's default security group." };
    },
  }),
];
