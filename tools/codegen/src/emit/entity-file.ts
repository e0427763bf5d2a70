/** What the files of resources, functions and config have in common. */
import { Code, type Entity, type Fields, type FieldType, lines, literal } from "@keelson/model";
import type { Shape, Type } from "@keelson/utilities";
import { nestedNamespaces } from "./members";
import { file, importPath } from "./text";

export function entityFile(entity: Entity, ...sections: string[]): string {
  const { kind, token, name, aliases, deprecated, id, importId, finds } = entity;
  const { properties, rules } = shapeOf(entity);
  const descriptor = { kind, plugin: new Code("plugin"), token, name, aliases, deprecated, id, importId, finds, rules };
  const body = [...sections, nestedNamespaces(entity)];
  const uses = (word: string): boolean => body.some((section) => section.includes(word));
  return file(
    lines(
      uses("pulumi.") && 'import * as pulumi from "@pulumi/pulumi";',
      uses("Input<") && 'import type { Input } from "@pulumi/pulumi";',
      'import * as utilities from "@keelson/utilities";',
      `import { plugin } from ${importPath(entity.file, "plugin")};`,
      uses("WithReadonlyLists<") && `import type { WithReadonlyLists } from ${importPath(entity.file, "types/lists")};`,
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
