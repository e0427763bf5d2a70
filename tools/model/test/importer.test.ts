import path from "node:path";
import { BED, gardenSchema, ROW } from "@keelson/fixtures";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSpec, specFiles } from "../src/spec";
import { gardenWorkspace, importGarden } from "./support/garden";

test("keeps the facts of a resource", () => {
  const { plugin, entities } = importGarden();
  expect(plugin).toEqual({ name: "garden", version: "1.2.3", downloadUrl: "https://example.com/plugins" });
  expect(entities.find(({ token }) => token === BED)).toEqual({
    kind: "resource",
    token: BED,
    aliases: ["garden:index/plot:Plot"],
    properties: {
      area: { type: "number", output: "required" },
      gateCode: { type: "string", secret: true, input: "optional", output: "optional" },
      labels: { type: { map: "string" }, deprecated: true, input: "optional", output: "optional" },
      rows: { type: { list: { object: "BedRow" } }, input: "optional", output: "optional" },
      width: { type: "integer", replaces: true, input: "required", output: "required" },
    },
    types: {
      BedRow: {
        crop: { type: "string", input: "required", output: "required" },
        yield: { type: "number", input: "optional", output: "required" },
      },
    },
  });
});

test("an argument of a function replaces nothing", () => {
  const schema = gardenSchema();
  schema.functions["garden:index/getBed:getBed"].inputs.properties.width.willReplaceOnChanges = true;
  expect(importGarden(schema)).toEqual(importGarden());
});

test("writes a property a line, with no upstream wording, and reads it back", () => {
  const text = specFiles(importGarden()).get("resources/soil/bed.json");
  expect(text).toContain('\n    "area": {"type":"number","output":"required"},\n');
  expect(text).not.toContain("Upstream");
  expect(readSpec(path.join(gardenWorkspace().folder, "spec"))).toEqual(importGarden());
});

test("the order of a schema's keys makes no difference", () => {
  const shuffled = (value, ranks) => {
    if (typeof value !== "object" || Array.isArray(value)) return value;
    const ranked = Object.entries(value).map(([key, item]) => [key, shuffled(item, ranks), ranks.next().value]);
    return Object.fromEntries(ranked.sort((a, b) => a[2] - b[2]));
  };
  const expected = [...specFiles(importGarden())];
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (ranks) => {
      expect([...specFiles(importGarden(shuffled(gardenSchema(), ranks)))]).toEqual(expected);
    }),
    { seed: 7, numRuns: 30 },
  );
});

const bed = `resources["${BED}"]`;
test.for<[string, (schema) => unknown]>([
  ["name: Invalid input", (schema) => delete schema.name],
  [`${bed}: Unrecognized key: "isComponent"`, (schema) => (schema.resources[BED].isComponent = true)],
  [`${bed}.properties.area: Unrecognized key: "oneOf"`, (schema) => (schema.resources[BED].properties.area.oneOf = [])],
  [`types["${ROW}"]: Unrecognized key: "enum"`, (schema) => (schema.types[ROW].enum = [])],
  [`${bed}.properties["a;b"]`, (schema) => (schema.resources[BED].properties["a;b"] = { type: "string" })],
  ['resources["garden:../x:Y"]', (schema) => (schema.resources["garden:../x:Y"] = {})],
  [`${bed}.properties.area: has no type`, (schema) => (schema.resources[BED].properties.area = {})],
  [
    `${bed}.properties.area: is an array without items`,
    (schema) => (schema.resources[BED].properties.area.type = "array"),
  ],
  [
    `${bed}.properties.area: refers to pulumi.json#/Asset`,
    (schema) => (schema.resources[BED].properties.area.$ref = "pulumi.json#/Asset"),
  ],
  [`${bed}.properties.area: has a default`, (schema) => (schema.resources[BED].properties.area.default = 1)],
  [
    `${bed}.properties.width: has another type as an input`,
    (schema) => (schema.resources[BED].properties.width.type = "string"),
  ],
  [`${bed}.inputProperties: lacks "depth"`, (schema) => schema.resources[BED].requiredInputs.push("depth")],
  [
    `${bed}.properties.urn: is a name that Pulumi reserves`,
    (schema) => (schema.resources[BED].properties.urn = { type: "string" }),
  ],
  [
    `types["${ROW}"].properties.next: makes ${ROW} recursive`,
    (schema) => (schema.types[ROW].properties.next = { $ref: `#/types/${ROW}` }),
  ],
  [`shares ${ROW} with ${BED}`, (schema) => (schema.resources["garden:soil/pot:Pot"] = schema.resources[BED])],
  [`clashes with ${BED}`, (schema) => (schema.resources["garden:soil/bed:BED"] = {})],
  ["clashes with a module", (schema) => (schema.resources["garden:index/soil:Soil"] = {})],
  ["clashes with pulumi:providers:garden", (schema) => (schema.resources["garden:index/provider:Provider"] = {})],
])("refuses a schema, saying %s", ([expected, edit]) => {
  const schema = gardenSchema();
  edit(schema);
  expect(() => importGarden(schema)).toThrow(/^garden\.json: /);
  expect(() => importGarden(schema)).toThrow(expected);
});
