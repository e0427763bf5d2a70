/** Times keelson-preview as a whole process: a small project against its floor, then growth with the stack's size. */
import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { inTemporaryFolder } from "./measure";

export interface PreviewRow {
  readonly scenario: string;
  readonly resources: number;
  /** The best of the rounds, by the clock. */
  readonly seconds: number;
  /**
   * For the small project, its time over the floor's. For a large one, what each resource adds to an empty project,
   * over the same at 1,000 resources: linear growth keeps this at 1 or below.
   */
  readonly ratio?: number;
}

const PREVIEW = path.join(WORKSPACE_ROOT, "packages/testing/dist/bin/keelson-preview.js");
const SMALL_PROJECT = path.join(WORKSPACE_ROOT, "examples/openstack");
const SIZES = [0, 1_000, 3_000, 10_000];

/** The least that any preview must do, with the quickest compiler and no type check. */
const FLOOR = `
  require("@pulumi/pulumi");
  require("esbuild").build({ entryPoints: ["index.ts"], bundle: true, packages: "external", platform: "node", write: false });`;

const LARGE_PROGRAM = `
  import { networking } from "@keelson/openstack";
  import * as pulumi from "@pulumi/pulumi";

  for (let index = 0; index < new pulumi.Config().requireNumber("resources") / 2; index++) {
    const network = new networking.Network("network-" + index);
    new networking.Subnet("subnet-" + index, { networkId: network.id, cidr: "10.0.0.0/24", ipVersion: 4 });
  }`;

export async function measurePreview(rounds: number): Promise<PreviewRow[]> {
  return [...(await measureSmall(rounds)), ...(await measureGrowth(Math.ceil(rounds / 2)))];
}

async function measureSmall(rounds: number): Promise<PreviewRow[]> {
  const [floor, preview] = await bestOf(rounds, SMALL_PROJECT, [["-e", FLOOR], [PREVIEW]]);
  if (!floor || !preview) throw new Error("A measurement needs at least one round.");
  return [
    { scenario: "Load @pulumi/pulumi and compile", resources: 0, seconds: floor.seconds },
    { scenario: "Preview the OpenStack example", ...preview, ratio: preview.seconds / floor.seconds },
  ];
}

function measureGrowth(rounds: number): Promise<PreviewRow[]> {
  return inTemporaryFolder(async (folder) => {
    symlinkSync(path.join(WORKSPACE_ROOT, "node_modules"), path.join(folder, "node_modules"), "junction");
    writeFileSync(path.join(folder, "index.ts"), LARGE_PROGRAM);
    const commands = SIZES.map((size) => [PREVIEW, "index.ts", "--timeout", "600", "--config", `resources=${size}`]);
    const timings = await bestOf(rounds, folder, commands);
    const each = timings.map(({ resources, seconds }) => (seconds - (timings[0]?.seconds ?? NaN)) / resources);
    return timings.map((timing, index) => ({
      scenario: "Preview networks and subnets",
      ...timing,
      ratio: index === 0 ? undefined : (each[index] ?? NaN) / (each[1] ?? NaN),
    }));
  });
}

type Timing = Pick<PreviewRow, "resources" | "seconds">;

/** The commands take turns, so that a busy spell of the machine falls on all of them. */
async function bestOf(rounds: number, cwd: string, commands: string[][]): Promise<Timing[]> {
  const best: Timing[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of commands.entries()) {
      const start = performance.now();
      const { stdout } = await execa(process.execPath, args, { cwd });
      const seconds = Math.min((performance.now() - start) / 1000, best[index]?.seconds ?? Infinity);
      best[index] = { resources: Number(/^(\d+) resources/m.exec(stdout)?.[1] ?? 0), seconds };
    }
  }
  return best;
}
