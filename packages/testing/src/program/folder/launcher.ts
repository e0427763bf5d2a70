/** Starts the launcher of a project's own @pulumi/pulumi, as Pulumi's language host does. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import path from "node:path";
import type { Readable } from "node:stream";
import * as timers from "node:timers";
import type { EngineSettings } from "../../engine/engine";
import type { Config } from "../../project/config";
import { ProjectError } from "../../project/files";
import type { Project } from "../../project/project";
import { DEFAULT_TIMEOUT } from "../options";
import type { Answer, Question } from "./channel";
import { Log } from "./log";
import { type Note, NOTES_DESCRIPTOR } from "./notes";

// Taken now, before a test can fake them.
const { setTimeout, clearTimeout } = timers;

// This module is bundled into both index.js and bin/keelson-preview.js.
const PROBE = path.join(__dirname, path.basename(__dirname) === "bin" ? "" : "bin", "probe.js");

const LONGEST_TIMER = 2 ** 31 - 1;
/** How long to wait for the pipes, in milliseconds, when a process that the program started still holds them. */
const PIPE_DELAY = 500;

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly timedOut: boolean;
  readonly outOfMemory: boolean;
  readonly notes: readonly Note[];
  readonly log: string;
}

export class Launcher {
  readonly exit: Promise<Exit>;
  private readonly child: ChildProcess;

  constructor(project: Project, settings: EngineSettings, config: Config, monitor: string) {
    const flags = Object.entries({
      monitor,
      organization: settings.organization,
      project: settings.project,
      "root-directory": project.root,
      stack: settings.stack,
      "dry-run": settings.dryRun,
    }).map(([flag, value]) => `--${flag}=${value}`);
    const args = [...project.runtime.nodeargs, PROBE, launcherOf(project), ...flags, project.entry];
    const env = environmentOf(project, config);
    try {
      this.child = spawn(process.execPath, args, {
        cwd: project.folder,
        env,
        stdio: ["ignore", "pipe", "pipe", "pipe", "ipc"],
        serialization: "advanced",
      });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "E2BIG") throw cause;
      throw new ProjectError("The stack's config is too large for the environment variable in which Pulumi passes it.");
    }
    this.exit = this.follow(settings.timeout ?? DEFAULT_TIMEOUT);
    // Whoever awaits it does so only after loading the engine.
    this.exit.catch(ignore);
  }

  /** Node keeps the questions that come before this is called. */
  serve(answer: (question: Question, send: (answer: Answer) => void) => void): void {
    // Sending fails once the program has ended, and how it ended is what counts.
    const send = (reply: Answer): boolean => this.child.send(reply, ignore);
    // A loader that `nodeargs` names may send messages of its own.
    this.child.on("message", (message: Question | null) => message?.request && answer(message, send));
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  private async follow(timeout: number): Promise<Exit> {
    const { child } = this;
    const output = [child.stdout, child.stderr] as Readable[];
    const log = new Log(output);
    const notes: Buffer[] = [];
    child.stdio[NOTES_DESCRIPTOR]?.on("data", (chunk: Buffer) => notes.push(chunk));

    let timedOut = false;
    let timer = setTimeout(() => (timedOut = child.kill("SIGKILL")), Math.min(timeout, LONGEST_TIMER));
    child.on("exit", () => {
      clearTimeout(timer);
      timer = setTimeout(() => output.forEach((stream) => stream.destroy()), PIPE_DELAY);
    });
    killAtExit(child);
    try {
      const [code, signal] = (await once(child, "close")) as [number | null, string | null];
      return { code, signal, timedOut, outOfMemory: log.showsOutOfMemory, notes: parse(notes), log: log.text };
    } finally {
      clearTimeout(timer);
    }
  }
}

function ignore(): void {}

function launcherOf({ folder }: Project): string {
  try {
    return createRequire(path.join(folder, "index.js")).resolve("@pulumi/pulumi/cmd/run");
  } catch (cause) {
    throw new ProjectError(`@pulumi/pulumi is not installed for ${folder}. Install the project's packages.`, { cause });
  }
}

function environmentOf({ runtime }: Project, { values, secretKeys }: Config): NodeJS.ProcessEnv {
  // These are set when the test itself runs under Pulumi.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("PULUMI_NODEJS_"));
  const config = Object.entries(values).map(([key, value]) => [key.replace(":", ":config:"), value]);
  return {
    ...Object.fromEntries(inherited),
    no_grpc_proxy: `${process.env.no_grpc_proxy ?? process.env.no_proxy ?? ""},127.0.0.1`.replace(/^,/, ""),
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(config)),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(secretKeys),
    PULUMI_NODEJS_TYPESCRIPT: runtime.typescript ? "true" : undefined,
    PULUMI_NODEJS_TSCONFIG_PATH: runtime.tsconfig,
    PULUMI_NODEJS_TRANSPILE_ONLY: "true",
  };
}

/** The last line is empty, or was cut short when the process died. */
function parse(chunks: Buffer[]): Note[] {
  const lines = Buffer.concat(chunks).toString().split("\n");
  return lines.slice(0, -1).map((line) => JSON.parse(line) as Note);
}

const running = new Set<ChildProcess>();
const killAll = (): void => running.forEach((child) => child.kill("SIGKILL"));

/** One listener for all, since Node warns of more than ten. */
function killAtExit(child: ChildProcess): void {
  if (running.add(child).size === 1) process.on("exit", killAll);
  child.on("close", () => running.delete(child) && running.size === 0 && process.off("exit", killAll));
}
