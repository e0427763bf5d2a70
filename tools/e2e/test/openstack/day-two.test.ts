import path from "node:path";
import { compileProgram, LabDeployment, WORKSPACE_ROOT } from "@keelson/harness";
import { beforeAll, describe, expect, test } from "vitest";

const program = compileProgram('export * from "./index";', path.join(WORKSPACE_ROOT, "examples/openstack"));

// The tests are the steps of one stack's life, in order.
describe("the OpenStack example", () => {
  let stack: LabDeployment;

  const list = async (service: string, route: string) =>
    Object.values(await stack.api.get<object>(service, route)).find(Array.isArray)!;
  const idsOf = (objects: { id: string }[]) => objects.map(({ id }) => id).sort();

  /** What the services say, whatever the stack's state does. */
  async function cloud() {
    const [servers, volumes, [pool], [balancer], [publicIp]] = await Promise.all([
      list("compute", "servers/detail"),
      list("volumev3", "volumes/detail"),
      list("load-balancer", "v2/lbaas/pools"),
      list("load-balancer", "v2/lbaas/loadbalancers"),
      list("network", "v2.0/floatingips"),
    ]);
    const ports = await list("network", "v2.0/ports?device_owner=compute:nova");
    const members = await list("load-balancer", `v2/lbaas/pools/${pool.id}/members`);
    const addresses = ports.map((port) => port.fixed_ips[0].ip_address).sort();

    expect(idsOf(ports.map(({ device_id }) => ({ id: device_id })))).toEqual(idsOf(servers));
    expect(members.map(({ address }) => address).sort()).toEqual(addresses);
    expect(volumes.map(({ attachments }) => attachments[0]?.server_id).sort()).toEqual(idsOf(servers));
    expect(publicIp.port_id).toBe(balancer.vip_port_id);
    return { servers, addresses, volumes: idsOf(volumes), publicAddress: publicIp.floating_ip_address };
  }
  let first: Awaited<ReturnType<typeof cloud>>;

  beforeAll(async () => {
    stack = await LabDeployment.create({ files: program, sdk: "official" });
    return () => stack.dispose();
  });

  test("deploys on the official SDK, and has no changes on Keelson", async () => {
    await stack.up();
    first = await cloud();
    expect(first.servers).toHaveLength(2);

    stack.useSdk("keelson");
    expect((await stack.preview({ refresh: true })).changes).toEqual([]);
  });

  test("leaves running servers alone when the image changes", async () => {
    await stack.configure({ image: { value: "debian-12" } });
    expect((await stack.up()).changes).toEqual([]);
  });

  test("replaces the servers for new user data, with the new image and their old addresses and volumes", async () => {
    stack.write({ "index.js": program["index.js"].replace("[nginx]", "[nginx, curl]") });
    await stack.up();
    const { servers, ...kept } = await cloud();
    const [debian] = await list("image", "v2/images?name=debian-12");

    expect(servers.map(({ image }) => image.id)).toEqual([debian.id, debian.id]);
    expect(idsOf(servers).filter((id) => idsOf(first.servers).includes(id))).toEqual([]);
    expect(first).toMatchObject(kept);
  });

  test("moves to another range, and keeps its public address", async () => {
    await stack.configure({ subnetCidr: { value: "10.20.0.0/24" } });
    await stack.up();
    const inRange = expect.stringMatching(/^10\.20\.0\./);
    const { volumes, publicAddress } = first;
    expect(await cloud()).toMatchObject({ addresses: [inRange, inRange], volumes, publicAddress });
  });

  test("scales down", async () => {
    await stack.configure({ serverCount: { value: "1" } });
    expect(new Set((await stack.up()).changes.map(({ op, name }) => `${op} ${name}`))).toEqual(
      new Set(["delete web-2"]),
    );
    expect((await cloud()).servers).toHaveLength(1);
  });

  test("has no changes back on the official SDK", async () => {
    stack.useSdk("official");
    expect((await stack.preview({ refresh: true })).changes).toEqual([]);
  });

  test("leaves nothing in the cloud when it is destroyed", async () => {
    await stack.destroy();
    const own = `project_id=${stack.api.projectId}`;
    const left = await Promise.all([
      list("compute", "servers"),
      list("compute", "os-keypairs"),
      list("volumev3", "volumes"),
      list("load-balancer", "v2/lbaas/loadbalancers"),
      ...["networks", "ports", "routers", "floatingips"].map((kind) => list("network", `v2.0/${kind}?${own}`)),
    ]);
    expect(left.flat()).toEqual([]);
  });
});
