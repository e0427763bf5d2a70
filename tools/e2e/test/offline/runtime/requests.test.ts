import { execFileSync } from "node:child_process";
import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as upcloud from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { afterEach, expect, test, vi } from "vitest";
import { run, valueOf } from "./support/wire";

const { version, server: url } = (await import("@keelson/upcloud/package.json")).default.pulumi;

afterEach(() => void vi.restoreAllMocks());

test("the user's plugin version and download URL win", async () => {
  const opts = { version: "1.2.3", pluginDownloadURL: "https://example.com/plugins" };
  const { sent } = await run(() => [new upcloud.Router("r", {}, opts), upcloud.getZones({}, opts)]);
  for (const request of sent) expect(request).toMatchObject({ version: opts.version, url: opts.pluginDownloadURL });
  expect(sent).toHaveLength(2);
});

test("options that are undefined do not erase the defaults", async () => {
  const opts = Object.freeze({ version: undefined, pluginDownloadURL: undefined });
  const { sent } = await run(() => [
    new upcloud.Router("r", {}, opts),
    new upcloud.Provider("p", {}, opts),
    upcloud.getZones({}, opts),
  ]);
  expect(sent).toMatchObject(Array(3).fill({ version, url }));
});

test("our aliases and secret outputs come after the user's", async () => {
  const opts = Object.freeze({
    aliases: Object.freeze([{ name: "old" }]),
    additionalSecretOutputs: Object.freeze(["name"]),
  }) as any;
  const { sent } = await run(() => [
    new openstack.loadbalancer.LoadBalancer("lb", {}, opts),
    new openstack.compute.Keypair("k", {}, opts),
  ]);
  expect(sent.find(({ name }) => name === "lb").aliases).toEqual([
    "old",
    "openstack:index/lbLoadbalancerV2:LbLoadbalancerV2",
  ]);
  expect(sent.find(({ name }) => name === "k").secretOutputs).toEqual(["name", "privateKey"]);
});

test("get adds no state, which would turn an import into a refresh", async () => {
  const { get } = openstack.identity.User;
  const { last } = await run(() => get("u", "id", { password: pulumi.output(undefined) }, { id: "overridden" }));
  expect(last).toMatchObject({ rpc: "readResource", id: "id" });
  expect(last.inputs).toEqual({});
});

test("isInstance goes by the token", async () => {
  const { isInstance } = nomad.Namespace;
  const { returned } = await run(() => [new nomad.Namespace("n"), new nomad.NodePool("p"), null, undefined]);
  expect(returned.map(isInstance)).toEqual([true, false, false, false]);
  expect(isInstance({ __pulumiType: "nomad:index/namespace:Namespace" })).toBe(true);
});

test("a subclass keeps its outputs", async () => {
  class Team extends nomad.Namespace {
    label = "team";
  }
  const { returned } = await run(() => new Team("t", { description: "ours" }));
  expect([returned.label, await valueOf(returned.description)]).toEqual(["team", "ours"]);
  expect(Object.keys(returned)).toEqual(expect.arrayContaining(["urn", "id", "description", "quota"]));
});

test("a deprecated class or function warns once for each use", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await run(() => [openstack.LbLoadbalancerV2.get("lb", "id"), openstack.getFwRuleV2Output()]);
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/LbLoadbalancerV2 is deprecated: .*LoadBalancer/),
    expect.stringMatching(/getFwRuleV2 is deprecated: .*getRuleV2/),
  ]);
});

test("a function without inputs finds its options in either place", async () => {
  const { sent } = await run(() => [
    nomad.getRegions({ version: "1.0.0" }),
    (nomad.getRegions as any)({}, { version: "1.0.0" }),
  ]);
  expect(sent.map((request) => request.version)).toEqual(["1.0.0", "1.0.0"]);
});

test("an Output-form function waits for an unknown argument", async () => {
  const program = () => nomad.getNamespaceOutput({ name: new nomad.Namespace("n").id });
  const { sent, returned } = await run(program, { preview: true });
  expect(sent.map(({ rpc }) => rpc)).toEqual(["registerResource"]);
  expect(await returned.isKnown).toBe(false);
});

test("terraformConfig calls its provider", async () => {
  const result = { result: { address: "https://nomad.example.com" } };
  const { last, returned } = await run(() => valueOf(new nomad.Provider("p").terraformConfig()), { result });
  expect(last).toMatchObject({
    rpc: "call",
    token: "pulumi:providers:nomad/terraformConfig",
    inputs: { __self__: { id: "p-id" } },
  });
  expect(returned).toEqual(result);
});

test("the root loads no class, and a class's own file registers it", () => {
  const stdout = execFileSync(process.execPath, [`${import.meta.dirname}/programs/loading.js`], { encoding: "utf8" });
  expect(JSON.parse(stdout)).toEqual({ loadedByRoot: ["index.js", "plugin.js"], registered: [true, true] });
});
