/** Finds a deletion and a creation that are one resource under two names. */
import { append } from "@keelson/utilities";
import { parseUrn } from "../engine/urn";
import { mapValues, reveal } from "../engine/wire";
import type { Subject } from "../review/subjects";
import type { Decision, Declared } from "./decision";
import { differences } from "./difference";
import type { Deployed } from "./state";

/** How many deletions are tried for one creation, which keeps a mass rename linear. */
const CANDIDATES = 20;

/** The deployed resource that each new one seems to be, by the new URN. */
export function renamesOf(decisions: readonly Decision[]): Map<string, Deployed> {
  const deleted = decisions.flatMap(({ op, old }) => (op === "delete" && old && !old.pending ? old : [])).reverse();
  const created = decisions.flatMap(({ op, next }) => (op === "create" && next && !next.options.importId ? next : []));
  const renames = new Map<string, Deployed>();
  const taken = new Set<Deployed>();
  const fresh = new Set(created.map(({ urn }) => urn));

  // The surest signs go first: the same name under another parent, then the same inputs, then just the same type.
  const signs = [({ name }: Named) => name, literalsOf, () => ""];
  for (const sign of signs) {
    const groups = new Map<string, Deployed[]>();
    for (const old of deleted.toReversed()) if (!taken.has(old)) append(groups, `${old.type} ${sign(old)}`, old);
    for (const next of created.filter(({ urn }) => !renames.has(urn))) {
      const group = groups.get(`${next.type} ${sign(next)}`) ?? [];
      if (sign === signs.at(-1) && group.length > 1) continue;
      const place = group.findLastIndex((old, at) => at >= group.length - CANDIDATES && couldBecome(old, next, fresh));
      for (const old of place < 0 ? [] : group.splice(place, 1)) {
        renames.set(next.urn, old);
        taken.add(old);
      }
    }
  }
  return renames;
}

type Named = Pick<Subject, "name" | "inputs" | "propertyDependencies">;

function literalsOf({ inputs, propertyDependencies }: Named): string {
  return JSON.stringify(
    reveal(mapValues(inputs, (value, key) => (propertyDependencies?.[key]?.length ? null : value))),
  );
}

/** An alias helps only if the resource would then not be replaced. What comes from another new one may be renamed too. */
function couldBecome(old: Deployed, next: Declared, fresh: ReadonlySet<string>): boolean {
  const isOpen = (key: unknown): boolean =>
    Boolean(next.propertyDependencies[String(key)]?.some((urn) => fresh.has(urn)));
  const sides = { input: old.inputs, output: old.outputs, next: next.inputs };
  const found = differences(sides, next.descriptor, () => false).filter(({ path }) => !isOpen(path[0]));
  return !found.some(
    ({ effect }) => effect === "replace" || (!next.descriptor && next.kind === "custom" && effect !== "unknown"),
  );
}

export function aliasFor(old: Deployed, next: Declared): string {
  const hasMoved = parseUrn(old.urn).lineage !== next.lineage;
  return `aliases: [${hasMoved ? JSON.stringify(old.urn) : `{ name: ${JSON.stringify(old.name)} }`}]`;
}
