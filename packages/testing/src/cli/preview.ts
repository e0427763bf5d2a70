/** Runs a project for keelson-preview. What is slow to load is imported late: see `execute`. */
import { Console } from "node:console";
import { Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { TimeoutError } from "../program/errors";
import { executeProject } from "../program/execute";
import { ProjectError } from "../project/files";
import { type Project, readProject } from "../project/project";
import { readMocks } from "./mocks-file";
import { failure, type Job, type Report } from "./report";

export interface Preview {
  readonly report: Report;
  /** What the program and the mocks printed, without their secrets. */
  readonly log: string;
}

export async function preview(job: Job): Promise<Preview> {
  try {
    return await attempt(job);
  } catch (error) {
    return { report: failure((error as Error).message), log: "" };
  }
}

async function attempt({
  target,
  stack: stackName,
  config,
  waive,
  against,
  mocksFile,
  seconds,
}: Job): Promise<Preview> {
  const deadline = performance.now() + seconds * 1000;
  const timeLeft = (): number => Math.max(1, Math.ceil(deadline - performance.now()));
  const tooLong = (withheld = ""): Error =>
    new Error(`The preview was stopped after ${seconds} s. Allow it longer with --timeout.${withheld}`);

  const timeUp = (): Promise<never> => setTimeout(timeLeft()).then(() => Promise.reject(tooLong()));

  const project = readProject(target, stackName);
  if (stackName !== undefined && !project.stackSettings && project.stacks.length > 0) {
    throw new ProjectError(`There is no ${project.stackFile}. The stacks are: ${project.stacks.join(", ")}.`);
  }
  const printed = holdConsole();
  const mocks = mocksFile === undefined ? {} : await Promise.race([readMocks(mocksFile), timeUp()]);
  // Programs ask isDryRun() before they do what only a deployment should.
  const outcome = await executeProject(project, {
    ...mocks,
    config,
    waive,
    from: against,
    dryRun: true,
    // A plan may run the program several times.
    get timeout() {
      return timeLeft();
    },
  });
  if (outcome.failure?.error instanceof TimeoutError) throw tooLong(outcome.failure.error.remark);

  const { conclude } = await import("../program/conclude.js");
  const finish = (): Preview => {
    const { stack, log, error } = conclude({ ...outcome, log: printed.join("") + outcome.log });
    const problem = error && { message: withConfigHint(error.message, project), frames: error.frames };
    const report = {
      project: project.name,
      stack: project.stack,
      ...stack.snapshot(),
      findings: stack.findings,
      ...(against !== undefined && !error && { steps: stack.steps }),
      error: problem,
    };
    return { report, log };
  };
  try {
    // Only a script's time limit can stop code that never yields.
    return runInNewContext("finish()", { finish }, { timeout: timeLeft() }) as Preview;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? tooLong() : error;
  }
}

/** Mocks run in this process, where what they print would spoil the JSON and show secrets. */
function holdConsole(): string[] {
  const printed: string[] = [];
  const write = (chunk: Buffer, _encoding: unknown, done: () => void): void => {
    printed.push(chunk.toString());
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
  return printed;
}

/** Pulumi's own advice is to use its CLI. */
function withConfigHint(message: string, { stacks, stackFile, stackSettings }: Project): string {
  const [first, key] = /^Missing required configuration variable '(.*)'/.exec(message) ?? [];
  if (!first) return message;
  const other = !stackSettings && stacks.length > 0 ? ` Or choose a stack with --stack: ${stacks.join(", ")}.` : "";
  return `${first}. Set it in ${stackFile}, or pass --config ${key}=VALUE.${other}`;
}
