/**
 * The modules that gather others. Each is a declaration file and plain CommonJS, because TypeScript has no way to write
 * an export that is loaded on first use.
 */
import type { Files } from "../files";
import type { Entity, Model } from "../model";
import { ROOT_MODULE, upperFirst } from "../names";
import { entityFile } from "./entity-file";
import { behaviourSentences } from "./facts";
import { takesArgs } from "./function";
import { nestedTypes, typeOf } from "./members";
import { block, docComment, file, importPath, lines, literal } from "./text";

export function indexFiles({ entities }: Model): Files {
  const members = entities.filter(({ kind }) => kind !== "config");
  const modules = [...new Set(members.map(({ module }) => module))].filter((module) => module !== ROOT_MODULE);
  const within = (module: string): Entity[] => members.filter((entity) => entity.module === module);
  return new Map([
    ...indexOf("index", within(ROOT_MODULE), [...modules, "config", "types"], members),
    ...modules.flatMap((module) => indexOf(`${module}/index`, within(module), [], within(module))),
    ...entities.filter(({ kind }) => kind === "config").flatMap(configFiles),
  ]);
}

function valuesOf({ kind, member }: Entity): string[] {
  return kind === "function" ? [member, `${member}Output`] : [member];
}

function typesOf(entity: Entity): string[] {
  const functionTypes = takesArgs(entity) ? ["Args", "OutputArgs", "Result"] : ["Result"];
  const suffixes = { function: functionTypes, resource: ["Args", "State"], provider: ["Args"], config: [] };
  return suffixes[entity.kind].map((suffix) => upperFirst(entity.member) + suffix);
}

function commonJs(names: string[], ...statements: string[]): string {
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

function indexOf(path: string, members: Entity[], namespaces: string[], registered: Entity[]): [string, string][] {
  const from = (entity: Entity): string => importPath(path, entity.file);
  const declarations = [
    ...members.map(
      (entity) => `export { ${[...valuesOf(entity), ...typesOf(entity)].join(", ")} } from ${from(entity)};`,
    ),
    ...namespaces.map((name) => `export * as ${name} from "./${name}";`),
  ];
  const lazyExports = [
    ...members.map(
      (entity) => `utilities.exportLazily(exports, ${literal(valuesOf(entity))}, () => require(${from(entity)}));`,
    ),
    ...namespaces.map(
      (name) => `utilities.exportLazily(exports, ["${name}"], () => ({ ${name}: require("./${name}") }));`,
    ),
  ];
  const loaders = registered
    .filter(({ kind }) => kind !== "function")
    .map((entity) => `${literal(entity.token)}: () => exports.${path === "index" ? entity.name : entity.member},`);
  const registration = `${block(`utilities.registerTypes(require(${importPath(path, "plugin")}).plugin,`, lines(...loaders))});`;
  return [
    [`${path}.d.ts`, file(lines(...declarations))],
    [`${path}.js`, commonJs([...members.flatMap(valuesOf), ...namespaces], lines(...lazyExports), registration)],
  ];
}

function configFiles(config: Entity): [string, string][] {
  const declarations = config.fields.map((field) => {
    const { name, description = "", facts, deprecated } = field;
    const type = typeOf(field, { side: "output" }) + (facts.default === undefined ? " | undefined" : "");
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
