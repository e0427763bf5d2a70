/** Finds secret text in other text, in time proportional to both. */
export const HIDDEN = "[secret]";

/** Says how many characters of a text, from a position on, are secret. */
export interface Finder {
  lengthAt(text: string, at: number): number;
}

/** Secrets that touch or overlap become one mark, so that no part of either shows. */
export function redact(text: string, finders: readonly Finder[]): string {
  let result = "";
  let hiddenUpTo = -1;
  for (let at = 0; at < text.length; at++) {
    for (const finder of finders) {
      const length = finder.lengthAt(text, at);
      if (length === 0) continue;
      if (at > hiddenUpTo) result += text.slice(Math.max(hiddenUpTo, 0), at) + HIDDEN;
      hiddenUpTo = Math.max(hiddenUpTo, at + length);
    }
  }
  return result + text.slice(Math.max(hiddenUpTo, 0));
}

/** Anything shorter turns up by chance in every message. The Pulumi CLI draws the same line. */
const SHORTEST = 3;
const LONGEST_PIECE = 64;

/** Finds whole texts. A long one is kept in pieces, which bounds the work at each position. */
export class Wholes implements Finder {
  private readonly pieces = new Set<string>();
  private readonly lengthsByStart = new Map<string, number[]>();

  constructor(texts: Iterable<string>) {
    for (const text of texts) this.add(text);
  }

  private add(text: string): void {
    if (text.length < SHORTEST) return;
    const length = Math.min(text.length, LONGEST_PIECE);
    for (let at = 0; at < text.length; at += length) {
      const piece = text.slice(Math.min(at, text.length - length), at + length);
      const lengths = this.lengthsByStart.get(piece.slice(0, SHORTEST)) ?? [];
      if (!lengths.includes(length)) {
        this.lengthsByStart.set(
          piece.slice(0, SHORTEST),
          [...lengths, length].sort((a, b) => b - a),
        );
      }
      this.pieces.add(piece);
    }
  }

  lengthAt(text: string, at: number): number {
    const lengths = this.lengthsByStart.get(text.slice(at, at + SHORTEST));
    return lengths?.find((length) => at + length <= text.length && this.pieces.has(text.slice(at, at + length))) ?? 0;
  }
}

/** The least that `JSON.parse` quotes of its input. */
const EXCERPT = 10;

/** Finds any ten characters in a row of some texts, as a parser's message or a cut line would show them. */
export class Excerpts implements Finder {
  private readonly source: string;
  /** A hash table of positions in the source, counted from one. A Set of millions of strings would be too large. */
  private readonly table: Int32Array;

  constructor(texts: Iterable<string>) {
    this.source = [...texts].filter((text) => text.length >= EXCERPT).join("\0");
    this.table = new Int32Array(2 ** Math.ceil(Math.log2(2 * this.source.length + 2)));
    for (let at = 0; at + EXCERPT <= this.source.length; at++) this.table[this.slotOf(this.source, at)] = at + 1;
  }

  lengthAt(text: string, at: number): number {
    return at + EXCERPT <= text.length && this.table[this.slotOf(text, at)] ? EXCERPT : 0;
  }

  /** The slot that holds the excerpt, or else the free one where it belongs. */
  private slotOf(text: string, at: number): number {
    let hash = 0;
    for (let step = 0; step < EXCERPT; step++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at + step), 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= this.table.length - 1;
      const held = this.table[slot];
      if (!held || this.source.startsWith(text.slice(at, at + EXCERPT), held - 1)) return slot;
    }
  }
}
