import { InputError, run, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { missingChangesets } from "../publish/check";

const ADVICE = "Add one with `npx changeset`, or `npx changeset --empty` for code whose change users cannot notice.";

run(
  new Command("npm run release:check --")
    .description("Fails if a package has changed by more than its changesets say.")
    .option("--since <branch>", "count only the changes and changesets made since leaving this branch")
    .action(async ({ since }: { since?: string }) => {
      const problems = await missingChangesets(WORKSPACE_ROOT, since);
      if (problems.length > 0) throw new InputError([...problems, ADVICE].join("\n\n"));
      console.log("Every changed package has a changeset.");
    }),
);
