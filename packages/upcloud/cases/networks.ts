import * as upcloud from "@keelson/upcloud";
import { network, vpnGateway, ZONE } from "./support";

export default {
  "upcloud/network-family"(mistake) {
    new upcloud.Network("lan", {
      zone: ZONE,
      ipNetwork: { address: "10.0.0.0/24", family: mistake ? "IPv6" : "IPv4", dhcp: true },
    });
  },
  "upcloud/gateway-outside-network"(mistake) {
    const gateway = mistake ? "10.0.1.1" : "10.0.0.1";
    new upcloud.Network("lan", {
      zone: ZONE,
      ipNetwork: { address: "10.0.0.0/24", family: "IPv4", dhcp: true, gateway },
    });
  },
  "upcloud/dhcp-route"(mistake) {
    const dhcpRoutes = [mistake ? "10.1.0.0/24-nexthop=10.0.5" : "10.1.0.0/24-nexthop=10.0.0.5"];
    new upcloud.Network("lan", {
      zone: ZONE,
      ipNetwork: { address: "10.0.0.0/24", family: "IPv4", dhcp: true, dhcpRoutes },
    });
  },
  "upcloud/router-overlap"(mistake) {
    const router = new upcloud.Router("main").id;
    network("apps", "10.0.1.0/24", { router });
    network("data", mistake ? "10.0.0.0/16" : "10.1.0.0/16", { router });
  },
  "upcloud/static-route"(mistake) {
    const route = { route: mistake ? "::/0" : "0.0.0.0/0", nexthop: "10.0.0.2" };
    new upcloud.Router("main", { staticRoute: [route as upcloud.types.input.RouterStaticRoute] });
  },
  "upcloud/peering-without-router"(mistake) {
    const own = network("own", "10.0.0.0/24", mistake ? {} : { router: new upcloud.Router("own").id });
    const far = network("far", "10.1.0.0/24", { router: new upcloud.Router("far").id });
    new upcloud.NetworkPeering("out", { network: { uuid: own.id }, peerNetwork: { uuid: far.id } });
  },
  "upcloud/peering-cannot-connect"(mistake) {
    const own = network("own", "10.0.0.0/24", { router: new upcloud.Router("own").id });
    const far = network("far", mistake ? "10.0.0.0/24" : "10.1.0.0/24", { router: new upcloud.Router("far").id });
    new upcloud.NetworkPeering("out", { network: { uuid: own.id }, peerNetwork: { uuid: far.id } });
  },
  "upcloud/duplicate-peering"(mistake) {
    const own = { uuid: network("own", "10.0.0.0/24", { router: new upcloud.Router("own").id }).id };
    const far = { uuid: network("far", "10.1.0.0/24", { router: new upcloud.Router("far").id }).id };
    new upcloud.NetworkPeering("out", { network: own, peerNetwork: far });
    new upcloud.NetworkPeering(
      "back",
      mistake ? { network: own, peerNetwork: far } : { network: far, peerNetwork: own },
    );
  },
  "upcloud/gateway-without-router"(mistake) {
    new upcloud.Gateway("nat", {
      zone: ZONE,
      features: ["nat"],
      router: mistake ? undefined : { id: new upcloud.Router("main").id },
    });
  },
  "upcloud/gateway-without-vpn"(mistake) {
    vpnGateway({ features: mistake ? ["nat"] : ["nat", "vpn"] });
  },
  "upcloud/tunnel-address"(mistake) {
    new upcloud.GatewayConnectionTunnel("primary", {
      connectionId: vpnGateway({ address: { name: "edge" } }).id,
      localAddressName: mistake ? "public-ip-1" : "edge",
      remoteAddress: "203.0.113.10",
      ipsecAuthPsk: { psk: "a_shared_key" },
    });
  },
};
