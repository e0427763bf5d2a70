import { type Cloud, type InputsOf, simulate, type Some, type StateOf } from "@keelson/utilities";
import { LbLoadbalancerV2 } from "../lbLoadbalancerV2";
import { L7RuleV2 } from "../loadbalancer/l7ruleV2";
import { L7PolicyV2 } from "../loadbalancer/l7policyV2";
import { Listener } from "../loadbalancer/listener";
import { LoadBalancer } from "../loadbalancer/loadBalancer";
import { Monitor } from "../loadbalancer/monitor";
import { Pool } from "../loadbalancer/pool";
import { Port } from "../networking/port";
import { allocate, macAddress, subnetWithId } from "./addressing";
import { addressOfPort, defaultGroup } from "./ports";

/** Octavia fills in ciphers only where TLS is used. */
const WITHOUT_TLS = { tlsCiphers: "" };

function placeBalancer(balancer: InputsOf<typeof LoadBalancer>, cloud: Cloud): Some<StateOf<typeof LoadBalancer>> {
  const { vipPortId, vipSubnetId, vipNetworkId, vipAddress, securityGroupIds } = balancer;
  const port = cloud.find(Port, vipPortId);
  const networkId =
    vipNetworkId ||
    port?.networkId ||
    (vipSubnetId && subnetWithId(cloud, vipSubnetId)?.networkId) ||
    cloud.make("network", "uuid");
  const ipAddress = vipAddress || (vipPortId && addressOfPort(cloud, vipPortId));
  const [vip] = allocate(
    cloud,
    networkId,
    macAddress(cloud),
    vipSubnetId || ipAddress ? [{ subnetId: vipSubnetId, ipAddress }] : [],
  );
  return {
    vipNetworkId: networkId,
    vipSubnetId: vip?.subnetId,
    vipAddress: vip?.ipAddress,
    securityGroupIds: securityGroupIds ?? port?.allSecurityGroupIds ?? [defaultGroup(cloud)],
  };
}

export const balancing = [
  simulate(LoadBalancer, placeBalancer),

  simulate(LbLoadbalancerV2, placeBalancer),

  simulate(Listener, ({ protocol, tlsCiphers }) => (protocol === "TERMINATED_HTTPS" || tlsCiphers ? {} : WITHOUT_TLS)),

  simulate(Pool, ({ tlsEnabled, tlsCiphers }) => (tlsEnabled || tlsCiphers ? {} : WITHOUT_TLS)),

  simulate(Monitor, ({ type, httpMethod, urlPath, expectedCodes }) => {
    const usual = (value: string): string => (type === "HTTP" || type === "HTTPS" ? value : "");
    return {
      httpMethod: httpMethod || usual("GET"),
      urlPath: urlPath || usual("/"),
      expectedCodes: expectedCodes || usual("200"),
    };
  }),

  simulate(L7PolicyV2, ({ action, redirectHttpCode }) => ({
    redirectHttpCode: redirectHttpCode ?? (action === "REDIRECT_TO_URL" || action === "REDIRECT_PREFIX" ? 302 : 0),
  })),

  simulate(L7RuleV2, ({ l7policyId }, cloud) => ({ listenerId: cloud.find(L7PolicyV2, l7policyId)?.listenerId })),
];
