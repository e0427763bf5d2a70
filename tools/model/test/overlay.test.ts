import { BED, gardenOverlay, gardenSchema } from "@keelson/fixtures";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { allFields } from "../src/model";
import { soundModel, loadProvider } from "../src/workspace";
import { gardenWorkspace } from "./support/garden";

function fieldOf(workspace, entity, place) {
  const { model, gaps } = loadProvider(gardenWorkspace(workspace).folder);
  expect(gaps).toEqual([]);
  return allFields(model.entities.find(({ name }) => name === entity)!).find(
    (field) => field.path.join(".") === place,
  )!;
}

test("a property takes what it is like, under its own entry", () => {
  const overlay = gardenOverlay();
  expect(fieldOf({ overlay }, "getBed", "width")).toMatchObject({ description: "Metres across.", facts: { min: 1 } });
  overlay.getBed.properties = { width: { min: false, max: 9 } };
  const { description, facts } = fieldOf({ overlay }, "getBed", "width");
  expect([description, facts.min, facts.max]).toEqual(["Metres across.", undefined, 9]);
});

test("the longest common entry describes what has no description", () => {
  const overlay = gardenOverlay();
  delete overlay["soil.Bed"].properties["rows.yield"];
  const files = { "overlay/common.yaml": "rows.yield: From the common file." };
  expect(fieldOf({ overlay, files }, "soil.Bed", "rows.yield").description).toBe("From the common file.");
});

test("how an input behaves passes only through the like of one resource's property to another's", () => {
  const [overlay, schema] = [gardenOverlay(), gardenSchema()];
  const depth = { depth: { type: "integer" } };
  Object.assign(schema.resources[BED].inputProperties, depth);
  Object.assign(schema.functions["garden:index/getBed:getBed"].inputs.properties, depth);
  for (const name of ["Pot", "Tub", "Urn"])
    schema.resources[`garden:index/${name}:${name}`] = { inputProperties: depth };
  const entry = { description: "Holds soil.", import: false, example: {} };
  overlay["soil.Bed"].properties.depth = { description: "Down.", default: 3, replaces: { when: "it shrinks" } };
  overlay.Pot = { ...entry, like: "soil.Bed" };
  overlay.Tub = { ...entry, properties: { depth: { like: "soil.Bed#depth" } } };
  overlay.Urn = { ...entry, properties: { depth: { like: "soil.Bed#depth", default: null, replaces: false } } };
  overlay.getBed.properties = { depth: { like: "soil.Bed#depth" } };
  const having = ["soil.Bed", "Pot", "Tub", "Urn", "getBed"].flatMap((name) => {
    const { pluginDefault, replaces } = fieldOf({ overlay, schema }, name, "depth").facts;
    return pluginDefault || replaces ? [`${name} ${pluginDefault} ${replaces}`] : [];
  });
  expect(having).toEqual(["soil.Bed 3 sometimes", "Tub 3 sometimes"]);
});

test("an optional name is given by the plugin, unless the overlay says otherwise", () => {
  const [overlay, schema] = [gardenOverlay(), gardenSchema()];
  schema.resources[BED].inputProperties.name = { type: "string" };
  overlay["soil.Bed"].properties.name = { description: "On the sign." };
  expect(fieldOf({ overlay, schema }, "soil.Bed", "name").facts.autoNamed).toBe(true);
  overlay["soil.Bed"].properties.name.autoNamed = false;
  expect(fieldOf({ overlay, schema }, "soil.Bed", "name").facts.autoNamed).toBeUndefined();
});

test("a function finds the resource that it is like, and a resource has the forms of its ids", () => {
  const overlay = gardenOverlay();
  Object.assign(overlay["soil.Bed"], { id: "{width}/<hex:4>", import: false });
  expect(loadProvider(gardenWorkspace({ overlay }).folder).model.entities.slice(2)).toMatchObject([
    { name: "getBed", finds: "soil.Bed" },
    { name: "soil.Bed", id: ["{width}/<hex:4>"], importId: [] },
  ]);
});

test("an input that the schema wrongly requires can be made optional", () => {
  const overlay = gardenOverlay();
  overlay["soil.Bed"].properties["rows.crop"].optional = "A row may lie fallow.";
  expect(fieldOf({ overlay }, "soil.Bed", "rows.crop").facts).toMatchObject({ input: "optional", output: "required" });
});

test("config is described by the provider's entry", () => {
  expect(fieldOf({}, "config", "organic").description).toBe("Keeps chemicals out.");
});

test("a file saved on Windows reads the same", () => {
  const files = { "overlay/garden.yaml": `\uFEFF${stringify(gardenOverlay()).replaceAll("\n", "\r\n")}` };
  expect(fieldOf({ files }, "soil.Bed", "width")).toEqual(fieldOf({}, "soil.Bed", "width"));
});

test.for<[string, (edit: { bed; overlay; schema; files }) => unknown]>([
  ["soil.Bed#rows.yield has no description", ({ bed }) => delete bed.properties["rows.yield"]],
  ["soil.Bed has no description", ({ bed }) => delete bed.description],
  ['soil.Bed has no "import"', ({ bed }) => delete bed.import],
  ["soil.Bed#labels is deprecated", ({ bed }) => delete bed.properties.labels.deprecated],
  ["soil.Bed#depth is not in the spec", ({ bed }) => (bed.properties.depth = "Gone.")],
  ["soil.Pot is not in the spec", ({ overlay }) => (overlay["soil.Pot"] = { description: "Gone." })],
  ["is like soil.Pot, which is not in the spec", ({ overlay }) => (overlay.getBed.like = "soil.Pot")],
  ['"like" goes round in a circle', ({ bed }) => (bed.like = "getBed")],
  ["has a rule on area, which is no input", ({ bed }) => bed.rules.push({ together: ["width", "area"] })],
  ['"idOf" names soil.Pot', ({ bed }) => (bed.properties["rows.crop"].idOf = ["soil.Pot"])],
  ['"format" does not fit', ({ bed }) => (bed.properties.width.format = "cidr")],
  ['"pluginDefault" does not fit', ({ bed }) => (bed.properties.width.default = "wide")],
  ['has "replaces", but is no input', ({ bed }) => (bed.properties.area = { description: "Size.", replaces: "No." })],
  ["its id has {depth}, which is no property", ({ bed }) => (bed.id = "{depth}")],
  ["may hold only text, {property}", ({ bed }) => (bed.id = "<guid>")],
  ["finds soil.Pot, which is no resource", ({ overlay }) => (overlay.getBed.finds = "soil.Pot")],
  ["is not required in the schema", ({ bed }) => (bed.properties.labels.optional = "It is.")],
  ["its example lacks the required crop", ({ bed }) => (bed.example.rows = [{}])],
  [
    "is already secret in the schema",
    ({ bed }) => (bed.properties.gateCode = { description: "Opens.", secret: "It does." }),
  ],
  ["common: gone describes nothing", ({ files }) => (files["overlay/common.yaml"] = "gone: Nothing.")],
  ["getBed: already has an entry", ({ files }) => (files["overlay/more.yaml"] = "getBed: {}")],
  ["broken.yaml: ", ({ files }) => (files["overlay/broken.yaml"] = "a: [")],
  ['Unrecognized key: "minimum"', ({ bed }) => (bed.properties.width.minimum = 1)],
  ...["adminPassword", "apiToken", "sshKey", "psk", "kubeConfig", "clientSecret"].map((name): any => [
    `soil.Bed#${name} is named like a credential`,
    ({ bed, schema }) => {
      schema.resources[BED].properties[name] = { type: "string" };
      bed.properties[name] = "Newly added.";
    },
  ]),
])("an overlay is refused: %s", ([expected, edit]) => {
  const workspace = { overlay: gardenOverlay(), schema: gardenSchema(), files: {} };
  edit({ ...workspace, bed: workspace.overlay["soil.Bed"] });
  const { folder } = gardenWorkspace(workspace);
  expect(() => soundModel(folder)).toThrow(expected);
});
