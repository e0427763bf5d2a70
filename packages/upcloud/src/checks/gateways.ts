import { check, type Check } from "@keelson/utilities";
import { Gateway } from "../gateway";
import { GatewayConnection } from "../gatewayConnection";
import { GatewayConnectionTunnel } from "../gatewayConnectionTunnel";
import { plugin } from "./sources";

export const gateways: readonly Check[] = [
  check({
    rule: "upcloud/gateway-without-router",
    severity: "error",
    summary: "A gateway has a router.",
    fix: "Set router to { id: router.id }.",
    source: plugin("gateway/gateway.go: router"),
    of: Gateway,
    find: (gateway) =>
      !gateway.has("router") && { path: "router", message: "A gateway needs the router whose networks it serves." },
  }),
  check({
    rule: "upcloud/gateway-without-vpn",
    severity: "warning",
    summary: "A gateway with connections has the vpn feature.",
    fix: 'Add "vpn" to the features of the gateway, which replaces it.',
    source: plugin("gateway/gateway.go: features"),
    of: GatewayConnection,
    find({ inputs }, graph) {
      const gateway = graph.find(Gateway, inputs.gateway);
      return (
        gateway &&
        !gateway.inputs.features.includes("vpn") && {
          path: "gateway",
          message: `${gateway.label} is not a VPN gateway.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/tunnel-address",
    severity: "error",
    summary: "A tunnel starts at the address of its gateway, by name.",
    fix: "Use the name in the gateway's address.",
    source: plugin("gateway/tunnel.go: local_address_name"),
    of: GatewayConnectionTunnel,
    find(tunnel, graph) {
      const { connectionId, localAddressName } = tunnel.inputs;
      const gateway = graph.find(Gateway, graph.find(GatewayConnection, connectionId)?.inputs.gateway);
      const name = gateway?.inputs.address?.name;
      if (!gateway || !name || name === localAddressName || tunnel.isGuess(localAddressName)) return undefined;
      const path = "localAddressName";
      return {
        path,
        message: `The address of ${gateway.label} is named ${gateway.show("address.name")}, not ${tunnel.show(path)}.`,
      };
    },
  }),
];
