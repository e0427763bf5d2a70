import { run, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { publish } from "../publish/publish";

run(
  new Command("npm run release:publish")
    .description("Publishes every package version that the registry lacks, dependencies first.")
    .action(() => publish(WORKSPACE_ROOT, console.log)),
);
