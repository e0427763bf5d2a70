import { Command } from "commander";
import { groupBy } from "../groups";
import { upgrade } from "../upgrade/upgrade";
import { WORKSPACE_ROOT } from "../workspace";
import { run, typedPath } from "./run";

run(
  new Command("npm run upgrade --")
    .description("Moves a provider package to a plugin version, or adds a provider, and writes the changeset.")
    .argument("<provider>", "the plugin's name, such as nomad")
    .argument("<version>", "the plugin's version")
    .argument("[schema.json]", "its schema (default: from `pulumi package get-schema`)", typedPath)
    .option("--server <url>", "where Pulumi downloads the plugin (default: where the present version came from)")
    .action((provider: string, version: string, schemaFile: string | undefined, { server }: { server?: string }) => {
      const { changedFiles, changeset, gaps } = upgrade(WORKSPACE_ROOT, { provider, version, schemaFile, server });
      console.log(changedFiles.length > 0 ? `Changed ${changedFiles.length} files.` : "Nothing to change.");
      if (changeset) console.log(`The notes of this ${changeset.bump} release are in ${changeset.file}.`);
      for (const [kind, members] of groupBy(gaps, (gap) => gap.kind)) {
        console.log(`\nOverlay entries that are ${kind}:`);
        for (const { place, problem } of members) console.log(`  ${place} ${problem}`);
      }
      if (gaps.length > 0)
        console.log(`\nSettle these in packages/${provider}/overlay, then run \`npm run generate\`.`);
    }),
);
