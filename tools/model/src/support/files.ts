import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { reading } from "./errors";

/** The whole content of a folder: text by relative path. */
export type Files = Map<string, string>;

/** The largest provider's schema is 3 MB. */
const MAX_FILE_MEGABYTES = 200;

export function readText(file: string): string {
  return reading(file, () => {
    if (statSync(file).size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`is over ${MAX_FILE_MEGABYTES} MB`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  });
}

export function readJson(file: string): unknown {
  const text = readText(file);
  return reading(file, (): unknown => JSON.parse(text));
}

export function readFolder(folder: string, pattern = "**"): Files {
  const names = globSync(pattern, { cwd: folder }).sort();
  return new Map(names.map((name) => [name, readText(path.join(folder, name))]));
}

/** The files that `writeFolder` would add, change or remove. */
export function staleFiles(folder: string, wanted: Files): string[] {
  const present = readFolder(folder);
  return [...new Set([...wanted.keys(), ...present.keys()])].filter((name) => wanted.get(name) !== present.get(name));
}

/** Makes `folder` hold exactly `wanted`, touching only what differs. */
export function writeFolder(folder: string, wanted: Files): void {
  for (const name of staleFiles(folder, wanted)) {
    const file = path.join(folder, name);
    const text = wanted.get(name);
    if (text === undefined) {
      rmSync(file);
    } else {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }
}
