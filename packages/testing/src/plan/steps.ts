/** A plan as users get it. */
import type { Location } from "../program/sites";

export type Op = "same" | "create" | "update" | "replace" | "delete";

export interface PropertyChange {
  /** Such as `networks[0].port`. */
  readonly path: string;
  /** Absent where there is no value. A secret is `[secret]`, and what the cloud has yet to choose is `[unknown]`. */
  readonly before?: unknown;
  readonly after?: unknown;
  readonly replaces: boolean;
}

export interface PlanStep {
  readonly urn: string;
  /** `same` says only that no change is known: see `notCompared`. */
  readonly op: Op;
  readonly type: string;
  readonly name: string;
  /** The inputs that cause the step, or the option that does. For a replacement, only those that force it. */
  readonly properties: readonly string[];
  readonly changes: readonly PropertyChange[];
  /** Inputs that are encrypted, or that come from a lookup or another stack. They may or may not have changed. */
  readonly notCompared: readonly string[];
  /** The resource is deleted before its successor is created. */
  readonly deleteBeforeReplace?: true;
  /** The deleted or replaced resource stays in the cloud. */
  readonly retained?: true;
  /** An update that the plugin may turn into a replacement. */
  readonly mayReplace?: true;
  /** Pulumi previews it, since an input is not known yet, but skips it if that turns out as expected. */
  readonly tentative?: true;
  /** A creation that adopts the resource with this id. */
  readonly importId?: string;
  /** The URN in the state, where an alias led to it. */
  readonly formerUrn?: string;
  readonly location?: Location;
}
