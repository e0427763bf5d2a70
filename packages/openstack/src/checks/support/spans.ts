import { append } from "@keelson/utilities";
import type { Span } from "../../addresses";

export interface Entry<Owner> {
  readonly span: Span;
  readonly owner: Owner;
}

const compare = (a: Span, b: Span): number => a.version - b.version || Number(a.first - b.first);

/** Ranges of addresses, sorted so that finding one takes a binary search. */
export class SpanIndex<Owner> {
  /** For an owner whose range overlaps that of one given before it, that other owner. */
  readonly overlapped = new Map<Owner, Owner>();
  /** Each range, with the one that reaches furthest of those that start no later. */
  private readonly sorted: { span: Span; furthest: Entry<Owner> }[] = [];

  constructor(entries: readonly Entry<Owner>[]) {
    const ranked = entries.map((entry, rank) => ({ ...entry, rank })).sort((a, b) => compare(a.span, b.span));
    let furthest: (typeof ranked)[number] | undefined;
    for (const entry of ranked) {
      if (furthest?.span.version !== entry.span.version) furthest = entry;
      else if (entry.span.first <= furthest.span.last) {
        const [earlier, later] = entry.rank < furthest.rank ? [entry, furthest] : [furthest, entry];
        if (earlier.owner !== later.owner) this.overlapped.set(later.owner, earlier.owner);
      }
      if (entry.span.last > furthest.span.last) furthest = entry;
      this.sorted.push({ span: entry.span, furthest });
    }
  }

  /** The owner of a range that holds all of this one. */
  holding(span: Span): Owner | undefined {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(this.sorted[middle]!.span, span) <= 0) low = middle + 1;
      else high = middle;
    }
    const found = this.sorted[low - 1]?.furthest;
    return found?.span.version === span.version && found.span.last >= span.last ? found.owner : undefined;
  }
}

/** An index for each group, such as the subnets of each network. */
export function indexByGroup<Owner>(
  entries: readonly (Entry<Owner> & { group: string })[],
): Map<string, SpanIndex<Owner>> {
  const groups = new Map<string, Entry<Owner>[]>();
  for (const entry of entries) append(groups, entry.group, entry);
  return new Map([...groups].map(([group, members]) => [group, new SpanIndex(members)]));
}
