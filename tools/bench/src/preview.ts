/** Times keelson-preview as a whole process, by the clock, since it works in two processes at once. */
import { readFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import path from "node:path";
import { execaNode } from "execa";
import { launch, WORKSPACE_ROOT } from "@keelson/harness";
import { compare, inTemporaryFolder, PROGRAMS, type Row, type Sample, secondsOf, TIME } from "./measure";

const PREVIEW = path.join(WORKSPACE_ROOT, "packages/testing/dist/bin/keelson-preview.js");

export const STACK = path.join(PROGRAMS, "stack");

/** Previews the stack and returns what is printed. A finding, or a run that stops early, is an error. */
export async function keelsonPreview(
  env: { BENCH_COUNT: string } & Record<string, string>,
  flags: string[] = [],
  nodeOptions: string[] = [],
): Promise<string> {
  const { stdout } = await execaNode(PREVIEW, [STACK, "--timeout", "3600", ...flags], { env, nodeOptions });
  const counts = Array.from(
    stdout.matchAll(/(\d+) (?:resources|to update|not fully compared|unchanged)/g),
    ([, count]) => Number(count),
  );
  if (counts.reduce((total, count) => total + count, 0) < Number(env.BENCH_COUNT)) {
    throw new Error(`A preview of ${env.BENCH_COUNT} resources stopped early:\n${stdout.slice(-2000)}`);
  }
  return stdout;
}

/** The launcher's monitor is in this process, already loaded, and only echoes. */
export async function previewRow(count: number, runs: number): Promise<Row> {
  const env = { BENCH_COUNT: String(count), PULUMI_NODEJS_TRANSPILE_ONLY: "true" };
  const launcherAlone = async (): Promise<void> => {
    const { exitCode, requests, output } = await launch({ cwd: STACK, typescript: true, env });
    if (exitCode !== 0 || requests.length < count) throw new Error(`The launcher stopped early.\n${output}`);
  };
  const sample = async (side: string): Promise<Sample> => ({
    [TIME]: await secondsOf(side === "keelson" ? () => keelsonPreview(env) : launcherAlone),
  });
  return { name: "keelson-preview", count, ...(await compare(runs, sample)) };
}

/** A run, beside the same run less the time that its profile shows in the checks. Half its resources are rules. */
export function checksRow(count: number): Promise<Row> {
  return inTemporaryFolder(async (folder) => {
    const env = { BENCH_COUNT: String(count), BENCH_RULES: String(Math.floor(count / 2)) };
    const profiling = ["--cpu-prof", "--cpu-prof-interval=2000", `--cpu-prof-dir=${folder}`, "--cpu-prof-name=profile"];
    const whole = await secondsOf(() => keelsonPreview(env, [], profiling));
    const profile = JSON.parse(readFileSync(path.join(folder, "profile"), "utf8")) as Profiler.Profile;
    const checks = secondsIn(profile, "findingsOf");
    return { name: "checks", count, official: { [TIME]: whole - checks }, keelson: { [TIME]: whole } };
  });
}

/** From the first sample inside a function that runs once to the last, so that its garbage collection counts too. */
function secondsIn({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile, name: string): number {
  const inside = new Set(nodes.filter(({ callFrame }) => callFrame.functionName === name).map(({ id }) => id));
  const children = new Map(nodes.map(({ id, children }) => [id, children ?? []]));
  for (const id of inside) for (const child of children.get(id) ?? []) inside.add(child);
  const [first, last] = [samples.findIndex((id) => inside.has(id)), samples.findLastIndex((id) => inside.has(id))];
  if (first < 0) throw new Error(`The profile has no sample in ${name}. Has it been renamed?`);
  return timeDeltas.slice(first, last + 1).reduce((total, delta) => total + delta, 0) / 1e6;
}
