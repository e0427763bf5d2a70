import path from "node:path";
import { InputError } from "@keelson/codegen/src/errors";
import type { Model } from "@keelson/codegen/src/model";
import { loadProvider, providerFolders } from "@keelson/codegen/src/workspace";

/** Every provider's model. An overlay with gaps is refused, since its pages would have blanks. */
export function loadModels(root: string): Model[] {
  return providerFolders(root).map((folder) => {
    const { model, gaps } = loadProvider(folder);
    const problems = gaps.map(({ place, problem }) => `${path.relative(root, folder)}/overlay: ${place} ${problem}`);
    if (problems.length > 0) throw new InputError(problems.join("\n"));
    return model;
  });
}
