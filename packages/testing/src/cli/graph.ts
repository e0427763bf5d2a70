import type { SnapshotResource } from "../stack/snapshot";
import { NOTICE } from "./report";
import { printable } from "./text";

/** A Mermaid flowchart. An arrow leads to what a resource depends on, and a dotted one to its parent or provider. */
export function formatGraph(resources: readonly SnapshotResource[]): string {
  const nodes = new Map<string | undefined, string>(resources.map(({ urn }, index) => [urn, `r${index}`]));
  const lines = resources.flatMap(({ name, type, dependencies = [], parent, provider }, index) => {
    const arrows = [
      ...dependencies.map((urn) => ["-->", urn]),
      ["-. parent .->", parent],
      ["-. provider .->", provider],
    ];
    return [
      `r${index}["${escape(name)}<br>${escape(type)}"]`,
      ...arrows.flatMap(([arrow, urn]) => (nodes.has(urn) ? `r${index} ${arrow} ${nodes.get(urn)}` : [])),
    ];
  });
  return `${["flowchart RL", `%% ${NOTICE}`, ...lines].join("\n  ")}\n`;
}

/** Mermaid reads HTML, Markdown, icons and directives in a label, so all punctuation but the harmless is a code. */
function escape(text: string): string {
  return printable(text).replace(/[^\p{L}\p{N} ./-]/gu, (character) => `#${character.codePointAt(0)};`);
}
