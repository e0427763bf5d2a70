import { pbkdf2 } from "node:crypto";
import { readFile } from "node:fs/promises";
import { isIPv4 } from "node:net";
import { promisify } from "node:util";
import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import { fail, mock, ProgramError, run, UNKNOWN } from "@keelson/testing";
import * as pulumi from "@pulumi/pulumi";
import { afterEach, describe, expect, test, vi } from "vitest";

const { Network, Subnet, FloatingIp, getNetwork, getNetworkOutput } = openstack.networking;
const { Instance, Keypair } = openstack.compute;

const OLD_ID = "0b0e4d1c-55aa-4c3e-8f10-6f2f6b1f7a01";
const names = (stack) => stack.resources.map(({ name }) => name);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const failureOf = (running) =>
  running.then(
    () => expect.unreachable(),
    (error) => error,
  );
const server = (name, args = {}) => new Instance(name, { imageName: "ubuntu", flavorName: "small", ...args });

class Site extends pulumi.ComponentResource {
  constructor(name, opts?) {
    super("acme:index:Site", name, {}, opts);
    this.registerOutputs({ networkId: new Network(name, {}, { parent: this }).id });
  }
}

class Password extends pulumi.CustomResource {
  static __pulumiType = "random:index:Password";
  declare result: pulumi.Output<string>;
  constructor(name, args: { length: number }) {
    super(Password.__pulumiType, name, { ...args, result: undefined });
  }
}

afterEach(() => void vi.useRealTimers());

describe("waiting", () => {
  test("covers applies, timers, files and function calls that nothing awaits", async () => {
    const stack = await run(() => {
      new Network("first").id.apply(async () => {
        await promisify(pbkdf2)("a", "b", 20_000, 8, "sha256");
        new Network("apply").id.apply(() => void new Network("nested"));
      });
      void sleep(20)
        .then(() => readFile(__filename))
        .then(() => getNetwork({ name: "public" }))
        .then(() => new Network("floating"));
    });
    expect(names(stack).sort()).toEqual(["apply", "first", "floating", "nested"]);
  });

  test("ends at the time limit, and leaves the next run unharmed", async () => {
    await expect(run(() => new Promise(() => {}), { timeout: 20 })).rejects.toThrow("did not finish within 20 ms");
    expect(names(await run(() => void new Network("next")))).toEqual(["next"]);
  });

  test("works under fake timers", async () => {
    vi.useFakeTimers();
    expect(names(await run(() => void new Network("a")))).toEqual(["a"]);
  });
});

describe("isolation", () => {
  test("runs side by side keep their own config, resources and errors", async () => {
    const program = async () => {
      await sleep(5);
      new Network(`${pulumi.getStack()}-${new pulumi.Config().require("size")}`);
    };
    const [a, b, c] = await Promise.all([
      run(program, { stack: "a", config: { size: 1 } }),
      run(program, { stack: "b", config: { size: 2 } }),
      failureOf(run(program)),
    ]);
    expect([names(a), names(b)]).toEqual([["a-1"], ["b-2"]]);
    expect(c.message).toContain("Missing required configuration variable 'project:size'");
  });

  test("nothing is left behind", async () => {
    const patched = () => [process.emit, (pulumi.Output as any).prototype.apply];
    const before = patched();
    await run(() => void new Network("a"), { config: { key: "value" }, preview: true });
    expect(patched()).toEqual(before);
    expect([pulumi.runtime.allConfig(), pulumi.runtime.isDryRun(), pulumi.runtime.hasMonitor()]).toEqual([
      {},
      false,
      false,
    ]);
  });

  test("a cached module is refused, since it would declare nothing", async () => {
    const module = { __esModule: true, answer: 42 };
    expect((await run(async () => module)).outputs.answer).toBe(42);
    await expect(run(async () => module)).rejects.toThrow("has run before");
  });
});

describe("made-up values", () => {
  const program = () => {
    const network = new Network("net");
    const subnet = new Subnet("net", { networkId: network.id, cidr: "10.0.0.0/24" });
    const web = server("web", { networks: [{ uuid: subnet.networkId }] });
    return {
      ids: [network.id, web.id, server("other").id],
      address: web.networks[0].fixedIpV4,
      echoed: web.networks[0].uuid,
      floating: new FloatingIp("ip", { pool: "public" }).address,
      name: network.name,
      description: network.description,
      found: getNetworkOutput({ name: "public" }).apply(({ name, subnets }) => [name, subnets.length]),
    };
  };

  test("are plausible, distinct and the same in every run", async () => {
    const { outputs } = await run(program);
    expect(new Set(outputs.ids).size).toBe(3);
    expect([isIPv4(outputs.address), isIPv4(outputs.floating)]).toEqual([true, true]);
    expect(outputs).toMatchObject({
      echoed: outputs.ids[0],
      name: expect.stringMatching(/^net-/),
      found: ["public", 1],
    });
    expect(outputs.description).toBeUndefined();
    expect((await run(program)).outputs).toEqual(outputs);
  });

  test("are unknown in a preview, except those of inputs, functions and existing resources", async () => {
    const stack = await run(
      () => {
        const network = new Network("net", { description: "given" });
        network.id.apply(() => new Network("never"));
        const existing = Network.get("old", OLD_ID);
        return {
          id: network.id,
          given: network.description,
          old: existing.id,
          found: getNetworkOutput({}).subnets.length,
        };
      },
      { preview: true },
    );
    expect(stack.outputs).toEqual({ id: UNKNOWN, given: "given", old: OLD_ID, found: 1 });
    expect(names(stack)).toEqual(["net", "old"]);
  });

  test("are secret where the schema, an input or an option says so", async () => {
    const stack = await run(() => ({
      key: new Keypair("key").privateKey,
      items: nomad.getVariableOutput({ path: "a" }).items,
      plain: new Network("net", { description: pulumi.secret("hush") }, { additionalSecretOutputs: ["name"] }).id,
    }));
    expect(stack.secretOutputs).toEqual(["items", "key"]);
    expect(stack.one(Network)).toMatchObject({ secretInputs: ["description"], secretOutputs: ["description", "name"] });
  });
});

describe("mocks", () => {
  test("set some outputs, by class, name or function", async () => {
    const stack = await run(
      () => {
        server("a", { networks: [{ name: "lan" }] });
        server("b");
        return { mtu: getNetworkOutput({ name: "public" }).mtu };
      },
      {
        mocks: [
          mock(Instance, ({ name }) => ({ id: `id-${name}`, accessIpV4: "192.0.2.1" })),
          mock(Instance, { accessIpV4: pulumi.secret("192.0.2.2"), networks: [{ mac: "m" }] }, { name: "a" }),
          mock(getNetwork, async ({ inputs }) => ({ mtu: inputs.name === "public" ? 1500 : 9000 })),
        ],
      },
    );
    expect(stack.one(Instance, "a").outputs).toMatchObject({
      accessIpV4: "192.0.2.2",
      networks: [{ name: "lan", mac: "m" }],
    });
    expect(stack.one(Instance, "a").secretOutputs).toContain("accessIpV4");
    expect(stack.one(Instance, "b").outputs).toMatchObject({ id: "id-b", accessIpV4: "192.0.2.1" });
    expect(stack.outputs.mtu).toBe(1500);
    expect(stack.calls(getNetworkOutput)).toMatchObject([{ inputs: { name: "public" }, outputs: { mtu: 1500 } }]);
  });

  test("a misspelt output is refused", async () => {
    const mocks = [mock(Instance, { accessIPv4: "x" } as any)];
    await expect(run(() => void server("a"), { mocks })).rejects.toThrow('Did you mean "accessIpV4"?');
  });

  test("a failed resource stops what depends on it", async () => {
    const program = () => void [new Network("good"), new Subnet("sub", { networkId: new Network("bad").id })];
    const error = await failureOf(run(program, { mocks: [fail(Network, "quota exceeded", { name: "bad" })] }));
    expect(error).toBeInstanceOf(ProgramError);
    expect(error.message).toMatch(/bad \[openstack:networking\/network:Network\]: quota exceeded/);
    expect(names(error.partial)).toEqual(["good"]);
  });

  test("a failed function fails the run unless the program catches it", async () => {
    const mocks = [fail(getNetwork, "not found")];
    await expect(run(() => void getNetworkOutput({}), { mocks })).rejects.toThrow("not found");
    const stack = await run(() => ({ said: getNetwork({}).catch((error) => error.message) }), { mocks });
    expect(stack.outputs.said).toBe("not found");
  });

  test("other packages pass through, or are mocked by class or by the hook", async () => {
    const program = () => ({
      password: new Password("p", { length: 8 }).result,
      zone: pulumi.runtime.invoke("aws:index:getZone", { name: "z" }).then(({ id }) => id),
    });
    expect((await run(program)).one(Password).outputs).toMatchObject({ length: 8, id: expect.any(String) });
    const stack = await run(program, {
      mocks: [mock(Password, ({ inputs }) => ({ result: "x".repeat(inputs.length) }))],
      otherPackages: ({ type }) => (type === "aws:index:getZone" ? { id: "Z1" } : undefined),
    });
    expect(stack.outputs).toEqual({ password: "xxxxxxxx", zone: "Z1" });
  });
});

describe("errors", () => {
  const boom = () => {
    throw new Error("boom");
  };

  test.each([
    ["the program", boom],
    ["an apply", () => void new Network("a").id.apply(boom)],
    ["a promise that nothing awaits", () => void sleep(1).then(boom)],
    ["a timer", () => void setTimeout(boom, 1)],
  ])("one thrown in %s rejects the run, with the user's frame", async (_where, program) => {
    expect(await failureOf(run(program))).toMatchObject({ message: "boom", frames: { 0: { file: __filename } } });
  });

  test("an input that is refused once it resolves rejects the run", async () => {
    const program = () => void new Subnet("a", { networkId: pulumi.output(undefined) as any });
    await expect(run(program)).rejects.toThrow(/networkId/);
  });

  test("a logged error rejects the run", async () => {
    vi.spyOn(console, "error").mockImplementationOnce(() => {});
    await expect(run(() => pulumi.log.error("no"))).rejects.toThrow("pulumi.log.error()");
  });

  test("a message does not show secrets", async () => {
    const program = () => void pulumi.secret("hunter2").apply((text) => Promise.reject(new Error(`bad ${text}`)));
    expect((await failureOf(run(program))).message).toBe("bad [secret]");
  });
});

describe("queries", () => {
  test("show options and relations", async () => {
    const stack = await run(() => {
      const provider = new openstack.Provider("cloud", { maxRetries: 3 });
      const site = new Site("site", { providers: [provider], protect: true });
      const other = new Network("other");
      const aliases = [{ name: "old" }, { parent: pulumi.rootStackResource }];
      new Subnet(
        "sub",
        { networkId: other.id, cidr: "10.0.0.0/24" },
        { parent: site, ignoreChanges: ["cidr"], aliases },
      );
    });
    const subnet = stack.one(Subnet);
    expect(subnet).toMatchObject({
      urn: "urn:pulumi:dev::project::acme:index:Site$openstack:networking/subnet:Subnet::sub",
      protect: true,
      ignoreChanges: ["cidr"],
      aliases: [{ name: "old" }, { parent: null }],
      location: { file: __filename },
    });
    expect(subnet.parent).toBe(stack.one(Site));
    expect(subnet.provider).toBe(stack.one(openstack.Provider));
    expect(subnet.dependencies).toEqual([stack.one(Network, "other")]);
    expect(stack.one(openstack.Provider).inputs.maxRetries).toBe(3);
    expect(stack.one("acme:index:Site").outputs).toEqual({ networkId: stack.one(Network, "site").id });
  });

  test("one() says what there is", async () => {
    const stack = await run(() => void ["public", "private"].map((name) => new Network(name)));
    expect(() => stack.one(Network)).toThrow("found 2. There are: public, private.");
    expect(() => stack.one(Network, "pubilc")).toThrow('Did you mean "public"?');
  });

  test("a snapshot hides secrets, and does not depend on the order of declaration", async () => {
    const declare = [
      () => new nomad.Variable("v", { path: "p", items: { a: "hunter2" } }),
      () => new Network("n", { description: `key ${new pulumi.Config().require("key")}` }, { protect: true }),
    ];
    const snapshot = async (steps) => {
      const stack = await run(() => ({ count: pulumi.secret(steps.map((step) => step()).length) }), {
        secretConfig: { key: "s3cr3t" },
      });
      return JSON.stringify(stack);
    };
    const text = await snapshot(declare);
    expect(await snapshot(declare.toReversed())).toBe(text);
    expect(JSON.parse(text)).toMatchObject({
      outputs: { count: "[secret]" },
      resources: [
        { inputs: { items: "[secret]", path: "p" } },
        { inputs: { description: "key [secret]" }, protect: true },
      ],
    });
  });
});

describe("the engine's services", () => {
  test("config", async () => {
    const program = () => {
      const config = new pulumi.Config();
      return {
        list: config.requireObject("list"),
        token: config.requireSecret("token"),
        region: openstack.config.region,
      };
    };
    const stack = await run(program, { config: { list: [1], "openstack:region": "r1" }, secretConfig: { token: "t" } });
    expect(stack.outputs).toEqual({ list: [1], token: "t", region: "r1" });
  });

  test("stack references", async () => {
    const program = () => {
      const other = new pulumi.StackReference("acme/net/prod");
      return { id: other.requireOutput("id"), key: other.getOutput("key") };
    };
    const stack = await run(program, { stackReferences: { "acme/net/prod": { id: "n1", key: pulumi.secret("k") } } });
    expect([stack.outputs, stack.secretOutputs]).toEqual([{ id: "n1", key: "k" }, ["key"]]);
    await expect(run(program)).rejects.toThrow('"acme/net/prod" in the option stackReferences');
    expect((await run(program, { preview: true })).outputs.id).toBe(UNKNOWN);
  });

  test("terraformConfig()", async () => {
    const stack = await run(() => ({ config: new nomad.Provider("p", { skipVerify: true }).terraformConfig().result }));
    expect([stack.outputs.config, stack.secretOutputs]).toEqual([{ skip_verify: true }, ["config"]]);
  });

  test("a resource found by its URN", async () => {
    const stack = await run(() => ({
      description: new Network("a", { description: "d" }).urn.apply(
        (urn) => new Network("a", undefined, { urn }).description,
      ),
    }));
    expect([stack.outputs.description, names(stack)]).toEqual(["d", ["a"]]);
  });

  test("a dynamic provider is neither run nor serialized", async () => {
    const provider = { create: () => expect.unreachable() };
    const Dynamic = pulumi.dynamic.Resource as any;
    const stack = await run(() => void new Dynamic(provider, "a", { file: new pulumi.asset.StringAsset("text") }));
    expect(stack.resources[0].inputs).toEqual({ __provider: "[code]", file: { text: "text" } });
  });

  test("transforms of a parent, then of the stack", async () => {
    const tag =
      (word) =>
      ({ custom, props, opts }) =>
        custom
          ? { props: { ...props, tags: [...(props.tags ?? []), word] }, opts: { ...opts, protect: true } }
          : undefined;
    const stack = await run(() => {
      pulumi.runtime.registerResourceTransform(tag("stack"));
      pulumi.runtime.registerInvokeTransform(({ args, opts }) => ({ args: { ...args, name: "changed" }, opts }));
      new Site("site", { transforms: [tag("parent")] });
      return { found: getNetworkOutput({ name: "given" }).name };
    });
    expect(stack.one(Network)).toMatchObject({ inputs: { tags: ["parent", "stack"] }, protect: true });
    expect(stack.outputs.found).toBe("changed");
  });
});
