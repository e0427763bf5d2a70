/** Prints interfaces and their members. The types are those of the official SDKs, with suggestions added. */
import {
  behaviourSentences,
  type Entity,
  type Field,
  type Fields,
  type FieldType,
  type Form,
  lines,
  literal,
  nestedTypes,
  ruleSentence,
  valueSentences,
} from "@keelson/model";
import { block, docComment } from "./text";

const SCALARS = { string: "string", integer: "number", number: "number", boolean: "boolean", any: "any" };

/** An input that only the overlay makes optional is still declared as the official SDK declares it. */
const declaredRequired = ({ facts, optional }: Field, side: Form["side"]): boolean =>
  facts[side] === "required" || (side === "input" && optional !== undefined);

export function typeOf(field: Field, form: Form): string {
  const { type, facts } = field;
  const wrap = (text: string): string => (form.wrapped && text !== "any" ? `Input<${text}>` : text);
  const print = (each: FieldType): string => {
    if (typeof each === "string") {
      if (!facts.values || form.side === "output") return SCALARS[each];
      // The intersection keeps editors suggesting the known values, while any other still compiles.
      return [...facts.values.map((value) => literal(value)), `(${SCALARS[each]} & {})`].join(" | ");
    }
    if ("fields" in each) return `${form.side}s.${each.name}${form.suffix ?? ""}`;
    if ("map" in each) return `{ [key: string]: ${wrap(print(each.map))} }`;
    const item = wrap(print(each.list));
    return item.endsWith("& {})") ? `(${item})[]` : `${item}[]`;
  };
  const isOptional = form.wrapped && !declaredRequired(field, "input") && type !== "any";
  return isOptional ? `OptionalInput<${print(type)}>` : wrap(print(type));
}

/** An input's comment has its rules and behaviour too. An output's needs only to say that it is secret. */
export function commentOf(field: Field, side: Form["side"], owner?: Fields): string {
  const { name, description, facts, deprecated } = field;
  const rules = owner?.rules.filter(({ properties }) => properties.includes(name)) ?? [];
  const sentences =
    side === "input"
      ? [...valueSentences(field, { withValues: false }), ...rules.map(ruleSentence), ...behaviourSentences(field)]
      : behaviourSentences({ facts: { secret: facts.secret } });
  return docComment([description, ...sentences].filter(Boolean).join(" "), deprecated);
}

export function interfaceOf(head: string, owner: Fields, form: Form, modifier = ""): string {
  const members = owner.fields
    .filter(({ facts }) => facts[form.side])
    .flatMap((field) => [
      commentOf(field, form.side, owner),
      `${modifier}${field.name}${declaredRequired(field, form.side) ? "" : "?"}: ${typeOf(field, form)};`,
    ]);
  return block(head, lines(...members));
}

/** The `inputs` and `outputs` namespaces of an entity's file. */
export function nestedNamespaces(entity: Entity): string {
  const namespaces = (["input", "output"] as const).map((side) => {
    const interfaces = nestedTypes(entity, side).map(({ name, type, form }) =>
      interfaceOf(`interface ${name}`, type, form),
    );
    return interfaces.length > 0 && block(`export declare namespace ${side}s`, interfaces.join("\n\n"));
  });
  return namespaces.filter(Boolean).join("\n\n");
}

/** The type of a parameter, which also accepts readonly arrays where the interface has a list. */
export function parameterType(name: string, fields: Field[]): string {
  const hasList = (type: FieldType): boolean =>
    typeof type !== "string" &&
    ("list" in type || ("map" in type ? hasList(type.map) : type.fields.some((field) => hasList(field.type))));
  return fields.some((field) => hasList(field.type)) ? `WithReadonlyLists<${name}>` : name;
}

export function argsParameter(name: string, { fields }: Entity): string {
  const inputs = fields.filter(({ facts }) => facts.input);
  const isRequired = inputs.some(({ facts }) => facts.input === "required");
  return `args${isRequired ? "" : "?"}: ${parameterType(name, inputs)}`;
}
