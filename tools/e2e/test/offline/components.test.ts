import { blockstorage, compute, identity, images, loadbalancer, networking, Provider } from "@keelson/openstack";
import {
  anywhere,
  LoadBalancer,
  Network,
  SecurityGroup,
  Server,
  ServerGroup,
  Tenant,
} from "@keelson/openstack/components";
import { mock, ProgramError, run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import YAML from "yaml";

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f";
const uuid = (digit: number) => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", String(digit));
const lan = (opts?) =>
  new Network("lan", { cidr: "10.0.0.0/16", subnets: { web: {} }, externalNetwork: "public" }, opts);
const machine = (opts?) => ({ subnet: lan(opts).subnets.web, image: "debian", flavor: "small" });
const stackOf = (program: () => unknown, options = {}) => run(() => void program(), options);
const cloudResources = (stack) => stack.resources.filter(({ type }) => type.startsWith("openstack:"));

afterEach(() => void vi.unstubAllEnvs());

/** Has every kind of child. */
function everything(opts = {}) {
  const quotas = { compute: { cores: 8 }, network: { port: 50 }, volume: { volumes: 5 }, loadBalancer: { pool: 5 } };
  new Tenant("team", { password: "hunter2hunter2", quotas, applicationCredential: true }, opts);
  const ranges = { cidr: "10.0.0.0/16", ipv6Cidr: "fd00:1::/48" };
  const { subnets } = new Network("lan", { ...ranges, subnets: { web: {} }, externalNetwork: "public" }, opts);
  const base = { subnet: subnets.web, image: "debian", flavor: "small", publicKey: KEY, bootVolume: { size: 5 } };
  const db = new Server("db", { ...base, volumes: { data: { size: 1 } }, floatingIp: true }, opts);
  const web = new ServerGroup("web", { ...base, count: 1, userData: { packages: ["nginx"] } }, opts);
  const listeners = [
    { port: 80, members: [web, { name: "old", address: "192.0.2.9" }] },
    { port: 53, protocol: "UDP" as const, members: db },
  ];
  new LoadBalancer("front", { subnet: subnets.web, listeners, floatingIp: { address: "198.51.100.7" } }, opts);
  new SecurityGroup("closed", { allowAllOutbound: false }, opts).allowTo(db, "8000-8100");
  db.allowFrom(subnets.web, "icmp");
}

const underOneProvider = (more = {}) =>
  everything({ provider: new Provider("cloud", { authUrl: "https://cloud.example.com" }), ...more });

describe("all components", () => {
  // These are in users' stacks. A URN may change only with an alias, and the two values not at all.
  test("keep their URNs, carved ranges and revisions", async () => {
    const stack = await stackOf(underOneProvider, {
      mocks: [mock(networking.Subnet, { id: uuid(1) }, { name: "lan-web" }), mock(compute.Keypair, { name: "key" })],
    });
    const urns = stack.resources
      .filter(({ urn }) => urn.includes("keelson:"))
      .map(({ urn }) => urn.split("::").slice(2).join("::"));
    await expect(`${urns.sort().join("\n")}\n`).toMatchFileSnapshot("component-urns.snap");
    expect(stack.all(networking.Subnet).map(({ inputs }) => inputs.cidr)).toMatchInlineSnapshot(`
      [
        "10.0.226.0/24",
        "fd00:1:0:97e2::/64",
      ]
    `);
    expect(stack.one(compute.ServerGroup).inputs.name).toMatchInlineSnapshot(`"web-e308e95b"`);
    expect(stack.findings).toEqual([]);
  });

  test("pass provider and protect to every child and lookup", async () => {
    const stack = await stackOf(() => underOneProvider({ protect: true }));
    const children = cloudResources(stack);
    expect(children.filter(({ protect }) => !protect)).toEqual([]);
    expect(
      children.filter(({ provider }) => provider?.name !== "cloud").map(({ name, provider }) => [name, provider?.name]),
    ).toEqual([["team", "team"]]);
    const lookups = [identity.getRole, identity.getAuthScope, networking.getNetwork, images.getImage].flatMap((each) =>
      stack.calls(each),
    );
    expect(new Set(lookups.map(({ provider }) => provider?.name))).toEqual(new Set(["cloud"]));
  });

  test("show every resource in a preview", async () => {
    const urnsOf = async (preview: boolean) =>
      (await stackOf(underOneProvider, { preview })).resources.map(({ urn }) => urn).sort();
    expect(await urnsOf(true)).toEqual(await urnsOf(false));
  });

  test("take Outputs, and keep secrets secret", async () => {
    const later = <T>(value: T) => pulumi.output(value) as pulumi.Output<T>;
    const stack = await stackOf(() => {
      const { provider } = new Tenant("team", { password: "first-secret" });
      const args = {
        cidr: later("10.0.0.0/16"),
        subnets: { web: {} },
        externalNetwork: later("public"),
        dnsNameservers: later(["9.9.9.9"]),
      };
      const { subnets } = new Network("lan", args, { provider });
      const userData = { write_files: [{ content: pulumi.secret("second-secret") }] };
      const web = new ServerGroup(
        "web",
        { count: 2, subnet: subnets.web, image: later("debian"), flavor: later("small"), userData },
        { provider },
      );
      const memberPort = later(8080);
      const listeners = [80, 81].map((port) => ({ port, members: web, memberPort }));
      new LoadBalancer("lb", { subnet: subnets.web, listeners }, { provider });
      web.allowFrom(pulumi.secret("192.0.2.77"), later("udp/53"), { name: "resolver" });
    });
    expect(JSON.stringify(stack.snapshot())).not.toMatch(/first-secret|second-secret|192\.0\.2\.77/);
    expect(stack.one(compute.Instance, "web-1").secretInputs).toEqual(["userData"]);
    expect(stack.one(compute.ServerGroup).secretInputs).toEqual(["name"]);
    expect(stack.all(networking.SecGroupRule).filter(({ inputs }) => inputs.direction === "ingress")).toMatchObject([
      {
        name: "web-from-lan-web-lb-80",
        inputs: { portRangeMin: 8080, remoteIpPrefix: stack.one(networking.Subnet).inputs.cidr },
      },
      {
        name: "web-from-resolver-resolver",
        inputs: { protocol: "udp", portRangeMax: 53, remoteIpPrefix: "192.0.2.77/32" },
      },
    ]);
  });

  test("work with what exists, and create none of it", async () => {
    const stack = await stackOf(() => {
      const { provider } = new Tenant("team", {
        projectId: "1".repeat(32),
        userId: "2".repeat(32),
        password: "hunter2hunter2",
        roles: [],
      });
      const opts = { provider };
      new Network("lan", { id: uuid(1), router: uuid(2), subnets: { more: { cidr: "10.9.0.0/24" } } }, opts);
      const subnet = networking.getSubnetOutput({ name: "shared" }, opts);
      const securityGroup = new SecurityGroup("theirs", { id: uuid(3) }, opts);
      const disks = { bootVolume: { id: uuid(4) }, volumes: { data: { id: uuid(5) } } };
      const server = new Server(
        "vm",
        { subnet, flavor: "small", keyPair: "ours", securityGroup, floatingIp: { address: "198.51.100.7" }, ...disks },
        opts,
      );
      new LoadBalancer(
        "lb",
        { id: uuid(6), subnet, listeners: [{ port: 80, members: server, healthCheck: false }] },
        opts,
      );
    });
    const created = cloudResources(stack)
      .filter(({ kind }) => kind === "custom")
      .map(({ type }) => type.split(":")[2]);
    expect(created.sort().join(" ")).toBe(
      "FloatingIpAssociate Instance Listener Member Pool Port RouterInterface SecGroupRule Subnet VolumeAttach",
    );
  });

  test("let overrides win", async () => {
    const stack = await stackOf(() => {
      const overrides = { instance: { configDrive: true, metadata: { role: "db" } }, port: { dnsName: "db" } };
      new Server("db", { ...machine(), overrides, volumes: { data: { size: 1, overrides: { volume: { size: 2 } } } } });
    });
    expect(stack.one(compute.Instance).inputs).toMatchObject({
      configDrive: true,
      metadata: { role: "db", keelsonImage: "debian" },
    });
    expect([stack.one(networking.Port).inputs.dnsName, stack.one(blockstorage.Volume).inputs.size]).toEqual(["db", 2]);
  });
});

describe("bad arguments register nothing", () => {
  const subnet = { id: uuid(1), networkId: uuid(2) };
  const base = { subnet, image: "debian", flavor: "small" };
  const listener = { port: 80, members: [] };
  const endless: any = {};
  endless.again = endless;

  test.for([
    [Network, { cidr: "10.0.0.5/16", subnets: {} }, "cidr must be an IPv4 range that starts at its first address"],
    [Network, { subnets: { web: {} } }, "subnets.web needs a cidr"],
    [Network, { cidr: "10.0.0.0/24", subnets: { a: {}, b: {} } }, "subnets.a and subnets.b overlap"],
    [Network, { cidr: "10.0.0.0/25", subnets: { a: {} } }, "does not fit in the network's /25"],
    [Network, { cidr: "10.0.0.0/23", subnets: { a: { index: 2 } } }, "subnets.a.index must be below 2"],
    [Network, { subnets: ["web"] }, "subnets must be an object"],
    [Server, { ...base, userdata: "x" }, "userdata is not an argument. Did you mean userData?"],
    [Server, { ...base, provider: {} }, "It goes in the options"],
    [Server, undefined, /has 2 problems:\n.*subnet is missing.\n.*flavor is missing/],
    [Server, { ...base, imageId: uuid(3) }, "exactly one of image, imageId and bootVolume.id"],
    [Server, { ...base, subnet: uuid(1) }, "subnet must be one of a Network's subnets"],
    [Server, { ...base, floatingIp: true }, "floatingIp needs the name of the external network"],
    [Server, { ...base, volumes: { data: {} } }, "volumes.data: Give either a size"],
    [Server, { ...base, userData: endless }, "userData.again contains itself"],
    [Server, { ...base, userData: { run: [() => 1] } }, "userData.run.0 is a Function"],
    [
      Server,
      { ...base, overrides: { port: { fixedIps: [{ subnet: "x" }] } } },
      "overrides.port.fixedIps[0].subnet is not an argument",
    ],
    [
      ServerGroup,
      { ...base, count: Promise.resolve(2) },
      "count must be a whole number from 0 to 1000, and not an Output",
    ],
    [ServerGroup, { ...base, count: 2, volumes: { data: { id: uuid(3) } } }, "can belong to only one server"],
    [LoadBalancer, { subnet, listeners: [listener, listener] }, "Two listeners have the same port"],
    [
      LoadBalancer,
      { subnet, listeners: [{ ...listener, protocol: "TERMINATED_HTTPS" }] },
      "A certificateRef goes with",
    ],
    [
      LoadBalancer,
      { subnet, listeners: [{ ...listener, healthCheck: { timeout: 11 } }] },
      "timeout must not be longer",
    ],
    [SecurityGroup, { allowAllOutbound: "no" }, "allowAllOutbound must be true or false"],
    [Tenant, { password: "" }, "password must be text that is not empty"],
  ] as any[])("$2", async ([Component, args, message]) => {
    const error = await stackOf(() => new Component("it", args)).catch((thrown: ProgramError) => thrown);
    expect(error).toBeInstanceOf(ProgramError);
    expect((error as ProgramError).message).toMatch(message);
    expect((error as ProgramError).partial.resources.filter(({ name }) => name.startsWith("it"))).toEqual([]);
  });
});

describe("Network", () => {
  test("adding or reordering subnets moves no other", async () => {
    const rangesOf = async (names: string[]) => {
      const subnets = Object.fromEntries(names.map((name) => [name, {}]));
      const stack = await stackOf(() => new Network("lan", { cidr: "10.0.0.0/8", ipv6Cidr: "fd00::/40", subnets }));
      return Object.fromEntries(stack.all(networking.Subnet).map(({ name, inputs }) => [name, inputs.cidr]));
    };
    const names = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 2, maxLength: 6 });
    const property = fc.asyncProperty(names, async (all) => {
      expect(await rangesOf([...all].reverse())).toMatchObject(await rangesOf(all.slice(1)));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test("takes an index, a size or a range, and joins another's router", async () => {
    const stack = await stackOf(() => {
      const subnets = {
        a: { index: 3 },
        b: { index: 1, prefixLength: 20 },
        c: { cidr: "192.168.0.0/24", routed: false },
      };
      new Network("back", { cidr: "10.1.0.0/16", subnets, router: lan() });
    });
    expect(
      stack
        .all(networking.Subnet)
        .slice(1)
        .map(({ inputs }) => inputs.cidr),
    ).toEqual(["10.1.3.0/24", "10.1.16.0/20", "192.168.0.0/24"]);
    expect(stack.all(networking.RouterInterface).map(({ inputs }) => inputs.routerId)).toEqual(
      Array(3).fill(stack.one(networking.Router).id),
    );
  });
});

describe("SecurityGroup", () => {
  const rulesOf = async (allow: (group: SecurityGroup) => unknown) => {
    const stack = await stackOf(() => allow(new SecurityGroup("g", { allowAllOutbound: false })));
    const described = ({ name, inputs }) => [
      name,
      [inputs.ethertype, inputs.protocol, inputs.portRangeMin, inputs.portRangeMax].join(" ").trim(),
    ];
    return Object.fromEntries(stack.all(networking.SecGroupRule).map(described));
  };

  test("has no rule until it is given one", async () => {
    const stack = await stackOf(() => new SecurityGroup("g"));
    expect(stack.one(networking.SecGroup).inputs.deleteDefaultRules).toBe(true);
    expect(stack.all(networking.SecGroupRule).map(({ inputs }) => inputs.direction)).toEqual(["egress", "egress"]);
    expect(await rulesOf(() => {})).toEqual({});
  });

  test("names a rule by what it means, however it is written", async () => {
    const rules = await rulesOf((group) => {
      const network = new Network("lan", { subnets: { a: { cidr: "10.0.0.0/24" } } });
      group.allowFrom([network, network.subnets.a, "10.0.0.0/24"], [22, "22", "TCP/22-22"], { description: "SSH" });
      group.allowFrom(["192.0.2.1", "192.0.2.1/32"], ["1-65535", "tcp"], { name: "ignored" });
      group.allowFrom(anywhere, "icmp");
      group.allowTo(group, "udp/60000-61000");
    });
    expect(rules).toEqual({
      "g-from-10.0.0.0/24-tcp-22": "IPv4 tcp 22 22",
      "g-from-192.0.2.1/32-tcp": "IPv4 tcp",
      "g-from-0.0.0.0/0-icmp": "IPv4 icmp",
      "g-from-__/0-icmp": "IPv6 ipv6-icmp",
      "g-to-g-ipv4-udp-60000-61000": "IPv4 udp 60000 61000",
      "g-to-g-ipv6-udp-60000-61000": "IPv6 udp 60000 61000",
    });
  });

  test("takes a load balancer as the subnets that it has addresses in", async () => {
    const rules = await rulesOf((group) => {
      const { subnets } = new Network("lan", { subnets: { a: { cidr: "10.0.0.0/24" }, b: { cidr: "10.0.1.0/24" } } });
      const members = new Server("vm", { subnet: subnets.b, image: "debian", flavor: "small", securityGroup: group });
      group.allowFrom(new LoadBalancer("lb", { subnet: subnets.a, listeners: [{ port: 80, members }] }), 81);
    });
    expect(Object.keys(rules).sort()).toEqual([
      "g-from-10.0.0.0/24-tcp-81",
      "g-from-10.0.1.0/24-tcp-80",
      "g-from-10.0.1.0/24-tcp-81",
    ]);
  });

  test.for([
    [() => ["10.0.0.5/24", 22], "peer must be a component, a subnet"],
    [() => [undefined, 22], "peer is missing"],
    [() => [anywhere, [22, "443-80"]], "traffic[1] must be a port from 1 to 65535"],
    [() => [pulumi.output("10.0.0.0/8"), 22], "is an Output, so it needs a name"],
    [
      () => [[pulumi.output("10.0.0.0/8"), pulumi.output("192.0.2.0/24")], 22, { name: "a" }],
      "A different rule is named from-a-tcp-22",
    ],
  ] as any[])("refuses a rule: $1", async ([args, message]) => {
    await expect(rulesOf((group) => (group.allowFrom as any)(...args()))).rejects.toThrow(message);
  });
});

describe("Server", () => {
  test("has its port's address, and waits for the route", async () => {
    const stack = await run(() => {
      const { subnets } = new Network("lan", {
        cidr: "10.0.0.0/24",
        ipv6Cidr: "fd00::/64",
        subnets: { a: {} },
        externalNetwork: "public",
      });
      const { address, ipv6Address } = new Server("vm", {
        subnet: subnets.a,
        image: "debian",
        flavor: "small",
        floatingIp: true,
      });
      return { addresses: [address, ipv6Address] };
    });
    expect(stack.outputs.addresses).toEqual(stack.one(networking.Port).outputs.allFixedIps);
    for (const waiting of [stack.one(compute.Instance), stack.one(networking.FloatingIp)]) {
      expect(waiting.dependencies).toEqual(expect.arrayContaining(stack.all(networking.RouterInterface)));
    }
  });

  test.for([
    [undefined, undefined, true],
    [false, undefined, false],
    [undefined, false, false],
    [true, false, true],
  ])("a data volume's protect %s under the server's %s is %s", async ([own, protect, expected]) => {
    const stack = await stackOf(
      () =>
        new ServerGroup("db", { ...machine(), count: 1, volumes: { data: { size: 1, protect: own } } }, { protect }),
    );
    expect(stack.one(blockstorage.Volume).protect).toBe(expected);
  });

  test("an object becomes cloud-config that reads back the same, whatever the order of its keys", async () => {
    const data = { runcmd: ["no", "0644", "a: b\n# c", "\u0085\u2028é😀"], count: 1 };
    const textOf = async (userData: object) =>
      (await stackOf(() => new Server("vm", { ...machine(), userData }))).one(compute.Instance).inputs.userData!;
    const text = await textOf(data);
    expect(text).toMatch(/^#cloud-config\n[^\u0085\u2028]*$/);
    expect(YAML.parse(text, { version: "1.1" })).toEqual(data);
    expect(await textOf({ count: 1, runcmd: data.runcmd })).toBe(text);
  });
});

describe("day two", () => {
  const shop = (changes: object) => () => {
    const base = { ...machine(), publicKey: KEY, userData: "#cloud-config\n", ...changes };
    const members = new ServerGroup("web", { ...base, count: 2 });
    new LoadBalancer("lb", { subnet: base.subnet, listeners: [{ port: 80, members }] });
    new Server("db", { ...base, volumes: { data: { size: 1 } } });
  };
  const NEW_SET = [
    "ServerGroup web",
    ...["Port web-1", "Port web-2", "Instance web-1", "Instance web-2", "Member lb-80-web-1", "Member lb-80-web-2"],
  ];
  const NEW_DB = ["Instance db", "VolumeAttach db-data"];

  test.for([
    [{}, []],
    [{ metadata: { team: "shop" } }, []],
    [{ flavor: "large" }, NEW_SET],
    [{ userData: { packages: ["nginx"] } }, [...NEW_SET, ...NEW_DB]],
    [{ image: "ubuntu" }, [...NEW_SET, ...NEW_DB]],
    [{ overrides: { instance: { configDrive: true } } }, [...NEW_SET, ...NEW_DB]],
    [{ publicKey: `${KEY} other` }, [...NEW_SET, ...NEW_DB, "Keypair web", "Keypair db"]],
  ] as const)("%j replaces only what it must, and has no error", async ([changes, expected]) => {
    const { steps, findings } = await run(shop(changes), { from: await run(shop({})), allowFindings: true });
    const replaced = steps!
      .filter(({ op }) => op === "replace")
      .map(({ urn }) => urn.split(":").slice(-3).filter(Boolean).join(" "));
    expect(replaced.sort()).toEqual([...expected].sort());
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("a newer image of the same name changes nothing", async () => {
    const found = (digit: number) => [mock(images.getImage, { id: uuid(digit) })];
    const { steps } = await run(shop({}), { mocks: found(2), from: await run(shop({}), { mocks: found(1) }) });
    expect(new Set(steps!.map(({ op }) => op))).toEqual(new Set(["same"]));
  });

  test("a new server joins its pool only when it has warmed up", async () => {
    const started = new Date(Math.ceil(Date.now() / 1000) * 1000);
    const updated = started.toISOString().replace(/T(.*)\.000Z/, " $1 +0000 UTC");
    let joined = 0;
    const mocks = [mock(compute.Instance, { updated }), mock(loadbalancer.Member, () => void (joined = Date.now()))];
    const base = () => ({ ...machine(), warmUp: 2 });
    const program = ({ subnet, ...rest } = base()) =>
      new LoadBalancer("lb", { subnet, listeners: [{ port: 80, members: new Server("web", { subnet, ...rest }) }] });
    const stack = await stackOf(program, { mocks });
    expect(joined).toBeGreaterThanOrEqual(started.getTime() + 1000);
    expect(stack.one(loadbalancer.Member).dependencies).toContain(stack.one(compute.Instance));
  });

  test("servers with data volumes take turns", async () => {
    const stack = await stackOf(
      () => new ServerGroup("db", { ...machine(), count: 2, volumes: { data: { size: 1 } } }),
    );
    const second = stack.one(compute.Instance, "db-2");
    expect(second.deleteBeforeReplace).toBe(true);
    expect(second.dependencies).toContain(stack.one(compute.VolumeAttach, "db-1-data"));
  });
});

describe("Tenant", () => {
  const settingsWith = async (variables: Record<string, string>) => {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    const stack = await stackOf(() => new Tenant("team", { password: "hunter2hunter2" }));
    return Object.keys(stack.one(Provider).inputs).filter((key) => key.startsWith("user"));
  };

  test.for([
    [{ OS_USER_DOMAIN_NAME: "Default" }, ["userDomainName", "userName"]],
    [{ OS_USER_DOMAIN_ID: "default" }, ["userDomainId", "userName"]],
    [{ OS_USER_ID: "1" }, ["userId"]],
  ] as const)("names its user so that %j fills no gap", async ([variables, keys]) => {
    expect(await settingsWith(variables)).toEqual(keys);
  });

  test("refuses an environment that would win over its login", async () => {
    await expect(settingsWith({ OS_CLOUD: "admin" })).rejects.toThrow("OS_CLOUD is set");
  });
});
