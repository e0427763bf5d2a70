/** IP addresses and ranges as numbers, so that spellings compare equal. */
import { Address4, Address6 } from "ip-address";

/** @internal The addresses from `first` to `last`. A single address is a range of one. */
export interface Range {
  readonly family: "IPv4" | "IPv6";
  readonly first: bigint;
  readonly last: bigint;
}

/** @internal Undefined for text that is neither an address nor a CIDR range. */
export function parseRange(text: string | undefined): Range | undefined {
  const Address = text?.includes(":") ? Address6 : Address4;
  if (!text || !Address.isValid(text)) return undefined;
  const address = new Address(text);
  return {
    family: address.v4 ? "IPv4" : "IPv6",
    first: address.startAddress().bigInt(),
    last: address.endAddress().bigInt(),
  };
}

/** @internal */
export function printAddress(family: Range["family"], value: bigint): string {
  return (family === "IPv4" ? Address4 : Address6).fromBigInt(value).correctForm();
}

/** @internal */
export function overlap(one: Range, other: Range): boolean {
  return one.family === other.family && one.first <= other.last && other.first <= one.last;
}
