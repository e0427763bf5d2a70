import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { PARTS, type Settings } from "./parts";
import { WORKLOADS } from "./programs";
import { record } from "./record";
import { fullTable } from "./table";

async function bench(names: string[], { write, ...settings }: Settings & { write?: true }): Promise<void> {
  for (const [name, part] of Object.entries(PARTS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`## ${part.title}\n`);
    const rows = await part.measure(settings);
    console.log(`${fullTable(part, rows)}\n`);
    if (write) await record(name, part, rows, ["npm run bench --", ...process.argv.slice(2)].join(" "));
  }
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

void new Command("npm run bench --")
  .description("Measures Keelson beside the official SDKs and Pulumi's own tools.")
  .addArgument(new Argument("[parts...]", "the parts to run, or else all").choices(Object.keys(PARTS)))
  .addOption(
    new Option("--workloads <names...>", "for launcher, mocks and engine").choices(WORKLOADS).default(WORKLOADS, "all"),
  )
  .option("--sizes <list>", "resources or calls, such as 25,1000 (default: each part's own)", (list) =>
    list.split(",").map(wholeNumber),
  )
  .option("--runs <count>", "runs of each side, of which the median counts", wholeNumber, 3)
  .option("--write", "replace the figures of these parts in tools/bench/figures and docs/performance.md")
  .action(bench)
  .parseAsync();
