/** Compiled by `npm run typecheck`, and never run. */
import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import { fail, mock, run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { expectTypeOf } from "vitest";

const { Instance } = openstack.compute;
const { getNetwork, getNetworkOutput } = openstack.networking;

mock(Instance, { id: "a", accessIpV4: pulumi.secret("10.0.0.1"), networks: [{ mac: "m" }] }, { name: "web" });
mock(Instance, ({ name, inputs }) => ({ accessIpV4: inputs.networks?.[0]?.fixedIpV4 ?? name }));
mock(Instance, () => {});
mock(getNetwork, async ({ inputs }) => ({ mtu: inputs.name?.length }));
mock(getNetworkOutput, { subnets: ["a"] });
mock(nomad.getRegions, { regions: ["eu"] });
mock(rancher2.ClusterV2, { clusterRegistrationToken: { nodeCommand: "join" } });
fail(Instance, "no", { name: "web" });
fail(getNetwork, "no");

// @ts-expect-error misspelt output
mock(Instance, { accessIPv4: "10.0.0.1" });
// @ts-expect-error wrong type inside a list
mock(Instance, { networks: [{ mac: 1 }] });
// @ts-expect-error wrong type from a function
mock(getNetwork, () => ({ mtu: "1500" }));
// @ts-expect-error misspelt input
mock(Instance, ({ inputs }) => ({ name: inputs.flavour }));

export async function queries(): Promise<void> {
  const stack = await run(async () => ({ ids: [new Instance("a").id] }), { otherPackages: ({ name }) => ({ name }) });
  expectTypeOf(stack.outputs).toEqualTypeOf<{ ids: string[] }>();
  expectTypeOf(stack.one(Instance).inputs.securityGroups).toEqualTypeOf<string[] | undefined>();
  expectTypeOf(stack.one(Instance).outputs.networks[0]!.fixedIpV4).toEqualTypeOf<string>();
  expectTypeOf(stack.one(nomad.Job).inputs.jobspec).toEqualTypeOf<string>();
  expectTypeOf(stack.all(nomad.Provider)[0]!.inputs.skipVerify).toEqualTypeOf<boolean | undefined>();
  expectTypeOf(stack.calls(getNetworkOutput)[0]!.outputs.mtu).toEqualTypeOf<number | undefined>();
  expectTypeOf((await run<{ url: pulumi.Output<string> }>("folder")).outputs.url).toEqualTypeOf<string>();
  // @ts-expect-error no such output
  stack.one(Instance).secretOutputs.includes("pasword");
}
