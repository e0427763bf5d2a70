import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  InputError,
  providerFolders,
  pulumiField,
  readJson,
  soundModel,
  staleFiles,
  writeFolder,
} from "@keelson/model";
import { emitPackage } from "./emit/package";

/** Returns the files that were out of date. With `check`, or if any package has a problem, nothing is written. */
export function generate(root: string, { check = false, providers = [] as string[] } = {}): string[] {
  const all = providerFolders(root);
  const folders = providers.length > 0 ? providers.map((name) => path.join(root, "packages", name)) : all;
  const unknown = folders.find((folder) => !all.includes(folder));
  if (unknown) throw new InputError(`${path.relative(root, unknown)} is not a provider package`);
  const outputs = folders.map((folder) => {
    const model = soundModel(folder);
    const { pulumi } = readJson(path.join(folder, "package.json")) as { pulumi?: unknown };
    if (!isDeepStrictEqual(pulumi, pulumiField(model.plugin))) {
      const expected = JSON.stringify(pulumiField(model.plugin));
      throw new InputError(`${path.relative(root, folder)}/package.json: "pulumi" must be ${expected}`);
    }
    return { target: path.join(folder, "src/generated"), files: emitPackage(model) };
  });

  return outputs.flatMap(({ target, files }) => {
    const stale = staleFiles(target, files);
    if (!check) writeFolder(target, files);
    return stale.map((name) => path.relative(root, path.join(target, name)));
  });
}
