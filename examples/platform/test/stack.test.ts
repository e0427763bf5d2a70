import path from "node:path";
import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import { mock, run } from "@keelson/testing";
import * as upcloud from "@keelson/upcloud";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("the nodes join the cluster, and both schedulers get the database's password as a secret", async () => {
  const stack = await run(project, {
    mocks: [mock(rancher2.ClusterV2, { clusterRegistrationToken: { nodeCommand: "join-cluster" } })],
  });

  const worker = stack.one(openstack.compute.Instance, "platform-worker-1");
  expect(worker.inputs.userData).toContain("join-cluster --worker");
  expect(worker.secretInputs).toContain("userData");

  const { password } = stack.one(upcloud.ManagedDatabaseUser).outputs;
  expect(stack.one(rancher2.SecretV2).inputs.data.PGPASSWORD).toBe(password);
  expect(stack.one(nomad.Variable).inputs.items?.PGPASSWORD).toBe(password);
  expect(JSON.stringify(stack.snapshot())).not.toContain(password);
});

test("a first preview, which knows no address yet, shows all the same resources", async () => {
  const urns = async (preview: boolean) => (await run(project, { preview })).resources.map(({ urn }) => urn);

  expect(await urns(true)).toEqual(await urns(false));
});
