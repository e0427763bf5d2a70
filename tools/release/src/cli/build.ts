import { run } from "@keelson/model";
import { Command } from "commander";
import { buildPackage } from "../build/build";

run(
  new Command("npm run build")
    .description("Builds the package in the working directory.")
    .action(() => buildPackage(process.cwd())),
);
