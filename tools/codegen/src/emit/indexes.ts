/**
 * The modules that gather others. Each is a declaration file and plain CommonJS, because TypeScript has no way to write
 * an export that is loaded on first use.
 */
import {
  behaviourSentences,
  type Entity,
  exportedTypes,
  exportedValues,
  type Files,
  lines,
  literal,
  type Model,
  nestedTypes,
  ROOT_MODULE,
} from "@keelson/model";
import type { Removal } from "@keelson/utilities";
import { entityFile } from "./entity-file";
import { typeOf } from "./members";
import { block, docComment, file, importPath } from "./text";

export function indexFiles({ entities, removals }: Model): Files {
  const members = entities.filter(({ kind }) => kind !== "config");
  const modules = [...new Set(members.map(({ module }) => module))].filter((module) => module !== ROOT_MODULE);
  const within = (module: string): Entity[] => members.filter((entity) => entity.module === module);
  const removedFrom = (module: string): Removal[] =>
    removals.filter(({ name }) => (name.split(".").at(-2) ?? ROOT_MODULE) === module);
  return new Map([
    ...indexOf("index", within(ROOT_MODULE), [...modules, "config", "types"], members, removedFrom(ROOT_MODULE)),
    ...modules.flatMap((module) => indexOf(`${module}/index`, within(module), [], within(module), removedFrom(module))),
    ...entities.filter(({ kind }) => kind === "config").flatMap(configFiles),
  ]);
}

function commonJs(names: string[], ...statements: (string | false)[]): string {
  return file(
    lines(
      '"use strict";',
      'Object.defineProperty(exports, "__esModule", { value: true });',
      'const utilities = require("@keelson/utilities");',
    ),
    names.length > 0 &&
      lines(
        "// Lets Node find the names that an ES module imports.",
        `${names.map((name) => `exports.${name} = `).join("")}undefined;`,
      ),
    ...statements,
  );
}

function indexOf(
  path: string,
  members: Entity[],
  namespaces: string[],
  registered: Entity[],
  removals: Removal[],
): [string, string][] {
  const from = (entity: Entity): string => importPath(path, entity.file);
  const declarations = [
    ...members.map(
      (entity) =>
        `export { ${[...exportedValues(entity), ...exportedTypes(entity)].join(", ")} } from ${from(entity)};`,
    ),
    ...namespaces.map((name) => `export * as ${name} from "./${name}/index";`),
  ];
  const lazyExports = [
    ...members.map(
      (entity) =>
        `utilities.exportLazily(exports, ${literal(exportedValues(entity))}, () => require(${from(entity)}));`,
    ),
    ...namespaces.map(
      (name) => `utilities.exportLazily(exports, ["${name}"], () => ({ ${name}: require("./${name}") }));`,
    ),
  ];
  const loaders = registered
    .filter(({ kind }) => kind !== "function")
    .map((entity) => `${literal(entity.token)}: () => exports.${path === "index" ? entity.name : entity.member},`);
  const plugin = `require(${importPath(path, "plugin")}).plugin`;
  const registration = `${block(`utilities.registerTypes(${plugin},`, lines(...loaders))});`;
  const explanation =
    removals.length > 0 &&
    lines(`utilities.explainRemovals(exports, ${plugin}, [`, ...removals.map((each) => `  ${literal(each)},`), "]);");
  return [
    [`${path}.d.ts`, file(lines(...declarations))],
    [
      `${path}.js`,
      commonJs([...members.flatMap(exportedValues), ...namespaces], lines(...lazyExports), registration, explanation),
    ],
  ];
}

function configFiles(config: Entity): [string, string][] {
  const declarations = config.fields.map((field) => {
    const { name, description = "", readable, deprecated } = field;
    const type = typeOf(field, { side: "output" }) + (readable === "required" ? "" : " | undefined");
    const comment = docComment([description, ...behaviourSentences(field)].join(" ").trim(), deprecated);
    return lines(comment, `export declare const ${name}: ${type};`);
  });
  const hasTypes = nestedTypes(config, "output").length > 0;
  const names = config.fields.map(({ name }) => name);
  return [
    [`${config.file}.ts`, entityFile(config)],
    [
      "config/vars.d.ts",
      file(hasTypes && 'import { outputs } from "./descriptor";', lines(...declarations), "export {};"),
    ],
    ["config/vars.js", commonJs(names, 'utilities.defineConfig(exports, require("./descriptor").descriptor);')],
    ["config/index.d.ts", file('export * from "./vars";')],
    ["config/index.js", file('module.exports = require("./vars");')],
  ];
}
