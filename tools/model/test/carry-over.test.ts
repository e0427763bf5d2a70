import { BED, gardenOverlay, gardenSchema, ROW } from "@keelson/fixtures";
import { expect, test } from "vitest";
import { allFields, carryOver, importSchema, soundModel } from "../src";
import { gardenWorkspace } from "./support/garden";

const text = { type: "string" };

/** The model of the garden's version 0.9.0, whose schema `edit` makes from the described one. */
function modelAfter(edit: (schema) => unknown) {
  const [schema, overlay] = [gardenSchema(), gardenOverlay()];
  Object.assign(schema.resources[BED].inputProperties, { plan: text, sortKey: text, next: text });
  overlay["soil.Bed"].id = "{plan}";
  Object.assign(overlay["soil.Bed"].properties, {
    plan: { description: "A drawing.", secret: "It shows the safe.", replaces: "It is printed once." },
    sortKey: { description: "Orders rows.", notSecret: "It names a column." },
    next: { description: "The neighbour.", idOf: ["soil.Bed", "soil.Bed#area"] },
  });
  const described = soundModel(gardenWorkspace({ schema, overlay }).folder);
  edit(schema);
  const model = carryOver(described, importSchema(schema, "0.9.0", "other.json"));
  const entity = (name) => model.entities.find((each) => each.name === name)!;
  const field = (place, name = "soil.Bed") => allFields(entity(name)).find(({ path }) => path.join(".") === place)!;
  return { model, entity, field };
}

function setProperty(schema, name, property?) {
  const { inputProperties, properties, stateInputs } = schema.resources[BED];
  for (const side of [inputProperties, properties, stateInputs.properties]) {
    if (property) side[name] = property;
    else delete side[name];
  }
}

test("a property of the same path and type keeps its description and rules, which are unproven", () => {
  const { model, entity, field } = modelAfter(() => {});
  expect(model.plugin).toMatchObject({ version: "0.9.0", unproven: true });
  expect(field("rows.crop")).toMatchObject({ description: "What grows there.", facts: { values: ["kale", "leek"] } });
  expect(field("labels").deprecated).toBe("Use `rows`.");
  expect(entity("soil.Bed")).toMatchObject({ id: ["{plan}"], rules: [{ properties: ["rows", "labels"] }] });
});

test("a property of another type says only its facts, but stays secret", () => {
  const { field } = modelAfter((schema) => {
    setProperty(schema, "width", text);
    setProperty(schema, "gateCode", { type: "integer" });
  });
  expect([field("width").description, field("width").facts.min]).toEqual([undefined, undefined]);
  expect([field("gateCode").description, field("gateCode").facts.secret]).toEqual([undefined, "overlay"]);
});

test("what names a property that is gone goes with it", () => {
  const { entity, field } = modelAfter((schema) => {
    for (const name of ["plan", "labels", "area"]) setProperty(schema, name);
    schema.resources[BED].required = [];
  });
  expect(entity("soil.Bed")).toMatchObject({ id: undefined, rules: [] });
  expect(field("next").facts.idOf).toEqual(["soil.Bed"]);
});

test.for([
  ["older", "garden:index/plot:Plot", []],
  ["newer", "garden:index/plot:Plot", [{ type: BED }]],
] as const)("an entry follows a move with an alias to an %s version", ([age, token, aliases]) => {
  const name = age === "older" ? "Plot" : "Patch";
  const { entity, field } = modelAfter((schema) => {
    setProperty(schema, "rows");
    schema.resources = { [token.replace("Plot", name)]: { ...schema.resources[BED], aliases } };
  });
  expect(field("width", name).description).toBe("Metres across.");
  expect(field("next", name).facts.idOf).toEqual([name, `${name}#area`]);
  expect(entity("getBed").finds).toBe(name);
});

test("a new name that looks like a credential is secret, and so is a secret that became a list", () => {
  const { entity } = modelAfter((schema) => {
    setProperty(schema, "plan");
    setProperty(schema, "plans", { type: "array", items: text });
    setProperty(schema, "colour", text);
    schema.types[ROW].properties.apiToken = text;
  });
  const secrets = allFields(entity("soil.Bed")).filter(({ facts }) => facts.secret);
  expect(secrets.map(({ path }) => path.join("."))).toEqual(["gateCode", "plans", "rows.apiToken"]);
});

test("a schema that records replacements is believed, and one that records none borrows them", () => {
  const replacing = (edit) => ["width", "plan"].map((name) => modelAfter(edit).field(name).facts.replaces);
  const unflag = (schema) => setProperty(schema, "width", { type: "integer" });
  const flagAnother = (schema) => setProperty(schema, "next", { ...text, willReplaceOnChanges: true });
  expect(replacing(unflag)).toEqual([true, true]);
  expect(replacing((schema) => [unflag(schema), flagAnother(schema)])).toEqual([undefined, true]);
});

test("environment defaults are those of the version's own schema", () => {
  const { field } = modelAfter((schema) => {
    const organic = { type: "boolean", defaultInfo: { environment: ["ORGANIC"] } };
    schema.provider = { inputProperties: { organic } };
  });
  expect(field("organic", "Provider").facts).toMatchObject({ env: ["ORGANIC"], default: undefined, output: undefined });
});
