import path from "node:path";
import { isObject, type Values } from "../engine/wire";
import type { RunOptions } from "../program/options";
import { isFile } from "../project/files";

type Mocks = Pick<RunOptions, "mocks" | "otherPackages" | "stackReferences">;

/** Reads a module or a JSON file. It exports the options by name, or as its default, or gives just a list of mocks. */
export async function readMocks(file: string): Promise<Mocks> {
  if (!isFile(file)) throw new Error(`The file of --mocks, ${file}, does not exist.`);
  const { createJiti } = await import("jiti");
  const jiti = createJiti(path.resolve(file), { fsCache: false, interopDefault: false, tryNative: false });
  const module = await jiti.import<Values>(path.resolve(file)).catch((cause: unknown) => {
    // A parser's message quotes the file, which may hold secrets.
    const isSyntax = cause instanceof Error && /^(SyntaxError|Error: ParseError)/.test(String(cause));
    throw new Error(`${file} cannot be loaded: ${isSyntax ? "it has a syntax error." : String(cause)}`);
  });
  const main = module.default ?? module;
  const { mocks, otherPackages, stackReferences } = {
    ...module,
    ...(Array.isArray(main) ? { mocks: main } : main),
  } as Values;

  const refuse = (reason: string): never => {
    throw new Error(`${file} ${reason}.`);
  };
  if ((mocks ?? otherPackages ?? stackReferences) === undefined)
    refuse("exports none of mocks, otherPackages and stackReferences");
  const isMock = (each: unknown): boolean => isObject(each) && typeof each.answer === "function";
  if (mocks !== undefined && !(Array.isArray(mocks) && mocks.every(isMock)))
    refuse("must give mocks as a list, made by mock() and fail()");
  if (otherPackages !== undefined && typeof otherPackages !== "function")
    refuse("must give otherPackages as a function");
  if (stackReferences !== undefined && !(isObject(stackReferences) && Object.values(stackReferences).every(isObject))) {
    refuse("must give stackReferences as each stack's outputs, by its name");
  }
  return { mocks, otherPackages, stackReferences } as Mocks;
}
