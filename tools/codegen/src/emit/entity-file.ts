/** What the files of resources, functions and config have in common. */
import { Code, type Entity, type Fields, type FieldType, lines, literal } from "@keelson/model";
import type { Shape, Type } from "@keelson/utilities";
import { nestedNamespaces } from "./members";
import { file, importPath } from "./text";

/** Imported one by one: Pulumi checks a program's types on every preview, and `pulumi.Output` is three times the nodes. */
const PULUMI_NAMES = [
  "CustomResource",
  "CustomResourceOptions",
  "Input",
  "InvokeOptions",
  "InvokeOutputOptions",
  "Output",
  "ProviderResource",
  "ResourceOptions",
];

export function entityFile(entity: Entity, ...sections: string[]): string {
  const { kind, token, name, aliases, deprecated, id, importId, finds } = entity;
  const { properties, rules } = shapeOf(entity);
  const descriptor = { kind, plugin: new Code("plugin"), token, name, aliases, deprecated, id, importId, finds, rules };
  const body = [...sections, nestedNamespaces(entity)];
  const code = body.join("\n").replace(/\/\*\*[^]*?\*\/|"(?:[^"\\]|\\.)*"/g, "");
  const importOf = (keyword: string, names: string[], from: string): string | false => {
    const used = names.filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    return used.length > 0 && `${keyword} { ${used.join(", ")} } from ${from};`;
  };
  return file(
    lines(
      importOf("import", PULUMI_NAMES, '"@pulumi/pulumi"'),
      'import * as utilities from "@keelson/utilities";',
      `import { plugin } from ${importPath(entity.file, "plugin")};`,
      importOf("import type", ["OptionalInput", "WithReadonlyLists"], importPath(entity.file, "types/arguments")),
    ),
    lines(
      // Declarations must not mention @keelson/utilities: under pnpm, Pulumi's ts-node cannot resolve it.
      kind === "config" && "/** @internal */",
      `${kind === "config" ? "export " : ""}const descriptor: utilities.Descriptor = ` +
        `${literal({ ...descriptor, properties: new Code(literal(properties, true)) }, true)};`,
    ),
    ...body,
  );
}

function shapeOf({ fields, rules }: Fields): Shape {
  const properties = Object.fromEntries(
    fields.map(({ name, type, facts }) => [name, { ...facts, type: typeOf(type) }]),
  );
  return { properties, rules: rules.length > 0 ? rules : undefined };
}

function typeOf(type: FieldType): Type {
  if (typeof type === "string") return type;
  if ("fields" in type) return shapeOf(type);
  return "list" in type ? { list: typeOf(type.list) } : { map: typeOf(type.map) };
}
