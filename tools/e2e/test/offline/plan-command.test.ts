import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { temporaryFolder, WORKSPACE_ROOT } from "@keelson/harness";
import { identity } from "@keelson/openstack";
import { run } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name, content) => (writeFileSync(path.join(folder, name), content), path.join(folder, name));
symlinkSync(path.join(WORKSPACE_ROOT, "node_modules"), path.join(folder, "node_modules"));
write("Pulumi.yaml", "name: shop\nruntime: { name: nodejs, options: { typescript: false } }\n");

const sealed = (field) => ({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", ...field });
const USER = "openstack:identity/user:User";

function exportOf(inputs, { project = "shop", stack = "dev" } = {}) {
  const user = { urn: `urn:pulumi:${stack}::${project}::${USER}::ann`, type: USER, custom: true, id: "a".repeat(32) };
  const checked = { __defaults: ["enabled"], enabled: true, name: "ann", ...inputs };
  return {
    version: 3,
    deployment: { resources: [{ ...user, inputs: checked, outputs: { ...checked, id: user.id } }] },
  };
}

const planUser = async (deployed, args) =>
  (await run(() => void new identity.User("ann", { name: "ann", ...args }), { from: exportOf(deployed) })).steps;

test("an encrypted input is neither changed nor unchanged", async () => {
  const steps = await planUser({ password: sealed({ ciphertext: "v1:abc" }) }, { password: "hunter2XYZ" });
  expect(steps).toMatchObject([{ op: "same", changes: [], notCompared: ["password"] }]);
});

test("a default that only the plugin knows is no change", async () => {
  const deployed = { __defaults: ["enabled", "description"], description: "of this machine" };
  expect(await planUser(deployed, {})).toMatchObject([{ op: "same", notCompared: [] }]);
});

test("a decrypted one is compared, and shown nowhere", async () => {
  const deployed = {
    password: sealed({ plaintext: '"old-secret"' }),
    description: "was old-secret",
    extra: sealed({ plaintext: '{"key-1":"x"}' }),
  };
  const steps = await planUser(deployed, { password: "new-secret", extra: pulumi.secret({ "key-2": "x" }) });
  expect(steps).toMatchObject([{ op: "update", properties: ["description", "extra", "password"] }]);
  expect(JSON.stringify(steps)).not.toMatch(/-secret|key-/);
});

test.each([
  ["an empty file", "", "it is empty"],
  ["a cut file", '{"version": 3, "deployment": {"password": "hunter2', "it is not JSON, or is cut short"],
  ["other JSON", "[1]", "it has no deployment"],
  ["a checkpoint", '{"version": 3, "checkpoint": {}}', "it is a backend's own state file"],
  ["a broken resource", '{"version": 3, "deployment": {"resources": [{"urn": 1}]}}', "resource number 1 is malformed"],
  ["a later version", '{"version": 9, "deployment": {}}', "an export of version 9"],
  ["another project's", JSON.stringify(exportOf({}, { project: "blog" })), 'another project: "blog", and not "shop"'],
  ["another stack's", JSON.stringify(exportOf({}, { stack: "prod" })), 'another stack: "prod", and not "dev"'],
])("%s is refused", async (_name, text, message) => {
  const options = { from: write("bad.json", text), project: "shop", stack: "dev" };
  await expect(run(() => undefined, options)).rejects.toThrow(message);
});

test("an export that PowerShell saved reads the same", async () => {
  const from = write(
    "wide.json",
    Buffer.from(`\uFEFF${JSON.stringify(exportOf({}), null, 2).replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  expect((await run(() => undefined, { from })).steps).toMatchObject([{ op: "delete", name: "ann" }]);
});

test("the command prints a plan as text, JSON and Markdown, in which the user's text stays text", async () => {
  const against = write("state.json", JSON.stringify(exportOf({ description: "old" })));
  const hostile = "```\n# @everyone <img src=x>\u001b[2J";
  write(
    "index.js",
    `const { identity } = require("@keelson/openstack");\nnew identity.User("ann", { name: "ann", description: ${JSON.stringify(hostile)} });`,
  );
  const bin = path.join(WORKSPACE_ROOT, "packages/testing/dist/bin/keelson-preview.js");
  const [text, json, markdown] = await Promise.all(
    [[], ["--json"], ["--markdown"]].map(
      async (flags) => (await execa("node", [bin, "--against", against, ...flags], { cwd: folder })).stdout,
    ),
  );
  expect(text).toContain(
    `~  ${USER} "ann" (update)  index.js:2\n     ~ description: "old" => ${JSON.stringify(hostile)}`,
  );
  expect(JSON.parse(json).steps).toMatchObject([
    { urn: `urn:pulumi:dev::shop::${USER}::ann`, op: "update", properties: ["description"] },
  ]);
  expect(markdown).toContain("1 to update");
  expect(markdown.replace(/^(`{3,}).*\n[^]*?^\1$/gm, "")).not.toMatch(/everyone|`/);
});
