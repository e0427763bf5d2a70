import highlighter from "highlight.js/lib/common";

/** Code as escaped HTML, coloured if its language is known. */
export function highlight(code: string, language: string): string {
  return highlighter.highlight(code, { language: highlighter.getLanguage(language) ? language : "plaintext" }).value;
}
