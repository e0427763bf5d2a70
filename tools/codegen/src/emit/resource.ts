import { type Entity, type Field, type Form, lines, literal } from "@keelson/model";
import { entityFile } from "./entity-file";
import { argsParameter, commentOf, interfaceOf, parameterType, typeOf } from "./members";
import { block, docComment } from "./text";

const INPUT: Form = { side: "input", wrapped: true };

export function resourceFile(entity: Entity): string {
  const { member, fields } = entity;
  const state = parameterType(`${member}State`, fields);
  const get = lines(
    docComment("Reads a resource that exists, without managing it."),
    `declare static get: (name: string, id: Input<string>, state?: ${state}, opts?: CustomResourceOptions) => ${member};`,
  );
  return entityFile(entity, ...classOf(entity, "CustomResource", [get]), stateOf(entity));
}

export function providerFile(entity: Entity): string {
  if (!entity.terraformConfig) return entityFile(entity, ...classOf(entity, "ProviderResource", []));
  const method = lines(
    docComment("The provider's settings under their Terraform names, for use with Terraform modules. Secret."),
    block(
      "terraformConfig(): Output<Provider.TerraformConfigResult>",
      "return utilities.terraformConfig(this, descriptor.token);",
    ),
  );
  const result = block("interface TerraformConfigResult", "readonly result: { [key: string]: any };");
  return entityFile(
    entity,
    ...classOf(entity, "ProviderResource", [method]),
    block("export declare namespace Provider", result),
  );
}

function classOf(entity: Entity, base: "CustomResource" | "ProviderResource", members: string[]): string[] {
  const { member, description = "", deprecated } = entity;
  const options = base === "CustomResource" ? "CustomResourceOptions" : "ResourceOptions";
  const importing =
    entity.import === false ? " It cannot be imported." : entity.import ? ` Import id: ${entity.import}` : "";
  const outputs = entity.fields.filter(({ readable }) => readable);
  const fields = outputs.map((field) => {
    const type = typeOf(field, { side: "output" }) + (field.readable === "required" ? "" : " | undefined");
    // `declare`, because a real field would reset the Output that Pulumi's constructor assigns.
    return lines(commentOf(field, "output"), `declare readonly ${field.name}: Output<${type}>;`);
  });
  const constructor = block(
    `constructor(name: string, ${argsParameter(`${member}Args`, entity)}, opts?: ${options})`,
    lines(
      "const construction = utilities.beginResource(descriptor, name, args, opts);",
      `${block("try", "super(...construction.args);\nconstruction.complete(this);")} ${block("finally", "construction.end();")}`,
    ),
  );
  const isInstance = `declare static isInstance: (obj: any) => obj is ${member};`;
  const body = [lines(...fields), constructor, isInstance, ...members].filter(Boolean).join("\n\n");
  return [
    lines(
      docComment(description + importing, deprecated),
      block(`export class ${member} extends ${base}`, body),
      `utilities.defineResource(${member}, descriptor);`,
    ),
    interfaceOf(`export interface ${member}Args`, entity, INPUT),
  ];
}

/** The optional inputs, which it inherits, and every other property made optional. */
function stateOf({ member, fields }: Entity): string {
  const required = fields.filter(({ facts }) => facts.input === "required").map(({ name }) => literal(name));
  const inherited = required.length > 0 ? `Omit<${member}Args, ${required.join(" | ")}>` : `${member}Args`;
  const others = fields
    .filter(({ facts }) => facts.input !== "optional")
    .map((field): Field => ({ ...field, facts: { input: "optional", secret: field.facts.secret } }));
  return interfaceOf(`export interface ${member}State extends ${inherited}`, { fields: others, rules: [] }, INPUT);
}
