import * as keelson from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import * as official from "@pulumi/rancher2";
import { expect, test } from "vitest";
import { fullArgs, members } from "./support/members";
import { bare, run, visible } from "./support/wire";

const shared = members.filter(({ plugin, name }) => plugin.name === "rancher2" && name in official);
const pinned = { version: "12.1.1" };

/** The inputs that the official version has too, found by seeing which it reads. */
async function sharedArgs(descriptor, call, accepts?) {
  const all = fullArgs(descriptor, false, accepts);
  const args = {};
  await run(() =>
    call(official, new Proxy(all, { get: (_, key: string) => (key in all ? (args[key] = all[key]) : undefined) })),
  );
  return args;
}

async function expectSameRequest(descriptor, call, accepts?) {
  const args = await sharedArgs(descriptor, call, accepts);
  const { secretOutputs: theirSecrets = [], ...theirs } = (await run(() => call(official, args))).last;
  const { secretOutputs: ourSecrets = [], ...ours } = (await run(() => call(keelson, args))).last;
  expect(bare(ours)).toEqual(bare(theirs));
  // Keelson may keep more secret, never less.
  expect(ourSecrets).toEqual(expect.arrayContaining(theirSecrets.filter((key) => key in descriptor.properties)));
  for (const key of Object.keys(theirs.inputs).filter((key) => visible(theirs.inputs[key]) === '"[secret]"')) {
    expect(visible(ours.inputs[key]), key).toBe('"[secret]"');
  }
}

test("nearly every member is in both versions", () => {
  expect(shared.length).toBeGreaterThan(60);
});

test.for(shared)("$name sends what the official SDK sends", async ({ name, spec, descriptor }) => {
  if (spec.kind === "function") {
    const takesArgs = Object.values(spec.properties).some(({ input }) => input);
    for (const form of [name, `${name}Output`]) {
      await expectSameRequest(descriptor, (sdk, args) => (takesArgs ? sdk[form](args, pinned) : sdk[form](pinned)));
    }
    return;
  }
  await expectSameRequest(descriptor, (sdk, args) => {
    const upstream = new pulumi.CustomResource("test:index:Upstream", "upstream");
    return new sdk[name]("it", args, { ...pinned, dependsOn: upstream, aliases: [{ name: "old" }] });
  });
  if (spec.kind === "resource")
    await expectSameRequest(
      descriptor,
      (sdk, state) => sdk[name].get("it", "id", state, pinned),
      () => true,
    );
});
