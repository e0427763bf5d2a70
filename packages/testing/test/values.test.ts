import type { Descriptor } from "@keelson/utilities";
import { describe, expect, test } from "vitest";
import { secret, WIRE_UNKNOWN } from "../src/engine/wire";
import { parseAutonaming } from "../src/values/autonaming";
import { checkInputs } from "../src/values/check";
import { matches } from "../src/values/forms";
import { Inventor } from "../src/values/invented";

const both = { input: "optional", output: "required" } as const;
const thing: Descriptor = {
  kind: "resource",
  plugin: { name: "acme", version: "1.0.0" },
  token: "acme:index:Thing",
  name: "Thing",
  id: ["{zone}:t-<chars:5>"],
  properties: {
    name: { ...both, type: "string", autoNamed: true },
    zone: { input: "required", output: "required", type: "string" },
    size: { input: "optional", output: "optional", type: "integer", pluginDefault: 10 },
    secure: { ...both, type: "boolean", serviceDefault: true },
    note: { input: "optional", output: "optional", type: "string" },
    disks: { ...both, type: { list: { properties: { tier: { ...both, type: "string", pluginDefault: "hdd" } } } } },
    address: { output: "required", type: "string", format: "ipv4" },
    token: { output: "required", type: "string", secret: "schema" },
  },
};
const request = { descriptor: thing, urn: "urn:pulumi:dev::shop::acme:index:Thing::web", inputs: { zone: "north" } };

describe("a new resource", () => {
  test("has defaults, an automatic name and an id of its form", () => {
    const { id, outputs, checked } = new Inventor().resource({
      ...request,
      inputs: { zone: "north", disks: [{}], secure: null },
    });
    const name = expect.stringMatching(/^web-[0-9a-f]{7}$/);
    expect(id).toMatch(/^north:t-[a-z0-9]{5}$/);
    expect(checked).toEqual({ zone: "north", size: 10, disks: [{ tier: "hdd" }], name });
    expect(outputs).toEqual({
      ...checked,
      secure: true,
      address: expect.any(String),
      token: { ...(secret("") as object), value: expect.any(String) },
    });
  });

  test("answers with the declared types", () => {
    const { outputs } = new Inventor().resource({
      ...request,
      inputs: { zone: 7, size: secret("20"), secure: "false" },
    });
    expect(outputs).toMatchObject({ zone: "7", size: secret(20), secure: false, disks: [] });
  });

  test("knows only its checked inputs in a preview", () => {
    const { id, outputs } = new Inventor().resource({ ...request, unknown: true });
    expect({ id, ...outputs }).toMatchObject({
      id: WIRE_UNKNOWN,
      secure: WIRE_UNKNOWN,
      size: 10,
      name: expect.stringMatching(/^web-/),
    });
  });

  test("is the same in every run, and differs from the one that it replaces", () => {
    const [first, again, next] = [undefined, undefined, "2"].map((generation) =>
      new Inventor().resource({ ...request, generation }),
    );
    expect(again).toEqual(first);
    expect([next!.id, next!.outputs.name]).not.toContain(first!.id);
    expect(next!.outputs.name).not.toBe(first!.outputs.name);
  });
});

test("a deployed resource keeps its real values, but for what changes", () => {
  const inputs = { zone: "north", name: "web-1234567", size: 10, note: "old", secure: false };
  const existing = { id: "real", inputs, outputs: { ...inputs, address: "192.0.2.1", disks: [] } };
  const changed = { zone: "north", size: 20, disks: WIRE_UNKNOWN };
  expect(new Inventor().resource({ ...request, inputs: changed, name: inputs.name, existing })).toMatchObject({
    id: "real",
    outputs: { name: "web-1234567", size: 20, secure: false, address: "192.0.2.1", disks: WIRE_UNKNOWN },
  });
  expect(new Inventor().resource({ ...request, existing }).outputs).not.toHaveProperty("note");
});

test("a guess is known again inside other text, and nothing else is one", () => {
  const inventor = new Inventor();
  const { id, outputs } = inventor.resource(request);
  const { name, address } = outputs as Record<string, string>;
  const guesses = [id, id.split(":")[1], name!.toUpperCase(), `x${name!.slice(4)}y`, `http://${address}:80/`];
  expect(guesses.filter((text) => !inventor.hasInvented(text!))).toEqual([]);
  expect(["north", "web", `${address}0`, `1${address}`, ""].filter((text) => inventor.hasInvented(text))).toEqual([]);

  const read = inventor.resource({ ...request, urn: `${request.urn}2`, id: "theirs", read: true }).outputs;
  expect([read.address, address, "theirs"].map((text) => inventor.cameFromLookup(text as string))).toEqual([
    true,
    false,
    false,
  ]);
});

describe("pulumi:autonaming", () => {
  const nameWith = (setting: object) => {
    const config = { "pulumi:autonaming": JSON.stringify(setting), "shop:site": '{"codes":["ams"]}' };
    const autonaming = parseAutonaming(config, { organization: "acme", project: "shop", stack: "dev" });
    return checkInputs({ ...request, autonaming }).name;
  };

  test.each([
    [{ mode: "verbatim" }, /^web$/],
    [{ pattern: "${organization}.${project}.${stack}.${config.site.codes[0]}.${name}" }, /^acme.shop.dev.ams.web$/],
    [{ pattern: "${hex(3)}-${num(4)}-${string(5)}-${alphanum(2)}" }, /^[0-9a-f]{3}-\d{4}-[a-z]{5}-\w\w$/],
    [{ mode: "disabled", providers: { acme: { mode: "default" } } }, /^web-[0-9a-f]{7}$/],
    [{ mode: "verbatim", providers: { other: { mode: "disabled" }, acme: {} } }, /^web$/],
    [
      { providers: { acme: { mode: "verbatim", resources: { "acme:index:Thing": { pattern: "t-${name}" } } } } },
      /^t-web$/,
    ],
  ])("%j", (setting, name) => expect(nameWith(setting)).toMatch(name));

  test.each([
    [{ mode: "disabled" }, 'Thing "web" needs "name", since automatic naming is disabled.'],
    [{ mode: "random" }, "pulumi:autonaming.mode must be default, verbatim or disabled"],
    [{ mode: "default", pattern: "x" }, "has a mode beside pattern or enforce"],
    [{ patern: "x" }, 'has the unknown key "patern"'],
    [{ pattern: "${config.none}" }, 'uses the config key "none", which is not set'],
    [{ providers: { acme: { resources: { "acme:index:Thing": {} } } } }, "needs a mode or a pattern"],
  ])("refuses %j", (setting, message) => expect(() => nameWith(setting)).toThrow(message));
});

test.each([
  ["{clusterId}:p-<chars:5>", "c-abcde:p-12345", "p-12345"],
  ["<uuid>/<number>", "0162fc07-490c-4ef5-accb-613c3299dca6/7", "0162fc07/7"],
  ["<hex:4>.<text>", "00ff.a/b", "00ffxa"],
])("the form %s", (form, fitting, other) => {
  expect([matches(form, fitting), matches(form, other)]).toEqual([true, false]);
});
