import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { decode } from "whatwg-encoding";
import { parseDocument } from "yaml";
import { isObject, type Values } from "../engine/wire";

/** A project that cannot be read or compiled. */
export class ProjectError extends Error {
  override readonly name = "ProjectError";
}

/** Far more than any stack's settings. */
const LARGEST_MEGABYTES = 10;

export interface Settings {
  readonly file: string;
  readonly values: Values;
  /** The same, with every scalar as it was typed: `1.10` and `007` are text to Pulumi, not numbers. */
  readonly typed: Values;
}

export function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The first of these files in a folder, or else in the nearest folder above it that has one. */
export function findUp(folder: string, names: readonly string[]): string | undefined {
  const found = names.map((name) => path.join(folder, name)).find(isFile);
  return found ?? (folder === path.dirname(folder) ? undefined : findUp(path.dirname(folder), names));
}

/** Reads YAML, and so JSON too. */
export function readSettings(file: string): Settings {
  if (statSync(file).size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new ProjectError(`${file} is larger than ${LARGEST_MEGABYTES} MB.`);
  }
  const text = decode(readFileSync(file), "UTF-8");
  const parse = (schema: "core" | "failsafe"): Values => {
    const document = parseDocument(text, { schema, merge: true, logLevel: "silent" });
    const [error] = document.errors;
    // The parser's own message quotes the line, which may hold a password.
    if (error) throw new ProjectError(`${file}:${error.linePos?.[0].line} is not valid YAML: ${inWords(error.code)}.`);
    let values: unknown;
    try {
      values = document.toJS() || {};
    } catch (cause) {
      throw new ProjectError(`${file} is not valid YAML: an alias has no anchor, or expands too far.`, { cause });
    }
    if (!isObject(values)) throw new ProjectError(`${file} must hold keys with their values.`);
    return values;
  };
  return { file, values: parse("core"), typed: parse("failsafe") };
}

function inWords(code: string): string {
  return code.toLowerCase().replaceAll("_", " ");
}
