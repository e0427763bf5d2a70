/** Ways to write one rule for several classes. */
import {
  append,
  check,
  type Check,
  type CheckInfo,
  type Graph,
  type Node,
  type NodeOf,
  type Problem,
  type Problems,
  type ResourceClass,
} from "@keelson/utilities";

/** How to get something from the resources of one class. */
export interface Reader<Result> {
  readonly of: ResourceClass;
  readonly read: (node: Node<unknown>, graph: Graph) => Result;
}

export const on = <Class extends ResourceClass, Result>(
  of: Class,
  read: (node: NodeOf<Class>, graph: Graph) => Result,
): Reader<Result> => ({ of, read }) as Reader<Result>;

/** What the readers find in the whole stack, in the order of declaration. A resource that is not known gives nothing. */
export function readAll<Item>(
  graph: Graph,
  readers: readonly Reader<readonly Item[] | undefined>[],
): [Node<unknown>, readonly Item[]][] {
  return readers
    .flatMap(({ of, read }) =>
      graph.all(of).map((node): [Node<unknown>, readonly Item[]] => [node, graph.known(() => read(node, graph)) ?? []]),
    )
    .sort(([a], [b]) => a.order - b.order);
}

export interface Rule extends Omit<CheckInfo, "severity"> {
  readonly clash?: true;
}

const checksOf =
  (severity: CheckInfo["severity"]) =>
  (rule: Rule, ...readers: Reader<Problems>[]): Check[] =>
    readers.map(({ of, read }) => check({ ...rule, severity, of, find: read }));

export const error = checksOf("error");
export const warning = checksOf("warning");

/** Something that a resource takes for itself. With no key, it takes nothing. */
export interface Claim {
  readonly path: string;
  readonly key: string | undefined;
}

/** The claim that the input at `path` makes, unless one of the key's parts is missing. */
export const claim = (path: string, ...parts: (string | number | bigint | undefined)[]): Claim => ({
  path,
  key: parts.includes(undefined) ? undefined : parts.join("\n"),
});

/** Names, and the ids that lookups return, mean the same only within one provider and region. */
export const placeOf = (node: Node<unknown>): string =>
  `${node.provider}\n${(node.assumed as { region?: string }).region ?? ""}`;

/** A rule that no two claims have one key. `taken` ends the message: "`Port "a"` already `has this address`." */
export function exclusive(
  { taken, ...rule }: Rule & { readonly taken: string },
  ...claimants: Reader<readonly Claim[] | undefined>[]
): Check[] {
  const latecomers = (graph: Graph): Map<Node<unknown>, Problem[]> => {
    const holders = new Map<string, { node: Node<unknown>; path: string }>();
    const problems = new Map<Node<unknown>, Problem[]>();
    for (const [node, claims] of readAll(graph, claimants)) {
      const place = claims.length > 0 && graph.known(() => placeOf(node));
      for (const { path, key } of claims) {
        if (!place || key === undefined) continue;
        const holder = holders.get(place + key);
        if (!holder) holders.set(place + key, { node, path });
        else {
          const message = `${holder.node === node ? holder.path : holder.node.label} already ${taken}.`;
          append(problems, node, { path, message });
        }
      }
    }
    return problems;
  };
  return error(rule, ...claimants.map(({ of }) => on(of, (node, graph) => graph.once(latecomers).get(node))));
}

/** Asking about more would make a check quadratic, and it only leads to advice. */
const mostAskedAbout = 32;

/** Whether it may start before all of the others, of which it needs one. */
export const racesWith = (node: Node<unknown>, others: readonly Node<unknown>[]): boolean =>
  others.length > 0 && others.length <= mostAskedAbout && !others.some((other) => node.waitsFor(other));
