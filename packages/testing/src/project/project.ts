/** Reads a Pulumi project's files, as the Pulumi CLI and its Node.js host do. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { isObject, type Values } from "../engine/wire";
import { type ConfigEntries, projectConfig, stackConfig } from "./config";
import { findUp, isFile, ProjectError, readSettings, type Settings } from "./files";

export interface Project {
  readonly name: string;
  readonly stack: string;
  /** The folder of Pulumi.yaml. */
  readonly root: string;
  /** The program's working directory. */
  readonly folder: string;
  readonly entry: string;
  readonly isEsm: boolean;
  readonly tsconfig?: string;
  /** Absent when the stack has none. */
  readonly stackFile?: string;
  /** The stacks that have a file. */
  readonly stacks: readonly string[];
  readonly config: ConfigEntries;
}

const EXTENSIONS = ["yaml", "yml", "json"];
const PROJECT_FILES = EXTENSIONS.map((extension) => `Pulumi.${extension}`);
const SOURCES = ["js", "mjs", "cjs", "ts", "mts", "cts"];

/** `target` is a project's folder, its Pulumi.yaml, or a program file, which needs no project around it. */
export function readProject(target: string, requestedStack?: string): Project {
  if (!existsSync(target)) throw new ProjectError(`${target} does not exist.`);
  const given = realpathSync(target);
  const start = isFile(given) ? path.dirname(given) : given;
  const program = isFile(given) && !PROJECT_FILES.includes(path.basename(given)) ? given : undefined;
  const projectFile = findUp(start, PROJECT_FILES);
  if (!projectFile && !program) {
    throw new ProjectError(
      `There is no Pulumi.yaml in ${start} or above it. Give a project's folder or a program file.`,
    );
  }

  const settings = projectFile ? readSettings(projectFile) : undefined;
  const root = path.dirname(projectFile ?? given);
  const name = settings ? textOf(settings, "name") : path.basename(root);
  if (!name) throw new ProjectError(`${projectFile} has no "name".`);
  const { tsconfig } = runtimeOptions(settings);
  const main = path.resolve(root, textOf(settings, "main") ?? "");
  const entry = program ?? entryOf(main);

  const stackFiles = stackFilesIn(path.resolve(root, textOf(settings, "stackConfigDir") ?? ""));
  const stacks = [...stackFiles.keys()];
  // A full name is organization/project/stack.
  const stack = requestedStack?.split("/").at(-1) ?? (stacks.length === 1 ? stacks[0] : undefined) ?? "dev";
  const stackFile = stackFiles.get(stack);
  const stackEntries = stackFile ? stackConfig(readSettings(stackFile), name) : {};
  return {
    ...{ name, stack, root, entry, stackFile, stacks },
    folder: existsSync(main) && !isFile(main) ? main : path.dirname(entry),
    isEsm:
      /\.m[jt]s$/.test(entry) ||
      (!/\.c[jt]s$/.test(entry) && manifestOf(path.dirname(entry))?.values.type === "module"),
    tsconfig: typeof tsconfig === "string" ? path.resolve(root, tsconfig) : undefined,
    config: settings ? projectConfig(settings, name, stackEntries) : {},
  };
}

function textOf(settings: Settings | undefined, key: string): string | undefined {
  if (!settings || (settings.values[key] ?? null) === null) return undefined;
  const text = settings.typed[key];
  if (typeof text !== "string") throw new ProjectError(`"${key}" in ${settings.file} must be text.`);
  return text;
}

function runtimeOptions(settings: Settings | undefined): Values {
  if (!settings) return {};
  const { runtime } = settings.values;
  const { name, options } = isObject(runtime) ? runtime : { name: runtime, options: {} };
  if (name !== "nodejs" && name !== "bun") {
    const found = typeof name === "string" ? `has the runtime "${name}"` : 'has no "runtime"';
    throw new ProjectError(`${settings.file} ${found}. Only TypeScript and JavaScript projects (nodejs) can be run.`);
  }
  return isObject(options) ? options : {};
}

function manifestOf(folder: string): Settings | undefined {
  const file = findUp(folder, ["package.json"]);
  return file ? readSettings(file) : undefined;
}

/** `main` is a file or a folder. In a folder, package.json may name the entry. */
function entryOf(main: string): string {
  const manifestFile = path.join(main, "package.json");
  const manifest = !isFile(main) && isFile(manifestFile) ? readSettings(manifestFile).values : {};
  const exported = isObject(manifest.exports) ? manifest.exports["."] : manifest.exports;
  const named =
    (isObject(exported) ? (exported.default ?? exported.require ?? exported.import) : exported) ?? manifest.main;
  const stems = [...(typeof named === "string" ? [path.resolve(main, named)] : []), main];
  const entry = stems
    .flatMap((stem) => [
      stem,
      ...SOURCES.map((each) => path.join(stem, `index.${each}`)),
      ...SOURCES.map((each) => `${stem}.${each}`),
    ])
    .find(isFile);
  if (!entry) throw new ProjectError(`There is no program at ${main}. Add an index.ts, or set "main" in Pulumi.yaml.`);
  return entry;
}

function stackFilesIn(folder: string): Map<string, string> {
  const pattern = new RegExp(`^Pulumi\\.(.+)\\.(${EXTENSIONS.join("|")})$`);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return new Map(
    files.flatMap((file) => {
      const stack = pattern.exec(file)?.[1];
      return stack === undefined || stack.endsWith(".deploy") ? [] : [[stack, path.join(folder, file)]];
    }),
  );
}
