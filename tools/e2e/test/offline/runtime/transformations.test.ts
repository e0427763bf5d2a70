import * as nomadSdk from "@keelson/nomad";
import * as openstackSdk from "@keelson/openstack";
import * as rancher2Sdk from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import { getStore } from "@pulumi/pulumi/runtime/state";
import { afterEach, describe, expect, test, vi } from "vitest";
import { refusal, run, secret } from "./support/wire";

const [nomad, { compute, networking, vpnaas }, rancher2] = [nomadSdk, openstackSdk, rancher2Sdk] as any[];
const server = (args, opts?) => new compute.Instance("web", args, opts);
const setting = (changes, options = {}) => ({
  transformations: [({ props, opts }) => ({ props: { ...props, ...changes }, opts: { ...opts, ...options } })],
});
const onlyFor =
  (name, { transformations: [run] }) =>
  (args) =>
    args.name === name ? run(args) : undefined;
const group = (opts?) => new pulumi.ComponentResource("test:index:Group", "group", {}, opts);

afterEach(() => void vi.restoreAllMocks());

async function outcome(program, options?) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const { errors, sent, last, returned } = await run(program, options);
  expect(errors).toEqual([]);
  return { sent, last, returned, warnings: warn.mock.calls.flat() };
}

describe("a transformation", () => {
  test("is handed the program's own objects", async () => {
    const [metadata, networks] = [Object.create(null), [{ uuid: pulumi.output("u") }]];
    const look = vi.fn();
    await run(() => server({ metadata, networks }, { transformations: [look] }));
    const { props, opts } = look.mock.calls[0][0];
    expect(props.metadata).toBe(metadata);
    expect(props.networks).toBe(networks);
    expect(Object.keys(opts)).toEqual(["version", "transformations", "additionalSecretOutputs"]);
  });

  test("may supply what is required, or mend what is wrong", async () => {
    const mended = { jobspec: "job", purgeOnDestroy: true, hcl2: {} };
    const { last } = await outcome(() => new nomad.Job("j", { purge_on_destroy: 1, hcl2: "x" }, setting(mended)));
    expect(last.inputs).toEqual(mended);
  });

  test("gets the secrets that it adds marked, and cannot drop a secret output", async () => {
    const opts = setting({ psk: "hunter2" }, { additionalSecretOutputs: ["name"] });
    const { last } = await outcome(() => vpnaas.SiteConnection.get("c", "id", {}, opts));
    expect(last).toMatchObject({ inputs: { psk: secret("hunter2") }, secretOutputs: ["name", "psk"] });
  });

  test.for<[string, object, object?]>([
    ["userData is a Map", { userData: new Map() }],
    ["flavor_name is not a property", { flavor_name: "small" }],
    ["tags[0] is a list", { tags: pulumi.output([[]]) }, { dependsOn: [], transformations: [] }],
    ['Did you mean "imageId"?', {}, { ignoreChanges: ["image_id"] }],
  ])("of a parent is checked: %s", async ([expected, props, opts]) => {
    const { returned: parent } = await run(() => group({ transformations: [onlyFor("web", setting(props, opts))] }));
    const { message, sent } = await refusal(() => server({}, { parent }));
    expect([message, sent]).toEqual([expect.stringContaining(expected), []]);
  });

  test("may add a property that other resources of the package have", async () => {
    const { last } = await outcome(() => new networking.FloatingIp("f", {}, setting({ fixedIps: [] })));
    expect(last.inputs).toEqual({ fixedIps: [] });
  });

  test("may make resources, and a child inherits it alone", async () => {
    const names: string[] = [];
    const addChild = ({ name }) => {
      names.push(name);
      if (name === "web") new nomad.Namespace("during");
    };
    const { last, returned } = await outcome(() => {
      const parent = server({ keyPair: "k" }, { transformations: [addChild] });
      return [parent, new pulumi.CustomResource("test:index:Child", "child", { tags: "anything" }, { parent })];
    });
    expect([names, last.inputs]).toEqual([["web", "child"], { tags: "anything" }]);
    expect(returned[0].__transformations).toEqual([addChild]);
  });
});

describe("a missing nested input passes", () => {
  test("when the program fills it after the constructor", async () => {
    const { last } = await outcome(() => {
      const device: any = {};
      server({ blockDevices: [device] });
      device.sourceType = "image";
    });
    expect(last.inputs).toEqual({ blockDevices: [{ sourceType: "image" }] });
  });

  // The mocks have no transforms, so the server that would call them is a stand-in.
  const allowTransforms = () => {
    const callbacks = { awaitStackRegistrations: async () => {} };
    Object.assign(getStore(), { callbacks });
  };

  test("when the engine may run a transform, but a wrong one does not", async () => {
    const { last } = await outcome(() => (allowTransforms(), server({ blockDevices: [{}] })));
    expect(last.inputs).toEqual({ blockDevices: [{}] });
    expect((await refusal(() => (allowTransforms(), server({ blockDevices: [[]] })))).message).toContain("is a list");
    expect((await refusal(() => (allowTransforms(), new nomad.Job("j")))).message).toContain("'jobspec'");
  });

  test.for(["blockDevices", "blockDevices[*].sourceType", '["blockDevices"][0]', "*"])(
    "when ignoreChanges has %s",
    async (path) => {
      const { last } = await outcome(() => server({ blockDevices: [{}] }, { ignoreChanges: [path] }));
      expect(last.inputs).toEqual({ blockDevices: [{}] });
    },
  );

  test.for(["blockDevices[1]", "blockDevices[0].uuid", "tags"])("but not when it has %s", async (path) => {
    const { message } = await refusal(() => server({ blockDevices: [{}] }, { ignoreChanges: [path] }));
    expect(message).toContain("Missing required property");
  });
});

test("a missing input passes when it comes from a resource that has failed, since the engine skips both", async () => {
  const program = () => {
    const { name } = new networking.Network("network");
    return [
      new networking.Port("port", { networkId: name }),
      new rancher2.User("u", { username: "u", password: name }),
    ];
  };
  expect((await outcome(program, { failing: "network" })).sent).toHaveLength(3);
  expect((await run(program)).errors).toHaveLength(2);
});

test("an empty secret passes when it is ignored", async () => {
  const user = () => new rancher2.User("u", { username: "u", password: "" }, { ignoreChanges: ["password"] });
  expect((await outcome(user)).last.inputs).toEqual({ username: "u" });
});

test("a path passes when it is right for another resource of the package", async () => {
  const { last } = await outcome(() => new networking.FloatingIp("f", {}, { ignoreChanges: ["fixedIps[0].subnetId"] }));
  expect(last.name).toBe("f");
  const { message } = await refusal(
    () => new networking.FloatingIp("f", {}, { ignoreChanges: ["fixedIps[0].subnet"] }),
  );
  expect(message).toContain("matches nothing");
});

describe("an option among the args", () => {
  const provider = () => new (openstackSdk as any).Provider("p");
  const withParent = (key, value) => server({ [key]: value }, { parent: group({ [key]: value }) });

  test.for<[string, () => unknown]>([
    ["the options have too", () => server({ protect: true }, { protect: true })],
    ["a transformation sets", () => server({ protect: true }, setting({}, { protect: true }))],
    [
      "is at its default",
      () => server({ protect: false, retainOnDelete: false, ignoreChanges: [], customTimeouts: {} }),
    ],
    ["the parent has: protect", () => withParent("protect", true)],
    ["the parent has: provider", () => withParent("provider", provider())],
    ["the parent has: providers", () => withParent("providers", [provider()])],
    ["the parent has: transformations", () => withParent("transformations", [() => undefined])],
    ["is another package's provider", () => server({ provider: new nomad.Provider("p") })],
    ["an input implies", () => ((key) => server({ keyPair: key.name, dependsOn: [key] }))(new compute.Keypair("k"))],
  ])("passes when %s", async ([, program]) => {
    const { sent, warnings } = await outcome(program);
    expect([sent.map(({ name }) => name), warnings]).toEqual([expect.arrayContaining(["web"]), []]);
  });

  test.for<[string, () => unknown]>([
    ["protect", () => server({ protect: true }, { parent: group() })],
    ["protect", () => server({ protect: false }, { parent: group({ protect: true }) })],
    ["provider", () => server({ provider: provider() }, { parent: group() })],
    ["deleteBeforeReplace", () => withParent("deleteBeforeReplace", true)],
    ["retainOnDelete", () => server({ retainOnDelete: true })],
  ])("is refused when %s does not hold", async ([key, program]) => {
    expect((await refusal(program)).message).toContain(`${key} is an option`);
  });

  test("is a warning when only the engine knows whether the parent has it", async () => {
    const { warnings } = await outcome(() => withParent("retainOnDelete", true));
    expect(warnings).toEqual([expect.stringMatching(/retainOnDelete is an option.*Unless the parent has it/)]);
  });
});

describe("an output among the args", () => {
  const state = { namespace: "default" };
  const job = (namespace) => () => new nomad.Job("j", { jobspec: "job", namespace });

  test.for(["hunter2", pulumi.secret("hunter2"), Promise.resolve("hunter2")])(
    "warns when it differs",
    async (given) => {
      const { last, warnings } = await outcome(job(given), { state });
      expect(last.inputs).toEqual({ jobspec: "job" });
      expect(warnings).toEqual([expect.stringContaining('Job "j": namespace is an output, not an input.')]);
      expect(warnings[0]).not.toContain("hunter2");
    },
  );

  test("is silent when it agrees, or is not known yet", async () => {
    expect((await outcome(job("default"), { state })).warnings).toEqual([]);
    expect((await outcome(job("team"), { preview: true })).warnings).toEqual([]);
  });

  test("of a function warns in both forms", async () => {
    const args = { name: "n", quota: "small" };
    const { warnings } = await outcome(() => [nomad.getNamespace(args), nomad.getNamespaceOutput(args)], {
      result: { quota: "large" },
    });
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining("quota is an output")));
  });
});
