/**
 * A stack as checks see it, whether it comes from a test or from a real preview.
 *
 * What is unknown is not judged: reading a value that a preview does not know, or that a test made up, abandons the
 * check of that one resource. A check is therefore written as if all were known.
 *
 * An id is always known, but opaque. Equal ids are the same thing. Different ids are different things only if both
 * belong to resources of the stack, since a lookup may find anything under a made-up id.
 */
import type { Descriptor } from "../descriptor";
import type { InputsOf, ResourceClass } from "./plain";

export interface Node<Inputs = Record<string, unknown>> {
  readonly urn: string;
  readonly descriptor: Descriptor;
  /** For messages, such as `networking.Subnet "lan"`. */
  readonly label: string;
  /** Its place in the order of declaration. Of two that clash, the later is reported. */
  readonly order: number;
  readonly id: string;
  /** Equal for resources of one provider. Two providers may or may not lead to the same cloud and account. */
  readonly provider: string;
  /** As the plugin gets them: with its defaults, numbers and booleans converted from text, and no empty strings. */
  readonly inputs: Inputs;
  /** The same, with made-up values readable. They are good only for telling that two values are the same one. */
  readonly assumed: Inputs;
  /** The top-level outputs that are text and known. Like `assumed`, they are good only for sameness. */
  readonly outputs: Readonly<Record<string, string | undefined>>;
  /** Whether the program sets the input at a path such as `networks[0].port`. A made-up value or an id counts as set. */
  has(path: string): boolean;
  /** A document, such as a jobspec, is readable although parts of it may be made up. This tells which are. */
  isGuess(text: string): boolean;
  /** The value at a path, or a part of it, quoted for a message. The only way to put one there: it keeps secrets out. */
  show(path: string, part?: string | number): string;
  /** The resources that a top-level input was worked out from. */
  sources(input: string): Node<unknown>[];
  /** Whether Pulumi finishes `other` before it starts this one. */
  waitsFor(other: Node<unknown>): boolean;
}

export type NodeOf<Class extends ResourceClass> = Node<InputsOf<Class>>;

/** The key or keys under which a resource is found. It must be a constant, because each function gets one index. */
export type KeyOf<Class extends ResourceClass> = (
  node: NodeOf<Class>,
  graph: Graph,
) => string | undefined | readonly (string | undefined)[];

/** Holds the resources that the stack manages. Of one that it reads or looks up, nothing is certain. */
export interface Graph {
  all<Class extends ResourceClass>(Class: Class): readonly NodeOf<Class>[];
  find<Class extends ResourceClass>(Class: Class, id: string | undefined): NodeOf<Class> | undefined;
  /** Those that are known to have the key, in order. */
  having<Class extends ResourceClass>(Class: Class, keyOf: KeyOf<Class>, key: string | undefined): NodeOf<Class>[];
  /** As `having`, but unknown if any key is. Use it to conclude that something is missing. */
  allHaving<Class extends ResourceClass>(Class: Class, keyOf: KeyOf<Class>, key: string | undefined): NodeOf<Class>[];
  /** The first resource of the same class that shares a key with this one, if it comes earlier. */
  earlier<Inputs>(
    node: Node<Inputs>,
    keyOf: (node: Node<Inputs>, graph: Graph) => ReturnType<KeyOf<ResourceClass>>,
  ): Node<Inputs> | undefined;
  /** Computes something about the whole stack once. `compute` must be a constant. */
  once<Result>(compute: (graph: Graph) => Result): Result;
  /** What `read` returns, or undefined if it meets an unknown value. */
  known<Result>(read: () => Result): Result | undefined;
}
