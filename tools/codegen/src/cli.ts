import { InputError, run, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { generate } from "./generate";

run(
  new Command("npm run generate --")
    .description("Writes each provider package's src/generated from its spec and overlay.")
    .argument("[providers...]", "the packages to write (default: all)")
    .option("--check", "write nothing, and fail if a file is out of date")
    .action((providers: string[], { check }: { check?: boolean }) => {
      const stale = generate(WORKSPACE_ROOT, { check, providers });
      if (check && stale.length > 0)
        throw new InputError(["Out of date; run `npm run generate`:", ...stale].join("\n  "));
      console.log(check ? "Generated code is up to date." : `Changed ${stale.length} files.`);
    }),
);
