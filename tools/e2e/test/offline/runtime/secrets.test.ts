import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import * as upcloud from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { expect, test } from "vitest";
import { members } from "./support/members";
import { refusal, run, secret, UNKNOWN, valueOf, visible } from "./support/wire";

const keys = { accessKey: "hunter2", secretKey: "hunter2" };
const registry = { name: "r", projectId: "p" };

test.for([
  ["plain", () => keys],
  ["in a promise", () => Promise.resolve(keys)],
  ["in an Output", () => pulumi.output(keys)],
  ["each in an Output", () => ({ accessKey: pulumi.output("hunter2"), secretKey: Promise.resolve("hunter2") })],
] as const)("nested secrets are marked when %s", async ([, config]) => {
  const { last } = await run(() => new rancher2.CloudCredential("c", { amazonec2CredentialConfig: config() }));
  expect(last.inputs).toEqual({
    amazonec2CredentialConfig: { accessKey: secret("hunter2"), secretKey: secret("hunter2") },
  });
  expect(keys).toEqual({ accessKey: "hunter2", secretKey: "hunter2" });
});

test("an input that is secret as a whole gets no marks inside", async () => {
  const { last } = await run(
    () => new rancher2.CloudCredential("c", { amazonec2CredentialConfig: pulumi.secret(keys) }),
  );
  expect(last.inputs).toEqual({ amazonec2CredentialConfig: secret(keys) });
});

test("an output with one secret inside another is read as its value", async () => {
  const state = {
    clusterRegistrationToken: secret({ command: "join", token: secret("hunter2") }),
    rkeConfig: { nodes: secret([{ sshKey: secret("hunter2") }]) },
  };
  const { returned } = await run(() => [new rancher2.Cluster("made"), rancher2.Cluster.get("read", "id")], { state });
  for (const { clusterRegistrationToken, rkeConfig } of returned) {
    expect(await valueOf(clusterRegistrationToken)).toEqual({ command: "join", token: "hunter2" });
    expect(await valueOf(rkeConfig)).toEqual({ nodes: [{ sshKey: "hunter2" }] });
    expect(await pulumi.isSecret(clusterRegistrationToken.command)).toBe(true);
  }
});

test("the known parts of such an output stay readable in a preview", async () => {
  const program = () => new rancher2.Cluster("c");
  const { returned } = await run(program, {
    preview: true,
    state: { rkeConfig: { prefixPath: "/opt", addons: UNKNOWN } },
  });
  expect([await valueOf(returned.rkeConfig.prefixPath), await returned.rkeConfig.addons.isKnown]).toEqual([
    "/opt",
    false,
  ]);
});

test("secrets in the state of get are marked", async () => {
  const { last } = await run(() => nomad.AclToken.get("t", "id", { secretId: "hunter2", name: "n" }));
  expect(last.inputs).toEqual({ secretId: secret("hunter2"), name: "n" });
});

test("an empty optional secret is sent exactly when the official SDK sends it", async () => {
  expect((await run(() => new openstack.identity.User("u", { password: "" }))).last.inputs).toEqual({});
  expect((await run(() => new upcloud.Provider("p", { password: "" }))).last.inputs).toEqual({ password: secret("") });
});

test("an empty required secret is refused", async () => {
  for (const password of ["", pulumi.secret("")]) {
    const { message } = await refusal(() => new rancher2.User("u", { username: "u", password }));
    expect(message).toContain("password is a required secret, but is empty");
  }
});

test("an empty required secret passes where it is a real setting", async () => {
  const { last } = await run(() => new rancher2.CloudCredential("c", { openstackCredentialConfig: { password: "" } }));
  expect(last.inputs).toEqual({ openstackCredentialConfig: { password: secret("") } });
});

test("a provider's credential is marked as an input and as an output, or the engine would update it on every run", async () => {
  const { last } = await run(() => new upcloud.Provider("p", { token: "hunter2", password: pulumi.output(undefined) }));
  expect(last.inputs).toEqual({ token: secret("hunter2") });
  expect(last.secretOutputs).toEqual(["password", "token"]);
});

test("an output that holds a secret which the plugin does not know is marked whole", async () => {
  const { last } = await run(() => new rancher2.ClusterV2("c", { kubernetesVersion: "v1" }));
  expect(last.secretOutputs).toContain("clusterRegistrationToken");
  expect(visible(last.inputs)).toBe('{"kubernetesVersion":"v1"}');
});

test.for<[string, () => pulumi.Output<unknown>, object, boolean]>([
  ["a secret map", () => nomad.getVariableOutput({ path: "p" }), { items: { key: "hunter2" } }, true],
  ["an empty secret map", () => nomad.getVariableOutput({ path: "p" }), { items: {}, path: "p" }, false],
  ["a kubeconfig", () => upcloud.getKubernetesClusterOutput({ id: "k" }), { kubeconfig: "hunter2" }, true],
  ["no token", () => openstack.identity.getAuthScopeOutput({ name: "n" }), { tokenId: "", userId: "u" }, false],
  ["a token", () => openstack.identity.getAuthScopeOutput({ name: "n" }), { tokenId: "hunter2" }, true],
  ["a nested secret", () => rancher2.getRegistryOutput(registry), { registries: [{}, { password: "hunter2" }] }, true],
  ["no nested secret", () => rancher2.getRegistryOutput(registry), { registries: [{ address: "a" }] }, false],
  ["a secret argument", () => nomad.getNamespaceOutput({ name: pulumi.secret("n") }), { name: "n" }, true],
])("a function's result with %s", async ([, call, result, isSecret]) => {
  const { returned } = await run(() => [call()], { result });
  expect([await valueOf(returned[0]), await pulumi.isSecret(returned[0])]).toEqual([result, isSecret]);
  for (const derived of [(returned[0] as any).id, pulumi.all([returned[0]]), pulumi.jsonStringify(returned[0])]) {
    expect(await pulumi.isSecret(derived)).toBe(isSecret);
  }
});

test("a secret list is marked once, and keeps its known items in a preview", async () => {
  const program = () => {
    const mountFlags = [pulumi.secret("hunter2"), new nomad.Namespace("n").id];
    nomad.CsiVolume.get("v", "id", { mountOptions: { mountFlags } });
  };
  const { last } = await run(program, { preview: true });
  expect(last.inputs).toEqual({ mountOptions: { mountFlags: secret(["hunter2", UNKNOWN]) } });
  expect(last.dependencies).toEqual(["n"]);
});

test.for([
  "upcloud.Provider#token",
  "upcloud.Provider#password",
  "upcloud.ManagedDatabaseOpensearch#properties.openid.clientSecret",
  "openstack.Provider#token",
  "openstack.Provider#key",
  "openstack.Provider#applicationCredentialSecret",
  "openstack.vpnaas.SiteConnection#psk",
  "rancher2.AuthConfigGithubapp#privateKey",
  "rancher2.ClusterV2#clusterRegistrationToken.nodeCommand",
  "rancher2.Cluster#clusterRegistrationToken.command",
  "rancher2.getSecretV2#data",
])("%s is secret", (place) => {
  const [title, path] = place.split("#");
  let property: any = { type: members.find((member) => member.title === title)!.descriptor };
  const flags = path.split(".").map((key) => (property = (property.type.list ?? property.type).properties[key]).secret);
  expect(flags.some(Boolean)).toBe(true);
});
