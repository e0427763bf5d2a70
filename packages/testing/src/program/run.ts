import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";
import { FindingsError } from "./errors";
import { Execution } from "./execution";
import { DEFAULT_TIMEOUT, type RunOptions } from "./options";
import { failing } from "./verdict";
import { formatFinding } from "../review/format";
import { compile, outputsOf } from "../project/compile";
import { type Project, readProject } from "../project/project";
import type { Stack } from "../stack/stack";
import type { Plain } from "../stack/types";
import type { Values } from "../engine/wire";

// Taken now, before a test can fake them.
const [sleep, uptime] = [setTimeout, process.uptime.bind(process)];

/**
 * Runs a program against a made-up cloud, and returns the stack once it has registered everything.
 * Rejects with a `ProgramError` if the program fails, and with a `FindingsError` if it breaks a rule.
 *
 * @param program A function that declares resources, or the path of a Pulumi project's folder or of a program file.
 */
export function run<Result>(program: () => Result, options?: RunOptions): Promise<Stack<Plain<Result>>>;
export function run<Outputs = Values>(program: string | URL, options?: RunOptions): Promise<Stack<Plain<Outputs>>>;
export async function run(program: string | URL | (() => unknown), options: RunOptions = {}): Promise<Stack<unknown>> {
  if (typeof program === "function") return execute(async () => outputsOfFunction(await program()), options);

  const target = typeof program === "string" ? path.resolve(home ?? "", program) : fileURLToPath(program);
  const project = readProject(target, options.stack);
  const main = await compile(project);
  return inFolder(project.folder, () => execute(main, options, project));
}

async function execute(program: () => unknown, options: RunOptions, project?: Project): Promise<Stack> {
  const { timeout = DEFAULT_TIMEOUT } = options;
  const deadline = uptime() + timeout / 1000;
  const execution = new Execution(options, project);
  execution.start(program);
  while ((await execution.isBusy()) && !execution.hasFailed) {
    if (uptime() > deadline) {
      execution.fail(`The program did not finish within ${timeout} ms. The option timeout allows it longer.`);
    }
    await sleep(1);
  }
  const { stack, error } = execution.end();
  if (error) throw error;
  if (options.allowFindings) return stack;
  if (failing(stack.findings, options.failOn).length > 0) throw new FindingsError(stack.findings);
  for (const warning of stack.findings) console.warn(formatFinding(warning).join("\n  "));
  return stack;
}

const modulesSeen = new WeakSet<object>();

/** A module's top level runs once, so a second `() => import(…)` would pass with an empty stack. */
function outputsOfFunction(result: unknown): unknown {
  const module = result as { __esModule?: boolean; [Symbol.toStringTag]?: string } | undefined;
  if (module?.[Symbol.toStringTag] !== "Module" && module?.__esModule !== true) return result;
  if (modulesSeen.has(module)) {
    throw new Error("This module has run before, and is cached. Give run() the program's path, which loads it afresh.");
  }
  modulesSeen.add(module);
  return outputsOf(module);
}

let queue: Promise<unknown> = Promise.resolve();
/** The test's working directory, while a project's has taken its place. */
let home: string | undefined;

/** Programs read files relative to their folder. A process has one working directory, so projects take turns. */
function inFolder<T>(folder: string, work: () => Promise<T>): Promise<T> {
  if (!isMainThread) return work();
  const turn = queue.then(async () => {
    home = process.cwd();
    process.chdir(folder);
    try {
      return await work();
    } finally {
      process.chdir(home);
      home = undefined;
    }
  });
  queue = turn.catch(() => undefined);
  return turn;
}
