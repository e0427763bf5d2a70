/** What the probe, in the program's process, tells the process that started it. */
import type { Declaration } from "../../engine/records";

/** A line of JSON for each is written to this descriptor at once, so that none is lost when the process dies. */
export const NOTES_DESCRIPTOR = 3;

export interface Note {
  readonly started?: true;
  readonly secrets?: readonly string[];
  readonly suspects?: readonly string[];
  readonly declared?: readonly [urn: string, declaration: Declaration];
  readonly thrown?: Thrown;
  /** The text of a call of `pulumi.log.error`. */
  readonly logged?: string;
  /** The program has nothing left to do. It is stuck if it has not given its outputs. */
  readonly idle?: "done" | "stuck";
}

export interface Thrown {
  readonly name: string;
  readonly message: string;
  readonly stack: string;
}
