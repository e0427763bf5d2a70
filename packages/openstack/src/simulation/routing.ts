import { type Cloud, simulate } from "@keelson/utilities";
import { LoadBalancer } from "../loadbalancer/loadBalancer";
import { FloatingIp } from "../networking/floatingIp";
import { FloatingIpAssociate } from "../networking/floatingIpAssociate";
import { getFloatingIp } from "../networking/getFloatingIp";
import { Port } from "../networking/port";
import { Router } from "../networking/router";
import { RouterInterface } from "../networking/routerInterface";
import { publicAddress, subnetsOf } from "./addressing";
import { addressOfPort } from "./ports";

/** What a floating IP on this port leads to. */
function targetOf(cloud: Cloud, portId: string | undefined): string | undefined {
  return portId ? (cloud.where(LoadBalancer, "vipPortId", portId)[0]?.vipAddress ?? addressOfPort(cloud, portId)) : "";
}

export const routing = [
  simulate(Router, ({ externalNetworkId, externalFixedIps, enableSnat }, cloud) => {
    if (!externalNetworkId) return { enableSnat: false, externalFixedIps: [] };
    return {
      enableSnat: enableSnat ?? true,
      externalFixedIps: (externalFixedIps?.length ? externalFixedIps : [{}]).map(({ ipAddress, subnetId }) => ({
        ipAddress: ipAddress || publicAddress(cloud),
        subnetId: subnetId || subnetsOf(cloud, externalNetworkId)[0]?.id,
      })),
    };
  }),

  simulate(RouterInterface, ({ id, portId, subnetId }, cloud) => ({
    id: portId || id,
    portId: portId || id,
    subnetId: subnetId || cloud.find(Port, portId)?.fixedIps?.[0]?.subnetId,
  })),

  simulate(FloatingIp, ({ address, fixedIp, portId }, cloud) => ({
    address: address || publicAddress(cloud),
    fixedIp: fixedIp || targetOf(cloud, portId),
  })),

  simulate(FloatingIpAssociate, ({ floatingIp, fixedIp, portId }, cloud) => ({
    id: cloud.call(getFloatingIp, { address: floatingIp }).id,
    fixedIp: fixedIp || targetOf(cloud, portId),
  })),
];
