import { groupBy, lines, run, typedPath, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { type Upgrade, upgrade } from "../upgrade/upgrade";

run(
  new Command("npm run upgrade --")
    .description("Moves a provider package to a plugin version, or adds a provider, and writes the changeset.")
    .argument("<provider>", "the plugin's name, such as nomad")
    .argument("<version>", "the plugin's version")
    .argument("[schema.json]", "its schema (default: from `pulumi package get-schema`)", typedPath)
    .option("--server <url>", "where Pulumi downloads the plugin (default: where the present version came from)")
    .action((provider: string, version: string, schemaFile: string | undefined, { server }: { server?: string }) => {
      console.log(reportOf(provider, upgrade(WORKSPACE_ROOT, { provider, version, schemaFile, server })));
    }),
);

function reportOf(provider: string, { changedFiles, changeset, gaps }: Upgrade): string {
  return lines(
    changedFiles.length > 0 ? `Changed ${changedFiles.length} files.` : "Nothing to change.",
    changeset && `The notes of this ${changeset.bump} release are in ${changeset.file}.`,
    ...groupBy(gaps, ({ kind }) => kind).flatMap(([kind, members]) => [
      `\nOverlay entries that are ${kind}:`,
      ...members.map(({ place, problem }) => `  ${place} ${problem}`),
    ]),
    gaps.length > 0 && `\nSettle these in packages/${provider}/overlay, then run \`npm run generate\`.`,
  );
}
