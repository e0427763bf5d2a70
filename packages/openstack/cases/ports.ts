import { compute, networking } from "@keelson/openstack";
import { lan, portOn, routed, server } from "./support";

export default {
  "openstack/subnet-of-another-network"(mistake: boolean) {
    const [subnet, other] = [lan("web"), lan("db")];
    new networking.Port("web", {
      networkId: (mistake ? other : subnet).networkId,
      fixedIps: [{ subnetId: subnet.id }],
    });
  },
  "openstack/address-outside-subnet"(mistake: boolean) {
    portOn(lan("lan", { cidr: "10.0.0.0/24" }), "web", mistake ? "10.0.1.9" : "10.0.0.9");
  },
  "openstack/address-outside-subnet: of a server"(mistake: boolean) {
    server("web", { networks: [{ uuid: lan().networkId, fixedIpV4: mistake ? "10.0.1.9" : "10.0.0.9" }] });
  },
  "openstack/address-taken"(mistake: boolean) {
    const subnet = lan();
    portOn(subnet, "web", "10.0.0.9");
    portOn(subnet, "db", mistake ? "10.0.0.9" : "10.0.0.10");
  },
  "openstack/address-taken: by a router"(mistake: boolean) {
    const subnet = lan();
    routed(subnet);
    portOn(subnet, "web", mistake ? "10.0.0.1" : "10.0.0.9");
  },
  "openstack/fixed-address-on-slaac"(mistake: boolean) {
    const mode = mistake ? "slaac" : "dhcpv6-stateful";
    portOn(
      lan("lan", { cidr: "fd00:1::/64", ipVersion: 6, ipv6AddressMode: mode, ipv6RaMode: mode }),
      "web",
      "fd00:1::9",
    );
  },
  "openstack/subnet-full"(mistake: boolean) {
    const subnet = lan("lan", { cidr: mistake ? "10.0.0.0/30" : "10.0.0.0/29" });
    portOn(subnet, "web");
    portOn(subnet, "db");
  },
  "openstack/network-without-subnet"(mistake: boolean) {
    server("web", { networks: [{ uuid: mistake ? new networking.Network("lan").id : lan().networkId }] });
  },
  "openstack/races-subnet"(mistake: boolean) {
    const network = new networking.Network("lan");
    const subnet = new networking.Subnet("lan", { networkId: network.id, cidr: "10.0.0.0/24" });
    server("web", { networks: [{ uuid: network.id }] }, { dependsOn: mistake ? [] : [subnet] });
  },

  "openstack/port-in-use"(mistake: boolean) {
    const subnet = lan();
    const port = portOn(subnet, "first");
    const web = server("web", { networks: [{ port: port.id }] });
    new compute.InterfaceAttach("second", {
      instanceId: web.id,
      portId: (mistake ? port : portOn(subnet, "second")).id,
    });
  },
  "openstack/mac-address-taken"(mistake: boolean) {
    const { networkId } = new networking.Port("a", {
      networkId: new networking.Network("lan").id,
      macAddress: "fa:16:3e:00:00:01",
    });
    new networking.Port("b", { networkId, macAddress: mistake ? "fa:16:3e:00:00:01" : "fa:16:3e:00:00:02" });
  },
  "openstack/duplicate-dhcp-option"(mistake: boolean) {
    const values = mistake ? ["10.0.0.2", "10.0.0.3"] : ["10.0.0.2,10.0.0.3"];
    const extraDhcpOptions = values.map((value) => ({ name: "ntp-server", value }));
    new networking.Port("web", { networkId: new networking.Network("lan").id, extraDhcpOptions });
  },
  "openstack/dns-name-form"(mistake: boolean) {
    new networking.Port("web", { networkId: new networking.Network("lan").id, dnsName: mistake ? "web_1" : "web-1" });
  },
  "openstack/port-in-two-trunks"(mistake: boolean) {
    const networkId = new networking.Network("lan").id;
    const parent = new networking.Port("parent", { networkId });
    const child = mistake ? parent : new networking.Port("child", { networkId });
    const subPorts = [{ portId: child.id, segmentationType: "vlan", segmentationId: 10 }];
    new networking.Trunk("trunk", { portId: parent.id, subPorts, adminStateUp: true });
  },
  "openstack/subport-segment"(mistake: boolean) {
    const networkId = new networking.Network("lan").id;
    const subPorts = [
      {
        portId: new networking.Port("child", { networkId }).id,
        segmentationType: "vlan",
        segmentationId: mistake ? 5000 : 500,
      },
    ];
    new networking.Trunk("trunk", {
      portId: new networking.Port("parent", { networkId }).id,
      subPorts,
      adminStateUp: true,
    });
  },
  "openstack/unset-input-drifts"(mistake: boolean) {
    const port = new networking.Port("parent", { networkId: new networking.Network("lan").id });
    new networking.Trunk("trunk", { portId: port.id, adminStateUp: mistake ? undefined : true });
  },

  "openstack/duplicate-qos-rule"(mistake: boolean) {
    const { qosPolicyId } = new networking.QosBandwidthLimitRule("out", {
      qosPolicyId: new networking.QosPolicy("slow").id,
      maxKbps: 1000,
    });
    new networking.QosBandwidthLimitRule("in", {
      qosPolicyId,
      maxKbps: 2000,
      direction: mistake ? undefined : "ingress",
    });
  },
  "openstack/minimum-over-limit"(mistake: boolean) {
    const { qosPolicyId } = new networking.QosBandwidthLimitRule("most", {
      qosPolicyId: new networking.QosPolicy("slow").id,
      maxKbps: 1000,
    });
    new networking.QosMinimumBandwidthRule("least", { qosPolicyId, minKbps: mistake ? 2000 : 500 });
  },
  "openstack/second-default-qos-policy"(mistake: boolean) {
    const first = new networking.QosPolicy("a", { isDefault: true });
    new networking.QosPolicy("b", { isDefault: mistake }, { dependsOn: [first] });
  },
};
