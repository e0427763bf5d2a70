/** `npm run lab`: runs the lab until it is interrupted. */
import path from "node:path";
import { installLanguageHost } from "../engine/install";
import { TOOL_CACHE } from "../paths";
import { environmentOf } from "./api";
import { LAB_VARIABLE, startLab } from "./lab";
import { installOpenStackPlugin } from "./plugin";

async function main(): Promise<void> {
  console.error("Starting OpenStack, which takes about a minute.");
  const { folder, admin } = await startLab();
  const [home, bin] = [path.join(folder, "pulumi"), path.join(folder, "bin")];
  installOpenStackPlugin(home);
  installLanguageHost(bin);
  const variables = {
    ...environmentOf(admin),
    [LAB_VARIABLE]: folder,
    PULUMI_HOME: home,
    PULUMI_BACKEND_URL: `file://${folder}`,
    PULUMI_CONFIG_PASSPHRASE: "lab",
    PATH: ["$PATH", path.resolve(TOOL_CACHE, "pulumi/bin"), bin].join(path.delimiter),
  };
  console.error("It is ready, and Ctrl-C removes it with all its stacks. To use it, run this in another shell:\n");
  console.log("unset OS_CLOUD");
  for (const [name, value] of Object.entries(variables)) console.log(`export ${name}="${value}"`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
