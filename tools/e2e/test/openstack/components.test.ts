/** What the components can do beyond examples/three-tier. */
import { randomUUID } from "node:crypto";
import { compileProgram, parseUrn } from "@keelson/harness";
import { expect, test } from "vitest";
import { labDeployment } from "./support";

const program = (image: string, size: number, protocol: string) =>
  compileProgram(`
    import { networking } from "@keelson/openstack";
    import { anywhere, LoadBalancer, Network, Server, ServerGroup, Tenant } from "@keelson/openstack/components";
    import * as pulumi from "@pulumi/pulumi";

    const quotas = { network: { floatingip: 5 }, volume: { volumes: 12 }, loadBalancer: { pool: 5 } };
    const tenant = new Tenant("team", { password: new pulumi.Config().requireSecret("password"), quotas, applicationCredential: true });
    const opts = { provider: tenant.provider, protect: false };
    const ranges = { cidr: "10.0.0.0/16", ipv6Cidr: "fd00:1::/48", dnsNameservers: ["9.9.9.9"] };
    const { subnets } = new Network("lan", { ...ranges, subnets: { a: {} }, externalNetwork: "public" }, opts);
    const machine = { subnet: subnets.a, image: "${image}", flavor: "m1.tiny" };

    const { address } = new networking.FloatingIp("kept", { pool: "public" }, opts);
    const single = new Server("single", { ...machine, bootVolume: { size: ${size} }, floatingIp: { address } }, opts);
    const fresh = new ServerGroup("fresh", { ...machine, count: 1, bootVolume: { size: 1 } }, opts);
    const turns = new ServerGroup("turns", { ...machine, count: 2, volumes: { data: { size: 1 } } }, opts);
    single.allowFrom([anywhere, turns], ["icmp", "udp/60000-61000", "1-65535", "vrrp"]);
    const listeners = [{ port: 53, protocol: "UDP", members: turns }, { port: 53, protocol: "${protocol}", members: fresh }];
    new LoadBalancer("lb", { subnet: subnets.a, listeners }, opts);

    export const addresses = [single.address, single.ipv6Address, single.publicAddress, turns.addresses];
    export const credential = tenant.applicationCredential.secret;`);

test(
  "boot volumes, IPv6 and servers that take turns deploy, change and are destroyed",
  { timeout: 1_800_000 },
  async () => {
    const config = { password: { value: randomUUID(), secret: true } };
    const stack = await labDeployment({ role: "admin", config, files: program("ubuntu-24.04", 1, "TCP") });
    const run = { flags: ["--parallel=32"], deadline: 900 };
    await stack.up(run);
    const before = await stack.outputs();
    expect(before.credential!.secret).toBe(true);
    expect(before.addresses!.value[1]).toMatch(/^fd00:1:/);

    stack.write(program("debian-12", 2, "HTTP"));
    const { steps } = await stack.up(run);
    const ofServers = steps
      .filter(({ type }) => type.endsWith(":Instance"))
      .map(({ op, urn }) => `${op} ${parseUrn(urn).name}`);
    const order = (name: RegExp) => ofServers.filter((step) => name.test(step) && !step.startsWith("replace"));
    expect(order(/fresh/)).toEqual(["create-replacement fresh-1", "delete-replaced fresh-1"]);
    expect(order(/turns/)).toEqual(
      ["turns-1", "turns-2"].flatMap((name) => [`delete-replaced ${name}`, `create-replacement ${name}`]),
    );
    expect(order(/single/)).toEqual(["delete-replaced single", "create-replacement single"]);
    expect(await stack.outputs()).toEqual(before);

    expect((await stack.preview({ ...run, refresh: true })).changes).toEqual([]);
    await stack.destroy(run);
    expect(stack.state()).toEqual([]);
  },
);
