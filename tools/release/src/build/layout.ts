/** Where a provider's source files go in its published package, which is flat so that deep imports work as they did. */
import { readdirSync } from "node:fs";
import path from "node:path";
import { groupBy, InputError } from "@keelson/model";

/** `rootDirs` in tsconfig.base.json tells the compiler the same. */
export function publishedPath(source: string): string {
  return source.replace(/^generated\/((resources|invokes)\/)?/, "");
}

export function withoutExtension(file: string): string {
  return file.replace(/(\.d)?\.[jt]s$/, "");
}

/** Refuses two modules that users would import by one path, on any file system. */
export function refuseClashes(sources: string[]): void {
  const modules = [...new Set(sources.map(withoutExtension))];
  const importPath = (module: string): string => publishedPath(module).replace(/\/index$/, "");
  const clashes = groupBy(modules, (module) => importPath(module).toLowerCase())
    .filter(([, alike]) => alike.length > 1)
    .map(([name, alike]) => `${alike.map((each) => `src/${each}`).join(" and ")} would share the path ${name}.`);
  if (clashes.length > 0) throw new InputError([...clashes, "Rename the written module."].join("\n"));
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file));
}
