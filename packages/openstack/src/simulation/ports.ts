import { type Cloud, simulate } from "@keelson/utilities";
import { getPort } from "../networking/getPort";
import { Port } from "../networking/port";
import { PortSecGroupAssociate } from "../networking/portSecGroupAssociate";
import { projectOf } from "./account";
import { allocate, macAddress, networkWithId } from "./addressing";

/** Neutron gives each project a group named `default`. */
export const defaultGroup = (cloud: Cloud): string => cloud.shared(`default group of ${projectOf(cloud)}`, "uuid");

/** The first address of a port that the stack has, or that it names. */
export function addressOfPort(cloud: Cloud, portId: string): string | undefined {
  const addresses = (cloud.find(Port, portId) ?? cloud.call(getPort, { portId })).allFixedIps;
  return addresses.find((address) => !address.includes(":")) ?? addresses[0];
}

export const ports = [
  simulate(Port, (port, cloud) => {
    const mac = port.macAddress || macAddress(cloud);
    const fixedIps = port.noFixedIp ? [] : allocate(cloud, port.networkId, mac, port.fixedIps);
    const secured = port.portSecurityEnabled ?? networkWithId(cloud, port.networkId)?.portSecurityEnabled ?? true;
    const byDefault = secured && !port.noSecurityGroups ? [defaultGroup(cloud)] : [];
    return {
      macAddress: mac,
      portSecurityEnabled: secured,
      allFixedIps: fixedIps.map(({ ipAddress }) => ipAddress),
      allSecurityGroupIds: port.securityGroupIds?.length ? port.securityGroupIds : byDefault,
      binding: { hostId: "", profile: "{}", vifType: "unbound", vnicType: "normal", ...port.binding },
      dnsAssignments: fixedIps.map(({ ipAddress }) => {
        const hostname = port.dnsName || cloud.guess(`host-${ipAddress.replace(/[.:]/g, "-")}`);
        return { hostname, fqdn: cloud.guess(`${hostname}.example.com.`), ip_address: ipAddress };
      }),
    };
  }),

  simulate(PortSecGroupAssociate, ({ portId, securityGroupIds, enforce }, cloud) => {
    const kept = enforce ? [] : (cloud.find(Port, portId)?.allSecurityGroupIds ?? []);
    return { id: portId, allSecurityGroupIds: [...new Set([...kept, ...securityGroupIds])] };
  }),
];
