import * as openstack from "@keelson/openstack";
import { settings } from "./settings";

const external = openstack.networking.getNetworkOutput({ name: settings.externalNetwork, external: true });

export const network = new openstack.networking.Network("web", { adminStateUp: true });

export const subnet = new openstack.networking.Subnet("web", {
  networkId: network.id,
  cidr: settings.subnetCidr,
  ipVersion: 4,
  dnsNameservers: ["9.9.9.9", "149.112.112.112"],
});

const router = new openstack.networking.Router("web", { externalNetworkId: external.id });

/** Whatever needs a route to the outside waits for this. */
export const uplink = new openstack.networking.RouterInterface("web", { routerId: router.id, subnetId: subnet.id });

export const securityGroup = new openstack.networking.SecGroup("web", {
  description: "HTTP and SSH from the private subnet",
});

for (const [name, port] of Object.entries({ http: 80, ssh: 22 })) {
  new openstack.networking.SecGroupRule(name, {
    securityGroupId: securityGroup.id,
    direction: "ingress",
    ethertype: "IPv4",
    protocol: "tcp",
    portRangeMin: port,
    portRangeMax: port,
    remoteIpPrefix: settings.subnetCidr,
  });
}
