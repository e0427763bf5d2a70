/** examples/three-tier, deployed, changed in each way that must take one `up`, and destroyed. */
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { Api, compileProgram, LabDeployment, parseUrn, type Result, WORKSPACE_ROOT } from "@keelson/harness";
import { expect, test, vi } from "vitest";

const EXAMPLE = fs.readFileSync(path.join(WORKSPACE_ROOT, "examples/three-tier/index.ts"), "utf8");
const PASSWORD = randomUUID();
const RUN = { flags: ["--parallel=32"], deadline: 900 };
const WEB = ["web-1", "web-2", "web-3"];

const sshKey = (byte: number) => {
  const blob = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), Buffer.alloc(32, byte)]);
  return `ssh-ed25519 ${blob.toString("base64")}`;
};

/** The names of the resources of a class to which a run did this. */
const did = ({ changes }: Result, op: string, className: string) =>
  changes
    .filter((step) => step.op === op && step.type.endsWith(`:${className}`))
    .map(({ name }) => name)
    .sort();

interface NovaServer {
  id: string;
  name: string;
  status: string;
  key_name: string;
  image: { id: string };
  flavor: { id: string };
  addresses: Record<string, { addr: string }[]>;
}

class Shop {
  // No application starts on the lab.
  private source = EXAMPLE.replace("warmUp: 60", "warmUp: 2");
  /** The cloud as the tenant's user sees it. */
  api!: Api;
  private volumeId!: string;

  constructor(readonly stack: LabDeployment) {}

  async deploy() {
    this.stack.write(compileProgram(this.source));
    const [previewed, created] = [await this.stack.preview(RUN), await this.stack.up(RUN)].map(({ changes }) =>
      changes.map(({ urn }) => urn).sort(),
    );
    expect(previewed).toEqual(created);
    const [userName, projectName] = [this.one("User").outputs!.name, this.one("Project").outputs!.name] as [
      string,
      string,
    ];
    this.api = await Api.login({ ...this.stack.api.credentials, userName, projectName, password: PASSWORD });
    this.volumeId = this.one("Volume").id!;
    expect(await this.serving()).toBe(3);
  }

  /** Edits the program and deploys it, asking the cloud all the while whether the pool still has a server. */
  async change(...edits: [from: string, to: string][]) {
    for (const [from, to] of edits) {
      expect(this.source).toContain(from);
      this.source = this.source.replace(from, to);
    }
    this.stack.write(compileProgram(this.source));
    const pool = this.one("Pool").id!;
    let running = true;
    const watch = async () => {
      const counts = [];
      for (; running; await setTimeout(1000)) counts.push(await this.serving(pool));
      return counts;
    };
    const [result, counts] = await Promise.all([this.stack.up(RUN).finally(() => (running = false)), watch()]);

    expect(counts.length).toBeGreaterThan(0);
    expect(counts).not.toContain(0);
    expect(await this.volume()).toMatchObject({ attachments: [{ server_id: this.one("Instance", "db").id }] });
    return result;
  }

  async finish() {
    expect((await this.stack.preview({ ...RUN, refresh: true })).changes).toEqual([]);
    // This shows that the watch on the pool would notice if its servers stopped.
    for (const { id } of await this.servers())
      await this.api.call("POST", "compute", `servers/${id}/action`, { "os-stop": null });
    await vi.waitFor(async () => expect(await this.serving()).toBe(0), { interval: 1000, timeout: 120_000 });
    await this.stack.pulumi("state", "unprotect", "--all", "--yes");
    await this.stack.destroy(RUN);
    expect(this.stack.state()).toEqual([]);
  }

  one(className: string, name?: string) {
    const fits = (urn: string) => name === undefined || parseUrn(urn).name === name;
    return this.stack.state().find(({ type, urn, id }) => id && type.endsWith(`:${className}`) && fits(urn))!;
  }

  async servers() {
    const { servers } = await this.api.get<{ servers: NovaServer[] }>("compute", "servers/detail");
    // Nova lists a deleted server until it has cleaned up after it.
    return servers.filter(({ status }) => status !== "DELETED");
  }

  async volume() {
    return (await this.api.get<{ volume: object }>("volumev3", `volumes/${this.volumeId}`)).volume;
  }

  /** How many of the pool's members have the address of a running server. */
  async serving(pool = this.one("Pool").id) {
    const [servers, { members }] = await Promise.all([
      this.servers(),
      this.api.get<{ members: { address: string }[] }>("load-balancer", `v2/lbaas/pools/${pool}/members`),
    ]);
    const running = servers.filter(({ status }) => status === "ACTIVE");
    const addresses = running.flatMap((server) => Object.values(server.addresses).flat()).map(({ addr }) => addr);
    return members.filter(({ address }) => addresses.includes(address)).length;
  }

  async addImage(name: string) {
    const image = { name, disk_format: "raw", container_format: "bare" };
    const { id } = await this.api.call<{ id: string }>("POST", "image", "v2/images", image);
    await this.api.call("PUT", "image", `v2/images/${id}/file`, new Blob([new Uint8Array(1024)]));
    return id;
  }
}

/** Each story has a stack of its own, since most of the time is the plugin's waiting. */
function story(name: string, tell: (shop: Shop) => Promise<void>) {
  test.concurrent(name, { timeout: 1_800_000 }, async () => {
    const plain = { image: "ubuntu-24.04", flavor: "m1.tiny", office: "192.0.2.0/24", sshKey: sshKey(1) };
    const config = {
      ...Object.fromEntries(Object.entries(plain).map(([key, value]) => [key, { value }])),
      password: { value: PASSWORD, secret: true },
    };
    const shop = new Shop(await LabDeployment.create({ role: "admin", config }));
    try {
      await shop.deploy();
      await tell(shop);
      await shop.finish();
    } finally {
      shop.stack.dispose();
    }
  });
}

story("new user data, a grown volume, an added subnet, a changed rule and more servers", async (shop) => {
  const address = shop.one("Port", "db").outputs!.allFixedIps;
  const renewed = await shop.change(['"nginx"', '"caddy"'], ['"postgresql"', '"postgresql-16"']);
  expect(did(renewed, "replace", "Instance")).toEqual(["db", ...WEB]);
  expect(shop.one("Port", "db").outputs!.allFixedIps).toEqual(address);

  const grown = await shop.change(
    ["size: 10", "size: 11"],
    ["{ web: {},", "{ api: {}, web: {},"],
    ["5432", "6432"],
    ["count: 3", "count: 4"],
  );
  expect(grown.changes.filter(({ op }) => op.includes("replace"))).toEqual([]);
  expect(await shop.volume()).toMatchObject({ size: 11 });
  expect(did(grown, "create", "Subnet")).toEqual(["front-api"]);
  expect(did(grown, "create", "SecGroupRule")).toEqual(["db-from-web-ipv4-tcp-6432", "db-from-web-ipv6-tcp-6432"]);
  expect(await shop.serving()).toBe(4);
});

story("a new image, and then a newer one of its name, a renamed rule and fewer servers", async (shop) => {
  const name = `shop-${randomUUID()}`;
  const id = await shop.addImage(name);
  await shop.change(['config.require("image")', JSON.stringify(name)]);
  expect((await shop.servers()).map(({ image }) => image.id)).toEqual(Array(5).fill(id));

  await shop.addImage(name);
  const shrunk = await shop.change(
    ['description: "SSH from the office"', 'name: "staff", description: "Staff"'],
    ["count: 3", "count: 1"],
  );
  expect(did(shrunk, "delete", "Instance")).toEqual(["web-2", "web-3"]);
  expect(shrunk.changes.filter(({ op, type }) => op !== "delete" && type.startsWith("openstack:"))).toEqual([]);
  expect(await shop.serving()).toBe(1);
});

story("a new flavor, and then a new key pair", async (shop) => {
  const before = (await shop.servers())[0]!.flavor.id;
  const resized = await shop.change(['config.require("flavor")', '"m1.small"']);
  expect(did(resized, "update", "Instance")).toEqual(["bastion", "db"]);
  expect((await shop.servers()).map(({ flavor }) => flavor.id === before)).toEqual(Array(5).fill(false));

  const keys = (await shop.servers()).map((server) => server.key_name);
  const { bastionAddress } = await shop.stack.outputs();
  await shop.change(['config.get("sshKey")', JSON.stringify(sshKey(2))]);
  expect((await shop.servers()).map((server) => keys.includes(server.key_name))).toEqual(Array(5).fill(false));
  expect((await shop.stack.outputs()).bastionAddress).toEqual(bastionAddress);
});
