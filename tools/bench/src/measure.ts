import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const PROGRAMS = path.resolve(__dirname, "../programs");

/** `official` is an official SDK, or whatever else a part compares Keelson with. */
export type Side = "official" | "keelson";

export const SCOPES: Record<Side, string> = { official: "@pulumi", keelson: "@keelson" };

/** Figures by the heading of their column, such as `CPU (s)`. Less is better for each. */
export type Sample = Record<string, number>;

export interface Row extends Record<Side, Sample> {
  name: string;
  count?: number;
}

export const CPU = "CPU (s)";
export const TIME = "Time (s)";

/** Node's flags for a measured process. The official SDK needs more than the default heap at 10,000 resources. */
export const NODE_OPTIONS = ["--require", path.join(PROGRAMS, "usage.js"), "--max-old-space-size=12000"];

/** The median of each figure. The sides take turns, and swap places each round, so that drift hits both alike. */
export async function compare(runs: number, sample: (side: Side) => Promise<Sample>): Promise<Record<Side, Sample>> {
  const samples: Record<Side, Sample[]> = { official: [], keelson: [] };
  const order: Side[] = ["official", "keelson"];
  for (let run = 0; run < runs; run++) {
    for (const side of order) samples[side].push(await sample(side));
    order.reverse();
  }
  return { official: medians(samples.official), keelson: medians(samples.keelson) };
}

function medians(samples: Sample[]): Sample {
  const median = (figure: string): number =>
    samples.map((sample) => sample[figure] ?? NaN).sort((a, b) => a - b)[Math.floor(samples.length / 2)] ?? NaN;
  return Object.fromEntries(Object.keys(samples[0] ?? {}).map((figure) => [figure, median(figure)]));
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export async function inTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), "keelson-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The CPU time and peak memory of the one Node process that `start` runs with `env` and that loads usage.js. */
export function usageOf(start: (env: Record<string, string>) => Promise<unknown>): Promise<Sample> {
  return inTemporaryFolder(async (folder) => {
    const file = path.join(folder, "usage.json");
    await start({ BENCH_USAGE_FILE: file });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(file, "utf8")) as NodeJS.ResourceUsage;
    return { [CPU]: (userCPUTime + systemCPUTime) / 1e6, "Memory (MB)": maxRSS / 1024 };
  });
}
