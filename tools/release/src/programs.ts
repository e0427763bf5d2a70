import { InputError } from "@keelson/model";
import { ExecaSyncError, execaSync } from "execa";

/** Runs a program and returns what it printed. Its failure is reported with its own words. */
export function outputOf(program: string, args: string[], cwd: string): string {
  try {
    return execaSync(program, args, { cwd, stdin: "ignore" }).stdout;
  } catch (error) {
    if (!(error instanceof ExecaSyncError)) throw error;
    throw new InputError([error.shortMessage, error.stdout, error.stderr].filter(Boolean).join("\n"), { cause: error });
  }
}
