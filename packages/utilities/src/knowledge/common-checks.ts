/** Kinds of check that every provider has. */
import { check, type Check, type CheckInfo, type Problems } from "./checks";
import type { Graph, NodeOf } from "./graph";
import type { ResourceClass } from "./plain";

export interface Uniqueness<Class extends ResourceClass> {
  readonly of: Class;
  /** The input to point at. */
  readonly path: string;
  /** Where it is unique, to end the message, such as "in the load balancer". */
  readonly where: string;
  /** What identifies it among the resources of one provider. With an undefined part, it has no identity to share. */
  readonly identity: (node: NodeOf<Class>, graph: Graph) => readonly (string | number | undefined)[];
}

/** Finds a second resource with the identity of an earlier one. */
export function unique<Class extends ResourceClass>(
  info: CheckInfo,
  { of, path, where, identity }: Uniqueness<Class>,
): Check {
  const keyOf = (node: NodeOf<Class>, graph: Graph): string | undefined => {
    const parts = identity(node, graph);
    return parts.includes(undefined) ? undefined : JSON.stringify([node.provider, ...parts]);
  };
  return check({
    ...info,
    of,
    clash: true,
    find(node, graph) {
      const other = graph.earlier(node, keyOf);
      return other && { path, message: `${other.label} already has ${node.show(path)} ${where}.` };
    },
  });
}

/** Judges each element of a list apart, so that an unknown value in one hides nothing about the others. */
export function each<Item>(
  graph: Graph,
  items: readonly Item[] | undefined,
  judge: (item: Item, index: number) => Problems,
): Problems {
  return Array.from({ length: items?.length ?? 0 }, (_, index) =>
    graph.known(() => judge(items?.[index] as Item, index)),
  );
}

/** The places in a list whose key an earlier element has. */
export function repeats<Item>(
  graph: Graph,
  items: readonly Item[] | undefined,
  keyOf: (item: Item) => string | number | undefined,
): number[] {
  const seen = new Set<unknown>();
  return [...(items ?? []).keys()].filter((index) => {
    const key = graph.known(() => keyOf(items?.[index] as Item));
    return key !== undefined && seen.size === seen.add(key).size;
  });
}
