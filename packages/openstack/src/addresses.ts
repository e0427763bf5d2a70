/** IP addresses and ranges as numbers, so that spellings compare equal. */
import { Address4, Address6 } from "ip-address";

export type IpVersion = 4 | 6;

/** The addresses from `first` to `last`, both included. */
export interface Span {
  readonly version: IpVersion;
  readonly first: bigint;
  readonly last: bigint;
}

/** A range in CIDR notation. A single address is a block of one. */
export interface Block extends Span {
  readonly prefixLength: number;
  /** The address before the slash, which is not `first` when host bits are set. */
  readonly written: bigint;
}

export const bitsOf = (version: IpVersion): number => (version === 4 ? 32 : 128);

/** How many addresses a block has. */
export const sizeOf = (version: IpVersion, prefixLength: number): bigint =>
  1n << BigInt(bitsOf(version) - prefixLength);

/** The block of that length around an address. */
export function blockAt(version: IpVersion, written: bigint, prefixLength: number): Block {
  const size = sizeOf(version, prefixLength);
  const first = written - (written % size);
  return { version, first, last: first + size - 1n, prefixLength, written };
}

function read(text: string): Block | undefined {
  try {
    const address = text.includes(":") ? new Address6(text) : new Address4(text);
    return blockAt(address.v4 ? 4 : 6, address.bigInt(), address.subnetMask);
  } catch {
    return undefined;
  }
}

/** Many checks read one address, and parsing is most of their work. */
const parsed = new Map<string, Block | undefined>();
const mostRemembered = 100_000;

/** A range, or an address as a block of one. Undefined for any other text. */
export function parseBlock(text: string | undefined): Block | undefined {
  if (typeof text !== "string") return undefined;
  if (!parsed.has(text)) {
    if (parsed.size >= mostRemembered) parsed.clear();
    parsed.set(text, read(text));
  }
  return parsed.get(text);
}

/** Undefined for a range, too. */
export function parseAddress(text: string | undefined): Block | undefined {
  const block = parseBlock(text);
  return block && !text?.includes("/") ? block : undefined;
}

/** Undefined unless both ends are addresses of one version, in order. */
export function parseSpan(start: string | undefined, end: string | undefined): Span | undefined {
  const [from, to] = [parseAddress(start), parseAddress(end)];
  if (!from || from.version !== to?.version || from.first > to.first) return undefined;
  return { version: from.version, first: from.first, last: to.first };
}

/** In the spelling that Neutron stores. */
export const printAddress = (version: IpVersion, value: bigint): string =>
  (version === 4 ? Address4 : Address6).fromBigInt(value).correctForm();

/** In the spelling that Neutron stores for a subnet: without host bits. */
export const printBlock = ({ version, first, prefixLength }: Block): string =>
  `${printAddress(version, first)}/${prefixLength}`;

export const contains = (outer: Span, inner: Span): boolean =>
  outer.version === inner.version && outer.first <= inner.first && inner.last <= outer.last;

export const overlaps = (a: Span, b: Span): boolean =>
  a.version === b.version && a.first <= b.last && b.first <= a.last;

/** What Neutron lets a port have: all but the first address and, in IPv4, the last. Empty for the smallest blocks. */
export const hostsOf = ({ version, first, last }: Block): Span => ({
  version,
  first: first + 1n,
  last: version === 4 ? last - 1n : last,
});
