/** Finds the user's file and line in a stack trace. */
import { existsSync, readFileSync } from "node:fs";
import type { SourceMap } from "node:module";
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

/** The source maps of compiled programs, by the name that their frames carry. */
export const compiledPrograms = new Map<string, Pick<SourceMap, "findEntry">>();

const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):(\d+)\)?$/;

export function captureSite(): Site {
  const site = {};
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 20;
  Error.captureStackTrace(site);
  Error.stackTraceLimit = limit;
  return site;
}

/** The frames that are in the user's own files, innermost first. */
export function userFrames({ stack = "" }: Site): Location[] {
  return stack.split("\n").flatMap((frame) => {
    const [, name = "", line, column] = FRAME.exec(frame) ?? [];
    const file = name.startsWith("file:") ? fileURLToPath(name) : name;
    const map = compiledPrograms.get(file);
    if (!map) return path.isAbsolute(file) && !isLibrary(path.dirname(file)) ? [{ file, line: Number(line) }] : [];
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    return "originalSource" in entry ? [{ file: entry.originalSource, line: entry.originalLine + 1 }] : [];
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
