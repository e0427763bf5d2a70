export const HIDDEN = "[secret]";

/** The longest go first, so that one secret inside another leaves no part of it showing. */
export function redact(text: string, secrets: Iterable<string>): string {
  const found = [...secrets].filter((each) => text.includes(each)).sort((a, b) => b.length - a.length);
  return found.reduce((rest, each) => rest.replaceAll(each, HIDDEN), text);
}
