import path from "node:path";
import type { Command } from "commander";
import { InputError } from "./errors";

/** Runs a command. Bad input ends it with a message; anything else is a bug, and keeps its stack trace. */
export function run(command: Command): void {
  command.parseAsync().catch((error: unknown) => {
    console.error(error instanceof InputError ? error.message : error);
    process.exitCode = 1;
  });
}

/** npm runs a script in the workspace's root, but a relative path is meant from where the command was typed. */
export function typedPath(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? "", file);
}
