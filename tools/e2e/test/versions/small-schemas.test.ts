/** Packages for made-up versions of Nomad's plugin, one older and one newer than the overlay. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { schemaOf, type Sketch } from "@keelson/fixtures";
import { temporaryFolder } from "@keelson/harness";
import { run } from "@keelson/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { run as send, visible } from "../offline/runtime/support/wire";
import { type Installed, installed, npm } from "./support";

const scratch = temporaryFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function schemaFile(sketch: Sketch) {
  const file = path.join(scratch, "schema.json");
  writeFileSync(file, JSON.stringify(schemaOf({ name: "nomad", ...sketch })));
  return file;
}

const status = async () => (await npm`git status --porcelain`).stdout;

describe("an older plugin", () => {
  let sdk: Installed;
  let before: string;

  beforeAll(async () => {
    before = await status();
    const members = {
      Job: { fields: { jobspec: { input: "required" } } },
      AclToken: { fields: { type: { input: "required" }, secretId: { input: false, output: "required" } } },
    } as const;
    const settings = { address: { defaultInfo: { environment: ["NOMAD_ADDR"] } }, vaultToken: {} };
    sdk = await installed("nomad@0.0.7", schemaFile({ members, settings }));
    return sdk.remove;
  });

  test("is named in the tarball, in the manifest and in each request, and the checkout is as it was", async () => {
    expect(path.basename(sdk.tarball)).toContain("0.0.7");
    expect(sdk.load("sdk/package.json").pulumi).toEqual({ resource: true, name: "nomad", version: "0.0.7" });
    expect((await send(() => new (sdk.load("sdk").Job)("web", { jobspec: "" }))).last.version).toBe("0.0.7");
    expect(await status()).toBe(before);
  });

  test("has its own environment defaults, and keeps credentials secret that its schema does not flag", async () => {
    vi.stubEnv("NOMAD_ADDR", "http://127.0.0.1:4646");
    onTestFinished(() => void vi.unstubAllEnvs());
    const { Provider, AclToken } = sdk.load("sdk");
    const { sent } = await send(() => [
      new Provider("p", { vaultToken: "hunter2" }),
      new AclToken("t", { type: "client" }),
    ]);
    const [provider, token] = ["p", "t"].map((name) => sent.find((request) => request.name === name));
    expect(JSON.parse(visible(provider.inputs))).toEqual({ address: "http://127.0.0.1:4646", vaultToken: "[secret]" });
    expect(token.secretOutputs).toEqual(["secretId"]);
  });

  test("gets a warning from the test kit where the pinned package, in the same process, gets an error", async () => {
    const findingsOf = async (name) =>
      (await run(() => void new (sdk.load(name).AclToken)("t", { type: "guest" }), { allowFindings: true })).findings;
    expect(await findingsOf("@keelson/nomad")).toMatchObject([{ path: "type", severity: "error" }]);
    expect(await findingsOf("sdk")).toMatchObject([{ path: "type", severity: "warning" }]);
  });

  test("says why it has no builder of jobs", () => {
    expect(() => sdk.load("sdk/jobspec")).toThrow(/^jobspec is not available for the nomad plugin 0\.0\.7\. .*json/);
    expect(readFileSync(path.join(sdk.folder, "README.md"), "utf8")).toContain("All of `jobspec`");
  });
});

describe("a newer plugin", () => {
  let sdk: Installed;

  beforeAll(async () => {
    const members = {
      Job: { fields: { jobspec: { input: "required" }, json: { type: "boolean" }, canary: {} } },
      Beacon: { fields: { colour: {}, apiToken: {} } },
    } as const;
    sdk = await installed("nomad@99.0.0", schemaFile({ members }));
    return sdk.remove;
  });

  test("has its new resources and properties, and the builder that it can serve", async () => {
    const { Beacon, Job } = sdk.load("sdk");
    const job = sdk.load("sdk/jobspec").jobspec({ id: "web", groups: [] });
    const { sent } = await send(() => [
      new Beacon("beacon", { colour: "red", apiToken: "hunter2" }),
      new Job("web", { ...job, canary: "yes" }),
    ]);
    expect(Object.fromEntries(sent.map(({ name, inputs }) => [name, JSON.parse(visible(inputs))]))).toEqual({
      beacon: { colour: "red", apiToken: "[secret]" },
      web: { canary: "yes", json: true, jobspec: expect.stringContaining('"web"') },
    });
  });

  test("describes only what the overlay knows", () => {
    const declarations = readFileSync(path.join(sdk.folder, "declarations.d.ts"), "utf8");
    expect(declarations).toMatch(/\*\/\s+jobspec: Input/);
    expect(declarations).toMatch(/\{\s+canary\?:/);
  });
});

test.for([
  ["nomad", "is not a plugin and version"],
  ["nomad@2.2", '"2.2" is not a version'],
  ["aws@1.0.0", '"aws" is not one of nomad, openstack'],
  ["upcloud@1.0.0", "is a schema of nomad, not upcloud"],
])("%s is refused", async ([plugin, message]) => {
  await expect(npm`npm run --silent pack -- ${plugin} ${schemaFile({})}`).rejects.toThrow(message);
});
