/** The `types` folder. Each nested type is declared beside its resource or function, and only named here. */
import { type Files, type Form, lines, type Model, nestedTypes, ROOT_MODULE } from "@keelson/model";
import { block, file, importPath } from "./text";

const ARGUMENT_TYPES = `import * as pulumi from "@pulumi/pulumi";

/** An input that may resolve to nothing. */
export type OptionalInput<T> = pulumi.Input<T | undefined>;

/**
 * The same arguments, with a readonly array accepted wherever there is a list. The named interfaces keep their mutable
 * arrays, because programs read from them and pass them on.
 */
export type WithReadonlyLists<Args> = { [Key in keyof Args]: Accepted<Args[Key]> };

export type Accepted<T> = T extends string | number | boolean | undefined
  ? T
  : T extends pulumi.OutputInstance<infer Value>
    ? pulumi.OutputInstance<Accepted<Value>>
    : T extends Promise<infer Value>
      ? Promise<Accepted<Value>>
      : T extends (infer Item)[]
        ? readonly Accepted<Item>[]
        : WithReadonlyLists<T>;`;

export function typesFiles(model: Model): Files {
  return new Map([
    ["types/index.ts", file(lines('export * as input from "./input";', 'export * as output from "./output";'))],
    ["types/input.ts", sideFile(model, "input")],
    ["types/output.ts", sideFile(model, "output")],
    ["types/arguments.ts", file(ARGUMENT_TYPES)],
  ]);
}

function sideFile({ entities }: Model, side: Form["side"]): string {
  const byModule = new Map<string, string[]>();
  const imports: string[] = [];
  for (const entity of entities) {
    // One import for each file, since the compiler resolves every `import()` type anew.
    const namespace = `$${entity.file.replaceAll("/", "$")}`;
    const aliases = nestedTypes(entity, side).map(({ name }) => `export type ${name} = ${namespace}.${name};`);
    if (aliases.length === 0) continue;
    imports.push(`import type { ${side}s as ${namespace} } from ${importPath(`types/${side}`, entity.file)};`);
    byModule.set(entity.module, [...(byModule.get(entity.module) ?? []), ...aliases]);
  }
  const sections = [...byModule].map(([module, aliases]) =>
    module === ROOT_MODULE ? lines(...aliases) : block(`export declare namespace ${module}`, lines(...aliases)),
  );
  return file(lines(...imports), ...sections, "export {};");
}
