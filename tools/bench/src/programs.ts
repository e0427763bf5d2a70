/** The workloads of programs/workloads.js, run in each of the ways that users run programs. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { execaNode } from "execa";
import { Deployment, launch } from "@keelson/harness";
import { NODE_OPTIONS, PROGRAMS, type Sample, SCOPES, type Side, TIME, usageOf } from "./measure";

export const WORKLOADS = ["instance", "clusterV2", "mixed", "functions", "get", "providers", "nested"];

export type Runner = (side: Side, workload: string, count: number) => Promise<Sample>;

function envOf(scope: string, workload: string, count: number): Record<string, string> {
  return { BENCH_SCOPE: scope, BENCH_WORKLOAD: workload, BENCH_COUNT: String(count) };
}

/** A program that stopped early would look fast. */
function expectRequests(made: number, workload: string, count: number, output: string): void {
  if (made >= (workload === "nested" ? 1 : count)) return;
  throw new Error(`The ${workload} workload of size ${count} made ${made} requests.\n${output}`);
}

export const underLauncher: Runner = (side, workload, count) =>
  usageOf(async (usageEnv) => {
    const env = { ...usageEnv, ...envOf(SCOPES[side], workload, count) };
    const { exitCode, requests, output } = await launch({ cwd: PROGRAMS, nodeOptions: NODE_OPTIONS, env });
    expectRequests(exitCode === 0 ? requests.length : 0, workload, count, output);
  });

export const underMocks: Runner = (side, workload, count) =>
  usageOf(async (usageEnv) => {
    const env = { ...usageEnv, ...envOf(SCOPES[side], workload, count) };
    const { stdout, stderr } = await execaNode(path.join(PROGRAMS, "mocked.js"), { nodeOptions: NODE_OPTIONS, env });
    expectRequests(Number(stdout), workload, count, stderr);
  });

/** `pulumi preview` of a new stack. The CPU and memory are the program's; the time is the whole command's. */
export const onEngine: Runner = async (side, workload, count) => {
  const source = (name: string): string => readFileSync(path.join(PROGRAMS, name), "utf8");
  const files = { "index.js": source("usage.js") + source("index.js"), "workloads.js": source("workloads.js") };
  let seconds = NaN;
  const usage = await usageOf(async (usageEnv) => {
    // A deployment installs either SDK under Keelson's names.
    const env = { ...usageEnv, ...envOf(SCOPES.keelson, workload, count) };
    const deployment = await Deployment.create({ files, sdk: side, env });
    try {
      const start = performance.now();
      const { changes, output } = await deployment.preview();
      seconds = (performance.now() - start) / 1000;
      expectRequests(changes.length, workload, count, output);
    } finally {
      deployment.dispose();
    }
  });
  return { ...usage, [TIME]: seconds };
};
