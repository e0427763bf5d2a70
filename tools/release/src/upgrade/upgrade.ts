/** Moves a provider package to another plugin version, or adds one. Nothing is written until all is worked out. */
import { existsSync } from "node:fs";
import path from "node:path";
import { emitPackage } from "@keelson/codegen";
import { type Files, type Gap, importSchema, InputError, loadProvider, providerFolders, pulumiField, reading, readJson, type Spec, specFiles, staleFiles, upperFirst } from "@keelson/model";
import semver from "semver";
import { jsonText } from "../packages";
import { outputOf } from "../programs";
import { type Changeset, changesetOf } from "./changeset";
import { providerManifest, TSCONFIG } from "./template";
import { Transaction } from "./transaction";

export interface UpgradeRequest {
  provider: string;
  version: string;
  /** Without it, the Pulumi CLI gets the schema from the plugin. */
  schemaFile?: string;
  /** Where the CLI finds a plugin that Pulumi does not publish. By default, where the present version came from. */
  server?: string;
}

export interface Upgrade {
  /** Within the workspace. */
  changedFiles: string[];
  changeset?: Changeset;
  gaps: Gap[];
}

/** What becomes of each file: its new text, or nothing for one that goes. */
type Edits = [file: string, text: string | undefined][];

export function upgrade(root: string, request: UpgradeRequest): Upgrade {
  const { provider } = request;
  const version = semver.valid(request.version);
  if (!/^[a-z][a-z0-9-]*$/.test(provider)) throw new InputError(`"${provider}" is not a plugin name, such as nomad`);
  if (!version) throw new InputError(`"${request.version}" is not a version, such as 2.6.1`);
  const folder = path.join(root, "packages", provider);
  const isNew = !providerFolders(root).includes(folder);
  if (isNew && existsSync(path.join(folder, "package.json"))) {
    throw new InputError(`packages/${provider} exists, and is not a provider package`);
  }

  const before = isNew ? undefined : loadProvider(folder).model;
  const { spec, title } = specOf(root, { ...request, version, server: request.server ?? before?.plugin.downloadUrl });
  const { model, gaps } = loadProvider(folder, spec);

  const manifestFile = path.join(folder, "package.json");
  const base = isNew ? providerManifest(root, provider, title) : (readJson(manifestFile) as object);
  const manifest = { ...(base as { name: string }), pulumi: pulumiField(spec.plugin) };
  const changeset = changesetOf(manifest.name, before, model);

  const edits: Edits = [
    ...folderEdits(path.join(folder, "spec"), specFiles(spec)),
    ...folderEdits(path.join(folder, "src/generated"), emitPackage(model)),
  ];
  if (JSON.stringify(manifest) !== JSON.stringify(base) || isNew) edits.push([manifestFile, jsonText(manifest)]);
  if (isNew) edits.push([path.join(folder, "tsconfig.json"), TSCONFIG]);
  if (changeset) edits.push([path.join(root, changeset.file), changeset.text]);

  Transaction.run((transaction) => {
    for (const [file, text] of edits) reading(file, () => transaction.write(file, text));
    if (!isNew) return;
    // `npm ci` refuses a workspace that the lockfile lacks.
    transaction.protect(path.join(root, "package-lock.json"));
    outputOf("npm", ["install", "--package-lock-only", "--ignore-scripts", "--no-audit", "--prefer-offline"], root);
  });
  return { changedFiles: edits.map(([file]) => path.relative(root, file)), changeset, gaps };
}

function specOf(
  root: string,
  { provider, version, schemaFile, server }: UpgradeRequest,
): { spec: Spec; title: string } {
  const args = ["package", "get-schema", `${provider}@${version}`, ...(server ? [`--server=${server}`] : [])];
  const source = schemaFile ?? `pulumi ${args.join(" ")}`;
  const document = schemaFile === undefined ? schemaFromPlugin(root, args, source) : readJson(schemaFile);
  const spec = importSchema(document, version, source);
  const stated = document as { version?: unknown; displayName?: unknown };
  if (spec.plugin.name !== provider)
    throw new InputError(`${source}: is a schema of ${spec.plugin.name}, not ${provider}`);
  if (typeof stated.version === "string" && stated.version !== "" && semver.valid(stated.version) !== version) {
    throw new InputError(`${source}: is the schema of version ${stated.version}, not ${version}`);
  }
  return { spec, title: typeof stated.displayName === "string" ? stated.displayName : upperFirst(provider) };
}

function schemaFromPlugin(root: string, args: string[], source: string): unknown {
  let text: string;
  try {
    text = outputOf("pulumi", args, root);
  } catch (error) {
    const advice = "Without a working Pulumi CLI, give the schema's file as the third argument.";
    throw new InputError(`${(error as Error).message}\n${advice}`, { cause: error });
  }
  return reading(source, (): unknown => JSON.parse(text));
}

function folderEdits(folder: string, wanted: Files): Edits {
  return staleFiles(folder, wanted).map((name) => [path.join(folder, name), wanted.get(name)]);
}
