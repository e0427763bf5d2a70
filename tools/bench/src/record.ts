/** Writes a part's figures: all of them to a file of its own, and the main ones to docs/performance.md. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { cpuChart } from "./chart";
import type { Row } from "./measure";
import { HEADLINE_SIZE, type Part, PARTS } from "./parts";
import { fullTable, headlineRows } from "./table";

const DOC = path.join(WORKSPACE_ROOT, "docs/performance.md");
const MACHINE = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;

export async function record(name: string, part: Part, rows: Row[], command: string): Promise<void> {
  const page = [`# ${part.title}`, `Written by \`${command}\`, on ${MACHINE}.`, fullTable(part, rows)].join("\n\n");
  await write(path.join(__dirname, "../figures", `${name}.md`), page);
  await write(DOC, withHeadlines(readFileSync(DOC, "utf8"), part, rows));
  const charted = rows.filter(({ count }) => count === HEADLINE_SIZE);
  if (name !== "launcher" || charted.length === 0) return;
  writeFileSync(DOC.replace(/md$/, "svg"), cpuChart("CPU time under Pulumi's launcher, at size 1,000", charted));
}

/** Replaces the part's rows in the page's only table, and keeps those of the other parts. */
function withHeadlines(page: string, measured: Part, rows: Row[]): string {
  return page.replace(/Measured on .*\.$/m, `Measured on ${MACHINE}.`).replace(/(^\|.*\n)+/m, (table) => {
    const [head, rule, ...earlier] = table.trimEnd().split("\n");
    const body = Object.values(PARTS).flatMap((part) =>
      part === measured ? headlineRows(part, rows) : earlier.filter((row) => row.split("|")[1]?.trim() === part.title),
    );
    return `${[head, rule, ...body].join("\n")}\n`;
  });
}

async function write(file: string, text: string): Promise<void> {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}
