/** Hands out numbers and addresses that nothing else has. */
import { isIP } from "node:net";
import type { AddressRange } from "@keelson/utilities";
import { Address4, Address6 } from "ip-address";
import { below } from "./random";

/** Addresses are drawn from the start of a larger range. */
const LARGEST_POOL = 2n ** 32n;

export class Pools {
  private readonly used = new Map<string, Set<number>>();
  private readonly claims = new Map<string, number>();
  /** The addresses that the program gives or that are deployed, whatever their network. */
  private readonly taken = new Set<string>();
  private readonly spans = new Map<string, Span>();

  reserveAddressesIn(value: unknown): void {
    if (typeof value === "string" && isIP(value)) this.taken.add(value.toLowerCase());
    else if (typeof value === "object" && value) for (const item of Object.values(value)) this.reserveAddressesIn(item);
  }

  reserve(pool: string, place: number): number {
    this.usedOf(pool).add(place);
    return place;
  }

  /** The place depends on `owner` alone, unless another has it. In a pool that is full, it is shared. */
  claim(pool: string, size: number, owner: string, isFree: (place: number) => boolean = () => true): number {
    const key = `${owner} ${pool} ${size}`;
    const claimed = this.claims.get(key);
    if (claimed !== undefined) return claimed;
    const used = this.usedOf(pool);
    let place = below(owner, size);
    while (used.size < size && (used.has(place) || !isFree(place))) {
      used.add(place);
      place = (place + 1) % size;
    }
    this.claims.set(key, place);
    return this.reserve(pool, place);
  }

  address(pool: string, range: AddressRange, owner: string): string {
    const key = typeof range === "string" ? range : `${range.start}-${range.end}`;
    const { size, at } = this.spans.get(key) ?? spanOf(range);
    this.spans.set(key, { size, at });
    return at(this.claim(`${pool} ${key}`, size, owner, (place) => !this.taken.has(at(place))));
  }

  private usedOf(pool: string): Set<number> {
    const used = this.used.get(pool) ?? new Set();
    this.used.set(pool, used);
    return used;
  }
}

interface Span {
  readonly size: number;
  readonly at: (place: number) => string;
}

function spanOf(range: AddressRange): Span {
  const [start, end] = typeof range === "string" ? [range, range] : [range.start, range.end];
  const Address = start.includes(":") ? Address6 : Address4;
  let [first, last] = [new Address(start).startAddress().bigInt(), new Address(end).endAddress().bigInt()];
  // A range's first two addresses name it and its gateway, and its last is for broadcasts.
  if (typeof range === "string" && last - first >= 3n) [first, last] = [first + 2n, last - 1n];
  const size = last < first ? 1n : last - first + 1n;
  return {
    size: Number(size < LARGEST_POOL ? size : LARGEST_POOL),
    at: (place) => Address.fromBigInt(first + BigInt(place)).correctForm(),
  };
}
