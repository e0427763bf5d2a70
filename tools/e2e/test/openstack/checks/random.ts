import { createHash } from "node:crypto";

/** Choices that follow from a seed. */
export class Random {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return createHash("sha256").update(`${this.seed} ${this.drawn++}`).digest().readUInt32BE() % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** The value, half of the time. */
  maybe<Value>(value: Value): Value | undefined {
    return this.below(2) === 0 ? value : undefined;
  }
}
