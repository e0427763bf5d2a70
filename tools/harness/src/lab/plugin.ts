/** Installs the real OpenStack plugin with the table of names that openstack-plugin/main.go reads. */
import fs from "node:fs";
import path from "node:path";
import { type Entity, type Model, soundModel } from "@keelson/model";
import { pluginFile } from "../engine/install";
import { WORKSPACE_ROOT } from "../paths";
import { pluginProgram } from "./installation";

/** The one property whose name the bridge does not derive. */
const RENAMED: Record<string, object> = { "orchestration.StackV1": { outputs: { Name: "StackOutputs" } } };

let model: Model | undefined;

export const openStackModel = (): Model => (model ??= soundModel(path.join(WORKSPACE_ROOT, "packages/openstack")));

/** Puts the plugin in a Pulumi home's plugin cache, and returns its path. */
export function installOpenStackPlugin(home: string): string {
  const file = pluginFile(home, "openstack", openStackModel().plugin.version);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.symlinkSync(pluginProgram(), file);
  fs.writeFileSync(`${file}.json`, JSON.stringify(tableOf(openStackModel())));
  return file;
}

function tableOf({ plugin, entities }: Model): object {
  const Copies: Record<string, string> = {};
  const tokensOf = (kind: Entity["kind"]): object => {
    const tokens: Record<string, object> = {};
    const ofKind = entities.filter((entity) => entity.kind === kind);
    const isCurrent = ({ deprecated }: Entity): number => Number(deprecated === undefined);
    for (const { name, token, terraform = "" } of ofKind.sort((a, b) => isCurrent(b) - isCurrent(a))) {
      const key = terraform in tokens ? `${terraform}_legacy` : terraform;
      if (key !== terraform) Copies[key] = terraform;
      tokens[key] = { Tok: token, Fields: RENAMED[name] };
    }
    return tokens;
  };
  const settings = entities.find(({ kind }) => kind === "config")?.fields.filter(({ facts }) => facts.env) ?? [];
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return {
    Version: plugin.version,
    Config: Object.fromEntries(
      settings.map(({ name, facts }) => [snakeCase(name), { Default: { EnvVars: facts.env } }]),
    ),
    Resources: tokensOf("resource"),
    DataSources: tokensOf("function"),
    Copies,
  };
}
