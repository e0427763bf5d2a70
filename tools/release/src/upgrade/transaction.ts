import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Changes to files that can all be taken back. */
export class Transaction {
  private readonly undoing: (() => void)[] = [];

  /** Runs `work`, and leaves every file as it was if that throws. */
  static run(work: (transaction: Transaction) => void): void {
    const transaction = new Transaction();
    // With a listener, a signal waits for this synchronous code instead of ending the process half-way.
    const wait = (): void => {};
    process.on("SIGINT", wait).on("SIGTERM", wait);
    try {
      work(transaction);
    } catch (error) {
      for (const undo of transaction.undoing.reverse()) undo();
      throw error;
    } finally {
      process.off("SIGINT", wait).off("SIGTERM", wait);
    }
  }

  /** Records a file that something is about to change. */
  protect(file: string): void {
    const read = (): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);
    const original = read();
    this.undoing.push(() => {
      if (!original) rmSync(file, { force: true });
      else if (!read()?.equals(original)) writeFileSync(file, original);
    });
  }

  /** Without `text`, removes the file. */
  write(file: string, text: string | undefined): void {
    const created = mkdirSync(path.dirname(file), { recursive: true });
    if (created) this.undoing.push(() => rmSync(created, { recursive: true }));
    this.protect(file);
    if (text === undefined) rmSync(file);
    else writeFileSync(file, text);
  }
}
