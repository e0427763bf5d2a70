#!/usr/bin/env node
import { parseArgs } from "node:util";
import { convertJob } from "../convert/convert";
import { ConversionError } from "../convert/error";
import { parseWithNomad, readText } from "../convert/input";

const USAGE = `Usage: keelson-nomad-convert [-var NAME=VALUE]... [-var-file FILE]... [FILE]

Prints a Nomad job as a TypeScript module that calls jobspec().

FILE holds the JSON of "nomad job inspect" or "nomad job run -output", or else HCL, which
your own nomad command then reads, with -var and -var-file. Without FILE, or with "-", the
job comes from standard input.
`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    // Nomad's long flags have one dash.
    args: process.argv.slice(2).map((each) => each.replace(/^-(?=(var|var-file|help)(=|$))/, "--")),
    options: {
      var: { type: "string", multiple: true, default: [] },
      "var-file": { type: "string", multiple: true, default: [] },
      help: { type: "boolean", short: "h" },
    },
    allowPositionals: true,
  });
  if (values.help) return void process.stdout.write(USAGE);
  const [file = "-", ...others] = positionals;
  if (others.length > 0 || (positionals.length === 0 && process.stdin.isTTY))
    throw new ConversionError(`Give one file.\n\n${USAGE}`);

  const text = await readText(file);
  if (!text.trim()) throw new ConversionError("The input is empty.");
  const flags = (["var", "var-file"] as const).flatMap((flag) => values[flag].map((value) => `-${flag}=${value}`));
  const isJson = /^\s*[{[]/.test(text);
  if (isJson && flags.length > 0) throw new ConversionError("-var and -var-file apply only to HCL, and this is JSON.");

  const { source, notes } = convertJob(isJson ? text : parseWithNomad(file, text, flags));
  process.stdout.write(source);
  for (const note of notes) console.error(note);
}

main().catch((error: unknown) => {
  console.error(`keelson-nomad-convert: ${(error as Error).message.trimEnd()}`);
  process.exitCode = 1;
});
