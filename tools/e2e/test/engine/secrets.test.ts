import { describe, expect, test } from "vitest";
import { descriptorsOf, PLUGINS } from "@keelson/harness";
import {
  backendText,
  declaring,
  decryptedState,
  deployment,
  descriptorFor,
  sampleArgs,
  secretsIn,
  secretsShownIn,
} from "./support";

describe.each(PLUGINS)("%s", (plugin) => {
  // The provider comes first, so that it serves the rest.
  const declarations = descriptorsOf(plugin)
    .filter((descriptor) => [...secretsIn(descriptor, "input"), ...secretsIn(descriptor, "output")].length > 0)
    .sort((a, b) => Number(b.kind === "provider") - Number(a.kind === "provider"))
    .map((descriptor) => ({ descriptor, args: sampleArgs(descriptor) }));
  const stored = declarations.filter(({ descriptor }) => descriptor.kind !== "function");

  test("every secret, given or returned in plain text, is encrypted in state and hidden in output", async () => {
    const stack = await deployment({ files: declaring(declarations) });
    const results = [await stack.preview(), await stack.up(), await stack.refresh(), await stack.up()];

    const given = secretsShownIn(JSON.stringify(stored.map(({ args }) => args)));
    const held = secretsShownIn(await decryptedState(stack));
    expect(given).not.toEqual([]);
    expect(held).toEqual(expect.arrayContaining(given));
    expect(held.length).toBeGreaterThan(given.length);

    expect(secretsShownIn(results.map(({ output }) => output).join())).toEqual([]);
    expect(secretsShownIn(backendText(stack))).toEqual([]);
    expect(results.slice(2).flatMap(({ changes }) => changes)).toEqual([]);

    const existing = stack.cloud.list().map(({ type, id }) => ({
      ...stored.find(({ descriptor }) => descriptor.token === type)!,
      id,
    }));
    const reader = await deployment({ files: declaring(existing), cloud: stack.cloud });
    expect(secretsShownIn((await reader.up()).output)).toEqual([]);
    expect(secretsShownIn(backendText(reader))).toEqual([]);
  });
});

// The engine imports what the plugin reads, without the program's marks, so the overlay's secrets take one more up.
test("an imported secret is encrypted at once if the schema flags it, and by the next up if the overlay does", async () => {
  const declarations = ["openstack:identity/user:User", "openstack:vpnaas/siteConnection:SiteConnection"]
    .map(descriptorFor)
    .map((descriptor) => ({ descriptor, args: sampleArgs(descriptor), importId: descriptor.name }));
  const stack = await deployment({ files: declaring(declarations) });
  for (const { descriptor, args, importId } of declarations) {
    stack.cloud.save({ id: importId, type: descriptor.token, name: importId, inputs: args });
  }
  const [password, psk] = [declarations[0]!.args.password, declarations[1]!.args.psk];

  const { output } = await stack.up();
  expect(secretsShownIn(await decryptedState(stack))).toEqual(expect.arrayContaining([password, psk]));
  expect(secretsShownIn(output + backendText(stack))).not.toContain(password);

  expect((await stack.up()).changes).toEqual([]);
  expect(secretsShownIn(JSON.stringify(stack.state()))).toEqual([]);
});

// The plugin marks the token, and the engine marks the whole output for the sake of the commands beside it.
test("an output with one secret inside another reaches the program as its value", async () => {
  const program = `
    const { Cluster } = require("@keelson/rancher2");
    const { clusterRegistrationToken } = new Cluster("edge", {});
    exports.command = clusterRegistrationToken.command;`;
  const stack = await deployment({ files: { "index.js": program } });
  await stack.up();
  const { command } = await stack.outputs();
  expect(command?.secret).toBe(true);
  expect(secretsShownIn(command?.value)).toHaveLength(1);

  // Going back, the official SDK needs the step that docs/switching.md gives.
  stack.useSdk("official");
  const unwrap = '.apply(require("@pulumi/pulumi").runtime.unwrapRpcSecret).command';
  stack.write({ "index.js": program.replace(".command;", `${unwrap};`) });
  expect((await stack.up()).changes).toEqual([]);
  expect(await stack.outputs()).toEqual({ command });
});
