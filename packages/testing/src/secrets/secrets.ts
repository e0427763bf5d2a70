import { redact } from "./redact";
import { isObject, UNKNOWN } from "../engine/wire";

/** Anything shorter turns up by chance in every message. The Pulumi CLI draws the same line. */
const SHORTEST = 3;

/** Secret text, to be taken out of text that does not say what is secret in it. */
export class Secrets {
  readonly texts = new Set<string>();
  private readonly seen = new WeakSet<object>();

  add(value: unknown): void {
    if (Array.isArray(value) || isData(value)) {
      if (this.seen.has(value)) return;
      this.seen.add(value);
      for (const item of Object.values(value)) this.add(item);
    } else if (typeof value === "string" || typeof value === "number") {
      const text = String(value);
      // Logs often show a value quoted, or a line at a time.
      const forms = [text, JSON.stringify(text).slice(1, -1), ...text.split("\n").map((line) => line.trim())];
      for (const form of forms) if (form.length >= SHORTEST && form !== UNKNOWN) this.texts.add(form);
    }
  }

  readonly redact = (text: string): string => redact(text, this.texts);
}

/** Not an instance of a class, such as a resource. */
function isData(value: unknown): value is object {
  return isObject(value) && value.constructor?.name === "Object";
}
