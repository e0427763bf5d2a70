import * as pulumi from "@pulumi/pulumi";
import { beforeAll, expect, test, vi } from "vitest";
import { exported, fullArgs, members } from "./support/members";
import { bare, run, valueOf, visible } from "./support/wire";

beforeAll(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

const ofKind = (kind) => members.filter(({ spec }) => spec.kind === kind);
const keysOf = (spec, side) => Object.keys(spec.properties).filter((key) => spec.properties[key][side]);
const pluginFields = (plugin) => ({ version: plugin.version, url: plugin.downloadUrl ?? "" });

// As counted in the schemas of these plugin versions. An upgrade changes a row, which the changeset then explains.
test.for([
  ["nomad", "2.6.1", 18, 27],
  ["openstack", "5.5.1", 114, 64],
  ["rancher2", "12.1.1", 44, 25],
  ["upcloud", "0.18.0", 46, 16],
])("%s %s exports all of its %i resources and %i functions", ([name, ...expected]) => {
  const own = members.filter(({ plugin }) => plugin.name === name);
  const count = (kind) =>
    own.filter(({ spec, descriptor }) => spec.kind === kind && descriptor?.token === spec.token).length;
  expect([own[0].plugin.version, count("resource"), count("function"), count("provider")]).toEqual([...expected, 1]);
});

test.for(ofKind("resource"))(
  "$title is created, read and rebuilt",
  async ({ plugin, spec, value: Class, descriptor }) => {
    const args = fullArgs(descriptor);
    const state = fullArgs(descriptor, false, () => true);
    const { sent, errors, returned } = await run(() => [new Class("made", args), Class.get("read", "its-id", state)]);
    const [made, read] = ["made", "read"].map((name) => sent.find((request) => request.name === name));

    expect(errors).toEqual([]);
    expect(made).toMatchObject({
      rpc: "registerResource",
      token: spec.token,
      aliases: spec.aliases ?? [],
      ...pluginFields(plugin),
    });
    expect(Object.keys(made.inputs)).toEqual(keysOf(spec, "input"));
    expect(bare(made.inputs)).toEqual(args);
    expect(read).toMatchObject({ rpc: "readResource", token: spec.token, id: "its-id", ...pluginFields(plugin) });
    expect(bare(read.inputs)).toEqual(state);
    expect(visible(sent)).not.toContain("hunter2");
    expect(made.secretOutputs).toEqual(expect.arrayContaining(keysOf(spec, "secret")));

    const urn = await valueOf(returned[0].urn);
    const { specialSigKey, specialResourceSig, deserializeProperty } = pulumi.runtime as any;
    const rebuilt = deserializeProperty({ [specialSigKey]: specialResourceSig, urn, id: "made-id" });
    expect(await valueOf(rebuilt.id)).toBe("made-id");
    for (const resource of [...returned, rebuilt]) {
      expect(resource instanceof Class && Class.isInstance(resource)).toBe(true);
      expect(keysOf(spec, "output").filter((key) => !pulumi.Output.isInstance(resource[key]))).toEqual([]);
    }
  },
);

test.for(ofKind("provider"))(
  "$title sends its settings as text",
  async ({ plugin, spec, value: Provider, descriptor }) => {
    const args = fullArgs(descriptor);
    const { last } = await run(() => new Provider("it", args));
    expect(last).toMatchObject({ token: spec.token, ...pluginFields(plugin) });
    const asText = Object.entries(args).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
    expect(bare(last.inputs)).toEqual(Object.fromEntries(asText));
    expect(visible(last)).not.toContain("hunter2");
  },
);

test.for(ofKind("function"))(
  "$title is called in both forms",
  async ({ plugin, spec, sdk, name, value, descriptor }) => {
    const args = fullArgs(descriptor);
    const given = keysOf(spec, "input").length > 0 ? [args] : [];
    const result = { id: "found" };
    const { sent, returned } = await run(
      () => Promise.all([value(...given), valueOf(exported(sdk, `${name}Output`)(...given))]),
      { result },
    );
    const request = { rpc: "invoke", token: spec.token, inputs: args, provider: "", ...pluginFields(plugin) };
    expect(sent).toEqual([request, request]);
    expect(returned).toEqual([result, result]);
  },
);
