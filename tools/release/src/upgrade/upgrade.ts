/** Moves a provider package to another plugin version, or adds one. Nothing is written until all is worked out. */
import { existsSync } from "node:fs";
import path from "node:path";
import { emitPackage } from "@keelson/codegen";
import {
  type Files,
  type Gap,
  InputError,
  loadProvider,
  type Model,
  providerFolders,
  pulumiField,
  reading,
  readJson,
  specFiles,
  staleFiles,
} from "@keelson/model";
import { jsonText } from "../packages";
import { checkedRequest, type PluginRequest, specOf } from "../plugin-schema";
import { outputOf } from "../programs";
import { type Changeset, changesetOf } from "./changeset";
import { providerManifest, TSCONFIG } from "./template";
import { Transaction } from "./transaction";

export interface Upgrade {
  /** Within the workspace. */
  changedFiles: string[];
  changeset?: Changeset;
  gaps: Gap[];
}

/** What becomes of each file: its new text, or nothing for one that goes. */
type Edits = [file: string, text: string | undefined][];

export function upgrade(root: string, asked: PluginRequest): Upgrade {
  const request = checkedRequest(asked);
  const { provider } = request;
  const folder = path.join(root, "packages", provider);
  const isNew = !providerFolders(root).includes(folder);
  if (isNew && existsSync(path.join(folder, "package.json"))) {
    throw new InputError(`packages/${provider} exists, and is not a provider package`);
  }

  const before = isNew ? undefined : loadProvider(folder).model;
  const { spec, title } = specOf({ ...request, server: request.server ?? before?.plugin.downloadUrl });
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
  return {
    changedFiles: edits.map(([file]) => path.relative(root, file)),
    changeset,
    gaps: [...gaps, ...unexplained(before, model)],
  };
}

function unexplained(before: Model | undefined, after: Model): Gap[] {
  const known = new Set([...after.entities, ...after.removals].map(({ name }) => name));
  const gone = before?.entities.filter(({ name }) => !known.has(name)) ?? [];
  return gone.map(({ name }) => ({ kind: "missing", place: name, problem: "is gone, and not in removed.yaml" }));
}

function folderEdits(folder: string, wanted: Files): Edits {
  return staleFiles(folder, wanted).map((name) => [path.join(folder, name), wanted.get(name)]);
}
