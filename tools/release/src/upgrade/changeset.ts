import { createHash } from "node:crypto";
import type { Model } from "@keelson/model";
import type { Plugin } from "@keelson/utilities";
import { type Bump, bumpOf } from "../diff/change";
import { compare } from "../diff/compare";
import { notes } from "../diff/report";

export interface Changeset {
  /** Within the workspace. */
  file: string;
  bump: Bump;
  text: string;
}

/** The changeset of a move from one model to another, unless they are the same. A new package has no `before`. */
export function changesetOf(packageName: string, before: Model | undefined, after: Model): Changeset | undefined {
  const { name, version } = after.plugin;
  if (!before)
    return changeset(packageName, after.plugin, "minor", `First release, for the ${name} plugin ${version}.`);
  const changes = compare(before, after);
  if (changes.length === 0) return undefined;
  const headline = `Targets the ${name} plugin ${version}`;
  const previous = before.plugin.version;
  const summary = previous === version ? `${headline}, as before.` : `${headline} instead of ${previous}.`;
  // The summary gives the version.
  const details = notes(compare({ ...before, plugin: { ...before.plugin, version } }, after));
  return changeset(packageName, after.plugin, bumpOf(changes), [summary, details].filter(Boolean).join("\n\n"));
}

function changeset(packageName: string, { name, version }: Plugin, bump: Bump, body: string): Changeset {
  const text = `---\n${JSON.stringify(packageName)}: ${bump}\n---\n\n${body}\n`;
  // Named by its content, so that a rerun neither adds a duplicate nor overwrites other notes.
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 6);
  return { file: `.changeset/${name}-${version}-${digest}.md`, bump, text };
}
