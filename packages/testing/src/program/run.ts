import type { Values } from "../engine/wire";
import { formatFinding } from "../review/format";
import type { Stack } from "../stack/stack";
import type { Plain } from "../stack/types";
import { conclude } from "./conclude";
import { FindingsError } from "./errors";
import { execute, type Program } from "./execute";
// Loaded now, so that it takes the timers before a test can fake them.
import "./function/run-function";
import type { RunOptions } from "./options";
import { failing } from "./verdict";

/**
 * Runs a program against a made-up cloud, and returns the stack once it has registered everything.
 * Rejects with a `ProgramError` if the program fails, and with a `FindingsError` if it breaks a rule.
 *
 * @param program A function that declares resources, or the path of a Pulumi project's folder or of a program file.
 */
export function run<Result>(program: () => Result, options?: RunOptions): Promise<Stack<Plain<Result>>>;
export function run<Outputs = Values>(program: string | URL, options?: RunOptions): Promise<Stack<Plain<Outputs>>>;
export async function run(program: Program, options: RunOptions = {}): Promise<Stack<unknown>> {
  const { stack, log, error } = conclude(await execute(program, options));
  if (log) console.log(log.trimEnd());
  if (error) throw error;
  if (options.allowFindings) return stack;
  if (failing(stack.findings, options.failOn).length > 0) throw new FindingsError(stack.findings);
  for (const warning of stack.findings) console.warn(formatFinding(warning).join("\n  "));
  return stack;
}
