import type { Readable } from "node:stream";

/** Of what a program prints, this many characters are kept. */
const LONGEST = 10_000_000;

/** What a program prints, held back until its secrets are known. It is kept in whole lines, so that none is cut. */
export class Log {
  showsOutOfMemory = false;
  private lines = "";
  private readonly unfinished = new Map<Readable, string>();
  private length = 0;

  constructor(streams: readonly Readable[]) {
    for (const stream of streams) stream.setEncoding("utf8").on("data", (text: string) => this.add(stream, text));
  }

  get text(): string {
    if (this.length > LONGEST) return `${this.lines}(and more)\n`;
    return this.lines + [...this.unfinished.values()].map((rest) => rest && `${rest}\n`).join("");
  }

  private add(stream: Readable, text: string): void {
    this.showsOutOfMemory ||= /<--- Last few GCs --->|JavaScript heap out of memory/.test(text);
    if ((this.length += text.length) > LONGEST) return;
    const earlier = this.unfinished.get(stream) ?? "";
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) this.lines += earlier + text.slice(0, end);
    this.unfinished.set(stream, end > 0 ? text.slice(end) : earlier + text);
  }
}
