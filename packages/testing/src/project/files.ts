import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { decode } from "whatwg-encoding";
import { isPair, isScalar, LineCounter, type Node, parseDocument, type Scalar, visit } from "yaml";
import { isObject, type Values } from "../engine/wire";
import type { Location } from "../program/sites";
import { configText, type TimeForm, unquoted } from "./scalars";

/** A project that Pulumi would refuse to run. */
export class ProjectError extends Error {
  override readonly name = "ProjectError";
}

/** Far more than any stack's settings. */
const LARGEST_MEGABYTES = 10;

export interface Settings {
  readonly file: string;
  readonly values: Values;
  /** By the keys under `config`, as they are written. */
  readonly config: ReadonlyMap<string, { readonly location: Location; readonly altered: Altered[] }>;
}

/** A value without quotes that reaches the program as other text. */
export interface Altered {
  readonly written: string;
  readonly read: string;
  readonly location: Location;
}

export function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The first of these files in a folder, or else in the nearest folder above it that has one. */
export function findUp(folder: string, names: readonly string[]): string | undefined {
  const found = names.map((name) => path.join(folder, name)).find(isFile);
  return found ?? (folder === path.dirname(folder) ? undefined : findUp(path.dirname(folder), names));
}

/** Reads YAML, and so JSON too, to the values that the Pulumi CLI gets. */
export function readSettings(file: string, timeForm: TimeForm): Settings {
  if (statSync(file).size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new ProjectError(`${file} is larger than ${LARGEST_MEGABYTES} MB.`);
  }
  const lineCounter = new LineCounter();
  // The parser's own search for duplicate keys takes quadratic time.
  const options = { schema: "failsafe", merge: true, uniqueKeys: false, logLevel: "silent", lineCounter } as const;
  const document = parseDocument(decode(readFileSync(file), "UTF-8"), options);
  const locate = (node: Node): Location => ({ file, line: lineCounter.linePos(node.range?.[0] ?? 0).line });
  // The parser's own message quotes the line, which may hold a password.
  const invalid = (line: number | undefined, cause: string): ProjectError =>
    new ProjectError(`${file}:${line} is not valid YAML: ${cause.toLowerCase().replaceAll("_", " ")}.`);
  const [error] = document.errors;
  if (error) throw invalid(error.linePos?.[0].line, error.code);

  const config = new Map<string, { location: Location; altered: Altered[] }>();
  visit(document, {
    Map(_key, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) throw invalid(locate(key).line, "duplicate key");
        seen.add(key.value);
      }
    },
    Scalar(role, node, ancestors) {
      const written = node.value;
      if (typeof written !== "string") return;
      const isText = node.tag ? node.tag.endsWith(":str") : node.type !== "PLAIN";
      const value = isText ? written : unquoted(written, timeForm);
      node.value = role === "key" ? String(value) : value;

      const [section, key] = ancestors.filter(isPair).map((pair) => pair.key as Scalar);
      if (section?.value !== "config" || !key) return;
      if (node === key) config.set(String(value), { location: locate(node), altered: [] });
      if (Number.isNaN(value)) throw new ProjectError(`${file}:${locate(node).line}: Put ${written} in quotes.`);
      const read = value === null || typeof value === "boolean" ? written : configText(value);
      if (read !== written) config.get(String(key.value))?.altered.push({ written, read, location: locate(node) });
    },
  });

  let values: unknown;
  try {
    values = document.toJS() ?? {};
    // An alias inside its own anchor makes a value without end.
    configText(values);
  } catch (cause) {
    throw new ProjectError(`${file} is not valid YAML: an alias has no anchor, or expands too far.`, { cause });
  }
  if (!isObject(values)) throw new ProjectError(`${file} must hold keys with their values.`);
  return { file, values, config };
}
