/** Reads a Pulumi project's files, as the Pulumi CLI and its Node.js host do. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { split } from "shlex";
import { isObject } from "../engine/wire";
import { findUp, isFile, ProjectError, readSettings, type Settings } from "./files";

export interface Project {
  readonly name: string;
  readonly stack: string;
  /** The folder of Pulumi.yaml. */
  readonly root: string;
  /** The program's working directory. */
  readonly folder: string;
  /** A file, or `.` for the launcher to find one in the folder. */
  readonly entry: string;
  readonly runtime: Runtime;
  /** Absent for a program file with no project around it. */
  readonly settings?: Settings;
  /** Absent when the stack has no file. */
  readonly stackSettings?: Settings;
  /** The name that the stack's file has, or would have. */
  readonly stackFile: string;
  /** The stacks that have a file. */
  readonly stacks: readonly string[];
}

export interface Runtime {
  readonly typescript: boolean;
  readonly tsconfig?: string;
  readonly nodeargs: readonly string[];
}

/** In the order in which the CLI looks for them. */
const PROJECT_FILES = ["Pulumi.json", "Pulumi.yaml", "Pulumi.yml"];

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

  const settings = projectFile ? readSettings(projectFile, "rfc3339") : undefined;
  const root = path.dirname(projectFile ?? given);
  const name = settings ? textOf(settings, "name") : path.basename(root);
  if (!name) throw new ProjectError(`${projectFile} has no "name".`);
  const runtime = settings ? runtimeOf(settings) : { typescript: true, nodeargs: [] };
  const main = path.resolve(root, textOf(settings, "main") ?? "");
  if (!existsSync(main)) throw new ProjectError(`There is no program at ${main}, the "main" of ${projectFile}.`);
  const folder = isFile(main) ? path.dirname(main) : main;

  const stackFolder = path.resolve(root, stackFolderOf(settings));
  const extension = path.extname(projectFile ?? "Pulumi.yaml");
  const stacks = stacksIn(stackFolder, extension);
  // A full name is organization/project/stack.
  const stack = requestedStack?.split("/").at(-1) ?? (stacks.length === 1 ? stacks[0] : undefined) ?? "dev";
  const stackFile = `Pulumi.${stack}${extension}`;
  return {
    ...{ name, stack, root, folder, runtime, settings, stackFile, stacks },
    entry: program ?? (isFile(main) ? main : "."),
    stackSettings: stacks.includes(stack) ? readSettings(path.join(stackFolder, stackFile), "go") : undefined,
  };
}

function textOf(settings: Settings | undefined, key: string): string | undefined {
  const text = settings?.values[key] ?? undefined;
  if (text === undefined || typeof text === "string") return text;
  throw new ProjectError(`"${key}" in ${settings?.file} must be text.`);
}

function runtimeOf({ file, values }: Settings): Runtime {
  const { name, options } = isObject(values.runtime) ? values.runtime : { name: values.runtime, options: {} };
  // Bun compiles TypeScript itself, and takes no options. Node stands in for it.
  if (name === "bun") return { typescript: true, nodeargs: [] };
  if (name !== "nodejs") {
    const found = typeof name === "string" ? `has the runtime "${name}"` : 'has no "runtime"';
    throw new ProjectError(`${file} ${found}. Only TypeScript and JavaScript projects (nodejs) can be run.`);
  }
  const { typescript = true, tsconfig = "", nodeargs = "" } = isObject(options) ? options : {};
  const refuse = (option: string, needed: string): ProjectError =>
    new ProjectError(`The runtime option "${option}" in ${file} must be ${needed}.`);
  if (typeof typescript !== "boolean") throw refuse("typescript", "true or false");
  if (typeof tsconfig !== "string") throw refuse("tsconfig", "text");
  if (typeof nodeargs !== "string") throw refuse("nodeargs", "text");
  try {
    return { typescript, tsconfig: tsconfig || undefined, nodeargs: split(nodeargs) };
  } catch {
    throw refuse("nodeargs", "text whose quotes are closed");
  }
}

/** `config` as text is the old spelling of `stackConfigDir`. */
function stackFolderOf(settings: Settings | undefined): string {
  const [old, current] = [settings?.values.config, textOf(settings, "stackConfigDir")];
  if (typeof old !== "string") return current ?? "";
  if (current === undefined) return old;
  throw new ProjectError(`${settings?.file} names the stacks' folder in both "config" and "stackConfigDir".`);
}

/** A stack's file has the extension of the project's. */
function stacksIn(folder: string, extension: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const names = files.filter((file) => path.extname(file) === extension).map((file) => path.parse(file).name);
  return names.flatMap((name) => /^Pulumi\.(.+)(?<!\.deploy)$/.exec(name)?.[1] ?? []);
}
