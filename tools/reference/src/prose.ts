/** Overlay text as data for the templates, which escape it. Backticks are its only markup. */

export interface Span {
  text: string;
  isCode: boolean;
  /** From the root of the site. */
  url?: string;
}

export type Linker = (code: string) => string | undefined;

export function spansOf(text: string, link?: Linker): Span[] {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? { text: part, isCode: true, url: link?.(part) } : { text: part, isCode: false }))
    .filter((span) => span.text);
}
