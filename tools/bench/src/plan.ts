/** Plans one change to a deployed stack: with keelson-preview, and with Pulumi and the real plugin on the lab. */
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { type Api, type Export, LAB_VARIABLE, LabDeployment, startLab } from "@keelson/harness";
import { compare, type Row, type Sample, secondsOf, TIME } from "./measure";
import { keelsonPreview, STACK } from "./preview";

/** The resources of one site of programs/stack. */
const SITE = 5;

/** By the name of a row, the program's BENCH_LOOKUP. A plan runs the last one twice. */
const LOOKUPS = { "no lookup": "", "a lookup's Output": "output", "an awaited lookup": "awaited" };

type Deployed = { readonly name: string; readonly api: Api; readonly state: Export; readonly BENCH_LOOKUP: string };

export async function planRows(sizes: number[], runsAt: (count: number) => number): Promise<Row[]> {
  const lab = process.env[LAB_VARIABLE] ? undefined : await startLab();
  if (lab) process.env[LAB_VARIABLE] = lab.folder;
  try {
    const rows: Row[] = [];
    for (const [name, lookup] of Object.entries(LOOKUPS)) {
      const site = await deploySite(name, lookup);
      for (const count of sizes) rows.push(await planRow(site, count, runsAt(count)));
    }
    return rows;
  } finally {
    lab?.stop();
  }
}

async function deploySite(name: string, BENCH_LOOKUP: string): Promise<Deployed> {
  const stack = await LabDeployment.create({ project: STACK, env: { BENCH_COUNT: String(SITE), BENCH_LOOKUP } });
  try {
    await stack.up();
    return { name, api: stack.api, state: await stack.export(), BENCH_LOOKUP };
  } finally {
    stack.dispose();
  }
}

async function planRow({ name, api, state, BENCH_LOOKUP }: Deployed, count: number, runs: number): Promise<Row> {
  const env = { BENCH_COUNT: String(count), BENCH_DESCRIPTION: "changed", BENCH_LOOKUP };
  const stack = await LabDeployment.create({ project: STACK, api, env });
  try {
    const file = path.join(stack.folder, "export.json");
    writeFileSync(file, JSON.stringify(withSites(state, Math.ceil(count / SITE))));
    await stack.pulumi("stack", "import", "--file", file);
    const plans = {
      official: () => stack.pulumi("preview"),
      keelson: () => keelsonPreview(env, ["--against", file]),
    };
    const sample = async (side: keyof typeof plans): Promise<Sample> => {
      let printed = "";
      const seconds = await secondsOf(async () => (printed = await plans[side]()));
      const steps = printed.match(/\b[1-9]\d* to (create|update|replace|delete)/g);
      if (String(steps) !== "1 to update")
        throw new Error(`The ${side} plan is not one update:\n${printed.slice(-2000)}`);
      return { [TIME]: seconds };
    };
    return { name, count, ...(await compare(runs, sample)) };
  } finally {
    stack.dispose();
  }
}

/** Copies the deployed site under new names and ids. A preview without a refresh never asks the cloud for them. */
function withSites(state: Export, sites: number): Export {
  const { resources = [] } = state.deployment;
  const site = resources.filter(({ type }) => type.startsWith("openstack:"));
  const copies = Array.from({ length: sites - 1 }, (_, index) => {
    const renamed = JSON.stringify(site).replace(/\b(network|subnet|group|https|port)-0\b/g, `$1-${index + 1}`);
    return JSON.parse(site.reduce((text, { id = "" }) => text.replaceAll(id, randomUUID()), renamed)) as typeof site;
  });
  return { ...state, deployment: { ...state.deployment, resources: [...resources, ...copies.flat()] } };
}
