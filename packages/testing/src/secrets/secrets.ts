import { inspect } from "node:util";
import { UNKNOWN } from "../engine/wire";
import { Excerpts, type Finder, redact, Wholes } from "./redact";
import { textsIn } from "./texts";

/** A shorter line of a secret, such as `#cloud-config`, is as likely to be part of a value that is not one. */
const TELLING_LINE = 16;

/** Secret text, to be taken out of text that does not say what is secret in it. */
export class Secrets {
  private readonly certain = new Set<string>();
  private readonly suspected = new Set<string>();
  /** Built at the first search, since most runs print nothing. */
  private inValues?: Finder;
  private inMessages?: Finder[];

  add(value: unknown): void {
    for (const text of textsIn(value)) {
      if (text === UNKNOWN || this.certain.has(text)) continue;
      this.certain.add(text);
      this.inValues = this.inMessages = undefined;
    }
  }

  /** For a value of which some part is secret, such as the result of `pulumi.all`. It is kept out of messages only. */
  suspect(value: unknown): void {
    for (const text of textsIn(value)) if (text !== UNKNOWN) this.suspected.add(text);
    this.inMessages = undefined;
  }

  /** For names and values. It takes out whole secrets. */
  readonly redact = (text: string): string => (this.certain.size > 0 ? redact(text, [this.valueFinder()]) : text);

  /** Only the logical name in a URN can be made from a secret. */
  readonly redactUrn = (urn: string): string =>
    urn.replace(/^((?:.*?::){3})([^]*)/, (_urn, start: string, name: string) => start + this.redact(name));

  /** For logs and errors, which may quote a part of a secret. */
  readonly scrub = (text: string): string => text && redact(text, [this.valueFinder(), ...this.messageFinders()]);

  private valueFinder(): Finder {
    const partsOf = (text: string): string[] => [
      text,
      text.trim(),
      ...linesOf(text).filter((line) => line.length >= TELLING_LINE),
    ];
    return (this.inValues ??= new Wholes([...new Set([...this.certain].flatMap(partsOf))].flatMap(encoded)));
  }

  private messageFinders(): Finder[] {
    if (this.inMessages) return this.inMessages;
    const lines = [...this.certain, ...this.suspected].flatMap(linesOf);
    const forms = new Set([...lines, ...lines.flatMap(escaped)]);
    return (this.inMessages = [new Wholes(forms), new Excerpts(forms)]);
  }
}

function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trim());
}

/** As the text stands in JSON and in a URL. */
function encoded(text: string): string[] {
  // A lone surrogate has no URL form.
  return [...new Set([text, inJson(text), encodeURIComponent(Buffer.from(text).toString())])];
}

/** As logs show the text. `console.log` escapes a single quote only in a string that has all three kinds. */
function escaped(text: string): string[] {
  if (!/["'\\\p{C}]/u.test(text)) return [];
  const inspected = (each: string): string => inspect(each, { maxStringLength: null }).slice(1, -1);
  const forms = [text, inJson(text)];
  const shown = forms.map((form) => form.split("'").map(inspected));
  return [...forms.map(inJson), ...shown.flatMap((parts) => [parts.join("'"), parts.join("\\'")])];
}

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
