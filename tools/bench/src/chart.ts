import { CPU, type Row, type Side } from "./measure";
import { formatFigure } from "./table";

const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [720, 100, 70, 64, 16, 14];
const SIDES: { side: Side; label: string; colour: string }[] = [
  { side: "official", label: "Official SDK", colour: "#9aa4b2" },
  { side: "keelson", label: "Keelson", colour: "#0b6bcb" },
];

/** An SVG with a pair of bars for the CPU time of each row. */
export function cpuChart(title: string, rows: Row[]): string {
  const longest = Math.max(...rows.flatMap((row) => SIDES.map(({ side }) => row[side][CPU] ?? 0)));
  const rect = (x: number, y: number, width: number, colour: string): string =>
    `<rect x="${x}" y="${y}" width="${Math.round(width)}" height="${BAR - 2}" fill="${colour}"/>`;
  const text = (x: number, y: number, content: string, attributes = ""): string =>
    `<text x="${Math.round(x)}" y="${y + 12}"${attributes}>${content}</text>`;

  const legend = SIDES.flatMap(({ label, colour }, index) => [
    rect(LEFT + index * 130, 36, BAR, colour),
    text(LEFT + index * 130 + BAR + 6, 36, label),
  ]);
  const bars = rows.flatMap((row, index) => {
    const top = TOP + index * (2 * BAR + GAP);
    const pair = SIDES.flatMap(({ side, colour }, place) => {
      const seconds = row[side][CPU] ?? 0;
      const width = (seconds / longest) * (WIDTH - LEFT - RIGHT);
      return [
        rect(LEFT, top + place * BAR, width, colour),
        text(LEFT + width + 6, top + place * BAR, `${formatFigure(seconds)} s`),
      ];
    });
    return [text(LEFT - 10, top + BAR / 2, row.name, ' text-anchor="end"'), ...pair];
  });
  const height = TOP + rows.length * (2 * BAR + GAP);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="white"/>`,
    text(LEFT, 10, title, ' font-weight="bold"'),
    ...legend,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
