import { allFields, type Entity, lines, takesArgs, upperFirst } from "@keelson/model";
import { entityFile } from "./entity-file";
import { argsParameter, interfaceOf } from "./members";
import { block, docComment } from "./text";

export function functionFile(entity: Entity): string {
  const { member, description = "", deprecated } = entity;
  const type = upperFirst(member);
  const hasSecret = allFields(entity).some(({ facts }) => facts.output && facts.secret);

  const formOf = (suffix: "" | "Output", returned: string, note: string): string => {
    const opts = `opts?: pulumi.Invoke${suffix}Options`;
    const signature = (args: string): string =>
      `export function ${member}${suffix}(${args}${opts}): ${returned}<${type}Result>`;
    const args = takesArgs(entity) ? argsParameter(`${type}${suffix}Args`, entity) : "args?: unknown";
    return lines(
      docComment(`${description} ${hasSecret ? note : ""}`.trim(), deprecated),
      !takesArgs(entity) && `${signature("")};`,
      block(signature(`${args}, `), `return utilities.invoke${suffix}(descriptor, args, opts);`),
    );
  };

  return entityFile(
    entity,
    formOf("", "Promise", `A promise cannot keep the result's secrets: prefer \`${member}Output\`.`),
    formOf("Output", "pulumi.Output", "The whole result is secret."),
    `utilities.defineFunction(descriptor, ${member}, ${member}Output);`,
    ...(takesArgs(entity)
      ? [
          interfaceOf(`export interface ${type}Args`, entity, { side: "input" }),
          interfaceOf(`export interface ${type}OutputArgs`, entity, { side: "input", wrapped: true, suffix: "Args" }),
        ]
      : []),
    interfaceOf(`export interface ${type}Result`, entity, { side: "output" }, "readonly "),
  );
}
