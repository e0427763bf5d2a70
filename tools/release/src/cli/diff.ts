import { run, typedPath } from "@keelson/model";
import { Command } from "commander";
import { diff, type DiffOptions } from "../diff/diff";

run(
  new Command("npm run diff --")
    .description("Says what changed for users between two schemas of a plugin, and which version bump that needs.")
    .argument("<old.json>", "the schema that is in use", typedPath)
    .argument("<new.json>", "the schema to move to", typedPath)
    .option("--json", "print { bump, changes }")
    .option("--stack <export.json>", "list only what touches this `pulumi stack export`, by resource", typedPath)
    .action((oldFile: string, newFile: string, options: DiffOptions) => console.log(diff(oldFile, newFile, options))),
);
