import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for the running test. */
export function scratch() {
  const root = mkdtempSync(path.join(tmpdir(), "keelson-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  /** Writes text, or anything else as JSON, and returns the file's path. */
  const write = (name: string, content: unknown) => {
    const file = path.join(root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : `${JSON.stringify(content, undefined, 2)}\n`);
    return file;
  };
  return { root, write };
}
