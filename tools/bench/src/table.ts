import type { Row } from "./measure";
import type { PreviewRow } from "./preview";

export function formatFigure(value: number): string {
  return value < 100 ? value.toPrecision(3) : Math.round(value).toLocaleString("en");
}

function markdownTable(heads: string[], rows: string[][]): string {
  const rule = heads.map((_, column) => (column === 0 ? "---" : "--:"));
  return [heads, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Each figure takes two columns: both sides, and Keelson's share of the official one. */
export function comparisonTable(rows: Row[]): string {
  const figures = Object.keys(rows[0]?.official ?? {});
  const hasCounts = rows.some(({ count }) => count !== undefined);
  return markdownTable(
    [
      "Case",
      ...(hasCounts ? ["Size"] : []),
      ...figures.flatMap((figure) => [`${figure}, official / Keelson`, "Ratio"]),
    ],
    rows.map(({ name, count = 0, official, keelson }) => [
      name,
      ...(hasCounts ? [count.toLocaleString("en")] : []),
      ...figures.flatMap((figure) => {
        const [theirs = NaN, ours = NaN] = [official[figure], keelson[figure]];
        return [`${formatFigure(theirs)} / ${formatFigure(ours)}`, (ours / theirs).toFixed(2)];
      }),
    ]),
  );
}

export function previewTable(rows: PreviewRow[]): string {
  return markdownTable(
    ["Case", "Resources", "Time (s)", "Ratio"],
    rows.map(({ scenario, resources, seconds, ratio }) => [
      scenario,
      resources.toLocaleString("en"),
      formatFigure(seconds),
      ratio?.toFixed(2) ?? "",
    ]),
  );
}
