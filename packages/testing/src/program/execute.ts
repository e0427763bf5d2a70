/**
 * Runs a program and returns what it left behind. For a folder, the launcher starts before @pulumi/pulumi is loaded
 * here, so that the two processes load it at the same time. Keep this module's imports light.
 */
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { EngineSettings } from "../engine/engine";
import { Loopback } from "../engine/loopback";
import type { Planner } from "../engine/records";
import { executePlan } from "../plan/execute";
import { configOf } from "../project/config";
import { type Project, readProject } from "../project/project";
import { Launcher } from "./folder/launcher";
import type { RunOptions } from "./options";
import type { Outcome } from "./outcome";
import { withRareModulesDeferred } from "./shortcuts/modules";

export type Program = string | URL | (() => unknown);

export interface ExecuteOptions extends RunOptions {
  /** Tells the program that this is a preview, whether or not computed values are known. */
  readonly dryRun?: boolean;
}

/** Gives the planner once it is settled which stack is meant. */
export type PlannerSource = (identity: Pick<RunOptions, "project" | "stack">) => Promise<Planner>;

export async function execute(program: Program, options: ExecuteOptions): Promise<Outcome> {
  if (typeof program !== "function") {
    const target = typeof program === "string" ? path.resolve(program) : fileURLToPath(program);
    return executeProject(readProject(target, options.stack), options);
  }
  return executePlan(options.from, async (source) => {
    const planner = await source?.(options);
    // A function has no project of its own, so it takes the state's.
    const { project = planner?.state.project, stack = planner?.state.stack } = options;
    const settings = { ...settingsOf({ ...options, project, stack }), planner };
    const { runFunction } = await import("./function/run-function.js");
    return runFunction(program, settings, configOf(settings));
  });
}

export function executeProject(project: Project, options: ExecuteOptions): Promise<Outcome> {
  return executePlan(options.from, (source) => launch(project, options, source));
}

async function launch(project: Project, options: ExecuteOptions, source?: PlannerSource): Promise<Outcome> {
  const settings = settingsOf(options, project);
  const config = configOf(settings, project);
  const loopback = await Loopback.open();
  let launcher: Launcher | undefined;
  try {
    launcher = new Launcher(project, settings, config, loopback.address);
    const { runFolder } = withRareModulesDeferred(loadEngine);
    return await runFolder(launcher, loopback, { ...settings, planner: await source?.(settings) }, config, project);
  } finally {
    launcher?.kill();
    loopback.close();
  }
}

function loadEngine(): typeof import("./folder/run-folder") {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would load it after the call returns
  return require("./folder/run-folder") as ReturnType<typeof loadEngine>;
}

function settingsOf(options: ExecuteOptions, project?: Project): EngineSettings {
  return {
    ...options,
    organization: options.organization ?? "organization",
    project: options.project ?? project?.name ?? "project",
    stack: project?.stack ?? options.stack ?? "dev",
    dryRun: Boolean(options.dryRun ?? options.preview),
  };
}
