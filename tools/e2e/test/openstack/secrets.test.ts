import fs from "node:fs";
import { compileProgram, type LabDeployment } from "@keelson/harness";
import { expect, test } from "vitest";
import { labDeployment } from "./support";

const programOf = (source: string) => compileProgram(`import * as openstack from "@keelson/openstack"; ${source}`);

const shownIn = (text: string, secrets: unknown[]) => secrets.filter((secret) => text.includes(String(secret)));

const backendText = (stack: LabDeployment) =>
  stack
    .backendFiles()
    .map((file) => fs.readFileSync(file, "utf8"))
    .join();

test("what is given or returned in plain text is encrypted in state and hidden in output", async () => {
  const stack = await labDeployment({
    role: "admin",
    files: programOf(`
      const user = new openstack.identity.User("ci", { password: "given-password" });
      const stored = new openstack.keymanager.SecretV1("ci", { payload: "given-payload", payloadContentType: "text/plain" });
      const account = new openstack.objectstorage.AccountV1("ci", { metadata: { "Temp-Url-Key": "given-account-key" } });
      const container = new openstack.objectstorage.Container("ci", {
        containerSyncKey: "given-sync-key",
        metadata: { "Temp-Url-Key": "given-container-key" },
      }, { dependsOn: account });
      const link = new openstack.objectstorage.TempUrl("ci", { container: container.name, object: "a", ttl: 3600 });
      const zone = new openstack.dns.Zone("ci", { name: \`\${process.env.OS_PROJECT_NAME}.example.\`, email: "a@example.com" });

      export const given = [user.password, container.containerSyncKey, container.metadata["Temp-Url-Key"]];
      export const returned = [
        account.headers["X-Account-Meta-Temp-Url-Key"],
        link.url.apply((url) => new URL(url).searchParams.get("temp_url_sig")),
        new openstack.compute.Keypair("ci", {}).privateKey.apply((key) => key.split("\\n")[3]),
        new openstack.identity.ApplicationCredential("ci", {}).secret,
        new openstack.identity.Ec2CredentialV3("ci", {}).secret,
        new openstack.dns.TransferRequest("ci", { zoneId: zone.id }).key,
        openstack.keymanager.getSecretOutput({ name: stored.name }).payload,
      ];`),
  });
  const results = [await stack.preview(), await stack.up(), await stack.up({ refresh: true })];
  const { given, returned } = await stack.outputs();
  const secrets = [...given!.value, ...returned!.value];

  expect(secrets).toEqual(Array(10).fill(expect.stringMatching(/^.{8,}$/)));
  expect(shownIn(results.map(({ output }) => output).join(), secrets)).toEqual([]);
  expect(shownIn(backendText(stack), secrets)).toEqual([]);
  expect(results[2]!.changes).toEqual([]);
});

test("what only Keelson marks is encrypted by the switch, which changes nothing", async () => {
  const secrets = ["given-sync-key", "given-container-key"];
  const stack = await labDeployment({
    sdk: "official",
    files: programOf(`
      new openstack.objectstorage.Container("files", {
        containerSyncKey: "given-sync-key",
        metadata: { "Temp-Url-Key": "given-container-key" },
      });`),
  });
  await stack.up();
  expect(shownIn(JSON.stringify(stack.state()), secrets)).toEqual(secrets);

  stack.useSdk("keelson");
  for (const refresh of [false, true]) {
    expect((await stack.up({ refresh })).changes).toEqual([]);
    expect(shownIn(JSON.stringify(stack.state()), secrets)).toEqual([]);
  }
});
