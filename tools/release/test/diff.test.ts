import path from "node:path";
import {
  type Member,
  type Properties,
  type Property,
  schemaOf,
  scratch,
  type Sketch,
  tokenOf,
} from "@keelson/fixtures";
import { WORKSPACE_ROOT } from "@keelson/model";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { compare } from "../src/diff/compare";
import { diff, modelOfSchema } from "../src/diff/diff";
import { jsonReport, notes } from "../src/diff/report";

const modelOf = (sketch: Sketch) => modelOfSchema(schemaOf(sketch), "schema");
const changesOf = (before: Sketch, after: Sketch) => compare(modelOf(before), modelOf(after));
const linesOf = (before: Sketch, after: Sketch) =>
  jsonReport(changesOf(before, after)).changes.map((each) => `${each.class} ${each.name}: ${each.change}`);

const replaces = { willReplaceOnChanges: true };
const deprecated = { deprecationMessage: "Old." };
const server = (fields: Properties): Sketch => ({ members: { Server: { fields: { zone: replaces, ...fields } } } });
const members = (all: Record<string, Member>): Sketch => ({ members: all });

describe("a property", () => {
  const inputOnly = { output: false } as const;
  const cases: [Property | undefined, Property | undefined, string][] = [
    [{}, undefined, "breaking: removed"],
    [undefined, replaces, "new: added"],
    [undefined, { input: "required" }, "breaking: added as a required input"],
    [{}, { input: "required" }, "breaking: now a required input"],
    [{ input: false }, { input: "required" }, "breaking: now a required input"],
    [{ input: "required" }, {}, "new: input now optional"],
    [replaces, { input: false }, "breaking: no longer an input"],
    [{ input: false }, replaces, "new: can now be set"],
    [{ output: "required" }, {}, "breaking: output now optional"],
    [{}, { output: "required" }, "new: output now always set"],
    [{}, inputOnly, "breaking: no longer an output"],
    [inputOnly, {}, "new: can now be read"],
    [{}, replaces, "risky: now forces replacement"],
    [replaces, {}, "new: no longer forces replacement"],
    [{ secret: true }, {}, "risky: no longer secret"],
    [{}, { secret: true }, "new: now secret"],
    [{}, deprecated, "deprecated: deprecated"],
    [deprecated, {}, "other: no longer deprecated"],
    [{}, { type: { list: "string" } }, "breaking: type changed from `string` to `string[]`"],
    [{}, { type: "any" }, "breaking: type changed from `string` to `any`"],
    [
      { ...inputOnly, type: { map: "string" } },
      { ...inputOnly, type: { map: "any" } },
      "new: type changed from `Record<string, string>` to `Record<string, any>`",
    ],
    [{ type: "number" }, { type: "integer" }, "risky: must now be a whole number"],
    [{ type: "integer" }, { type: "number" }, "new: may now be a fraction"],
    [
      { type: { fields: { a: {} } } },
      { type: { fields: { a: {} }, name: "Size" } },
      "breaking: its type `ServerSize` is now named `Size`",
    ],
  ];
  test.each(cases)("%j to %j is %s", (before, after, expected) => {
    const [was, is] = [before, after].map((size) => server(size ? { size } : {}));
    expect(linesOf(was, is)).toEqual([expected.replace(":", " Server.size:")]);
  });

  test("is named by its path through lists and maps", () => {
    const disks = (key: Property) =>
      server({ disks: { type: { list: { fields: { tags: { type: { map: { fields: { key } } } } } } } } });
    expect(linesOf(disks({ secret: true }), disks({}))).toEqual(["risky Server.disks.tags.key: no longer secret"]);
  });

  test.each([
    ["policy", "policies"],
    ["address", "addresses"],
    ["key", "keys"],
    ["ipv4", "ipV4"],
  ])("%s is seen to become %s", (was, is) => {
    expect(linesOf(server({ [was]: {} }), server({ [is]: {} }))).toEqual([
      `breaking Server.${was}: renamed to \`${is}\``,
    ]);
  });

  test("with the nested shape of a new one is removed, with a hint", () => {
    const block = { type: { fields: { a: {}, b: {}, c: {} } } };
    expect(linesOf(server({ boot: block, user: {} }), server({ startup: block, owner: {} }))).toEqual([
      "breaking Server.boot: removed (the new `startup` resembles it, and may or may not be its successor)",
      "breaking Server.user: removed",
      "new Server.owner: added",
      "new Server.startup: added",
    ]);
  });

  test("that is a required secret may become, or stop being, allowed to be empty", () => {
    const strict = modelOf(server({ password: { input: "required", secret: true } }));
    const lenient = structuredClone(strict);
    Object.assign(lenient.entities.find(({ name }) => name === "Server")!.fields[0].facts, { mayBeEmpty: true });
    expect(compare(strict, lenient)).toMatchObject([{ class: "new", what: "may now be empty" }]);
    expect(compare(lenient, strict)).toMatchObject([{ class: "risky", what: "may no longer be empty" }]);
  });

  test("of a function never forces replacement", () => {
    const lookup = (name: Property) => members({ getServer: { fields: { name } } });
    expect(linesOf(lookup({}), lookup(replaces))).toEqual([]);
  });

  test("may always have forced replacement if the old schema marks none", () => {
    expect(linesOf(server({ zone: {} }), server({}))).toEqual([expect.stringMatching(/^risky .*or always did/)]);
  });
});

describe("a resource or function", () => {
  const fields = { a: {}, b: {}, c: {} };
  const aliases = [tokenOf("Disk")];
  const old = members({ Disk: { fields } });

  test("is added, removed or deprecated", () => {
    expect(
      linesOf(
        members({ Disk: { fields }, getZone: { fields } }),
        members({ Net: { fields: {} }, getZone: { fields, ...deprecated } }),
      ),
    ).toEqual(["breaking Disk: resource removed", "deprecated getZone: deprecated", "new Net: resource added"]);
  });

  test("moves with an alias, and its properties are still compared", () => {
    expect(linesOf(old, members({ "storage.Volume": { fields: { a: {}, b: {} }, aliases } }))).toEqual([
      "breaking Disk: renamed to `storage.Volume`",
      "breaking Disk.c: removed",
      "other Disk: moved with an alias, so resources are kept",
    ]);
  });

  test("gives way to an heir that was already there", () => {
    const Volume = { fields, aliases };
    expect(linesOf(members({ Disk: { fields }, Volume }), members({ Volume }))).toEqual([
      "breaking Disk: renamed to `Volume`",
      "other Disk: moved with an alias, so resources are kept",
    ]);
  });

  test("gains an heir", () => {
    expect(linesOf(old, members({ Disk: { fields }, Volume: { fields, aliases } }))).toEqual([
      "new Volume: resource added",
      "new Volume: takes over resources of type `acme:index/disk:Disk` by an alias",
    ]);
  });

  test.each(["storage.Disk", "Volume"])("is not said to have become %s without an alias", (name) => {
    expect(linesOf(old, members({ [name]: { fields } }))).toEqual([
      `breaking Disk: resource removed (the new \`${name}\` resembles it, and may or may not be its successor)`,
      `new ${name}: resource added`,
    ]);
  });

  test("keeps its name but not its token", () => {
    const token = "acme:index/disk2:Disk";
    expect(linesOf(old, members({ Disk: { fields, token } }))).toEqual([expect.stringMatching(/^risky Disk: moved/)]);
    expect(jsonReport(changesOf(old, members({ Disk: { fields, token, aliases } }))).bump).toBe("patch");
  });

  test("is not paired with one of several look-alikes", () => {
    expect(linesOf(old, members({ Tape: { fields }, Volume: { fields } }))).toContain(
      "breaking Disk: resource removed",
    );
  });

  test("loses an alias", () => {
    expect(linesOf(members({ Volume: { fields, aliases } }), members({ Volume: { fields } }))).toEqual([
      "risky Volume: no longer takes over resources of type `acme:index/disk:Disk`",
    ]);
  });

  test("breaks by its first argument, which takes the place of the options", () => {
    expect(linesOf(members({ getZones: { fields: {} } }), members({ getZones: { fields: { region: {} } } }))).toEqual([
      "breaking getZones: now takes arguments before its options",
      "new getZones.region: added",
    ]);
  });
});

describe("the provider", () => {
  const retries = (facts: Property): Sketch => ({ settings: { retries: { type: "integer", ...facts } } });

  test("changes a default", () => {
    expect(linesOf(retries({ default: 0 }), retries({ default: 3, defaultInfo: { environment: ["TRIES"] } }))).toEqual(
      ["Provider", "config"].flatMap((name) => [
        `risky ${name}.retries: environment variables changed from none to \`["TRIES"]\``,
        `risky ${name}.retries: default changed from \`0\` to \`3\``,
      ]),
    );
  });

  test("loses a default, which config's type shows", () => {
    expect(linesOf(retries({ default: 1 }), retries({}))).toContain("breaking config.retries: output now optional");
  });

  test("declares no output for a setting that is not a string", () => {
    expect(linesOf(retries({}), retries({ output: false }))).toEqual([]);
  });

  test("loses its method, and moves to another server", () => {
    expect(linesOf({ terraformConfig: true }, { extra: { pluginDownloadURL: "github://example.test/a" } })).toEqual([
      "breaking Provider: loses `terraformConfig()`",
      "risky plugin: now downloaded from `github://example.test/a`",
    ]);
  });

  test("cannot write Markdown through a default", () => {
    const motd = (text: string): Sketch => ({ settings: { motd: { default: text } } });
    expect(notes(changesOf(motd("a"), motd("`\n# b")))).toContain('to `"\\u0060\\n# b"`');
  });
});

describe("the report", () => {
  const files = (before: Sketch, after: Sketch) => {
    const { write } = scratch();
    return [write("old.json", schemaOf(before)), write("new.json", schemaOf(after))] as const;
  };

  test.each([
    [{ description: "New words.", deprecationMessage: "Other words." }, "none"],
    [{}, "patch"],
    [{ ...deprecated, secret: true }, "minor"],
    [{ ...deprecated, ...replaces }, "major"],
    [{ ...deprecated, type: "boolean" }, "major"],
  ])("gives %j the bump %s", (size, bump) => {
    expect(JSON.parse(diff(...files(server({ size: deprecated }), server({ size })), { json: true })).bump).toBe(bump);
  });

  test("says a repeated change once", () => {
    const all = (fields: Properties) => members({ A: { fields }, B: { fields }, C: { fields: { ...fields, d: {} } } });
    expect(diff(...files(all({ a: {}, b: {}, c: {} }), all({ z: { input: "required" } })))).toBe(
      [
        "Bump: major\n",
        "**Breaks compilation**\n",
        "- Removed:",
        "  - `A`, `B`, `C`: `a`, `b`, `c`",
        "- Added as a required input: `A.z`, `B.z`, `C.z`",
      ].join("\n"),
    );
  });

  test("counts a very long list, which JSON and the changelog give in full", () => {
    const many = (property: Property) =>
      members(Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`R${n}`, { fields: { [`p${n}`]: property } }])));
    const [before, after] = [many({}), many({ secret: true })];
    expect(diff(...files(before, after))).toContain("- Now secret: 30 places in 30 resources");
    expect(linesOf(before, after)).toHaveLength(30);
    expect(notes(changesOf(before, after)).match(/`p\d+`/g)).toHaveLength(30);
  });

  test("is refused for the schemas of two plugins", () => {
    expect(() => diff(...files({}, { name: "bolt" }))).toThrow(/old.json is a schema of acme, but .*new.json of bolt/);
  });

  test("comes from the command, with paths taken from where it was typed", () => {
    const [oldFile] = files(server({}), server({ size: {} }));
    const { stdout } = execaSync(
      "npm",
      ["run", "--silent", "--prefix", WORKSPACE_ROOT, "diff", "--", "old.json", "new.json", "--json"],
      {
        cwd: path.dirname(oldFile),
      },
    );
    expect(JSON.parse(stdout)).toEqual({
      bump: "minor",
      changes: [{ class: "new", name: "Server.size", change: "added" }],
    });
  });
});

describe("with a stack", () => {
  const VALUE = "hunter2";
  const secret = { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", plaintext: VALUE };
  const deployed = (name: string, state: object = {}, type = tokenOf("Server")) => ({
    urn: `urn:pulumi:prod::shop::${type}::${name}`,
    type,
    ...state,
  });
  const report = (before: Sketch, after: Sketch, stack: unknown, json = false) => {
    const { write } = scratch();
    const content = Array.isArray(stack) ? { version: 3, deployment: { resources: stack } } : stack;
    return diff(write("old.json", schemaOf(before)), write("new.json", schemaOf(after)), {
      json,
      stack: write("stack.json", content),
    });
  };
  const touched = (before: Sketch, after: Sketch, resources: object[]) => {
    const json = report(before, after, resources, true);
    expect(json + report(before, after, resources)).not.toContain(VALUE);
    return JSON.parse(json).changes.map(({ urn, name }: any) => `${urn.split("::").at(-1)} ${name}`);
  };

  test("lists changes by resource", () => {
    const stack = [deployed("web", { inputs: { size: VALUE } }), deployed("db")];
    expect(report(server({ size: { secret: true } }), server({ size: replaces, extra: {} }), stack)).toContain(
      [
        "Bump: major\n",
        "`urn:pulumi:prod::shop::acme:index/server:Server::web`\n",
        "- Risky to a deployment: `Server.size`: no longer secret",
        "- Risky to a deployment: `Server.size`: now forces replacement\n",
        "A stack records neither",
      ].join("\n"),
    );
  });

  test("a removal touches the resources that hold the property", () => {
    expect(
      touched(server({ size: {} }), server({}), [
        deployed("given", { inputs: { size: false } }),
        deployed("computed", { outputs: { size: VALUE } }),
        deployed("secret", { inputs: { size: secret } }),
        deployed("zero", { inputs: { size: null }, outputs: { size: "" } }),
        deployed("filled", { inputs: { __defaults: ["size"], size: VALUE } }),
        deployed("leaving", { inputs: { size: VALUE }, delete: true }),
        deployed("foreign", { inputs: { size: VALUE } }, "aws:ec2/instance:Instance"),
      ]),
    ).toEqual(["given Server.size", "computed Server.size", "secret Server.size"]);
  });

  test("a nested requirement touches those with an element that lacks it, or may", () => {
    const disks = (tier: Property) => server({ disks: { type: { list: { fields: { tier } } } } });
    expect(
      touched(disks({}), disks({ input: "required" }), [
        deployed("complete", { inputs: { disks: [{ tier: VALUE }] } }),
        deployed("lacking", { inputs: { disks: [{ tier: VALUE }, {}] } }),
        deployed("hidden", { inputs: { disks: secret } }),
        deployed("diskless"),
      ]),
    ).toEqual(["lacking Server.disks.tier", "hidden Server.disks.tier"]);
  });

  test("a default provider is touched through config, and an explicit one through Provider", () => {
    const provider = (name: string, inputs: object) => deployed(name, { inputs }, "pulumi:providers:acme");
    expect(
      touched({ settings: { token: {} } }, {}, [
        provider("default_2_0_0", { token: VALUE }),
        provider("eu", { token: secret }),
        provider("us", {}),
      ]),
    ).toEqual(["default_2_0_0 config.token", "eu Provider.token"]);
  });

  test.for<Properties>([{ token: {} }, {}])(
    "a setting that becomes required touches a default provider too",
    (settings) => {
      const provider = (name: string, inputs: object) => deployed(name, { inputs }, "pulumi:providers:acme");
      const stack = [provider("default_2_0_0", {}), provider("default_1_0_0", { token: VALUE }), provider("eu", {})];
      expect(touched({ settings }, { settings: { token: { input: "required" } } }, stack)).toEqual([
        "default_2_0_0 Provider.token",
        "eu Provider.token",
      ]);
    },
  );

  test("a lost alias touches only what is still stored under it", () => {
    const aliased = members({ Server: { fields: {}, aliases: [tokenOf("Host")] } });
    const stack = [deployed("moved"), deployed("unmoved", {}, tokenOf("Host"))];
    expect(touched(aliased, members({ Server: { fields: {} } }), stack)).toEqual(["unmoved Server"]);
  });

  test("a removed type touches its resources, and nothing touches an empty stack", () => {
    expect(touched(server({}), {}, [deployed("web")])).toEqual(["web Server"]);
    expect(report(server({}), {}, { version: 3, deployment: {} })).toContain(
      "Bump: none\n\nNo change touches this stack.",
    );
  });

  test.each([
    [`{"password": ${VALUE}}`, /stack.json: is not valid JSON/],
    [{ password: VALUE }, /deployment: is missing: give the output of `pulumi stack export`/],
    [[{ urn: "a", type: "b", inputs: VALUE }], /deployment.resources\[0\].inputs/],
  ])("refuses %j without quoting it", (stack, message) => {
    expect(() => report({}, {}, stack)).toThrow(message);
    expect(() => report({}, {}, stack)).not.toThrow(VALUE);
  });
});
