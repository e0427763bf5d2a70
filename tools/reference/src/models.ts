import { type Model, providerFolders, soundModel } from "@keelson/model";

/** Every provider's model. An overlay with gaps is refused, since its pages would have blanks. */
export function loadModels(root: string): Model[] {
  return providerFolders(root).map(soundModel);
}
