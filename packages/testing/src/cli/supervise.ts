import { fork } from "node:child_process";
import { redact } from "../secrets/redact";
import { failure, type Job, type Outcome, type Report } from "./report";

/** Of what a program prints, this many characters are kept. */
const LONGEST_LOG = 10_000_000;

export interface Preview {
  readonly report: Report;
  /** What the program printed, without its secrets. */
  readonly log: string;
}

/** Runs the job in a process of its own. What it prints is held back until its secrets are known. */
export function supervise(script: string, job: Job, seconds: number): Promise<Preview> {
  const child = fork(script, [JSON.stringify(job)], { stdio: ["ignore", "pipe", "pipe", "ipc"] });
  let log = "";
  let outcome: Outcome | undefined;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => {
      if (log.length < LONGEST_LOG) log += text;
    });
  }
  child.on("message", (message: Outcome) => (outcome = message));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => child.kill("SIGKILL"));

  return new Promise((resolve, reject) => {
    const finish = (otherwise: string): void => {
      clearTimeout(timer);
      // A process that the program started may still hold the pipes.
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      // A line that was cut short could end in half a secret.
      const whole = log.length < LONGEST_LOG ? log : `${log.slice(0, log.lastIndexOf("\n") + 1)}(and more)\n`;
      if (outcome) return resolve({ report: outcome.report, log: redact(whole, outcome.secrets) });
      const withheld = log && " What it printed is not shown, since it may hold secrets.";
      resolve({ report: failure(otherwise + withheld), log: "" });
    };
    const timer = setTimeout(() => {
      child.kill("SIGKILL");
      finish(`The program was stopped after ${seconds} s. Allow it longer with --timeout.`);
    }, seconds * 1000);
    child.on("close", (code, signal) => finish(`The program ended early, with ${signal ?? `exit code ${code}`}.`));
    child.on("error", reject);
  });
}
