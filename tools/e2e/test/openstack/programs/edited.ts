/** A small application, and the edits that people make to one. It knows nothing of how plans are made. */
import { blockstorage, compute, loadbalancer as lb, networking as n } from "@keelson/openstack";

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJ";

/** By resource and input, the values to choose from. The first is deployed, and null leaves the input out. */
export const CHOICES = {
  network: {
    description: [null, "d", ""],
    name: [null, "lan"],
    mtu: [null, 1400, 1450],
    tags: [["a", "b"], ["b", "a"], ["a"], null],
    adminStateUp: [null, true, false],
    portSecurityEnabled: [null, true],
    valueSpecs: [null, { a: "b" }],
  },
  subnet: {
    cidr: ["10.0.0.0/24", "10.0.0.0/23"],
    dnsNameservers: [["192.0.2.1", "192.0.2.2"], ["192.0.2.2", "192.0.2.1"], [], null],
    enableDhcp: [null, true, false],
    gatewayIp: [null, "10.0.0.1"],
    ipVersion: [null, 4],
    allocationPools: [null, [{ start: "10.0.0.2", end: "10.0.0.254" }], [{ start: "10.0.0.9", end: "10.0.0.99" }]],
  },
  router: {
    description: ["edge", null, "other"],
    adminStateUp: [true, null, false],
    name: ["edge", null, "core"],
    availabilityZoneHints: [null, ["nova"]],
  },
  link: { forceDestroy: [null, false, true] },
  group: {
    name: ["web", "www", null],
    description: [null, "d"],
    deleteDefaultRules: [null, false, true],
    stateful: [null, true],
  },
  rule: {
    portRangeMax: [22, 23, "22"],
    description: [null, "", "SSH"],
    remoteIpPrefix: ["0.0.0.0/0", "192.0.2.0/24", null],
    protocol: ["tcp", "udp"],
  },
  key: { publicKey: [`${KEY}l`, `${KEY}m`] },
  spread: { policies: ["soft-anti-affinity", "soft-affinity"], name: [null, "spread"] },
  port: {
    description: [null, "d"],
    adminStateUp: [true, null, false],
    allowedAddressPairs: [
      [{ ipAddress: "10.0.0.8" }, { ipAddress: "10.0.0.9" }],
      [{ ipAddress: "10.0.0.9" }, { ipAddress: "10.0.0.8" }],
      [{ ipAddress: "10.0.0.9" }],
      null,
    ],
    macAddress: [null, "fa:16:3e:00:00:01"],
    dnsName: [null, "web"],
    binding: [null, { vnicType: "normal" }],
  },
  server: {
    userData: ["#cloud-config\n", "#cloud-config\n# 2\n", null],
    flavorName: ["m1.tiny", "m1.small"],
    imageName: ["ubuntu-24.04", "debian-12"],
    metadata: [{ a: "1" }, { a: "2" }, { a: "1", b: "" }, {}, null],
    name: [null, "web"],
    powerState: [null, "active", "shutoff"],
    configDrive: [null, false, true],
    availabilityZone: [null, "nova", "other"],
    tags: [null, [], ["t"]],
    stopBeforeDestroy: [null, true],
  },
  volume: {
    size: [2, 3],
    description: [null, "d"],
    metadata: [null, { a: "1" }],
    enableOnlineResize: [true, null],
    availabilityZone: [null, "nova", "other"],
    name: ["data", null],
  },
  attachment: { device: [null, "/dev/sdb", "/dev/sdc"], multiattach: [null, true] },
  address: { description: [null, "d"], tags: [null, ["t"]] },
  balancer: { description: [null, "d"], adminStateUp: [null, true, false], vipAddress: [null, "10.0.0.250"] },
  listener: {
    protocolPort: [80, 81],
    connectionLimit: [null, -1, 100],
    allowedCidrs: [null, ["10.0.0.0/8"]],
    insertHeaders: [null, { "X-Forwarded-For": "true" }],
    timeoutClientData: [null, 50000, 1],
  },
  pool: {
    lbMethod: ["ROUND_ROBIN", "SOURCE_IP"],
    persistence: [null, { type: "SOURCE_IP" }],
    protocol: ["HTTP", "PROXY"],
  },
  member: { protocolPort: [80, 8080], weight: [2, null, 3], backup: [null, false, true] },
};

export const OPTIONS = [
  "deleteBeforeReplace",
  "ignoreChanges",
  "replaceOnChanges",
  "rename",
  "renameWithAlias",
  "remove",
];
const REMOVABLE = ["rule", "attachment", "address", "member"];

export interface Edit {
  resource: string;
  input: string;
  value: unknown;
  option?: string;
}

export function application(prefix: string, edits: Edit[]) {
  function declare(resource, Class, links = {}, more = {}): any {
    const own = edits.filter((edit) => edit.resource === resource);
    const inputsWith = (option) => own.filter((edit) => edit.option === option).map(({ input }) => input);
    const has = (option) => inputsWith(option).length > 0;
    if (has("remove") && REMOVABLE.includes(resource)) return;
    const isRenamed = has("rename") || has("renameWithAlias");
    const values = [
      ...Object.entries<any>(CHOICES[resource]).map(([input, [first]]) => [input, first]),
      ...own.filter(({ option }) => option !== "rename").map(({ input, value }) => [input, value]),
    ];
    const args = Object.fromEntries(values.map(([input, value]) => [input, value ?? undefined]));
    return new Class(
      `${prefix}-${resource}${isRenamed ? "-2" : ""}`,
      { ...args, ...links },
      {
        ...more,
        ignoreChanges: inputsWith("ignoreChanges"),
        replaceOnChanges: inputsWith("replaceOnChanges"),
        ...(has("deleteBeforeReplace") && { deleteBeforeReplace: true }),
        ...(has("renameWithAlias") && { aliases: [{ name: `${prefix}-${resource}` }] }),
      },
    );
  }

  const network = declare("network", n.Network);
  const subnet = declare("subnet", n.Subnet, { networkId: network.id });
  const router = declare("router", n.Router, { externalNetworkId: n.getNetworkOutput({ name: "public" }).id });
  const link = declare("link", n.RouterInterface, { routerId: router.id, subnetId: subnet.id });
  const group = declare("group", n.SecGroup);
  declare("rule", n.SecGroupRule, {
    securityGroupId: group.id,
    direction: "ingress",
    ethertype: "IPv4",
    portRangeMin: 22,
  });
  const key = declare("key", compute.Keypair, { name: `${prefix}-key` });
  const spread = declare("spread", compute.ServerGroup);
  const port = declare("port", n.Port, {
    networkId: network.id,
    fixedIps: [{ subnetId: subnet.id }],
    securityGroupIds: [group.id],
  });
  const server = declare("server", compute.Instance, {
    keyPair: key.name,
    networks: [{ port: port.id }],
    schedulerHints: [{ group: spread.id }],
  });
  const volume = declare("volume", blockstorage.Volume);
  declare("attachment", compute.VolumeAttach, { instanceId: server.id, volumeId: volume.id });
  declare("address", n.FloatingIp, { pool: "public", portId: port.id }, { dependsOn: [link] });
  const balancer = declare("balancer", lb.LoadBalancer, { vipSubnetId: subnet.id });
  const listener = declare("listener", lb.Listener, { loadbalancerId: balancer.id, protocol: "HTTP" });
  const pool = declare("pool", lb.Pool, { listenerId: listener.id });
  declare("member", lb.Member, { poolId: pool.id, address: server.accessIpV4 });
}
