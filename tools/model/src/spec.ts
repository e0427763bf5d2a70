/** The facts of one plugin version, and their files in a package's spec folder. */
import path from "node:path";
import type { Descriptor, Plugin, Property, Scalar } from "@keelson/utilities";
import { InputError, reading } from "./support/errors";
import { type Files, readFolder } from "./support/files";
import { byKey, lowerCamel, qualified, ROOT_MODULE, splitToken } from "./names";

export interface Spec {
  plugin: Plugin;
  entities: SpecEntity[];
}

/** A resource, a function, the provider or its stack config. */
export interface SpecEntity {
  kind: Descriptor["kind"];
  token: string;
  aliases?: string[];
  deprecated?: true;
  /** The provider has the `terraformConfig` method. */
  terraformConfig?: true;
  properties: SpecProperties;
  /** Nested types by name. Each belongs to this entity alone. */
  types: Record<string, SpecProperties>;
}

export type SpecProperties = Record<string, SpecProperty>;

export interface SpecProperty extends Pick<Property, "input" | "output" | "env" | "default"> {
  type: SpecType;
  secret?: true;
  replaces?: true;
  deprecated?: true;
}

export type SpecType = Scalar | { list: SpecType } | { map: SpecType } | { object: string };

export interface Naming {
  module: string;
  /** The exported name, such as `Instance` or `getFlavor`. */
  member: string;
  /** With its module, such as `compute.Instance`. */
  name: string;
  /** The path that users can import, such as `compute/instance`. */
  file: string;
}

export function namingOf({ kind, token }: Pick<SpecEntity, "kind" | "token">): Naming {
  if (kind === "provider") return { module: ROOT_MODULE, member: "Provider", name: "Provider", file: "provider" };
  if (kind === "config") return { module: "config", member: "config", name: "config", file: "config/descriptor" };
  const { module, member: declared } = splitToken(token);
  const member = kind === "function" ? lowerCamel(declared) : declared;
  return { module, member, name: qualified(module, member), file: qualified(module, lowerCamel(member), "/") };
}

export function inNameOrder(entities: SpecEntity[]): SpecEntity[] {
  return byKey(entities.map((entity) => [namingOf(entity).name, entity])).map(([, entity]) => entity);
}

const PLUGIN_FILE = "plugin.json";

export function specFiles({ plugin, entities }: Spec): Files {
  const files: Files = new Map([[PLUGIN_FILE, `${printJson(plugin)}\n`]]);
  for (const entity of entities) {
    const { kind } = entity;
    const name = kind === "resource" || kind === "function" ? `${kind}s/${namingOf(entity).file}` : kind;
    files.set(`${name}.json`, `${printJson(entity)}\n`);
  }
  return files;
}

export function readSpec(folder: string): Spec {
  const parsed = new Map<string, unknown>();
  for (const [name, text] of readFolder(folder, "**/*.json")) {
    parsed.set(
      name,
      reading(path.join(folder, name), (): unknown => JSON.parse(text)),
    );
  }
  const plugin = parsed.get(PLUGIN_FILE) as Plugin | undefined;
  if (!plugin) throw new InputError(`${folder}: has no ${PLUGIN_FILE}`);
  parsed.delete(PLUGIN_FILE);
  return { plugin, entities: inNameOrder([...parsed.values()] as SpecEntity[]) };
}

/** One property per line, so that an upgrade reads as a small diff. */
function printJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
  const entries = Object.entries(value as Record<string, unknown>).filter(([, member]) => member !== undefined);
  const isProperty = entries.some(([key, member]) => /^(in|out)put$/.test(key) && typeof member === "string");
  if (isProperty || entries.length === 0) return JSON.stringify(value);
  const lines = entries.map(
    ([key, member]) => `${indent}  ${JSON.stringify(key)}: ${printJson(member, `${indent}  `)}`,
  );
  return `{\n${lines.join(",\n")}\n${indent}}`;
}
