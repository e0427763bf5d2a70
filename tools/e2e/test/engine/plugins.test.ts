import { expect, test } from "vitest";
import { pinnedPlugin, type PluginName, PLUGINS } from "@keelson/harness";
import { changesOf, deployment, example } from "./support";

const pinned = PLUGINS.map((name): [PluginName, string] => [name, pinnedPlugin(name).version]);
const UPCLOUD_URL = "github://api.github.com/UpCloudLtd/pulumi-upcloud";

test("the engine runs the pinned plugins, although newer ones are installed", async () => {
  const newer = pinned.map(([name, version]): [PluginName, string] => [name, version.replace(/\d+$/, "999")]);
  const stack = await deployment({ project: example("platform"), plugins: [...pinned, ...newer] });
  await stack.up();

  const used = new Set(stack.cloud.calls().map(({ plugin }) => plugin));
  expect(used).toEqual(new Set(pinned.map(([name, version]) => `${name}@${version}`)));
  const upcloud = stack.state().filter(({ type }) => type === "pulumi:providers:upcloud");
  expect(upcloud.map(({ inputs }) => inputs)).toMatchObject([
    { version: pinnedPlugin("upcloud").version, __internal: { pluginDownloadURL: UPCLOUD_URL } },
  ]);
});

test("the engine asks for a missing UpCloud plugin by its version and download URL", async () => {
  const stack = await deployment({
    project: example("upcloud"),
    plugins: pinned.filter(([name]) => name !== "upcloud"),
  });
  await expect(stack.preview()).rejects.toThrow(
    new RegExp(`pulumi-resource-upcloud.* v${pinnedPlugin("upcloud").version}.* from ${UPCLOUD_URL}`),
  );
});

test.each([
  { name: "openstack", type: "openstack:loadbalancer/pool:Pool" },
  { name: "upcloud", type: "upcloud:index/network:Network" },
  { name: "nomad", type: "nomad:index/variable:Variable" },
  { name: "rancher2", type: "rancher2:index/project:Project" },
])("an error of the $name plugin names its resource, and the next up recovers", async ({ name, type }) => {
  const stack = await deployment({ project: example(name) });
  stack.cloud.refuse({ type, message: "quota exceeded" });
  const { failures } = await stack.up({ continueOnError: true });
  expect(failures).toContainEqual({ urn: expect.stringContaining(`${type}::`), message: "quota exceeded" });
  const survivors = stack.cloud.list();
  expect(survivors.map(({ type }) => type)).not.toContain(type);

  stack.cloud.refuse();
  const recovery = changesOf(await stack.up());
  expect(recovery.filter((change) => !change.startsWith("create "))).toEqual([]);
  expect(stack.cloud.list()).toEqual(expect.arrayContaining([...survivors, expect.objectContaining({ type })]));
  // Nothing was made twice, and nothing is left in the cloud that the stack does not know.
  expect(stack.cloud.list()).toHaveLength(survivors.length + recovery.length);
  expect(stack.state().map(({ id }) => id)).toEqual(expect.arrayContaining(stack.cloud.list().map(({ id }) => id)));
});
