/** Values as TypeScript, for generated code and for the examples in the reference. */

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Code that `literal` prints as it is. */
export class Code {
  constructor(readonly text: string) {}
}

/** A value as TypeScript. An object under the key `properties` takes a line for each member. */
export function literal(value: unknown, multiline = false): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => literal(item)).join(", ")}]`;
  // `indent` would take the two Unicode separators for the ends of lines.
  if (typeof value !== "object" || value === null) return JSON.stringify(value).replace(/[\u2028\u2029]/g, escaped);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${propertyKey(key)}: ${literal(member, key === "properties" && !multiline)}`);
  if (members.length === 0) return "{}";
  return multiline ? `{\n${indent(members.join(",\n"))},\n}` : `{ ${members.join(", ")} }`;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16)}`;
}

function propertyKey(key: string): string {
  if (key === "__proto__") return '["__proto__"]';
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : literal(key);
}
