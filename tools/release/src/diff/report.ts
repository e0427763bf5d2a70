/** Changes as Markdown, which serves the terminal and the changelog alike, and as JSON. */
import { byKey, groupBy, upperFirst } from "@keelson/model";
import { type Bump, bumpOf, type Change, CLASSES, code } from "./change";

interface JsonChange {
  class: Change["class"];
  /** Such as `compute.Instance.networks.uuid`. */
  name: string;
  change: string;
  /** The resource that the change touches, when a stack is given. */
  urn?: string;
}

const MAX_INLINE_NAMES = 6;
const MAX_BRIEF_LINES = 25;

function nameOf({ entity, path }: Change): string {
  return [entity || "plugin", ...path].join(".");
}

function byClass<T extends Change>(changes: T[]): [heading: string, changes: T[]][] {
  return Object.entries(CLASSES)
    .map(([name, { heading }]): [string, T[]] => [heading, changes.filter((change) => change.class === name)])
    .filter(([, members]) => members.length > 0);
}

export function jsonReport(changes: (Change & { urn?: string })[]): { bump: Bump; changes: JsonChange[] } {
  const ordered = byClass(changes).flatMap(([, members]) => members);
  return {
    bump: bumpOf(changes),
    changes: ordered.map((each) => ({ class: each.class, name: nameOf(each), change: each.what, urn: each.urn })),
  };
}

/** A section for each class, in which a change made in many places is said once. `brief` counts a very long list. */
export function notes(changes: Change[], { brief = false } = {}): string {
  return byClass(changes)
    .map(([heading, members]) => {
      const items = groupBy(members, ({ what }) => what).map(([what, alike]) => item(what, alike, brief));
      return [`**${heading}**\n`, ...items].join("\n");
    })
    .join("\n\n");
}

function item(what: string, changes: Change[], brief: boolean): string {
  const names = changes.map((change) => code(nameOf(change))).join(", ");
  if (changes.length === 1) return `- ${names}: ${what}`;
  const head = `- ${upperFirst(what)}:`;
  if (changes.length <= MAX_INLINE_NAMES || changes.every(({ path }) => path.length === 0)) return `${head} ${names}`;

  const pathsOf = (members: Change[]): string =>
    members.map(({ path }) => (path.length > 0 ? code(path.join(".")) : "itself")).join(", ");
  const entities = byKey(groupBy(changes, ({ entity }) => entity));
  const lines = groupBy(entities, ([, members]) => pathsOf(members)).map(
    ([paths, alike]) => `  - ${alike.map(([entity]) => code(entity)).join(", ")}: ${paths}`,
  );
  if (!brief || lines.length <= MAX_BRIEF_LINES) return [head, ...lines].join("\n");
  return `${head} ${changes.length} places in ${entities.length} resources and functions. \`--json\` lists them all.`;
}

export function notesByResource(changes: (Change & { urn: string })[]): string {
  return groupBy(changes, ({ urn }) => urn)
    .map(([urn, members]) => {
      const lines = byClass(members).flatMap(([heading, alike]) =>
        alike.map((change) => `- ${heading}: ${code(nameOf(change))}: ${change.what}`),
      );
      return [`${code(urn)}\n`, ...lines].join("\n");
    })
    .join("\n\n");
}
