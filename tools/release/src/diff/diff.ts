import { buildModel, importSchema, InputError, type Model, readJson } from "@keelson/model";
import { bumpOf } from "./change";
import { compare } from "./compare";
import { jsonReport, notes, notesByResource } from "./report";
import { changesTouching, readStack } from "./stack";

export interface DiffOptions {
  json?: boolean;
  /** The file of a stack export. */
  stack?: string;
}

const STACK_LIMITS =
  "A stack records neither function calls nor which outputs a program reads: compile the program to check those.";

/** A schema's model with no overlay and no version, so that only the schema's own facts can differ. */
export function modelOfSchema(document: unknown, source: string): Model {
  return buildModel(importSchema(document, "0.0.0", source));
}

/** The report on two schema files. */
export function diff(oldFile: string, newFile: string, { json, stack }: DiffOptions = {}): string {
  const before = modelOfSchema(readJson(oldFile), oldFile);
  const after = modelOfSchema(readJson(newFile), newFile);
  if (before.plugin.name !== after.plugin.name) {
    throw new InputError(`${oldFile} is a schema of ${before.plugin.name}, but ${newFile} of ${after.plugin.name}`);
  }
  const all = compare(before, after);
  const touching = stack === undefined ? undefined : changesTouching(readStack(stack), before, all);
  const changes = touching ?? all;
  if (json) return JSON.stringify(jsonReport(changes), undefined, 2);

  const sections = touching
    ? [notesByResource(touching) || "No change touches this stack.", STACK_LIMITS]
    : [notes(all, { brief: true }) || "Nothing that programs use has changed."];
  return [`Bump: ${bumpOf(changes)}`, ...sections].join("\n\n");
}
