import * as upcloud from "@keelson/upcloud";
import { firewall, server } from "./support";

export default {
  "upcloud/firewall-range-order"(mistake) {
    firewall({
      action: "accept",
      direction: "in",
      family: "IPv4",
      protocol: "tcp",
      destinationPortStart: "8000",
      destinationPortEnd: mistake ? "808" : "8080",
    });
  },
  "upcloud/firewall-range-order: addresses in a ruleset"(mistake) {
    const range = { sourceAddressStart: "192.0.2.9", sourceAddressEnd: mistake ? "192.0.2.1" : "192.0.2.10" };
    new upcloud.FirewallRuleset("web", { rules: [{ action: "accept", direction: "in", family: "IPv4", ...range }] });
  },
  "upcloud/firewall-family"(mistake) {
    firewall({
      action: "accept",
      direction: "in",
      family: mistake ? "IPv4" : "IPv6",
      sourceAddressStart: "2001:db8::1",
      sourceAddressEnd: "2001:db8::9",
    });
  },
  "upcloud/firewall-protocol"(mistake) {
    firewall({
      action: "accept",
      direction: "in",
      family: "IPv4",
      protocol: mistake ? undefined : "tcp",
      destinationPortStart: "22",
      destinationPortEnd: "22",
    });
  },
  "upcloud/unreachable-firewall-rule"(mistake) {
    const ping = { action: "accept", direction: "in", family: "IPv4", protocol: "icmp" };
    const rest = { action: "drop", direction: "in" };
    firewall(...(mistake ? [rest, ping] : [ping, rest]));
  },
  "upcloud/firewall-off"(mistake) {
    const web = server("web", { firewall: mistake ? undefined : true });
    new upcloud.ServerFirewallRules("web", { serverId: web.id, firewallRules: [{ action: "drop", direction: "in" }] });
  },
  "upcloud/firewall-rules-twice"(mistake) {
    const { serverId } = firewall({ action: "drop", direction: "in" });
    if (mistake)
      new upcloud.ServerFirewallRules("out", { serverId, firewallRules: [{ action: "drop", direction: "out" }] });
  },
};
