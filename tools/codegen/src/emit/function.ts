import { allFields, type Entity, lines, takesArgs, upperFirst } from "@keelson/model";
import { entityFile } from "./entity-file";
import { argsParameter, interfaceOf } from "./members";
import { docComment } from "./text";

export function functionFile(entity: Entity): string {
  const { member, description = "", deprecated } = entity;
  const type = upperFirst(member);
  const hasSecret = allFields(entity).some(({ facts }) => facts.output && facts.secret);

  // The runtime makes the function, because a frame of ours would hide the caller's line from Pulumi.
  const formOf = (suffix: "" | "Output", returned: string, note: string): string => {
    const args = takesArgs(entity) ? `${argsParameter(`${type}${suffix}Args`, entity)}, ` : "";
    const signature = `(${args}opts?: Invoke${suffix}Options) => ${returned}<${type}Result>`;
    return lines(
      docComment(`${description} ${hasSecret ? note : ""}`.trim(), deprecated),
      `export const ${member}${suffix}: ${signature} = utilities.${suffix ? "output" : "promise"}Form(descriptor);`,
    );
  };

  return entityFile(
    entity,
    formOf("", "Promise", `A promise cannot keep the result's secrets: prefer \`${member}Output\`.`),
    formOf("Output", "Output", "The whole result is secret when a secret field has a value."),
    ...(takesArgs(entity)
      ? [
          interfaceOf(`export interface ${type}Args`, entity, { side: "input" }),
          interfaceOf(`export interface ${type}OutputArgs`, entity, { side: "input", wrapped: true, suffix: "Args" }),
        ]
      : []),
    interfaceOf(`export interface ${type}Result`, entity, { side: "output" }, "readonly "),
  );
}
