import type { Row } from "./measure";
import type { Part } from "./parts";

export function formatFigure(value: number): string {
  return value < 100 ? value.toPrecision(3) : Math.round(value).toLocaleString("en");
}

export const tableRow = (cells: string[]): string => `| ${cells.join(" | ")} |`;

/** Both sides, and Keelson's share of the other. */
function cellsOf({ official, keelson }: Row, figure: string): string[] {
  const [theirs = NaN, ours = NaN] = [official[figure], keelson[figure]];
  return [`${formatFigure(theirs)} / ${formatFigure(ours)}`, (ours / theirs).toFixed(2)];
}

const caseOf = ({ name, count }: Row): string => (count ? `${name}, ${count.toLocaleString("en")}` : name);

export function fullTable({ against }: Part, rows: Row[]): string {
  const figures = Object.keys(rows[0]?.official ?? {});
  const heads = ["Case", ...figures.flatMap((figure) => [`${figure}, ${against} / Keelson`, "Ratio"])];
  const body = rows.map((row) => [caseOf(row), ...figures.flatMap((figure) => cellsOf(row, figure))]);
  return [heads, heads.map((_, column) => (column === 0 ? "---" : "--:")), ...body].map(tableRow).join("\n");
}

/** The part's rows in the table of docs/performance.md. */
export function headlineRows({ title, against, headline }: Part, rows: Row[]): string[] {
  if (!headline) return [];
  const { figure } = headline;
  const shown = rows.filter((row) => headline.shows(row));
  return shown.map((row) => tableRow([title, caseOf(row), against, figure, ...cellsOf(row, figure)]));
}
