import { simulate, type Simulation } from "@keelson/utilities";
import { parseRange, printAddress } from "../addresses";
import { FloatingIpAddress } from "../floatingIpAddress";
import { Gateway } from "../gateway";
import { Network } from "../network";
import { Router } from "../router";
import { publicAddress } from "./addresses";

export const networks: readonly Simulation[] = [
  simulate(Network, ({ ipNetwork: { address, gateway, dhcpRoutes = [] } }) => {
    const range = parseRange(address);
    const dhcpEffectiveRoutes = dhcpRoutes.map((text) => {
      const [route, nexthop = ""] = text.split("-nexthop=");
      return { route, nexthop, autoPopulated: false };
    });
    return {
      type: "private",
      ipNetwork: { gateway: gateway ?? (range && printAddress(range.family, range.first + 1n)), dhcpEffectiveRoutes },
    };
  }),
  simulate(Router, ({ staticRoute = [] }) => {
    const routes = staticRoute.map((route, at) => ({
      ...route,
      name: route.name || `static-route-${at}`,
      type: "user",
    }));
    return { type: "normal", staticRoute: routes, staticRoutes: routes };
  }),
  simulate(FloatingIpAddress, ({ family, macAddress = null }, cloud) => ({
    ipAddress: publicAddress(cloud, family),
    macAddress,
  })),
  simulate(Gateway, (gateway, cloud) => {
    const address = { name: gateway.address?.name ?? cloud.guess("public-ip-1"), address: publicAddress(cloud) };
    return {
      address,
      addresses: [address],
      ...(gateway.configuredStatus === "stopped" && { operationalState: "stopped" }),
    };
  }),
];
