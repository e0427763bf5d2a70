import type { Answer, Mock } from "../engine/mocks";
import type { Stack } from "../stack/stack";
import type { Values } from "../engine/wire";

export interface RunOptions {
  /** Defaults to the name in Pulumi.yaml, or else `project`. */
  readonly project?: string;
  /** Defaults to the project's only stack, or else `dev`. A project's `Pulumi.<stack>.yaml` is read. */
  readonly stack?: string;
  /** Defaults to `organization`. */
  readonly organization?: string;
  /** Leaves the ids and computed outputs of new resources unknown, as `pulumi preview` does. */
  readonly preview?: boolean;
  /** A key without a namespace belongs to the project. A value that is not a string is passed as JSON. */
  readonly config?: Readonly<Values>;
  readonly secretConfig?: Readonly<Values>;
  /** The outputs of other stacks, by the name that a `StackReference` uses. Any may be a `pulumi.secret()`. */
  readonly stackReferences?: Readonly<Record<string, Values>>;
  /** Made by `mock()` and `fail()`. Where several set the same output, the last wins. */
  readonly mocks?: readonly Mock[];
  /** Gives outputs to the resources and functions of packages that are not Keelson's. */
  readonly otherPackages?: Extract<Answer<Values, Values>, (request: never) => unknown>;
  /**
   * What is deployed already: the path of a file from `pulumi stack export`, its parsed content, or the stack of an
   * earlier run. Resources that exist keep their ids and outputs, and the stack gets `steps`.
   */
  readonly from?: string | URL | Stack<unknown> | { readonly version: number; readonly deployment: unknown };
  /** Rules not to apply, by the name that their findings give. `RULE@NAME` waives one for one logical name. */
  readonly waive?: readonly string[];
  /** The least severity that fails the run. Defaults to `error`: warnings are then only printed. */
  readonly failOn?: "error" | "warning";
  /** Returns the stack even if it has findings. */
  readonly allowFindings?: boolean;
  /** How long the program may take, in milliseconds. Defaults to a minute. */
  readonly timeout?: number;
}

export const DEFAULT_TIMEOUT = 60_000;
