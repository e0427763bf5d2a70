import { BlockList } from "node:net";
import { blockstorage, compute, identity, images, loadbalancer, networking, Provider } from "@keelson/openstack";
import { mock, run } from "@keelson/testing";
import { expect, test } from "vitest";

const { Network, Subnet, Port } = networking;
const machine = { flavorName: "small", imageName: "debian" };
const outputsOf = async <T>(program: () => T, options = {}) =>
  (await run(program, { ...options, allowFindings: true })).outputs as any;

function lan(args: object = { cidr: "10.0.0.0/24" }, name = "lan") {
  const network = new Network(name);
  const subnet = new Subnet(name, { networkId: network.id, ...args });
  const port = (portName: string, more = {}) =>
    new Port(portName, { networkId: network.id, fixedIps: [{ subnetId: subnet.id }], ...more });
  return { network, subnet, port };
}

function isIn(address: string, range: string) {
  const [start = "", length] = range.split("/");
  const family = range.includes(":") ? "ipv6" : "ipv4";
  const list = new BlockList();
  list.addSubnet(start, Number(length), family);
  return list.check(address, family);
}

test.for([
  [{ cidr: "10.0.0.0/24" }, "10.0.0.1", ["10.0.0.2-10.0.0.254"]],
  [{ cidr: "10.0.0.0/24", noGateway: true }, "", ["10.0.0.1-10.0.0.254"]],
  [{ cidr: "10.0.0.0/24", gatewayIp: "10.0.0.9" }, "10.0.0.9", ["10.0.0.1-10.0.0.8", "10.0.0.10-10.0.0.254"]],
  [{ cidr: "10.0.0.0/24", gatewayIp: "10.0.9.1" }, "10.0.9.1", ["10.0.0.1-10.0.0.254"]],
  [{ cidr: "fd00:62::/64", ipVersion: 6 }, "fd00:62::", ["fd00:62::1-fd00:62::ffff:ffff:ffff:ffff"]],
] as const)("a subnet's gateway and pools follow from %j", async ([args, gateway, pools]) => {
  const { gatewayIp, allocationPools } = (await run(() => void lan(args), { allowFindings: true })).one(Subnet).outputs;
  expect([gatewayIp, allocationPools.map(({ start, end }) => `${start}-${end}`)]).toEqual([gateway, pools]);
});

test("ports fill a subnet with addresses of their own, around one that is given", async () => {
  const { addresses } = await outputsOf(() => {
    const { subnet, port } = lan({ cidr: "10.0.0.0/28" });
    const fixed = port("fixed", { fixedIps: [{ subnetId: subnet.id, ipAddress: "10.0.0.7" }] });
    const others = Array.from({ length: 12 }, (_, at) => new Port(`p${at}`, { networkId: fixed.networkId }));
    return { addresses: [fixed, ...others].map(({ allFixedIps }) => allFixedIps[0]) };
  });
  expect(new Set(addresses)).toEqual(new Set(Array.from({ length: 13 }, (_, at) => `10.0.0.${at + 2}`)));
});

test("a port's address does not depend on what else the program declares", async () => {
  const program = (names: string[]) => () => {
    const { port } = lan({ cidr: "10.0.0.0/16" });
    return Object.fromEntries(names.map((name) => [name, port(name).allFixedIps]));
  };
  expect(await outputsOf(program(["c", "b", "a"]))).toMatchObject(await outputsOf(program(["a", "b"])));
});

test("a server has its port's addresses and groups, and a floating IP leads to it", async () => {
  const stack = await run(
    () => {
      const { network, subnet, port } = lan();
      const six = new Subnet("six", {
        networkId: network.id,
        cidr: "fd00::/64",
        ipVersion: 6,
        ipv6AddressMode: "slaac",
      });
      const group = new networking.SecGroup("web", { name: "web" });
      const { id } = new Port("p", {
        networkId: six.networkId,
        fixedIps: [{ subnetId: subnet.id }],
        securityGroupIds: [group.id],
        macAddress: "fa:16:3e:01:02:03",
      });
      new compute.Instance("vm", { ...machine, networks: [{ port: id }] });
      new networking.FloatingIp("ip", { pool: "public", portId: id });
      port("other");
    },
    { allowFindings: true },
  );
  const [v4, v6] = stack.one(Port, "p").outputs.allFixedIps;
  const floating = stack.one(networking.FloatingIp).outputs;

  expect(v6).toBe("fd00::f816:3eff:fe01:203");
  expect(stack.one(compute.Instance).outputs).toMatchObject({
    accessIpV4: v4,
    accessIpV6: v6,
    securityGroups: ["web"],
    networks: [{ uuid: stack.one(Network).id, name: stack.one(Network).outputs.name, mac: "fa:16:3e:01:02:03" }],
  });
  expect(floating.fixedIp).toBe(v4);
  expect(isIn(floating.address, "198.18.0.0/15")).toBe(true);
});

test("what is found agrees with itself, and with what is built on it", async () => {
  const found = await outputsOf(() => {
    const subnet = networking.getSubnetOutput({ name: "shared" });
    const server = new compute.Instance("vm", { ...machine, networks: [{ name: "private" }] });
    return {
      subnet,
      balancer: new loadbalancer.LoadBalancer("lb", { vipSubnetId: subnet.id }).vipAddress,
      network: [server.networks[0].uuid, networking.getNetworkOutput({ name: "private" }).id],
      image: [server.imageId, images.getImageOutput({ name: "debian", mostRecent: true }).id],
      port: server.networks[0].port,
    };
  });
  expect([found.subnet.gatewayIp, found.balancer].map((address) => isIn(address, found.subnet.cidr))).toEqual([
    true,
    true,
  ]);
  expect(found.network[0]).toBe(found.network[1]);
  expect(found.image[0]).toBe(found.image[1]);
  expect(found.port).toBe("");
});

test("a lookup finds the stack's own resource, and a mock's range places the ports in it", async () => {
  const found = await outputsOf(
    () => {
      const { subnet } = lan();
      const shared = networking.getSubnetOutput({ name: "shared" });
      const port = new Port("p", { networkId: shared.networkId, fixedIps: [{ subnetId: shared.id }] });
      return { ids: [subnet.id, networking.getSubnetOutput({ name: subnet.name }).id], address: port.allFixedIps[0] };
    },
    {
      mocks: [
        mock(networking.getSubnet, ({ inputs }) => (inputs.name === "shared" ? { cidr: "172.16.5.0/24" } : undefined)),
      ],
    },
  );
  expect(found.ids[0]).toBe(found.ids[1]);
  expect(isIn(found.address, "172.16.5.0/24")).toBe(true);
});

test("a provider's resources share its project and region", async () => {
  const { own, other, project } = await outputsOf(
    () => {
      const { id } = new identity.Project("other");
      const network = new Network("other", {}, { provider: new Provider("other", { tenantId: id, region: "south" }) });
      const { subnet } = lan();
      const own = [
        subnet.tenantId,
        new networking.SecGroup("g").tenantId,
        identity.getAuthScopeOutput({ name: "me" }).projectId,
      ];
      return { own: [...own, subnet.region], other: [network.tenantId, network.region], project: id };
    },
    { config: { "openstack:region": "north" } },
  );
  expect(own).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), own[0], own[0], "north"]);
  expect(other).toEqual([project, "south"]);
});

test("defaults are the cloud's, and what it leaves empty is empty", async () => {
  const stack = await run(() => {
    lan().port("p");
    new networking.SecGroup("g");
    new blockstorage.Volume("v", { size: 1 });
    new compute.ServerGroup("s", { policies: "affinity" });
  });
  expect(stack.one(Port).outputs).toMatchObject({
    portSecurityEnabled: true,
    adminStateUp: true,
    deviceId: "",
    allTags: [],
  });
  expect(stack.one(networking.SecGroup).outputs.stateful).toBe(true);
  expect(stack.one(blockstorage.Volume).outputs.attachments).toEqual([]);
  expect(stack.one(compute.ServerGroup).outputs.members).toEqual([]);
});

test("a scope is secret only when its token is asked for", async () => {
  const regionOf = (setTokenId: boolean) => identity.getAuthScopeOutput({ name: "me", setTokenId }).region;
  const stack = await run(() => ({ without: regionOf(false), with: regionOf(true) }));
  expect(stack.secretOutputs).toEqual(["with"]);
});

test("lookups of one name in different regions find different things", async () => {
  const { ids } = await outputsOf(() => ({
    ids: ["north", "south", undefined, "north"].map(
      (region) => networking.getNetworkOutput({ name: "shared", region }).id,
    ),
  }));
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 0]);
});
