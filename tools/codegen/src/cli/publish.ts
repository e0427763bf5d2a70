import { Command } from "commander";
import { publish } from "../release/publish";
import { WORKSPACE_ROOT } from "../workspace";
import { run } from "./run";

run(
  new Command("npm run release:publish")
    .description("Publishes every package version that the registry lacks, dependencies first.")
    .action(() => publish(WORKSPACE_ROOT, console.log)),
);
