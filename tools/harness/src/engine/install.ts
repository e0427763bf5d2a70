/** Lays out what a deployment runs on: the project's node_modules, the plugins and the language host. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { WORKSPACE_ROOT } from "../paths";
import type { Cloud } from "./cloud";
import { descriptorsOf, pinnedPlugin, type PluginName, PLUGINS } from "./packages";
import type { PluginSetup } from "./plugin";

export type Sdk = "keelson" | "official";

/** The plugins whose official SDKs are development dependencies. */
const OFFICIAL_SDKS: readonly PluginName[] = ["openstack", "rancher2"];

const installed = (name: string): string => path.join(WORKSPACE_ROOT, "node_modules", name);

/** Makes `@keelson/*` in a project mean Keelson, or the official SDKs as an npm alias would. */
export function installSdk(project: string, sdk: Sdk): void {
  const modules = path.join(project, "node_modules");
  const link = (name: string): void => {
    fs.mkdirSync(path.dirname(path.join(modules, name)), { recursive: true });
    fs.symlinkSync(installed(name), path.join(modules, name));
  };
  fs.rmSync(modules, { recursive: true, force: true });
  link("@pulumi/pulumi");
  link("@types/node");
  if (sdk === "keelson") return PLUGINS.forEach((name) => link(`@keelson/${name}`));

  for (const name of OFFICIAL_SDKS) {
    // An official SDK asks for the plugin version in its own manifest, so this pins it to ours.
    const official = installed(`@pulumi/${name}`);
    write(
      path.join(modules, "@keelson", name, "index.js"),
      `require(${JSON.stringify(`${official}/package.json`)}).version = ${JSON.stringify(pinnedPlugin(name).version)};\n` +
        `module.exports = require(${JSON.stringify(official)});\n`,
    );
  }
}

/** A plugin's place in a Pulumi home's plugin cache, where the engine picks by name and version. */
export const pluginFile = (home: string, name: PluginName, version: string): string =>
  path.join(home, "plugins", `resource-${name}-v${version}`, `pulumi-resource-${name}`);

/** Installs the test plugin. */
export function installPlugin(
  home: string,
  cloud: Cloud,
  name: PluginName,
  version: string,
  descriptors = descriptorsOf(name),
): void {
  const file = pluginFile(home, name, version);
  // Reading descriptors from a file saves each start of the plugin from loading a whole package.
  const setup: PluginSetup = { name, version, cloudFolder: cloud.folder, descriptors };
  write(`${file}-setup.json`, JSON.stringify(setup));
  writeCommand(file, "plugin.ts", `${file}-setup.json`);
}

export function installLanguageHost(bin: string): void {
  writeCommand(path.join(bin, "pulumi-language-nodejs"), "language-host.ts");
}

function writeCommand(file: string, script: string, ...args: string[]): void {
  const words = [
    process.execPath,
    "--require",
    createRequire(__filename).resolve("tsx/cjs"),
    path.join(__dirname, script),
    ...args,
  ];
  const quoted = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  write(file, `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`, 0o755);
}

function write(file: string, text: string, mode?: number): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode });
}
