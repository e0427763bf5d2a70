import { networking } from "@keelson/openstack";
import { lan, server } from "./support";

const incoming = { direction: "ingress", ethertype: "IPv4" };
const ssh = { ...incoming, protocol: "tcp", portRangeMin: 22, portRangeMax: 22 };
const group = (name = "web", args?: networking.SecGroupArgs) => new networking.SecGroup(name, args).id;

export default {
  "openstack/group-named-default"(mistake: boolean) {
    new networking.SecGroup("base", { name: mistake ? "default" : "base" });
  },
  "openstack/rule-ethertype"(mistake: boolean) {
    new networking.SecGroupRule("ssh", {
      ...ssh,
      securityGroupId: group(),
      ethertype: mistake ? "IPv4" : "IPv6",
      remoteIpPrefix: "2001:db8::/32",
    });
  },
  "openstack/rule-ethertype: the protocol"(mistake: boolean) {
    new networking.SecGroupRule("ping", {
      ...incoming,
      securityGroupId: group(),
      protocol: mistake ? "ipv6-icmp" : "icmp",
    });
  },
  "openstack/rule-ports"(mistake: boolean) {
    new networking.SecGroupRule("low", {
      ...ssh,
      securityGroupId: group(),
      portRangeMin: mistake ? 0 : 1,
      portRangeMax: 1023,
    });
  },
  "openstack/rule-ports: an ICMP code alone"(mistake: boolean) {
    new networking.SecGroupRule("icmp", {
      ...incoming,
      securityGroupId: group(),
      protocol: "icmp",
      portRangeMin: mistake ? 0 : 3,
      portRangeMax: 4,
    });
  },
  "openstack/rule-ports: a protocol without ports"(mistake: boolean) {
    new networking.SecGroupRule("vrrp", { ...ssh, securityGroupId: group(), protocol: mistake ? "vrrp" : "udp" });
  },
  "openstack/rule-every-port"(mistake: boolean) {
    const ports = mistake ? { portRangeMin: 1, portRangeMax: 65535 } : {};
    new networking.SecGroupRule("tcp", { ...incoming, securityGroupId: group(), protocol: "tcp", ...ports });
  },
  "openstack/rule-icmp-over-ipv6"(mistake: boolean) {
    new networking.SecGroupRule("ping", {
      ...incoming,
      securityGroupId: group(),
      ethertype: "IPv6",
      protocol: mistake ? "icmp" : "ipv6-icmp",
    });
  },
  "openstack/duplicate-rule"(mistake: boolean) {
    const { securityGroupId } = new networking.SecGroupRule("ssh", { ...ssh, securityGroupId: group() });
    new networking.SecGroupRule("office", {
      ...ssh,
      securityGroupId,
      remoteIpPrefix: mistake ? "0.0.0.0/0" : "192.0.2.0/24",
    });
  },
  "openstack/duplicate-rule: a protocol by number"(mistake: boolean) {
    const { securityGroupId } = new networking.SecGroupRule("ssh", { ...ssh, securityGroupId: group() });
    new networking.SecGroupRule("again", { ...ssh, securityGroupId, protocol: mistake ? "6" : "17" });
  },
  "openstack/default-rule-again"(mistake: boolean) {
    const securityGroupId = group("web", { deleteDefaultRules: !mistake });
    new networking.SecGroupRule("out", {
      securityGroupId,
      direction: "egress",
      ethertype: "IPv6",
      remoteIpPrefix: "::/0",
    });
  },

  "openstack/port-security-off"(mistake: boolean) {
    const network = new networking.Network("lan", { portSecurityEnabled: !mistake });
    new networking.Port("web", { networkId: network.id, securityGroupIds: [group()] });
  },
  "openstack/port-security-off: address pairs"(mistake: boolean) {
    const networkId = new networking.Network("lan").id;
    new networking.Port("web", {
      networkId,
      portSecurityEnabled: !mistake,
      allowedAddressPairs: [{ ipAddress: "10.0.0.9" }],
    });
  },
  "openstack/port-security-off: a server"(mistake: boolean) {
    const { networkId } = lan("lan", {
      networkId: new networking.Network("open", { portSecurityEnabled: !mistake }).id,
    });
    server("web", { networks: [{ uuid: networkId }], securityGroups: [new networking.SecGroup("web").name] });
  },
  "openstack/groups-and-no-groups"(mistake: boolean) {
    new networking.Port("web", {
      networkId: new networking.Network("lan").id,
      securityGroupIds: [group()],
      noSecurityGroups: mistake,
    });
  },
  "openstack/stateful-and-stateless"(mistake: boolean) {
    const securityGroupIds = [group("web"), group("dns", { stateful: !mistake })];
    new networking.Port("web", { networkId: new networking.Network("lan").id, securityGroupIds });
  },
  "openstack/stateful-and-stateless: the default group"(mistake: boolean) {
    const port = new networking.Port("web", {
      networkId: new networking.Network("lan").id,
      noSecurityGroups: !mistake,
    });
    new networking.PortSecGroupAssociate("dns", {
      portId: port.id,
      securityGroupIds: [group("dns", { stateful: false })],
    });
  },
  "openstack/groups-enforced-twice"(mistake: boolean) {
    const port = new networking.Port("web", { networkId: new networking.Network("lan").id });
    const { portId } = new networking.PortSecGroupAssociate("web", {
      portId: port.id,
      securityGroupIds: [group("web")],
    });
    new networking.PortSecGroupAssociate("ssh", { portId, securityGroupIds: [group("ssh")], enforce: mistake });
  },
};
