import { createRequire } from "node:module";
import type { Descriptor } from "@keelson/utilities";
import { describe, expect, test } from "vitest";
import { type Deployment, descriptorsOf, type PluginName, SECRET_MARK } from "@keelson/harness";
import {
  changesOf,
  declaring,
  decryptedState,
  deployment,
  descriptorFor,
  example,
  sampleArgs,
  secretsIn,
  secretsShownIn,
} from "./support";

const stateText = (stack: Deployment) => JSON.stringify(stack.state());

describe.each([
  { name: "openstack", config: undefined },
  { name: "rancher2", config: { deployerPassword: { value: `${SECRET_MARK}config`, secret: true } } },
])("the $name example", ({ name, config }) => {
  test.each([
    ["official", "keelson"],
    ["keelson", "official"],
  ] as const)("deployed on the %s SDK has no changes on the %s SDK", async (from, to) => {
    const stack = await deployment({ project: example(name), config, sdk: from });
    expect(changesOf(await stack.up())).not.toEqual([]);
    const before = stack.cloud.list();

    stack.useSdk(to);
    expect((await stack.preview()).changes).toEqual([]);
    expect((await stack.up()).changes).toEqual([]);
    expect(stack.cloud.list()).toEqual(before);
  });
});

describe("credentials that only the overlay marks secret", () => {
  const fromOverlay = (descriptor: Descriptor) =>
    [...secretsIn(descriptor, "input"), ...secretsIn(descriptor, "output")].some(({ secret }) => secret === "overlay");

  function provider(plugin: PluginName) {
    const descriptor = descriptorFor(`pulumi:providers:${plugin}`);
    return { descriptor, args: sampleArgs(descriptor) };
  }

  /** The official SDK is of another release, so this keeps to the resources and inputs that both have. */
  function sharedResources(plugin: PluginName) {
    const official = createRequire(__filename)(`@pulumi/${plugin}`);
    return descriptorsOf(plugin)
      .filter((descriptor) => descriptor.kind === "resource" && fromOverlay(descriptor))
      .flatMap((descriptor) => {
        const source = descriptor.name
          .split(".")
          .reduce((parent, key) => parent?.[key], official)
          ?.toString();
        if (!source) return [];
        const shared = Object.entries(sampleArgs(descriptor)).filter(([key]) =>
          source.includes(`resourceInputs["${key}"]`),
        );
        return { descriptor, args: Object.fromEntries(shared) };
      });
  }

  async function expectQuietSwitch(stack: Deployment, switchSdk: () => unknown, expected: string[]) {
    await stack.up();
    const exposed = secretsShownIn(stateText(stack));
    expect(exposed).not.toEqual([]);
    const before = stack.cloud.list();

    await switchSdk();
    expect(changesOf(await stack.preview())).toEqual(expected);
    expect(changesOf(await stack.up())).toEqual(expected);
    expect(stack.cloud.list()).toEqual(before);
    expect(secretsShownIn(stateText(stack))).toEqual([]);
    expect(secretsShownIn(await decryptedState(stack))).toEqual(expect.arrayContaining(exposed));

    for (const later of ["up", "refresh", "preview"] as const) expect((await stack[later]()).changes).toEqual([]);
    expect(secretsShownIn(stateText(stack))).toEqual([]);
  }

  test.each([
    { plugin: "openstack", expected: ["update openstack openstack.Provider"] },
    { plugin: "rancher2", expected: [] },
  ] as const)("cost a user of the official $plugin SDK at most one provider update", async ({ plugin, expected }) => {
    const stack = await deployment({
      files: declaring([provider(plugin), ...sharedResources(plugin)]),
      sdk: "official",
    });
    await expectQuietSwitch(stack, () => stack.useSdk("keelson"), [...expected]);
  });

  test("cost an UpCloud provider that was sent bare one update", async () => {
    const files = declaring([
      provider("upcloud"),
      { descriptor: descriptorFor("upcloud:index/router:Router"), args: {} },
    ]);
    const stack = await deployment({ files, config: { bare: { value: "true" } } });
    await expectQuietSwitch(stack, () => stack.pulumi("config", "rm", "bare"), ["update upcloud upcloud.Provider"]);
  });
});
