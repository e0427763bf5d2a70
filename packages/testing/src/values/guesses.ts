const WORD = /[a-z0-9]+/g;
const HEX_MARK = /(?=([0-9a-f]{7}))/g;

/** Remembers made-up text, and knows it again inside what a program builds from it. */
export class Guesses {
  private readonly texts = new Set<string>();
  /** The lengths of the texts that start with a word, for those that are distinctive enough to search for. */
  private readonly lengths = new Map<string, Set<number>>();
  /** The starts of random digits, which are found again even when a program cuts or joins them. */
  private readonly marks = new Set<string>();

  add(text: string): void {
    const lower = text.toLowerCase();
    if (lower) this.texts.add(lower);
    // A plain word, such as a status, may be in other text by chance.
    const first = /^[a-z0-9]+/.exec(lower)?.[0];
    if (!first || lower.length < 5 || !/\d/.test(lower)) return;
    this.lengths.set(first, (this.lengths.get(first) ?? new Set<number>()).add(lower.length));
  }

  addRandom(text: string): void {
    if (/^[0-9a-f]{7}/.test(text)) this.marks.add(text.slice(0, 7));
    else if (text.length >= 5) this.add(text);
  }

  foundIn(text: string): boolean {
    const lower = text.toLowerCase();
    if (this.texts.has(lower)) return true;
    for (const [, mark = ""] of lower.matchAll(HEX_MARK)) if (this.marks.has(mark)) return true;
    for (const { 0: word, index } of lower.matchAll(WORD)) {
      for (const length of this.lengths.get(word) ?? []) {
        const end = index + length;
        if (this.texts.has(lower.slice(index, end)) && !/[a-z0-9]/.test(lower.charAt(end))) return true;
      }
    }
    return false;
  }
}
