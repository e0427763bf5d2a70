/** The TypeScript compiler judges the differ, on random edits of random schemas. */
import { emitPackage } from "@keelson/codegen";
import { type Properties, type Property, schemaOf, type Sketch, type SketchType, tokenOf } from "@keelson/fixtures";
import { type Model, WORKSPACE_ROOT } from "@keelson/model";
import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { publishedPath } from "../src/build/layout";
import { compare } from "../src/diff/compare";
import { modelOfSchema } from "../src/diff/diff";
import { programUsing } from "./support/whole-surface";

const SAMPLING = { seed: Number(process.env.SEED ?? 20270102), numRuns: Number(process.env.RUNS ?? 120) };

const presence = fc.constantFrom("required", "optional", "optional", false) as fc.Arbitrary<Property["input"]>;
const key = fc.constantFrom("size", "sizes", "zone", "disk");
const scalar = fc.constantFrom("string", "integer", "number", "boolean", "any");

function type(depth: number): fc.Arbitrary<SketchType> {
  const element = depth === 0 ? scalar : fc.oneof(scalar, fc.record({ fields: properties(depth - 1) }));
  return fc.oneof(element, element, fc.record({ list: element }), fc.record({ map: element }));
}
function property(depth: number): fc.Arbitrary<Property> {
  return fc.record({ type: type(depth), input: presence, output: presence, secret: fc.boolean() });
}
function properties(depth: number): fc.Arbitrary<Properties> {
  return fc.dictionary(key, property(depth), { maxKeys: 3 });
}

const member = fc.record({ fields: properties(2) });
const sketches: fc.Arbitrary<Sketch> = fc.record({
  members: fc.record({ "compute.Server": member, getZone: member }),
  settings: properties(1).map((settings) => ({ ...settings, region: { default: "eu" } })),
  terraformConfig: fc.boolean(),
});

/** Every set of properties, at any depth. */
function objectsOf(sketch: Sketch): Properties[] {
  const within = (fields: Properties): Properties[] => [
    fields,
    ...Object.values(fields).flatMap((each) => inside(each.type)),
  ];
  const inside = (each: SketchType = "string"): Properties[] =>
    typeof each === "string"
      ? []
      : "fields" in each
        ? within(each.fields)
        : inside("list" in each ? each.list : each.map);
  return [...Object.values(sketch.members!).map(({ fields }) => fields), sketch.settings!].flatMap(within);
}

type Edit = (sketch: Sketch) => void;
const pick = <T>(items: T[], index: number) => items[index % items.length];
const edit = <T>(values: fc.Arbitrary<T>, change: (sketch: Sketch, value: T, index: number) => unknown) =>
  fc.tuple(values, fc.nat()).map(
    ([value, index]): Edit =>
      (sketch) =>
        void change(sketch, structuredClone(value), index),
  );
const propertyEdit = (facts: fc.Arbitrary<Property>) =>
  edit(facts, (sketch, value, index) => Object.assign(pick(objectsOf(sketch).flatMap(Object.values), index), value));

const edits = fc.oneof(
  { weight: 3, arbitrary: propertyEdit(fc.record({ input: presence })) },
  { weight: 3, arbitrary: propertyEdit(fc.record({ output: presence })) },
  { weight: 2, arbitrary: propertyEdit(fc.record({ type: fc.oneof(scalar, type(1)) })) },
  propertyEdit(fc.constantFrom({ secret: true }, { willReplaceOnChanges: true }, { deprecationMessage: "Old." })),
  { weight: 4, arbitrary: edit(property(1), (sketch, added, index) => (pick(objectsOf(sketch), index).extra = added)) },
  edit(key, (sketch, name, index) => delete pick(objectsOf(sketch), index)[name]),
  edit(fc.constantFrom(undefined, "us"), (sketch, value) => (sketch.settings!.region.default = value)),
  edit(fc.constantFrom("compute.Server", "Server", "Host"), ({ members }, name, index) => {
    const { fields } = members!["compute.Server"];
    if (index % 2) delete members!["compute.Server"];
    members![name] = { fields, token: tokenOf(name).replace("/", "/v2"), aliases: [tokenOf("compute.Server")] };
  }),
  edit(fc.boolean(), (sketch, has) => (sketch.terraformConfig = has)),
);

/** The first error of each program, compiled against its SDK. One compiler run for all saves loading Pulumi's types again. */
function firstErrors(cases: { program: string; sdk: Model }[]): (string | undefined)[] {
  // The files exist only in memory, at a place from which @pulumi/pulumi resolves.
  const sources = new Map<string, string>();
  const files = cases.map(({ program, sdk }, index) => {
    const folder = `${WORKSPACE_ROOT}/case-${index}`;
    for (const [name, text] of emitPackage(sdk))
      sources.set(`${folder}/sdk/${publishedPath(`generated/${name}`)}`, text);
    sources.set(`${folder}/program.ts`, program);
    return `${folder}/program.ts`;
  });
  const options = { strict: true, module: ts.ModuleKind.Node16, lib: ["lib.es2022.d.ts"], types: [] };
  const host = Object.assign(ts.createCompilerHost(options), {
    directoryExists: undefined,
    fileExists: (file: string) => sources.has(file) || ts.sys.fileExists(file),
    readFile: (file: string) => sources.get(file) ?? ts.sys.readFile(file),
  });
  const compiler = ts.createProgram(files, options, host);
  return files.map((file) => {
    const source = compiler.getSourceFile(file);
    const [error] = [...compiler.getSyntacticDiagnostics(source), ...compiler.getSemanticDiagnostics(source)];
    return error && ts.flattenDiagnosticMessageText(error.messageText, "\n");
  });
}

test("a program that uses the whole old surface compiles after every edit that is not called breaking", () => {
  const cases = fc.sample(fc.tuple(sketches, edits), SAMPLING).flatMap(([sketch, change]) => {
    const edited = structuredClone(sketch);
    change(edited);
    const [before, sdk] = [sketch, edited].map((each) => modelOfSchema(schemaOf(each), "schema"));
    if (JSON.stringify(before) === JSON.stringify(sdk)) return [];
    const changes = compare(before, sdk);
    const isBreaking = changes.some((each) => each.class === "breaking");
    return [{ sketch, edited, changes, isBreaking, sdk, program: programUsing(before) }];
  });
  const errors = firstErrors(cases);
  const judged = cases.map(({ sketch, edited, changes, isBreaking }, index) => ({
    error: errors[index],
    isBreaking,
    changes,
    sketch,
    edited,
  }));

  const harmless = judged.filter(({ isBreaking }) => !isBreaking);
  expect(JSON.stringify(harmless.find(({ error }) => error))).toBeUndefined();
  expect(harmless.length).toBeGreaterThan(SAMPLING.numRuns / 4);

  // The judge is strict, and the differ does not cry wolf: what it calls breaking mostly does break.
  const breaking = judged.filter(({ isBreaking }) => isBreaking);
  expect(breaking.filter(({ error }) => error).length / breaking.length).toBeGreaterThan(0.8);
}, 300_000);
