/** Works out subnets' ranges. A range depends only on the subnet's own name and options, so no other subnet moves it. */
import { createHash } from "node:crypto";
import { type Block, blockAt, overlaps, parseBlock, printBlock, sizeOf } from "../addresses";

export interface Carving {
  readonly name: string;
  readonly prefixLength: number;
  readonly index?: number;
}

/** The subnet's range, or what is wrong. */
export function carve(from: string, { name, prefixLength, index }: Carving): string | { problem: string } {
  const whole = parseBlock(from);
  if (!whole) return { problem: "The network's range is not in CIDR notation." };
  if (prefixLength < whole.prefixLength) {
    return {
      problem: `subnets.${name} is a /${prefixLength}, which does not fit in the network's /${whole.prefixLength}.`,
    };
  }
  const count = 1n << BigInt(prefixLength - whole.prefixLength);
  const place =
    index === undefined ? BigInt(`0x${createHash("sha256").update(name).digest("hex")}`) % count : BigInt(index);
  if (place >= count)
    return { problem: `subnets.${name}.index must be below ${count}, to fit in the network's range.` };
  return printBlock(blockAt(whole.version, whole.first + place * sizeOf(whole.version, prefixLength), prefixLength));
}

/** For ranges of one IP version, by their subnets' names. */
export function overlapsAmong(ranges: readonly (readonly [name: string, range: string])[]): string[] {
  const blocks = ranges.map(([name, range]) => ({ name, ...(parseBlock(range) as Block) }));
  blocks.sort((a, b) => Number(a.first - b.first));
  let widest: (typeof blocks)[number] | undefined;
  return blocks.flatMap((block) => {
    const other = widest && overlaps(widest, block) ? widest : undefined;
    if (!widest || block.last > widest.last) widest = block;
    return other
      ? `subnets.${other.name} and subnets.${block.name} overlap. Give the newer one another index or range.`
      : [];
  });
}
