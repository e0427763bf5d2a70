/** What a package shows of an entity: its exported names and its types. */
import { allFields, elementOf, type Entity, type FieldType, type ObjectType } from "./model";
import { upperFirst } from "./names";

/** How one use of a set of fields is typed. */
export interface Form {
  side: "input" | "output";
  /** Every level accepts promises and Outputs. */
  wrapped?: boolean;
  /** After the name of a nested type. Functions have their inputs twice: `Name`, and wrapped as `NameArgs`. */
  suffix?: string;
}

export interface NestedType {
  name: string;
  type: ObjectType;
  form: Form;
}

/** A function with no inputs has no `args` parameter. */
export function takesArgs({ fields }: Entity): boolean {
  return fields.some(({ facts }) => facts.input);
}

export function exportedValues({ kind, member }: Entity): string[] {
  return kind === "function" ? [member, `${member}Output`] : [member];
}

export function exportedTypes(entity: Entity): string[] {
  const functionTypes = takesArgs(entity) ? ["Args", "OutputArgs", "Result"] : ["Result"];
  const suffixes = { function: functionTypes, resource: ["Args", "State"], provider: ["Args"], config: [] };
  return suffixes[entity.kind].map((suffix) => upperFirst(entity.member) + suffix);
}

/** The interfaces that an entity adds to `types.input` or `types.output`. */
export function nestedTypes(entity: Entity, side: Form["side"]): NestedType[] {
  const inputForms =
    entity.kind === "function" ? [{ side }, { side, wrapped: true, suffix: "Args" }] : [{ side, wrapped: true }];
  const forms: Form[] = side === "output" ? [{ side }] : inputForms;
  const fields = entity.fields.filter(({ readable }) => side === "input" || readable);
  const found = new Map<string, NestedType>();
  for (const field of allFields({ ...entity, fields })) {
    const type = elementOf(field.type);
    if (typeof type === "string") continue;
    // An empty type has no property to show which sides use it.
    if (type.fields.length > 0 && !type.fields.some(({ facts }) => facts[side])) continue;
    for (const form of forms) {
      const name = type.name + (form.suffix ?? "");
      if (!found.has(name)) found.set(name, { name, type, form });
    }
  }
  return [...found.values()];
}

/** A type as users see it, with every named type as `object`. */
export function outlineOf(type: FieldType): string {
  if (typeof type === "string") return type === "integer" ? "number" : type;
  if ("fields" in type) return "object";
  return "list" in type ? `${outlineOf(type.list)}[]` : `Record<string, ${outlineOf(type.map)}>`;
}
