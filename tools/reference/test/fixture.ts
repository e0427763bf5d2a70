import { cloudOf } from "@keelson/fixtures";
import { buildModel } from "@keelson/model";

export { text } from "@keelson/fixtures";

export const modelOf = (entries: Record<string, object>) => buildModel(...cloudOf(entries));
