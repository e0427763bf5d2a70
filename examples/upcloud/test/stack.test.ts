import path from "node:path";
import { run } from "@keelson/testing";
import * as upcloud from "@keelson/upcloud";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("the load balancer reaches the servers on their private addresses", async () => {
  const stack = await run(project);
  const addresses = stack
    .all(upcloud.Server)
    .map(({ outputs }) => outputs.networkInterfaces?.find(({ type }) => type === "private")?.ipAddress);

  expect(new Set(addresses).size).toBe(2);
  expect(stack.all(upcloud.LoadbalancerStaticBackendMember).map(({ inputs }) => inputs.ip)).toEqual(addresses);
  expect(stack.secretOutputs).toEqual(["databasePassword"]);
});

test("SSH is open only to the administrator's address", async () => {
  const stack = await run(project, { config: { adminAddress: "198.51.100.9" } });
  const { firewallRules } = stack.one(upcloud.ServerFirewallRules, "web-1").inputs;

  expect(firewallRules.filter((rule) => rule.destinationPortStart === "22")).toMatchObject([
    { sourceAddressStart: "198.51.100.9", sourceAddressEnd: "198.51.100.9" },
  ]);
});
