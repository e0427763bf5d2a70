import path from "node:path";
import { run, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { loadModels } from "./models";
import { serve } from "./serve";
import { buildSite } from "./site";

const FOLDER = path.resolve(__dirname, "../dist");

run(
  new Command("npm run docs --")
    .description("Builds the reference site into tools/reference/dist.")
    .option("--serve", "then serve it on a free port of 127.0.0.1; search needs a server")
    .action(async (options: { serve?: boolean }) => {
      const pages = await buildSite(loadModels(WORKSPACE_ROOT), WORKSPACE_ROOT, FOLDER);
      console.log(`Built ${pages} pages in ${path.relative(WORKSPACE_ROOT, FOLDER)}.`);
      console.log(options.serve ? `Open ${(await serve(FOLDER)).url}` : "To read them: npm run docs -- --serve");
    }),
);
