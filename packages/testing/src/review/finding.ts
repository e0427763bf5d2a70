import type { Severity } from "@keelson/utilities";
import type { Location } from "../program/sites";
import type { Request } from "./subjects";

export interface Finding {
  /** The name by which the rule is waived, such as `openstack/subnet-overlap` or `nomad.AclToken.type:values`. */
  readonly rule: string;
  /** An error is certain: the cloud refuses it, or it never stops showing a change. A warning is advice. */
  readonly severity: "error" | "warning";
  /** The type token of the resource or function. */
  readonly type: string;
  /** A function has no name and no URN. */
  readonly name?: string;
  readonly urn?: string;
  /** The input, such as `firewallRules[0].action`. Empty where the finding is about the whole resource. */
  readonly path: string;
  /** The cause. */
  readonly message: string;
  /** What to do, where the message does not say. */
  readonly fix?: string;
  readonly location?: Location;
}

/** A finding before it is told where it is. */
export interface Fault {
  readonly about: Request;
  readonly rule: string;
  readonly severity: Severity;
  readonly path?: string;
  readonly message: string;
  readonly fix?: string;
  /** It may rest on a made-up value, and so is reported as a warning. */
  readonly isDoubtful?: boolean;
}

/** The top-level input in a fault's path. */
export function inputOf(path: string): string {
  return path.replace(/[.[].*/s, "");
}
