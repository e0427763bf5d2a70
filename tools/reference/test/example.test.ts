import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleOf } from "../src/example";
import { modelOf, text } from "./fixture";

function lastExample(entries: Parameters<typeof modelOf>[0]) {
  const model = modelOf(entries);
  return exampleOf(model.entities.at(-1)!, model);
}

test("declares each resource that is referred to once, before its use", async () => {
  const { program } = await lastExample({
    "net.Network": { spec: { properties: { name: text } }, example: { name: "private" } },
    "net.SubnetV2": { spec: { properties: { network: text } }, example: { network: "@net.Network" } },
    "net.getPort": {
      spec: { properties: { subnets: { ...text, type: { list: "string" } }, name: text } },
      example: { subnets: ["@net.SubnetV2"], name: "@net.Network#name" },
    },
  });
  expect(program).toBe(`import * as cloud from "@keelson/cloud";

const network = new cloud.net.Network("network", { name: "private" });

const subnetV2 = new cloud.net.SubnetV2("subnet-v2", { network: network.id });

const port = cloud.net.getPortOutput({ subnets: [subnetV2.id], name: network.name });
`);
});

test("waits for a resource that no argument refers to", async () => {
  const { program } = await lastExample({ Link: { spec: {} }, Address: { spec: {}, exampleAfter: ["Link"] } });
  expect(program).toContain('new cloud.Address("address", {}, { dependsOn: [link] });');
});

test("gives each secret its own key of stack config", async () => {
  const { program, settings } = await lastExample({
    User: { spec: { properties: { password: text } }, example: { password: "@secret" } },
    Vault: {
      spec: { properties: { user: text, data: { ...text, type: { map: "string" } } } },
      example: { user: "@User", data: { password: "@secret" } },
    },
  });
  expect(settings.map(({ key, field }) => [key, field.name])).toEqual([
    ["password", "password"],
    ["otherPassword", "data"],
  ]);
  expect(program).toContain('data: { password: config.requireSecret("otherPassword") }');
});

test("names no variable after a keyword, an import or another variable", async () => {
  const { program } = await lastExample({
    Function: { spec: {} },
    Cloud: { spec: {} },
    Disk: { spec: {} },
    getDisk: {
      spec: { properties: { a: text, b: text, c: text } },
      example: { a: "@Function", b: "@Cloud", c: "@Disk" },
    },
  });
  expect(program.match(/(?<=const )\w+/g)).toEqual(["otherFunction", "otherCloud", "disk", "foundDisk"]);
});

test("converts an id for an input that is a number", async () => {
  const { program } = await lastExample({
    Rule: { spec: {} },
    Use: { spec: { properties: { rule: { ...text, type: "integer" } } }, example: { rule: "@Rule" } },
  });
  expect(program).toContain("rule: rule.id.apply(Number)");
});

test("refuses examples that refer to each other in a circle", async () => {
  const circle = lastExample({
    A: { spec: { properties: { b: text } }, example: { b: "@B" } },
    B: { spec: { properties: { a: text } }, example: { a: "@A" } },
  });
  await expect(circle).rejects.toThrow("in a circle: B > A > B");
});

test("any text reaches the resource unchanged", async () => {
  const unit = fc.constantFrom("\n", "\r", "`", "${", "}", "\\", '"', "'", "$", "\u2028", "*/", " ", "é", "a");
  const property = fc.asyncProperty(fc.string({ unit }), async (value) => {
    const { program } = await lastExample({ Job: { spec: { properties: { value: text } }, example: { value } } });
    const Job = function (_name: string, args: object) {
      return args;
    };
    expect(runInNewContext(`${program.replace(/^import.*/, "")} job.value`, { cloud: { Job } })).toBe(value);
  });
  await fc.assert(property, { seed: 7, numRuns: 150, examples: [["a\n${b} \\ `c`\n"]] });
});
