/** A program that writes every input and reads every output of a package, which it imports as `./sdk`. */
import {
  elementOf,
  type Entity,
  type Field,
  type Fields,
  type FieldType,
  type Model,
  nestedTypes,
  qualified,
  takesArgs,
  upperFirst,
} from "@keelson/model";

const SCALARS = { string: '"a"', integer: "1", number: "1", boolean: "true", any: "Symbol()" };

/** Leaving an input out is a use of it too, at each depth. */
const SELECTIONS: ((field: Field) => boolean)[] = [
  () => true,
  ({ facts }) => facts.input === "required",
  ({ facts, type }) => facts.input === "required" || typeof elementOf(type) !== "string",
];

function values(type: FieldType | Fields): string[] {
  const print = (each: FieldType | Fields, selected: (field: Field) => boolean): string => {
    if (typeof each === "string") return SCALARS[each];
    if ("list" in each) return `[${print(each.list, selected)}]`;
    if ("map" in each) return `{ "any key": ${print(each.map, selected)} }`;
    const inputs = each.fields.filter((field) => field.facts.input && selected(field));
    return `{ ${inputs.map((field) => `${field.name}: ${print(field.type, selected)}`).join(", ")} }`;
  };
  return [...new Set(SELECTIONS.map((selected) => print(type, selected)))];
}

/** Statements that use `v` as a value of the type. */
function reading(type: FieldType | Fields): string {
  if (type === "any") return "v.anything;";
  if (typeof type === "string") return `v satisfies ${type === "integer" ? "number" : type};`;
  if ("list" in type) return `v.forEach((v) => { ${reading(type.list)} });`;
  if ("map" in type) return `use(v["any key"], (v) => { ${reading(type.map)} });`;
  const outputs = type.fields.filter(({ facts }) => facts.output);
  return `v satisfies object; ${outputs.map((field) => `use(v.${field.name}, ${reader(field)});`).join(" ")}`;
}

function reader({ type, readable }: Field): string {
  return `(v) => { ${readable === "required" ? "" : "if (v === undefined) return;"} ${reading(type)} }`;
}

function usesOf(entity: Entity): string[] {
  const { kind, name, fields } = entity;
  const type = `sdk.${qualified(entity.module, upperFirst(entity.member))}`;
  if (kind === "config") {
    return fields.map((field) => `use(sdk.config.${field.name}, ${reader(field)});`);
  }
  const isBare = fields.every(({ facts }) => facts.input !== "required");
  if (kind === "function") {
    const calls = takesArgs(entity) ? values(entity).map((args) => `${args}, { version: "1" }`) : ['{ version: "1" }'];
    return [
      ...[...calls, ...(isBare ? [""] : [])].flatMap((args) => [
        `sdk.${name}(${args});`,
        `sdk.${name}Output(${args});`,
      ]),
      `(v: ${type}Result) => { ${reading(entity)} };`,
      ...(takesArgs(entity)
        ? values(entity).map((args) => `(${args}) satisfies ${type}Args & ${type}OutputArgs;`)
        : []),
    ];
  }
  const outputs = fields.filter(({ readable }) => readable);
  const state = { fields: fields.map((field) => ({ ...field, facts: { input: "optional" as const } })), rules: [] };
  return [
    ...values(entity).flatMap((args) => [`new ${type}("n", ${args});`, `(${args}) satisfies ${type}Args;`]),
    ...(isBare ? [`new ${type}("n");`] : []),
    ...outputs.map((field) => `(it: ${type}) => it.${field.name}.apply(${reader(field)});`),
    ...(kind === "resource" ? values(state).map((args) => `${type}.get("n", "id", ${args});`) : []),
    ...(entity.terraformConfig ? [`(it: ${type}) => it.terraformConfig();`] : []),
  ];
}

function namedTypes(entity: Entity): string[] {
  const named = (side: string, name: string) => `sdk.types.${side}.${qualified(entity.module, name)}`;
  return [
    ...nestedTypes(entity, "input").flatMap(({ name, type }) =>
      values(type).map((value) => `(${value}) satisfies ${named("input", name)};`),
    ),
    ...nestedTypes(entity, "output").map(({ name, type }) => `(v: ${named("output", name)}) => { ${reading(type)} };`),
  ];
}

export function programUsing({ entities }: Model): string {
  return [
    'import * as sdk from "./sdk";',
    "declare function use<T>(value: T, read: (value: T) => void): void;",
    ...entities.flatMap((entity) => [...usesOf(entity), ...namedTypes(entity)]),
  ].join("\n");
}
