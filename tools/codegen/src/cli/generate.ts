import { Command } from "commander";
import { InputError } from "../errors";
import { generate } from "../generate";
import { WORKSPACE_ROOT } from "../workspace";
import { run } from "./run";

run(
  new Command("npm run generate --")
    .description("Writes each provider package's src/generated from its spec and overlay.")
    .option("--check", "write nothing, and fail if a file is out of date")
    .action(({ check }: { check?: boolean }) => {
      const stale = generate(WORKSPACE_ROOT, { check });
      if (check && stale.length > 0)
        throw new InputError(["Out of date; run `npm run generate`:", ...stale].join("\n  "));
      console.log(check ? "Generated code is up to date." : `Changed ${stale.length} files.`);
    }),
);
