import path from "node:path";
import { compute, loadbalancer, networking } from "@keelson/openstack";
import { mock, run } from "@keelson/testing";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("every server is behind the load balancer, which has the public address", async () => {
  const stack = await run(project, {
    config: { serverCount: 3 },
    mocks: [mock(networking.FloatingIp, { address: "203.0.113.7" })],
  });
  const addresses = stack.all(compute.Instance).map(({ outputs }) => outputs.accessIpV4);

  expect(new Set(addresses).size).toBe(3);
  expect(stack.all(loadbalancer.Member).map(({ inputs }) => inputs.address)).toEqual(addresses);
  expect(stack.outputs.url).toBe("http://203.0.113.7");
  expect(stack.secretOutputs).toEqual(["sshPrivateKey"]);
});
