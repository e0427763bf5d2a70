/** The forms of ids, such as `{clusterId}:p-<chars:5>`. */
import type { IdForm } from "@keelson/utilities";

export type Part =
  | { readonly kind: "literal"; readonly text: string }
  | { readonly kind: "property"; readonly name: string }
  | { readonly kind: "hex" | "chars"; readonly length: number }
  | { readonly kind: "uuid" | "number" | "text" };

const PLACEHOLDER = /(\{[^{}]+\}|<(?:uuid|number|text|hex:\d+|chars:\d+)>)/;

export function parseForm(form: IdForm): Part[] {
  return form.split(PLACEHOLDER).flatMap((piece, at): Part[] => {
    if (at % 2 === 0) return piece ? [{ kind: "literal", text: piece }] : [];
    const inner = piece.slice(1, -1);
    if (piece.startsWith("{")) return [{ kind: "property", name: inner }];
    const [kind, length] = inner.split(":");
    return [(length ? { kind, length: Number(length) } : { kind }) as Part];
  });
}

/** Longer text is no id, and several open-ended parts would make it slow to match. */
const LONGEST_ID = 1024;

/** Whether an id could have this form. A `{property}` may be any text. */
export function matches(form: IdForm, text: string): boolean {
  return text.length <= LONGEST_ID && new RegExp(`^${parseForm(form).map(patternOf).join("")}$`, "s").test(text);
}

function patternOf(part: Part): string {
  switch (part.kind) {
    case "literal":
      return part.text.replace(/[^\w]/g, "\\$&");
    case "hex":
      return `[0-9a-fA-F]{${part.length}}`;
    case "chars":
      return `[0-9a-z]{${part.length}}`;
    case "uuid":
      return "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}";
    case "number":
      return "\\d+";
    case "property":
    case "text":
      return ".+";
  }
}
