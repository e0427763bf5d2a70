import type { Values } from "../engine/wire";

/** The key of who finds a thing by its values: the provider that made it, or the one request that made it up. */
export const FINDER = Symbol("finder");

export type State = Values & { readonly id: string; readonly [FINDER]?: string };

/** The things of one kind that the made-up cloud holds. */
export class Inventory {
  private readonly byId = new Map<string, State>();
  /** For each output that has been asked about, the ids that have had a value. */
  private readonly indexes = new Map<string, Map<unknown, Set<string>>>();

  put(state: State): void {
    this.byId.set(state.id, state);
    for (const [output, index] of this.indexes) enter(index, state[output], state.id);
  }

  get(id: string | undefined): State | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** By id, so that the order does not depend on that of the requests. */
  where(output: string, value: unknown): State[] {
    let index = this.indexes.get(output);
    if (!index) {
      this.indexes.set(output, (index = new Map<unknown, Set<string>>()));
      for (const state of this.byId.values()) enter(index, state[output], state.id);
    }
    const ids = [...(index.get(value) ?? [])].sort();
    return ids.flatMap((id) => this.byId.get(id) ?? []).filter((state) => state[output] === value);
  }
}

function enter(index: Map<unknown, Set<string>>, value: unknown, id: string): void {
  index.set(value, (index.get(value) ?? new Set<string>()).add(id));
}
