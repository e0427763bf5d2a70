/** Gets the facts of one version of a plugin. */
import { importSchema, InputError, reading, readJson, type Spec, upperFirst, WORKSPACE_ROOT } from "@keelson/model";
import semver from "semver";
import { outputOf } from "./programs";

export interface PluginRequest {
  provider: string;
  version: string;
  /** Without it, the Pulumi CLI gets the schema from the plugin. */
  schemaFile?: string;
  /** Where the CLI finds a plugin that Pulumi does not publish. By default, where the present version came from. */
  server?: string;
}

export function checkedRequest(request: PluginRequest): PluginRequest {
  const { provider } = request;
  const version = semver.valid(request.version);
  if (!/^[a-z][a-z0-9-]*$/.test(provider)) throw new InputError(`"${provider}" is not a plugin name, such as nomad`);
  if (!version) throw new InputError(`"${request.version}" is not a version, such as 2.6.1`);
  return { ...request, version };
}

/** `title` is the plugin's name as prose has it. */
export function specOf({ provider, version, schemaFile, server }: PluginRequest): { spec: Spec; title: string } {
  const args = ["package", "get-schema", `${provider}@${version}`, ...(server ? [`--server=${server}`] : [])];
  const source = schemaFile ?? `pulumi ${args.join(" ")}`;
  const document = schemaFile === undefined ? schemaFromPlugin(args, source) : readJson(schemaFile);
  const spec = importSchema(document, version, source);
  const stated = document as { version?: unknown; displayName?: unknown };
  if (spec.plugin.name !== provider)
    throw new InputError(`${source}: is a schema of ${spec.plugin.name}, not ${provider}`);
  if (typeof stated.version === "string" && stated.version !== "" && semver.valid(stated.version) !== version) {
    throw new InputError(`${source}: is the schema of version ${stated.version}, not ${version}`);
  }
  return { spec, title: typeof stated.displayName === "string" ? stated.displayName : upperFirst(provider) };
}

function schemaFromPlugin(args: string[], source: string): unknown {
  let text: string;
  try {
    text = outputOf("pulumi", args, WORKSPACE_ROOT);
  } catch (error) {
    const advice = "Without a working Pulumi CLI, give the schema's file after the version.";
    throw new InputError(`${(error as Error).message}\n${advice}`, { cause: error });
  }
  return reading(source, (): unknown => JSON.parse(text));
}
