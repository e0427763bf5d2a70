/** A short way to write the schema of a small plugin. */
import { lowerCamel, upperFirst } from "../../src/names";

type Presence = "required" | "optional" | false;
export type SketchType = string | { list: SketchType } | { map: SketchType } | { fields: Properties; name?: string };

/** By default a string, optional as both input and output. Other keys go into the schema as they are. */
export interface Property {
  type?: SketchType;
  input?: Presence;
  output?: Presence;
  [key: string]: unknown;
}
export type Properties = Record<string, Property>;

export interface Member {
  fields: Properties;
  token?: string;
  aliases?: string[];
  deprecationMessage?: string;
}

export interface Sketch {
  name?: string;
  /** By the name that users type. One that starts with `get` is a function. */
  members?: Record<string, Member>;
  settings?: Properties;
  terraformConfig?: boolean;
  /** More top-level keys. */
  extra?: object;
}

export function tokenOf(name: string, plugin = "acme") {
  const [member, module = "index"] = name.split(".").reverse();
  return `${plugin}:${module}/${lowerCamel(member)}:${member}`;
}

export function schemaOf({ name: plugin = "acme", members = {}, settings = {}, terraformConfig, extra }: Sketch) {
  const schema: any = { name: plugin, resources: {}, functions: {}, types: {}, ...extra };

  const typeOf = (type: SketchType, name: string): object => {
    if (typeof type === "string") return type === "any" ? { $ref: "pulumi.json#/Any" } : { type };
    if ("list" in type) return { type: "array", items: typeOf(type.list, name) };
    if ("map" in type) return { type: "object", additionalProperties: typeOf(type.map, name) };
    const own = type.name ? name.replace(/\w+$/, type.name) : name;
    const token = tokenOf(own, plugin);
    const nodejs = { requiredInputs: required(type.fields, "input"), requiredOutputs: required(type.fields, "output") };
    schema.types[token] = { type: "object", properties: properties(type.fields, own), language: { nodejs } };
    return { $ref: `#/types/${token}` };
  };
  const required = (fields: Properties, side: string) =>
    Object.keys(fields).filter((key) => fields[key][side] === "required");
  const properties = (fields: Properties, owner: string, side?: string) =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(([, field]) => !side || field[side] !== false)
        .map(([key, { type = "string", ...rest }]) => {
          delete rest.input;
          delete rest.output;
          return [key, { ...typeOf(type, owner + upperFirst(key)), ...rest }];
        }),
    );
  const object = (fields: Properties, owner: string, side: string) => ({
    properties: properties(fields, owner, side),
    required: required(fields, side),
  });
  const resource = (fields: Properties, owner: string) => ({
    inputProperties: properties(fields, owner, "input"),
    requiredInputs: required(fields, "input"),
    ...object(fields, owner, "output"),
  });

  for (const [name, { fields, token = tokenOf(name, plugin), aliases, ...rest }] of Object.entries(members)) {
    if (/(^|\.)get\w+$/.test(name)) {
      schema.functions[token] = {
        inputs: object(fields, name, "input"),
        outputs: object(fields, name, "output"),
        ...rest,
      };
    } else {
      schema.resources[token] = { ...resource(fields, name), aliases: aliases?.map((type) => ({ type })), ...rest };
    }
  }
  schema.provider = resource(settings, "Provider");
  if (terraformConfig) schema.provider.methods = { terraformConfig: `pulumi:providers:${plugin}/terraformConfig` };
  schema.config = { variables: properties(settings, "config.Setting") };
  return schema;
}
