import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { expect, test } from "vitest";
import { labDeployment } from "./support";

const PACK = ["--policy-pack", path.join(WORKSPACE_ROOT, "packages/policy/dist")];

const program = (second: string) => ({
  "index.js": `
    const { networking } = require("@keelson/openstack");
    const pulumi = require("@pulumi/pulumi");
    const network = new networking.Network("lan");
    const a = new networking.Subnet("a", { networkId: network.id, cidr: "10.0.0.0/24", ipVersion: 4 });
    new networking.Subnet("b", { networkId: network.id, cidr: pulumi.secret("${second}") }, { dependsOn: [a] });
    new networking.Subnet("c", { networkId: new networking.Network("other").id, cidr: "10.0.0.0/24" });`,
});

test.each(["keelson", "official"] as const)(
  "the pack stops a program on the %s SDK before anything is created",
  async (sdk) => {
    const stack = await labDeployment({ sdk, files: program("10.0.0.128/25") });
    const refusal = await stack.pulumi("up", "--yes", ...PACK).catch((error) => error.message);
    expect(refusal).toMatch(
      /\[mandatory\] +errors +\(openstack:networking:Subnet: b\)[^]*rule: openstack\/subnet-overlap/,
    );
    expect(refusal.match(/\[mandatory\]/g)).toHaveLength(1);
    expect(refusal).not.toContain("10.0.0.128");
    expect(stack.state()).toEqual([]);
  },
);

test("a good stack deploys, and a later mistake is stopped unless it is waived", async () => {
  const stack = await labDeployment({ files: program("10.0.1.0/24") });
  expect(await stack.pulumi("up", "--yes", ...PACK)).not.toMatch(/\[(mandatory|advisory)\]/);

  stack.write({
    ...program("10.0.0.128/25"),
    "policy.json": JSON.stringify({ errors: { waive: ["openstack/subnet-overlap@b"] } }),
  });
  await expect(stack.preview({ flags: PACK })).rejects.toThrow("openstack/subnet-overlap");
  await stack.preview({ flags: [...PACK, "--policy-pack-config", "policy.json"] });
});
