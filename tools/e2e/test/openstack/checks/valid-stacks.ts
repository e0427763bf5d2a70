/** Small stacks that are meant to deploy, each around one service. */
import type { Declaration } from "./declare";
import type { Random } from "./random";

const lookup = (from: string) => ({ from, output: "id" });

class Builder {
  readonly stack: Declaration[] = [];

  constructor(readonly random: Random) {}

  add(type: string, args = {}, ...after: { name: string }[]) {
    const name = `${type.split(".")[1]!.toLowerCase()}${this.stack.length}`;
    this.stack.push({ name, type, args, after: after.map((other) => other.name) });
    const output = (key: string) => ({ from: name, output: key });
    return { name, id: output("id"), output };
  }

  subnet(network = this.add("networking.Network"), version = 4) {
    const { random } = this;
    const number = this.stack.length;
    const host = (place: number) => (version === 4 ? `10.0.${number}.${place}` : `fd00:${number}::${place}`);
    const subnet = this.add("networking.Subnet", {
      networkId: network.id,
      cidr: version === 4 ? `${host(0)}/${random.pick([24, 25, 26])}` : `fd00:${number}::/64`,
      ipVersion: version === 4 ? undefined : 6,
      gatewayIp: random.maybe(host(random.pick([1, 62]))),
      // Above the addresses that ports choose, so that the cloud's own choices never meet them.
      allocationPools: [
        { start: host(30), end: host(40) },
        ...(random.maybe([{ start: host(50), end: host(60) }]) ?? []),
      ],
      dnsNameservers: random.maybe([host(2), host(3)]),
    });
    return { ...subnet, network, host };
  }

  port(subnet: ReturnType<Builder["subnet"]>, more = {}) {
    const address = subnet.host(4 + this.stack.length);
    const fixedIps = [this.random.pick([{ subnetId: subnet.id, ipAddress: address }, { ipAddress: address }])];
    return { ...this.add("networking.Port", { networkId: subnet.network.id, fixedIps, ...more }, subnet), address };
  }

  server(args, ...after: { name: string }[]) {
    const uuid = lookup("ubuntu");
    const data = { sourceType: "blank", destinationType: "volume", volumeSize: 1, bootIndex: -1 };
    const boot = this.random.pick([
      { imageName: "ubuntu-24.04" },
      { imageId: uuid, blockDevices: [{ uuid, sourceType: "image", destinationType: "local", bootIndex: 0 }, data] },
      { blockDevices: [{ uuid, sourceType: "image", destinationType: "volume", volumeSize: 1, bootIndex: 0 }] },
    ]);
    return this.add("compute.Instance", { flavorName: "m1.tiny", ...boot, ...args }, ...after);
  }
}

const themes: Record<string, (b: Builder, random: Random) => void> = {
  addresses(b, random) {
    const first = b.subnet();
    const second = b.subnet(random.maybe(first.network), random.pick([4, 6]));
    b.port(first);
    b.port(random.pick([first, second]));
    if (random.maybe(true))
      b.add("networking.SubnetRoute", { subnetId: first.id, destinationCidr: "192.0.2.0/24", nextHop: first.host(20) });
  },

  subnetPools(b, random) {
    const addressScopeId = random.maybe(true) && b.add("networking.AddressScope").id;
    const pool = b.add("networking.SubnetPool", {
      prefixes: ["10.0.0.0/22"],
      defaultPrefixlen: 24,
      minPrefixlen: random.maybe(23),
      addressScopeId,
    });
    const args = { networkId: b.add("networking.Network").id, subnetpoolId: pool.id };
    const first = b.add("networking.Subnet", { ...args, cidr: "10.0.1.0/24" });
    b.add("networking.Subnet", { ...args, prefixLength: random.maybe(26) }, first);
  },

  security(b, random) {
    const [group, other] = [
      b.add("networking.SecGroup", { deleteDefaultRules: random.maybe(true) }),
      b.add("networking.SecGroup"),
    ];
    const traffic = [
      { protocol: "tcp", portRangeMin: 22, portRangeMax: 22 },
      { protocol: "udp", portRangeMin: 1000, portRangeMax: 2000 },
      { protocol: "icmp", portRangeMin: 8, portRangeMax: 0, ethertype: "IPv4", remoteIpPrefix: undefined },
      { protocol: random.pick(["vrrp", "tcp", "50"]) },
      { direction: "ingress" },
    ];
    for (const each of traffic.filter(() => random.below(3) > 0)) {
      const [ethertype, range] = random.pick([
        ["IPv4", "192.0.2.0/24"],
        ["IPv4", "0.0.0.0/0"],
        ["IPv6", "2001:db8::/32"],
      ]);
      const remote = random.pick([{}, { remoteIpPrefix: range }, { remoteGroupId: other.id }]);
      b.add("networking.SecGroupRule", {
        securityGroupId: group.id,
        direction: random.pick(["ingress", "egress"]),
        ethertype,
        ...remote,
        ...each,
      });
    }
    const allowedAddressPairs = random.maybe([{ ipAddress: "192.0.2.9" }]);
    const port = b.add("networking.Port", {
      networkId: b.add("networking.Network").id,
      securityGroupIds: [group.id],
      allowedAddressPairs,
    });
    if (random.maybe(true))
      b.add("networking.PortSecGroupAssociate", { portId: port.id, securityGroupIds: [other.id] });
  },

  routes(b, random) {
    const [first, second] = [b.subnet(), b.subnet(undefined, random.pick([4, 4, 6]))];
    const routerId = b.add("networking.Router", { externalNetworkId: random.maybe(lookup("public")) }).id;
    const link = b.add("networking.RouterInterface", { routerId, subnetId: first.id });
    const other = b.add("networking.RouterInterface", {
      routerId,
      ...(random.maybe({ subnetId: second.id }) ?? { portId: b.port(second).id }),
    });
    const route = { destinationCidr: "192.0.2.0/24", nextHop: first.host(20) };
    if (random.maybe(true)) b.add("networking.RouterRoute", { routerId, ...route }, link, other);
    else b.add("networking.RouterRoutesV2", { routerId, routes: [route] }, link, other);
  },

  floatingIps(b, random) {
    const subnet = b.subnet();
    const routerId = b.add("networking.Router", { externalNetworkId: lookup("public") }).id;
    const link = b.add("networking.RouterInterface", { routerId, subnetId: subnet.id });
    const port = b.port(subnet);
    const target = { portId: port.id, fixedIp: random.maybe(port.address) };
    const way = random.pick(["own", "associated", "forwarded"]);
    const ip = b.add("networking.FloatingIp", { pool: "public", ...(way === "own" && target) }, link);
    if (way === "associated") b.add("networking.FloatingIpAssociate", { floatingIp: ip.output("address"), ...target });
    const forwarding = {
      internalPortId: port.id,
      internalIpAddress: port.address,
      protocol: "tcp",
      internalPort: 22,
      externalPort: 2222,
    };
    if (way === "forwarded") b.add("networking.PortForwardingV2", { floatingipId: ip.id, ...forwarding });
  },

  servers(b, random) {
    const subnet = b.subnet();
    const group = b.add("networking.SecGroup");
    const { id } = random.maybe(true)
      ? b.server({ networks: [{ port: b.port(subnet, { securityGroupIds: [group.id] }).id }] })
      : b.server(
          {
            networks: [{ uuid: subnet.network.id, fixedIpV4: random.maybe(subnet.host(20)) }],
            securityGroups: [group.output("name")],
          },
          subnet,
        );
    if (random.maybe(true))
      b.add("compute.InterfaceAttach", { instanceId: id, portId: b.port(subnet, { securityGroupIds: [group.id] }).id });
  },

  volumes(b, random) {
    const volume = b.add("blockstorage.Volume", { size: 2, imageId: random.maybe(lookup("ubuntu")) });
    const clone = b.add("blockstorage.Volume", { size: 2, sourceVolId: random.maybe(volume.id) });
    const schedulerHints = random.maybe(true) && [
      { group: b.add("compute.ServerGroup", { policies: "anti-affinity" }).id },
    ];
    const server = b.server({ networkMode: "none", schedulerHints });
    b.add("compute.VolumeAttach", { instanceId: server.id, volumeId: volume.id }, clone);
  },

  balancers(b, random) {
    const subnet = b.subnet();
    const place = random.pick([{ vipSubnetId: subnet.id }, { vipNetworkId: subnet.network.id }]);
    const loadbalancerId = b.add(
      "loadbalancer.LoadBalancer",
      { ...place, vipAddress: random.maybe(subnet.host(20)) },
      subnet,
    ).id;
    const protocol = random.pick(["HTTP", "HTTP", "TCP", "UDP"]);
    const http = (args) => protocol === "HTTP" && random.maybe(args);
    const headers = http({ insertHeaders: { "X-Forwarded-For": "true" } });
    const listener = b.add("loadbalancer.Listener", {
      loadbalancerId,
      protocol,
      protocolPort: 80,
      allowedCidrs: random.maybe(["192.0.2.0/24"]),
      ...headers,
    });
    const sticky = http({ persistence: { type: "APP_COOKIE", cookieName: "session" } });
    const poolId = b.add("loadbalancer.Pool", {
      listenerId: listener.id,
      protocol,
      lbMethod: "ROUND_ROBIN",
      ...sticky,
    }).id;
    const member = { address: subnet.host(21), protocolPort: 8080, subnetId: subnet.id };
    const type = protocol === "UDP" ? "UDP-CONNECT" : protocol;
    const last = random.pick(["member", "members", "monitor", ...(protocol === "HTTP" ? ["policy", "policy"] : [])]);
    if (last === "member") b.add("loadbalancer.Member", { poolId, ...member });
    if (last === "members") b.add("loadbalancer.Members", { poolId, members: [member] });
    if (last === "monitor")
      b.add("loadbalancer.Monitor", {
        poolId,
        type,
        delay: 5,
        timeout: 3,
        maxRetries: 2,
        ...http({ urlPath: "/health" }),
      });
    if (last !== "policy") return;
    const action = random.pick([
      { action: "REJECT" },
      { action: "REDIRECT_TO_POOL", redirectPoolId: poolId },
      { action: "REDIRECT_TO_URL", redirectUrl: "https://example.org/" },
    ]);
    const match = random.pick([
      { type: "PATH", value: "/api" },
      { type: "HEADER", key: "X-Team", value: "web" },
    ]);
    b.add("loadbalancer.L7RuleV2", {
      l7policyId: b.add("loadbalancer.L7PolicyV2", { listenerId: listener.id, ...action }).id,
      compareType: "EQUAL_TO",
      ...match,
    });
  },

  trunksAndQos(b, random) {
    const qosPolicyId = b.add("networking.QosPolicy").id;
    const limit = b.add("networking.QosBandwidthLimitRule", { qosPolicyId, maxKbps: 2000 });
    b.add(
      "networking.QosMinimumBandwidthRule",
      { qosPolicyId, minKbps: 1000, direction: random.maybe("ingress") },
      limit,
    );
    const networkId = b.add("networking.Network").id;
    const [parent, child] = [b.add("networking.Port", { networkId }), b.add("networking.Port", { networkId })];
    b.add("networking.Trunk", {
      portId: parent.id,
      adminStateUp: true,
      subPorts: [{ portId: child.id, segmentationType: "vlan", segmentationId: 100 }],
    });
  },

  zones(b, random) {
    const zoneId = b.add("dns.Zone", { name: "acme.example.", email: "admin@example.org" }).id;
    const first = b.add("dns.RecordSet", { zoneId, name: "www.acme.example.", type: "A", records: ["192.0.2.1"] });
    const [type, record] = random.pick([
      ["CNAME", "www.acme.example."],
      ["AAAA", "2001:db8::1"],
      ["MX", "10 www.acme.example."],
      ["TXT", '"a b"'],
    ]);
    b.add("dns.RecordSet", { zoneId, name: "app.acme.example.", type, records: [record] }, first);
  },

  accounts(b, random) {
    const project = b.add("identity.Project", { name: random.maybe("acme") });
    const user = b.add("identity.User", { name: random.maybe("acme"), defaultProjectId: project.id });
    b.add("identity.RoleAssignment", { projectId: project.id, userId: user.id, roleId: b.add("identity.Role").id });
    const flavor = b.add("compute.Flavor", {
      name: random.maybe("acme"),
      vcpus: 1,
      ram: 512,
      disk: 1,
      isPublic: false,
    });
    b.add("compute.FlavorAccess", { flavorId: flavor.id, tenantId: project.id });
  },

  secrets(b, random) {
    const secret = () =>
      b.add("keymanager.SecretV1", { payload: "example", payloadContentType: "text/plain" }).output("secretRef");
    const secretRefs = [
      { name: "certificate", secretRef: secret() },
      { name: "private_key", secretRef: secret() },
    ];
    b.add("keymanager.ContainerV1", { type: random.pick(["certificate", "generic"]), secretRefs });
  },
};

export function validStack(random: Random): Declaration[] {
  const builder = new Builder(random);
  random.pick(Object.values(themes))(builder, random);
  return JSON.parse(JSON.stringify(builder.stack));
}
