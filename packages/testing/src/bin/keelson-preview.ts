#!/usr/bin/env node
import { writeFileSync } from "node:fs";
import path from "node:path";
import { Command, Option, InvalidArgumentError } from "commander";
import { formatGraph } from "../cli/graph";
import { formatMarkdown } from "../cli/markdown";
import { noticeOf } from "../cli/report";
import { preview } from "../cli/preview";
import { formatError, formatReport, printable, printableLines } from "../cli/text";
import { DEFAULT_TIMEOUT } from "../program/options";
import { failing } from "../program/verdict";

interface Flags {
  stack?: string;
  config?: string[];
  mocks?: string;
  waive?: string[];
  failOn: "error" | "warning";
  against?: string;
  json?: true;
  markdown?: true;
  graph?: string | true;
  timeout: number;
}

const LONGEST_TIMEOUT = 86_400;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const command: Command = new Command("keelson-preview")
  .description("Runs a TypeScript or JavaScript Pulumi program with no Pulumi CLI, credentials or cloud.")
  .argument("[project]", "a project's folder, or a program file", ".")
  .option("-s, --stack <name>", "read Pulumi.<name>.yaml (default: the only stack, or else dev)")
  .option("-c, --config <key=value>", "set a config value; may be repeated", collect)
  .option("--mocks <file>", "a module or JSON file with mocks, otherPackages or stackReferences, as run() takes them")
  .option("--waive <rule>", "do not apply the rule that a finding names; may be repeated", collect)
  .addOption(
    new Option("--fail-on <severity>", "the least severity that fails").choices(["error", "warning"]).default("error"),
  )
  .option("--against <file>", "plan the changes to a deployed stack, given the output of `pulumi stack export`")
  .option("--json", "print the resources, outputs, steps and findings as JSON")
  .addOption(new Option("--markdown", "print a summary for a pull request's comment").conflicts("json"))
  .option("--graph [file]", "write a Mermaid dependency graph to the file, or print it in place of the tree")
  .option("--timeout <seconds>", "stop a preview that takes longer", parseSeconds, DEFAULT_TIMEOUT / 1000)
  .addHelpText("after", "\nThe exit code is 0 if all is well, 1 if there are findings, and 2 on an error.")
  .showHelpAfterError("Run keelson-preview --help for the options.")
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .action(main);

async function main(
  project: string,
  { stack, config = [], mocks, waive = [], failOn, against, json, markdown, graph, timeout }: Flags,
): Promise<void> {
  if ((json ?? markdown) && graph === true) command.error("error: with --json or --markdown, --graph needs a file.");
  if (typeof graph === "string" && /\.([cm]?[jt]s|json|ya?ml)$/.test(graph)) {
    command.error("error: --graph would overwrite a project's file. Give the project first, then --graph.");
  }
  const job = { target: path.resolve(project), stack, config: Object.fromEntries(config.map(parseSetting)), waive };
  const { report, log } = await preview({ ...job, against, mocksFile: mocks, seconds: timeout });
  process.exitCode = report.error ? 2 : Number(failing(report.findings, failOn).length > 0);

  process.stderr.write(printableLines(log));
  // The graph of a failed program would be incomplete.
  const drawing = graph && !report.error ? formatGraph(report.resources) : "";
  if (json) {
    process.stdout.write(
      `${JSON.stringify({ notice: noticeOf(report), ...report }, undefined, 2)
        .split("\n")
        .map(printable)
        .join("\n")}\n`,
    );
  } else if (markdown) {
    process.stdout.write(formatMarkdown(report));
  } else if (graph === true) {
    process.stdout.write(drawing);
    if (report.findings.length > 0) process.stderr.write(formatReport(report, false));
  } else if (!report.error || report.resources.length > 0) {
    process.stdout.write(formatReport(report, Boolean(process.stdout.isTTY) && process.stdout.hasColors()));
  }
  if (report.error) process.stderr.write(formatError(report.error));
  if (drawing && typeof graph === "string") writeFileSync(graph, drawing);
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds, up to ${LONGEST_TIMEOUT}.`);
}

/** Not left to the flag's parser, whose message would repeat what may be a secret. */
function parseSetting(setting: string): [string, string] {
  const at = setting.indexOf("=");
  if (at < 1) command.error("error: --config takes key=value.");
  return [setting.slice(0, at), setting.slice(at + 1)];
}

// A reader such as `head` may stop early.
process.stdout.on("error", () => undefined);

// By exiting, and not dying of the signal, this process takes the program's with it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(2));

void command
  .parseAsync()
  .catch((error: Error) => {
    process.stderr.write(formatError({ message: error.message, frames: [] }));
    process.exitCode = 2;
  })
  // A mock may have left a timer running.
  .then(() => process.stdout.write("", () => process.stderr.write("", () => process.exit())));
