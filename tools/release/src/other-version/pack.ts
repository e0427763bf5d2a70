/** Packs a provider for any version of its plugin. All the work is done in a temporary folder. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { emitPackage } from "@keelson/codegen";
import {
  carryOver,
  InputError,
  loadProvider,
  type Model,
  providerFolders,
  pulumiField,
  readSpec,
  specFiles,
  WORKSPACE_ROOT,
  writeFolder,
} from "@keelson/model";
import { buildPackage } from "../build/build";
import { tarballsOf } from "../pack/pack";
import {
  dependenciesAmong,
  jsonText,
  type Manifest,
  type Package,
  publicPackages,
  readManifest,
  writeManifest,
} from "../packages";
import { checkedRequest, type PluginRequest, specOf } from "../plugin-schema";
import { type Omission, prune } from "./prune";

export interface Packed {
  tarball: string;
  omissions: Omission[];
}

export async function packForVersion(root: string, asked: PluginRequest, destination: string): Promise<Packed> {
  const request = checkedRequest(asked);
  const { provider, version } = request;
  const source = path.join(root, "packages", provider);
  const folders = providerFolders(root);
  if (!folders.includes(source)) {
    throw new InputError(`"${provider}" is not one of ${folders.map((each) => path.basename(each)).join(", ")}`);
  }
  const model = modelFor(source, request);

  const stage = mkdtempSync(path.join(tmpdir(), "keelson-version-"));
  try {
    linkModules(WORKSPACE_ROOT, stage);
    const subject = stagePackage(source, stage);
    const { folder, manifest } = subject;
    const runtime = dependenciesAmong(publicPackages(), subject).map((each) =>
      stagePackage(path.join(WORKSPACE_ROOT, each.folder), stage),
    );
    for (const each of runtime) {
      await buildPackage(each.folder, { checkTypes: false });
      cpSync(each.dist, path.join(stage, "packages/node_modules", each.manifest.name), { recursive: true });
    }

    manifest.pulumi = pulumiField(model.plugin);
    writeManifest(folder, manifest);
    writeFolder(path.join(folder, "src/generated"), emitPackage(model));
    // This checks the types of all that it keeps.
    const omissions = prune(folder, `the ${provider} plugin ${version}`);
    if (model.plugin.unproven) writeFileSync(path.join(folder, "README.md"), readmeOf(manifest, source, omissions));
    await buildPackage(folder, { checkTypes: false });

    const [packed = ""] = tarballsOf([subject], runtime, stage);
    const tarball = path.join(destination, `keelson-${provider}-${manifest.version}-plugin-${version}.tgz`);
    mkdirSync(destination, { recursive: true });
    cpSync(packed, tarball);
    return { tarball, omissions };
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

function modelFor(source: string, request: PluginRequest): Model {
  const pinned = readSpec(path.join(source, "spec"));
  const { model } = loadProvider(source, pinned);
  if (request.version === pinned.plugin.version && request.schemaFile === undefined) return model;
  const { spec } = specOf({ ...request, server: request.server ?? pinned.plugin.downloadUrl });
  return isDeepStrictEqual(specFiles(spec), specFiles(pinned)) ? model : carryOver(model, spec);
}

/** Copies a package's written files to the stage. */
function stagePackage(source: string, stage: string): Package {
  const id = path.basename(source);
  const folder = path.join(stage, "packages", id);
  const skipped = ["dist", "node_modules", "spec", "overlay", "test", "cases", path.join("src", "generated")];
  cpSync(source, folder, { recursive: true, filter: (file) => !skipped.includes(path.relative(source, file)) });
  const tsconfig = { extends: path.join(WORKSPACE_ROOT, "tsconfig.base.json") };
  writeFileSync(path.join(folder, "tsconfig.json"), jsonText(tsconfig));
  linkModules(source, folder);
  return { id, folder, dist: path.join(folder, "dist"), manifest: readManifest(source) };
}

function linkModules(from: string, to: string): void {
  const modules = path.join(from, "node_modules");
  if (existsSync(modules)) symlinkSync(modules, path.join(to, "node_modules"), "junction");
}

function readmeOf({ name, description }: Manifest, source: string, omissions: Omission[]): string {
  const pinned = readManifest(source).pulumi?.version;
  const items = omissions.map(
    ({ module, isWhole, cause }) => `- ${isWhole ? "All" : "Part"} of \`${module}\`. ${cause}`,
  );
  return [
    `# ${name}`,
    `${description}.`,
    `Its names, types and requests are those of the plugin version below. Its descriptions, defaults and checks were ` +
      `written for ${pinned} and may not all hold, so tests report what they find as warnings.`,
    ...(items.length > 0 ? ["## Left out for this plugin version", items.join("\n")] : []),
  ].join("\n\n");
}
