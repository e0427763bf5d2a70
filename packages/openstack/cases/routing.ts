import { loadbalancer, networking } from "@keelson/openstack";
import { lan, portOn, routed, uplink } from "./support";

const forward = { protocol: "tcp", internalIpAddress: "10.0.0.9", internalPort: 22, externalPort: 2201 };

export default {
  "openstack/network-not-external"(mistake: boolean) {
    const network = mistake ? new networking.Network("outside") : networking.getNetworkOutput({ name: "public" });
    new networking.Router("edge", { externalNetworkId: network.id });
  },
  "openstack/gateway-address-on-router"(mistake: boolean) {
    const network = new networking.Network("outside", { external: true });
    const subnet = new networking.Subnet("outside", { networkId: network.id, cidr: "192.0.2.0/24" });
    const externalFixedIps = [{ subnetId: subnet.id, ipAddress: mistake ? "192.0.2.1" : "192.0.2.9" }];
    new networking.Router("edge", { externalNetworkId: network.id, externalFixedIps });
  },
  "openstack/interface-without-gateway"(mistake: boolean) {
    routed(lan("lan", { noGateway: mistake }));
  },
  "openstack/interface-without-gateway: outside the range"(mistake: boolean) {
    routed(lan("lan", { cidr: "10.0.0.0/24", gatewayIp: mistake ? "10.0.1.254" : "10.0.0.254" }));
  },
  "openstack/interface-without-advertisements"(mistake: boolean) {
    routed(
      lan("lan", {
        cidr: "fd00:1::/64",
        ipVersion: 6,
        ipv6AddressMode: "slaac",
        ipv6RaMode: mistake ? undefined : "slaac",
      }),
    );
  },
  "openstack/interface-port-addresses"(mistake: boolean) {
    const port = new networking.Port("router", { networkId: lan().networkId, noFixedIp: mistake });
    new networking.RouterInterface("lan", { routerId: new networking.Router("edge").id, portId: port.id });
  },
  "openstack/router-overlap"(mistake: boolean) {
    const { routerId } = routed(lan("web", { cidr: "10.0.0.0/16" }));
    new networking.RouterInterface("db", {
      routerId,
      subnetId: lan("db", { cidr: mistake ? "10.0.1.0/24" : "10.1.0.0/24" }).id,
    });
  },

  "openstack/route-destination"(mistake: boolean) {
    new networking.SubnetRoute("office", {
      subnetId: lan().id,
      destinationCidr: mistake ? "192.0.2.1/24" : "192.0.2.0/24",
      nextHop: "10.0.0.9",
    });
  },
  "openstack/host-route-ip-version"(mistake: boolean) {
    new networking.SubnetRoute("office", {
      subnetId: lan().id,
      destinationCidr: mistake ? "2001:db8::/32" : "192.0.2.0/24",
      nextHop: "10.0.0.9",
    });
  },
  "openstack/duplicate-route"(mistake: boolean) {
    const route = { destinationCidr: "192.0.2.0/24", nextHop: "10.0.0.9" };
    const { subnetId } = new networking.SubnetRoute("a", { subnetId: lan().id, ...route });
    new networking.SubnetRoute("b", { subnetId, ...route, nextHop: mistake ? "10.0.0.9" : "10.0.0.10" });
  },
  "openstack/routes-managed-twice"(mistake: boolean) {
    const [office, vpn] = ["192.0.2.0/24", "198.51.100.0/24"].map((destinationCidr) => ({
      destinationCidr,
      nextHop: "10.0.0.9",
    }));
    const { routerId } = new networking.RouterRoutesV2("all", {
      routerId: routed(lan()).routerId,
      routes: mistake ? [office] : [office, vpn],
    });
    if (mistake) new networking.RouterRoute("vpn", { routerId, ...vpn });
  },
  "openstack/next-hop-unreachable"(mistake: boolean) {
    const { routerId } = routed(lan("lan", { cidr: "10.0.0.0/24" }));
    new networking.RouterRoute("office", {
      routerId,
      destinationCidr: "192.0.2.0/24",
      nextHop: mistake ? "10.0.1.9" : "10.0.0.9",
    });
  },
  "openstack/next-hop-unreachable: the router itself"(mistake: boolean) {
    const { routerId } = routed(lan("lan", { cidr: "10.0.0.0/24" }));
    new networking.RouterRoute("office", {
      routerId,
      destinationCidr: "192.0.2.0/24",
      nextHop: mistake ? "10.0.0.1" : "10.0.0.9",
    });
  },
  "openstack/next-hop-outside-stack"(mistake: boolean) {
    const { routerId } = uplink(lan("lan", { cidr: "10.0.0.0/24" }));
    new networking.RouterRoute("office", {
      routerId,
      destinationCidr: "192.0.2.0/24",
      nextHop: mistake ? "10.0.1.9" : "10.0.0.9",
    });
  },
  "openstack/route-races-interface"(mistake: boolean) {
    const routerId = new networking.Router("edge").id;
    const link = new networking.RouterInterface("lan", { routerId, subnetId: lan().id });
    new networking.RouterRoute(
      "office",
      { routerId, destinationCidr: "192.0.2.0/24", nextHop: "10.0.0.9" },
      { dependsOn: mistake ? [] : [link] },
    );
  },

  "openstack/floating-ip-without-pool"(mistake: boolean) {
    new networking.FloatingIp("web", { pool: mistake ? undefined : "public" });
  },
  "openstack/floating-ip-unreachable"(mistake: boolean) {
    const subnet = lan();
    const link = mistake ? routed(subnet) : uplink(subnet);
    new networking.FloatingIp("web", { pool: "public", portId: portOn(subnet).id }, { dependsOn: [link] });
  },
  "openstack/floating-ip-unreachable: of a load balancer"(mistake: boolean) {
    const subnet = lan();
    const { vipPortId } = new loadbalancer.LoadBalancer("web", { vipSubnetId: subnet.id });
    new networking.FloatingIp(
      "web",
      { pool: "public", portId: vipPortId },
      { dependsOn: mistake ? [] : [uplink(subnet)] },
    );
  },
  "openstack/floating-ip-races-interface"(mistake: boolean) {
    const subnet = lan();
    const link = uplink(subnet);
    new networking.FloatingIp(
      "web",
      { pool: "public", portId: portOn(subnet).id },
      { dependsOn: mistake ? [] : [link] },
    );
  },
  "openstack/floating-ip-target"(mistake: boolean) {
    const subnet = lan();
    const portId = portOn(subnet, "web", "10.0.0.9").id;
    new networking.FloatingIp(
      "web",
      { pool: "public", portId, fixedIp: mistake ? "10.0.0.10" : "10.0.0.9" },
      { dependsOn: [uplink(subnet)] },
    );
  },
  "openstack/second-floating-ip"(mistake: boolean) {
    const subnet = lan();
    const { portId } = new networking.FloatingIp(
      "a",
      { pool: "public", portId: portOn(subnet).id },
      { dependsOn: [uplink(subnet)] },
    );
    new networking.FloatingIp("b", { pool: "public", portId: mistake ? portId : undefined });
  },
  "openstack/floating-ip-bound-twice"(mistake: boolean) {
    const subnet = lan();
    const portId = mistake ? portOn(subnet, "old").id : undefined;
    const ip = new networking.FloatingIp("web", { pool: "public", portId }, { dependsOn: [uplink(subnet)] });
    new networking.FloatingIpAssociate("web", { floatingIp: ip.address, portId: portOn(subnet, "new").id });
  },
  "openstack/forwarding-beside-association"(mistake: boolean) {
    const subnet = lan();
    const portId = portOn(subnet, "web", "10.0.0.9").id;
    const ip = new networking.FloatingIp(
      "web",
      { pool: "public", portId: mistake ? portId : undefined },
      { dependsOn: [uplink(subnet)] },
    );
    new networking.PortForwardingV2("ssh", { ...forward, floatingipId: ip.id, internalPortId: portId });
  },
  "openstack/duplicate-forwarding"(mistake: boolean) {
    const subnet = lan();
    const ip = new networking.FloatingIp("web", { pool: "public" }, { dependsOn: [uplink(subnet)] });
    const ssh = { ...forward, floatingipId: ip.id, internalPortId: portOn(subnet, "web", "10.0.0.9").id };
    const first = new networking.PortForwardingV2("ssh", ssh);
    new networking.PortForwardingV2(
      "http",
      { ...ssh, internalPort: 80, externalPort: mistake ? 2201 : 8001 },
      { dependsOn: [first] },
    );
  },
};
