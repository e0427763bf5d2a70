/** Runs the Pulumi CLI. */
import path from "node:path";
import { execa } from "execa";
import { TOOL_CACHE } from "../paths";

export interface Invocation {
  cwd: string;
  env: Record<string, string | undefined>;
  /** After this long, the CLI and all that it started are killed. */
  seconds: number;
}

export interface Exit {
  ending: "success" | "failure" | "deadline";
  stdout: string;
  /** Both streams. */
  output: string;
}

const ADVICE = "Install it from https://www.pulumi.com/docs/install/, or build it with .ci/install-pulumi (needs Go).";

/** Uses the CLI on PATH, or else the one that `.ci/install-pulumi` builds. */
export async function runPulumi(args: string[], { cwd, env, seconds }: Invocation): Promise<Exit> {
  const PATH = [env.PATH, path.resolve(TOOL_CACHE, "pulumi/bin")].join(path.delimiter);
  const options = { cwd, env: { ...env, PATH }, extendEnv: false, all: true, reject: false, stdin: "ignore" } as const;
  const cli = execa("pulumi", ["--non-interactive", "--color=never", ...args], options);
  let isLate = false;
  const deadline = setTimeout(() => {
    isLate = true;
    if (cli.pid) void killTree(cli.pid);
  }, seconds * 1000);
  const { code, failed, stdout, all } = await cli;
  clearTimeout(deadline);
  if (code === "ENOENT") throw new Error(`These tests need the Pulumi CLI, and none is on PATH. ${ADVICE}`);
  return { ending: isLate ? "deadline" : failed ? "failure" : "success", stdout, output: all };
}

/** Asked to end, the CLI waits for its plugins, and each of those is in a process group of its own. */
async function killTree(root: number): Promise<void> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid="]);
  const processes = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number) as [number, number]);
  const treeOf = (pid: number): number[] => [
    pid,
    ...processes.filter(([, parent]) => parent === pid).flatMap(([child]) => treeOf(child)),
  ];
  // It fails for a process that has just ended, and goes on to the next.
  await execa("kill", ["-KILL", ...treeOf(root).map(String)], { reject: false });
}
