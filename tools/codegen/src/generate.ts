import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Plugin } from "@keelson/utilities";
import { emitPackage } from "./emit/package";
import { InputError } from "./errors";
import { readJson, staleFiles, writeFolder } from "./files";
import { loadProvider, providerFolders } from "./workspace";

/** The `pulumi` field of package.json, from which the language host learns which plugin to install. */
export function pulumiField({ name, version, downloadUrl }: Plugin): object {
  return { resource: true, name, version, ...(downloadUrl && { server: downloadUrl }) };
}

/** Returns the files that were out of date. With `check`, or if any package has a problem, nothing is written. */
export function generate(root: string, { check = false } = {}): string[] {
  const problems: string[] = [];
  const outputs = providerFolders(root).map((folder) => {
    const { model, gaps } = loadProvider(folder);
    const name = path.relative(root, folder);
    problems.push(...gaps.map(({ place, problem }) => `${name}/overlay: ${place} ${problem}`));
    const { pulumi } = readJson(path.join(folder, "package.json")) as { pulumi?: unknown };
    if (!isDeepStrictEqual(pulumi, pulumiField(model.plugin))) {
      problems.push(`${name}/package.json: "pulumi" must be ${JSON.stringify(pulumiField(model.plugin))}`);
    }
    return { target: path.join(folder, "src/generated"), files: emitPackage(model) };
  });
  if (problems.length > 0) throw new InputError(problems.join("\n"));

  return outputs.flatMap(({ target, files }) => {
    const stale = staleFiles(target, files);
    if (!check) writeFolder(target, files);
    return stale.map((name) => path.relative(root, path.join(target, name)));
  });
}
