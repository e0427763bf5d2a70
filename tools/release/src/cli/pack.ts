import path from "node:path";
import { InputError, run, typedPath, WORKSPACE_ROOT } from "@keelson/model";
import { Command } from "commander";
import { packForVersion } from "../other-version/pack";
import { pack } from "../pack/pack";
import { outputOf } from "../programs";

const ARTIFACTS = path.join(WORKSPACE_ROOT, "artifacts");

run(
  new Command("npm run pack --")
    .description("Builds a tarball of each package, or of one provider for the version of its plugin that you name.")
    .argument("[provider@version]", "such as nomad@2.2.1")
    .argument("[schema.json]", "that version's schema (default: from `pulumi package get-schema`)", typedPath)
    .option("--server <url>", "where Pulumi downloads the plugin (default: where the pinned version comes from)")
    .action(async (plugin: string | undefined, schemaFile: string | undefined, { server }: { server?: string }) => {
      if (plugin === undefined) {
        outputOf("npm", ["run", "build"], WORKSPACE_ROOT);
        console.log(Object.values(pack(ARTIFACTS)).join("\n"));
        return;
      }
      const [, provider, version] = /^([^@]+)@(.+)$/.exec(plugin) ?? [];
      if (!provider || !version) throw new InputError(`"${plugin}" is not a plugin and version, such as nomad@2.2.1`);
      const request = { provider, version, schemaFile, server };
      const { tarball, omissions } = await packForVersion(WORKSPACE_ROOT, request, path.join(ARTIFACTS, "plugins"));
      for (const { module, isWhole, cause } of omissions) if (isWhole) console.log(`Left out ${module}. ${cause}`);
      if (omissions.some(({ isWhole }) => !isWhole)) {
        console.log("Some checks or simulations need what this version lacks. The package's README lists them.");
      }
      console.log(tarball);
    }),
);
