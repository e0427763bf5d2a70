/** Prints a job as a TypeScript module, with its credentials read from the stack's config. */
import { isObject } from "@keelson/utilities";
import { credentialsIn } from "../jobs/credentials";

const WIDTH = 100;

export interface Printed {
  readonly source: string;
  /** The config keys that the module reads, each with the place of its value in the job. */
  readonly secrets: ReadonlyMap<string, string>;
}

interface Place {
  /** As in the module: `groups[0].tasks[1].env.TOKEN`. */
  readonly path: string;
  /** The same without positions. */
  readonly keys: string;
  /** The nearest name, such as the task's. */
  readonly owner: string;
}

/** What cannot be seen, or would not survive an editor or a checkout, such as a carriage return. */
const INVISIBLE = /(?![\n\t ])[\p{C}\p{Z}]/gu;
const visible = (text: string): string =>
  text.replace(INVISIBLE, (each) => (each === "\r" ? "\\r" : `\\u{${each.codePointAt(0)?.toString(16)}}`));

/** An editor would trim the white space at the end of a line. */
const inTemplate = (text: string): string =>
  visible(text.replace(/[\\`]|\$(?=\{)/g, "\\$&")).replace(/[ \t](?=\n)/g, (each) => (each === " " ? "\\x20" : "\\t"));

function quoted(text: string): string {
  const quote = text.includes('"') && !text.includes("'") ? "'" : '"';
  const escaped = text.replace(quote === '"' ? /[\\"]/g : /\\/g, "\\$&");
  return quote + visible(escaped).replaceAll("\n", "\\n").replaceAll("\t", "\\t") + quote;
}

const isIdentifier = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);

function camelCase(text: string): string {
  const words = text.match(/[A-Z]?[a-z\d]+|[A-Z][A-Z\d]*(?![a-z])/g) ?? [];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()).join("");
  return joined.charAt(0).toLowerCase() + joined.slice(1);
}

class Printer {
  readonly secrets = new Map<string, string>();
  private readonly keysByValue = new Map<string, string>();
  private readonly counts = new Map<string, number>();

  /** The job's id starts each key, so that several jobs can share a stack. */
  constructor(private readonly id: string) {}

  value(value: unknown, place: Place, indent: string, before: number): string {
    if (typeof value === "string") return this.text(value, place);
    if (typeof value !== "object" || value === null) return String(value);
    const inner = `${indent}  `;
    if (!isObject(value)) {
      const items = (value as unknown[]).map((each, index) =>
        this.value(each, { ...place, path: `${place.path}[${index}]` }, inner, 0),
      );
      return this.bracketed(`[${items.join(", ")}]`, items, indent, before);
    }
    const owner = typeof value.name === "string" && place.path ? value.name : place.owner;
    const members = Object.entries(value).map(([key, each]) => {
      const printed = isIdentifier(key) ? key : quoted(key);
      const path = isIdentifier(key) ? `${place.path}.${key}` : `${place.path}[${printed}]`;
      return `${printed}: ${this.value(each, { path, keys: `${place.keys}.${key}`, owner }, inner, printed.length + 2)}`;
    });
    return this.bracketed(members.length > 0 ? `{ ${members.join(", ")} }` : "{}", members, indent, before);
  }

  private bracketed(flat: string, items: string[], indent: string, before: number): string {
    if (items.length === 0 || (indent.length + before + flat.length < WIDTH && !flat.includes("\n"))) return flat;
    return `${flat.at(0)}\n${items.map((item) => `${indent}  ${item},\n`).join("")}${indent}${flat.at(-1)}`;
  }

  private text(text: string, place: Place): string {
    const spans = credentialsIn(text, place.keys);
    const [first] = spans;
    if (!first) return /\n[^]/.test(text) ? `\`${inTemplate(text)}\`` : quoted(text);
    if (first[0] === 0 && first[1] === text.length) return this.secret(text, place.keys.replace(/.*\./s, ""), place);
    const parts = spans.map(([start, end], index) => {
      const lead = text.slice(spans[index - 1]?.[1] ?? 0, start);
      const hint = /(\w{1,40})"?\s?[=:]\s?["']?$/.exec(lead.slice(-50))?.[1];
      const name = text[end] === "@" ? "password" : (hint ?? "key");
      return `${inTemplate(lead)}\${${this.secret(text.slice(start, end), name, place)}}`;
    });
    return `pulumi.interpolate\`${parts.join("")}${inTemplate(text.slice(spans.at(-1)?.[1]))}\``;
  }

  /** One value has one key, wherever it appears. */
  private secret(value: string, name: string, { owner, path }: Place): string {
    let key = this.keysByValue.get(value);
    if (key === undefined) {
      const stem = camelCase([...new Set([this.id, owner, name])].join(" ")) || "secret";
      const count = (this.counts.get(stem) ?? 0) + 1;
      this.counts.set(stem, count);
      key = count === 1 ? stem : `${stem}_${count}`;
      this.keysByValue.set(value, key);
      this.secrets.set(key, path.slice(1));
    }
    return `config.requireSecret("${key}")`;
  }
}

export function printModule(id: string, job: unknown): Printed {
  const printer = new Printer(id);
  const call = `export default jobspec(${printer.value(job, { path: "", keys: "", owner: "" }, "", WIDTH)});`;
  const { secrets } = printer;
  const config = ['import * as pulumi from "@pulumi/pulumi";', "", "const config = new pulumi.Config();"];
  const lines = [
    'import { jobspec } from "@keelson/nomad/jobspec";',
    ...(secrets.size > 0 ? config : []),
    "",
    call,
    "",
  ];
  return { source: lines.join("\n"), secrets };
}
