import { TimeoutError } from "../errors";
import type { Exit } from "./launcher";

/** The launcher's exit code when it has printed the reason itself. */
const ALREADY_EXPLAINED = 32;

const STUCK = "The program cannot finish: it waits for a promise that nothing will resolve.";
const OUT_OF_MEMORY =
  "The program ran out of memory. To allow it more, set the runtime's option in Pulumi.yaml: " +
  "nodeargs: --max-old-space-size=MEGABYTES.";

export interface Ending {
  readonly error?: Error | string;
  /** Absent where it may hold secrets that are not known yet, or is the error itself. */
  readonly log?: string;
}

/** Stricter than `pulumi up`, which succeeds after a logged error, and with no outputs when a program is stuck. */
export function endingOf({ code, signal, timedOut, outOfMemory, notes, log }: Exit, timeout: number): Ending {
  const thrown = notes.find((note) => note.thrown)?.thrown;
  const logged = notes.find((note) => note.logged !== undefined)?.logged;
  const idle = notes.findLast((note) => note.idle)?.idle;
  const status = signal ?? `exit code ${code}`;

  if (thrown) return { error: Object.assign(new Error(), thrown), log };
  if (outOfMemory && code !== 0) return { error: OUT_OF_MEMORY };
  if (!timedOut && (code === ALREADY_EXPLAINED || !notes.some((note) => note.started))) {
    return { error: log.trim() || `The program ended with ${status}.` };
  }
  // Unless it ran to its end, it was cut off, perhaps between printing a value and marking it secret.
  const withheld = log && " What it printed is not shown, since it may hold secrets.";
  if (code === 0 || (idle && !signal)) {
    const shown = idle ? log : withheld && `The program called process.exit().${withheld}\n`;
    if (logged !== undefined)
      return { error: `The program reported an error with pulumi.log.error(): ${logged}`, log: shown };
    if (idle === "stuck") return { error: STUCK, log };
    return { error: code === 0 ? undefined : `The program ended with ${status}.`, log: shown };
  }
  if (timedOut) return { error: new TimeoutError(timeout, withheld) };
  const guess = signal === "SIGKILL" ? " The system may have run out of memory." : "";
  return { error: `The program ended early, with ${status}.${guess}${withheld}` };
}
