/** What the differ finds, and the version bump that follows from it. */

/** In rising order. */
export const BUMPS = ["none", "patch", "minor", "major"] as const;
export type Bump = (typeof BUMPS)[number];

/** In the order of a report. */
export const CLASSES = {
  breaking: { bump: "major", heading: "Breaks compilation" },
  risky: { bump: "major", heading: "Risky to a deployment" },
  deprecated: { bump: "minor", heading: "Deprecated" },
  new: { bump: "minor", heading: "New" },
  other: { bump: "patch", heading: "Other" },
} satisfies Record<string, { bump: Bump; heading: string }>;

/**
 * Which deployed resources a change to their type concerns: all or none of them, those that set the input, those that
 * leave it unset, or those that hold a value for the property on either side.
 */
export type Reach = "all" | "none" | "set" | "unset" | "held";

export interface Finding {
  class: keyof typeof CLASSES;
  /** A phrase that can follow one name or head a list of them, such as `removed`. */
  what: string;
  reach: Reach;
  /** The change concerns only resources whose state has this type token. */
  token?: string;
}

export interface Change extends Finding {
  /** As users of the old version type it, such as `compute.Instance`. Empty for the plugin as a whole. */
  entity: string;
  path: readonly string[];
}

export function highest(bumps: Bump[]): Bump {
  return BUMPS.findLast((bump) => bumps.includes(bump)) ?? "none";
}

export function bumpOf(changes: Change[]): Bump {
  return highest(changes.map((change) => CLASSES[change.class].bump));
}

/** A Markdown code span, which text from a schema cannot leave. */
export function code(text: string): string {
  return `\`${text.replace(/[`\p{Cc}]/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\``;
}
