import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { format, resolveConfig } from "prettier";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { cpuChart } from "./chart";
import { compare, type Row } from "./measure";
import { measurePreview } from "./preview";
import { onEngine, type Runner, underLauncher, underMocks, WORKLOADS } from "./programs";
import { importRows, sizeRows, typeCheckRows } from "./startup";
import { comparisonTable, previewTable } from "./table";

interface Options {
  suites: string[];
  workloads: string[];
  sizes: number[];
  runs: number;
  write?: boolean;
}

const DOC = path.join(WORKSPACE_ROOT, "docs/performance.md");
const FIGURES_HEADING = "## Figures";
const SIZES = [10, 100, 1000, 10_000];
const CHART_SIZE = 1000;

async function programRows(runner: Runner, { workloads, sizes, runs }: Options): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of workloads) {
    for (const count of sizes) {
      console.error(`  ${name} ${count}`);
      // The largest programs take minutes.
      rows.push({
        name,
        count,
        ...(await compare(count > CHART_SIZE ? 1 : runs, (side) => runner(side, name, count))),
      });
    }
  }
  return rows;
}

const SUITES: Record<string, { title: string; measure(options: Options): Promise<string> }> = {
  launcher: {
    title: "Under Pulumi's launcher",
    async measure(options) {
      const rows = await programRows(underLauncher, options);
      const charted = rows.filter(({ count }) => count === CHART_SIZE);
      const title = "CPU time under Pulumi's launcher, at size 1,000";
      if (options.write) writeFileSync(DOC.replace(/md$/, "svg"), cpuChart(title, charted));
      return comparisonTable(rows);
    },
  },
  mocks: { title: "Under mocks", measure: async (options) => comparisonTable(await programRows(underMocks, options)) },
  engine: {
    title: "On the real engine",
    async measure(options) {
      const workloads = options.workloads.filter((name) => ["instance", "clusterV2", "mixed"].includes(name));
      const sizes = options.sizes.filter((size) => size <= CHART_SIZE);
      return comparisonTable(await programRows(onEngine, { ...options, workloads, sizes }));
    },
  },
  import: { title: "Cold import", measure: async ({ runs }) => comparisonTable(await importRows(runs * 3)) },
  types: { title: "Type check", measure: async ({ runs }) => comparisonTable(await typeCheckRows(runs * 3)) },
  size: { title: "Installed size", measure: () => Promise.resolve(comparisonTable(sizeRows())) },
  preview: { title: "keelson-preview", measure: async ({ runs }) => previewTable(await measurePreview(runs + 2)) },
};

async function bench(options: Options): Promise<void> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
  const sections = [
    FIGURES_HEADING,
    `Measured on ${machine}. A ratio is Keelson's figure over the other, so less is better.`,
  ];
  for (const [name, suite] of Object.entries(SUITES).filter(([key]) => options.suites.includes(key))) {
    console.error(name);
    sections.push(`### ${suite.title}`, await suite.measure(options));
    console.log(`${sections.slice(-2).join("\n\n")}\n`);
  }
  if (!options.write) return;
  const [method] = readFileSync(DOC, "utf8").split(FIGURES_HEADING);
  writeFileSync(DOC, await format(method + sections.join("\n\n"), { ...(await resolveConfig(DOC)), filepath: DOC }));
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

const listOption = (flags: string, all: string[]): Option => new Option(flags).choices(all).default(all, "all");

void new Command("npm run bench --")
  .description("Measures Keelson beside the official SDKs.")
  .addOption(listOption("--suites <names...>", Object.keys(SUITES)))
  .addOption(listOption("--workloads <names...>", WORKLOADS))
  .option("--sizes <list>", "calls per program, such as 10,1000", (list) => list.split(",").map(wholeNumber), SIZES)
  .option("--runs <count>", "runs of each side, of which the median counts", wholeNumber, 3)
  .addOption(
    new Option("--write", "put the figures in docs/performance.md").conflicts(["suites", "workloads", "sizes"]),
  )
  .action(bench)
  .parseAsync();
