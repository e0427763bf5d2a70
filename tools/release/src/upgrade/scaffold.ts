/** The written files of a new provider package, derived from the existing ones so that there is no template to age. */
import path from "node:path";
import { groupBy, InputError, providerFolders, readJson } from "@keelson/model";

type JsonObject = Record<string, unknown>;

export interface Names {
  /** The plugin's name, such as `upcloud`. */
  name: string;
  /** As prose has it, such as `UpCloud`. */
  title: string;
}

/** What most provider packages have in their `file`, with the new provider's names in place of their own. */
export function sharedContent(root: string, file: string, { name, title }: Names): JsonObject {
  const versions = providerFolders(root).map((folder) => {
    const own = path.basename(folder);
    const renamed = (text: string): string =>
      text.replace(new RegExp(`\\b${own}\\b`, "gi"), (match) => (match === own ? name : title));
    const text = JSON.stringify(readJson(path.join(folder, file)));
    return JSON.parse(text, (_key, value: unknown) => (typeof value === "string" ? renamed(value) : value)) as unknown;
  });
  if (versions.length === 0) throw new InputError(`${root}: has no provider package to model a new one on`);
  return majorityOf(versions, versions.length / 2) as JsonObject;
}

function majorityOf(values: unknown[], half: number): unknown {
  const objects = values.filter(isObject);
  if (objects.length > half) {
    const keys = [...new Set(objects.flatMap(Object.keys))];
    const membersOf = (key: string): unknown[] => objects.filter((each) => key in each).map((each) => each[key]);
    return Object.fromEntries(keys.map((key) => [key, majorityOf(membersOf(key), half)]));
  }
  const lists = values.filter((value): value is unknown[] => Array.isArray(value));
  return lists.length > half ? common(lists.flat(), half) : common(values, half)[0];
}

function common(values: unknown[], half: number): unknown[] {
  return groupBy(values, (value) => JSON.stringify(value)).flatMap(([, same]) => (same.length > half ? [same[0]] : []));
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
