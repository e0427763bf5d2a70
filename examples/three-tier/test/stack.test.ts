import path from "node:path";
import { blockstorage, compute, identity, loadbalancer, networking } from "@keelson/openstack";
import { run } from "@keelson/testing";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("only the web servers reach the database, and all is in the shop's project", async () => {
  const stack = await run(project, { secretConfig: { password: "correct horse" } });
  const groupOf = (name: string) => stack.one(networking.SecGroup, name).id;
  const toPostgres = stack.all(networking.SecGroupRule).filter(({ inputs }) => inputs.portRangeMin === 5432);
  const web = stack.all(compute.Instance).filter(({ name }) => name.startsWith("web"));

  expect(toPostgres.map(({ inputs }) => [inputs.securityGroupId, inputs.remoteGroupId])).toEqual([
    [groupOf("db"), groupOf("web")],
    [groupOf("db"), groupOf("web")],
  ]);
  expect(stack.all(loadbalancer.Member).map(({ inputs }) => inputs.address)).toEqual(
    web.map(({ outputs }) => outputs.accessIpV4),
  );
  expect(stack.one(networking.Network, "back").outputs.tenantId).toBe(stack.one(identity.Project).id);
  expect(stack.one(blockstorage.Volume).protect).toBe(true);
  expect(stack.findings).toEqual([]);
});
