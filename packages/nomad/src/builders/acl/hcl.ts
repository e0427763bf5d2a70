/** Prints ACL rules in version 1 of HCL, which is what Nomad reads them with. */

/** An object is a block, and its `name` is the block's label. */
export interface Body {
  readonly [key: string]: string | Body | readonly (string | Body)[];
}

/** Leaves only printable ASCII as it is. `$` is escaped too: after `${`, HCL ignores quotes and escapes. */
function quote(text: string): string {
  const escaped = text.replace(/["\\$]|[^ -~]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}

function linesOf(body: Body): string[] {
  return Object.entries(body).flatMap(([key, value]) => {
    if (typeof value === "string") return `${key} = ${quote(value)}`;
    const items = [value].flat() as string[] | Body[];
    if (items.length === 0) return [];
    if (items.every((item) => typeof item === "string")) return `${key} = [${items.map(quote).join(", ")}]`;
    return items.flatMap(({ name, ...inner }) => [
      typeof name === "string" ? `${key} ${quote(name)} {` : `${key} {`,
      ...linesOf(inner).map((line) => `  ${line}`),
      "}",
    ]);
  });
}

export function printHcl(body: Body): string {
  return `${linesOf(body).join("\n")}\n`;
}
