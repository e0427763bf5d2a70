/** Finds the user's file and line in a stack trace. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export interface Location {
  readonly file: string;
  readonly line: number;
}

/** V8 formats the frames only when `stack` is read, so a site costs little until it is located. */
export interface Site {
  readonly stack?: string;
}

const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?$/;

/** The frames that are in the user's own files, innermost first. */
export function userFrames({ stack = "" }: Site): Location[] {
  return stack.split("\n").flatMap((frame) => {
    const [, name = "", line] = FRAME.exec(frame) ?? [];
    const file = name.startsWith("file:") ? fileURLToPath(name) : name;
    return path.isAbsolute(file) && !isLibrary(path.dirname(file)) ? [{ file, line: Number(line) }] : [];
  });
}

const libraries = new Map<string, boolean>();

function isLibrary(folder: string): boolean {
  const known = libraries.get(folder) ?? (folder.split(path.sep).includes("node_modules") || isLinkedLibrary(folder));
  libraries.set(folder, known);
  return known;
}

/** A linked package is outside node_modules, so it is known by its manifest. */
function isLinkedLibrary(folder: string): boolean {
  const file = path.join(folder, "package.json");
  if (!existsSync(file)) return folder !== path.dirname(folder) && isLibrary(path.dirname(folder));
  return /"name":\s*"@keelson\//.test(readFileSync(file, "utf8")) && path.basename(folder) === "dist";
}
