import { dns, identity, keymanager, loadbalancer, networking } from "@keelson/openstack";
import { balancer, lan, listener } from "./support";

export default {
  "openstack/stored-spelling"(mistake: boolean) {
    const rule = { securityGroupId: new networking.SecGroup("web").id, direction: "ingress", ethertype: "IPv4" };
    new networking.SecGroupRule("office", { ...rule, remoteIpPrefix: mistake ? "192.0.2.7" : "192.0.2.7/32" });
  },
  "openstack/stored-spelling: a gateway"(mistake: boolean) {
    lan("lan", { cidr: "fd00:1::/64", ipVersion: 6, gatewayIp: mistake ? "FD00:1::1" : "fd00:1::1" });
  },
  "openstack/stored-spelling: an allocation pool"(mistake: boolean) {
    lan("lan", {
      cidr: "fd00:1::/64",
      ipVersion: 6,
      allocationPools: [{ start: mistake ? "fd00:1::0010" : "fd00:1::10", end: "fd00:1::ff" }],
    });
  },
  "openstack/stored-spelling: a port's DNS name"(mistake: boolean) {
    new networking.Port("web", { networkId: new networking.Network("lan").id, dnsName: mistake ? "Web" : "web" });
  },
  "openstack/stored-spelling: a DNS domain"(mistake: boolean) {
    new networking.Network("lan", { dnsDomain: mistake ? "Example.org." : "example.org." });
  },
  "openstack/stored-spelling: an address group"(mistake: boolean) {
    new networking.AddressGroupV2("office", { addresses: [mistake ? "192.0.2.7/24" : "192.0.2.0/24"] });
  },
  "openstack/stored-spelling: a listener's range"(mistake: boolean) {
    const allowedCidrs = [mistake ? "192.0.2.7" : "192.0.2.7/32"];
    new loadbalancer.Listener("web", {
      loadbalancerId: balancer().id,
      protocol: "TCP",
      protocolPort: 22,
      allowedCidrs,
    });
  },
  "openstack/stored-spelling: a credential's expiry"(mistake: boolean) {
    new identity.ApplicationCredential("ci", {
      expiresAt: mistake ? "2099-01-01T02:00:00+02:00" : "2099-01-01T00:00:00Z",
    });
  },
  "openstack/stored-spelling: a secret's expiry"(mistake: boolean) {
    const expiration = mistake ? "2099-01-01T00:00:00.000Z" : "2099-01-01T00:00:00Z";
    new keymanager.SecretV1("token", { payload: "example", payloadContentType: "text/plain", expiration });
  },
  "openstack/stored-spelling: a content type"(mistake: boolean) {
    new keymanager.SecretV1("token", {
      payload: "example",
      payloadContentType: mistake ? "text/plain;charset=utf-8" : "text/plain",
    });
  },
  "openstack/zero-not-sent"(mistake: boolean) {
    new dns.Zone("main", { name: "acme.example.", email: "admin@example.org", ttl: mistake ? 0 : 1 });
  },
  "openstack/zero-not-sent: an MTU"(mistake: boolean) {
    new networking.Network("lan", { mtu: mistake ? 0 : undefined });
  },
  "openstack/zero-not-sent: a prefix length"(mistake: boolean) {
    new networking.SubnetPool("pool", { prefixes: ["10.0.0.0/16"], minPrefixlen: mistake ? 0 : undefined });
  },
  "openstack/zero-not-sent: a position"(mistake: boolean) {
    new loadbalancer.L7PolicyV2("closed", { listenerId: listener().id, action: "REJECT", position: mistake ? 0 : 1 });
  },
  "openstack/ranges-out-of-order"(mistake: boolean) {
    const ranges = ["192.0.2.0/24", "10.0.0.0/8"];
    const allowedCidrs = mistake ? ranges : ranges.sort();
    new loadbalancer.Listener("ssh", {
      loadbalancerId: balancer().id,
      protocol: "TCP",
      protocolPort: 22,
      allowedCidrs,
    });
  },
  "openstack/ranges-out-of-order: prefixes"(mistake: boolean) {
    const ranges = ["10.9.0.0/16", "10.10.0.0/16"];
    new networking.SubnetPool("pool", { prefixes: mistake ? ranges : ranges.sort() });
  },
  "openstack/address-pair-own-mac"(mistake: boolean) {
    const macAddress = "fa:16:3e:00:00:01";
    const allowedAddressPairs = [{ ipAddress: "10.0.0.9", macAddress: mistake ? macAddress : undefined }];
    new networking.Port("web", { networkId: new networking.Network("lan").id, macAddress, allowedAddressPairs });
  },
  "openstack/usual-limit"(mistake: boolean) {
    lan("lan", { dnsNameservers: Array.from({ length: mistake ? 6 : 5 }, (_, index) => `192.0.2.${index + 1}`) });
  },
  "openstack/ignored-at-creation"(mistake: boolean) {
    new networking.Router("standby", { adminStateUp: !mistake });
  },
};
