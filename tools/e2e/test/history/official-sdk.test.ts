/** A package built for openstack 3.15.2, beside @pulumi/openstack 3.15.2. */
import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { Deployment, WORKSPACE_ROOT } from "@keelson/harness";
import { globSync } from "tinyglobby";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { exported, fullArgs } from "../offline/runtime/support/members";
import { bare, run } from "../offline/runtime/support/wire";
import { compareTypes } from "../offline/support/compare-types";
import { type Installed, installed, membersOf } from "../versions/support";
import { SCHEMAS } from "./schemas";

const OFFICIAL = path.join(WORKSPACE_ROOT, "node_modules/@pulumi/openstack");
let sdk: Installed;

beforeAll(async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  sdk = await installed("openstack@3.15.2", SCHEMAS["openstack@3.15.2"]);
  return sdk.remove;
});

test("has every export and every file", () => {
  const namesIn = (scope, prefix = "") =>
    Object.entries(scope).flatMap(([key, value]) =>
      value && typeof value === "object" ? namesIn(value, `${prefix}${key}.`) : prefix + key,
    );
  const theirs = namesIn(sdk.load(OFFICIAL));
  expect(theirs.length).toBeGreaterThan(200);
  expect(namesIn(sdk.load("sdk"))).toEqual(expect.arrayContaining(theirs));

  const filesIn = (cwd) => globSync(["**/*.d.ts", "!node_modules"], { cwd });
  expect(filesIn(sdk.folder)).toEqual(expect.arrayContaining(filesIn(OFFICIAL)));
});

test("accepts its types", () => {
  const program = 'export * as keelson from "sdk"; export * as official from "@pulumi/openstack";';
  const { missing, refused, unassignable, errors, compared } = compareTypes(sdk.write("both.cts", program));
  expect({ missing, refused, unassignable, errors }).toEqual({
    missing: [],
    refused: [],
    unassignable: [],
    errors: [],
  });
  expect(compared).toBeGreaterThan(4000);
});

test("sends the same request for every resource and function, apart from secret marks", async () => {
  vi.stubEnv("OS_REGION_NAME", "north");
  vi.stubEnv("OS_INSECURE", "true");
  onTestFinished(() => void vi.unstubAllEnvs());
  const members = membersOf(sdk.load("sdk"));
  expect(members.length).toBeGreaterThan(150);
  for (const { descriptor } of members) {
    const { name, kind } = descriptor;
    const argSets = [fullArgs(descriptor), fullArgs(descriptor, false, ({ input }) => input === "required")];
    const calls = argSets.flatMap((args) =>
      kind === "function"
        ? [name, `${name}Output`].map((form) => (from) => exported(from, form)(args))
        : [(from) => new (exported(from, name))("it", args)],
    );
    if (kind === "resource") {
      calls.push((from) =>
        exported(from, name).get(
          "it",
          "id",
          fullArgs(descriptor, false, () => true),
        ),
      );
    }
    for (const call of calls) {
      const { secretOutputs: theirSecrets = [], ...theirs } = (await run(() => call(sdk.load(OFFICIAL)))).last;
      const { secretOutputs: ourSecrets = [], ...ours } = (await run(() => call(sdk.load("sdk")))).last;
      expect(bare(ours), name).toEqual(bare(theirs));
      expect(ourSecrets, name).toEqual(expect.arrayContaining(theirSecrets));
    }
  }
});

const PROGRAM = `const openstack = require("sdk");
const north = new openstack.Provider("north", { region: "north", password: "hunter2", maxRetries: 3 });
const network = new openstack.networking.Network("network", { adminStateUp: true });
const group = new openstack.compute.SecGroup("group", { description: "Removed in 5.0.0." });
const key = new openstack.compute.Keypair("key", {}, { provider: north });
new openstack.compute.Instance("server", {
  keyPair: key.name,
  adminPass: "hunter2",
  imageId: openstack.images.getImageOutput({ name: "debian" }).id,
  metadata: { group: group.id },
  networks: [{ uuid: network.id }],
});`;

test("previews a stack of the official SDK with no change, its default provider included", async () => {
  const descriptors = membersOf(sdk.load("sdk")).map(({ descriptor }) => descriptor);
  const stack = await Deployment.create({
    files: { "index.js": PROGRAM },
    config: { "openstack:region": { value: "south" } },
    plugins: [["openstack", "3.15.2", descriptors]],
  });
  onTestFinished(() => stack.dispose());
  const use = (folder) => {
    const link = path.join(stack.folder, "node_modules/sdk");
    rmSync(link, { force: true });
    symlinkSync(folder, link);
  };
  const providers = () =>
    stack
      .state()
      .filter(({ type }) => type.startsWith("pulumi:providers:"))
      .map(({ urn, id }) => [urn, id])
      .sort();

  use(OFFICIAL);
  await stack.up();
  const before = providers();
  expect(before.join()).toContain("::default_3_15_2");
  use(sdk.folder);
  expect((await stack.preview()).changes).toEqual([]);
  expect((await stack.up()).changes).toEqual([]);
  expect(providers()).toEqual(before);
});
