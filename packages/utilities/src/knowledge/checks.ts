/** What a provider package's `checks` module exports. */
import type { Descriptor } from "../descriptor";
import type { Graph, Node, NodeOf } from "./graph";
import type { ResourceClass } from "./plain";

/** An error is certain: the cloud refuses it, or it never stops showing a change. A warning is advice. */
export type Severity = "error" | "warning";

export interface Problem {
  /** The input to point at, such as `allocationPools[0].start`. */
  readonly path?: string;
  /** The cause, as a sentence. */
  readonly message: string;
  /** In place of the check's own, where more can be said. */
  readonly fix?: string;
}

/** Anything falsy is no problem, so a check can end in `isWrong && { message }`. */
export type Problems = Problem | false | undefined | null | "" | 0 | readonly Problems[];

export interface CheckInfo {
  /** Stable, since users waive by it: `plugin/kebab-case-mistake`, such as `openstack/subnet-overlap`. */
  readonly rule: string;
  readonly severity: Severity;
  /** The rule, as one sentence that holds in a good stack. */
  readonly summary: string;
  readonly fix: string;
  /** The project, file and function that the rule rests on. */
  readonly source: string;
}

/** Judges one resource, alone or among the others. Several checks may share a rule, each for its own class. */
export interface Check<Class extends ResourceClass = ResourceClass> extends CheckInfo {
  readonly of: Class;
  /** It finds two things that cannot exist at once, so it also applies to a new resource beside the one it succeeds. */
  readonly clash?: true;
  find(node: NodeOf<Class>, graph: Graph): Problems;
}

export interface Change<Inputs> {
  readonly op: "update" | "replace" | "delete";
  /** As deployed. An input that was left to the cloud has the value that the cloud chose. */
  readonly before: Node<Inputs>;
  /** Absent for a deletion. */
  readonly after?: Node<Inputs>;
  /** The top-level inputs that are known to change. */
  readonly changed: readonly string[];
}

export interface Plan {
  readonly before: Graph;
  readonly after: Graph;
  /** What happens to a resource of either graph. */
  opOf(node: Node<unknown>): "same" | "create" | Change<unknown>["op"];
  /** The top-level inputs that are known to change. */
  changed(node: Node<unknown>): readonly string[];
  /** The same resource in `after`, unless it is deleted. */
  successor<Inputs>(node: Node<Inputs>): Node<Inputs> | undefined;
  /** Whether it is deleted before its replacement is created. */
  deletesFirst(node: Node<unknown>): boolean;
}

/** Judges what a plan does to one resource. It is not asked about a deletion that leaves the resource in the cloud. */
export interface ChangeCheck<Class extends ResourceClass = ResourceClass> extends CheckInfo {
  readonly of: Class;
  find(change: Change<NodeOf<Class>["inputs"]>, plan: Plan): Problems;
}

/** How the plugin compares an input, where its descriptor cannot say. */
export interface Comparison<Class extends ResourceClass = ResourceClass> {
  readonly of: Class;
  /** A top-level input. Asked only when its two values differ. Undefined leaves it to the descriptor. */
  readonly input: string;
  effect(before: NodeOf<Class>["inputs"], after: NodeOf<Class>["inputs"]): "same" | "update" | "replace" | undefined;
}

export interface Checks {
  readonly stack: readonly Check[];
  readonly changes: readonly ChangeCheck[];
  readonly comparisons: readonly Comparison[];
  /** Whether the plugin deletes before it replaces. Where this is undefined, it does if the program fixes the name. */
  readonly deletesFirst?: (descriptor: Descriptor) => boolean | undefined;
}

/** These three only infer the class, so that `find` is typed. */
export const check = <Class extends ResourceClass>(definition: Check<Class>): Check => definition;
export const changeCheck = <Class extends ResourceClass>(definition: ChangeCheck<Class>): ChangeCheck => definition;
export const comparison = <Class extends ResourceClass>(definition: Comparison<Class>): Comparison => definition;
