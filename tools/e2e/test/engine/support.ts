import fs from "node:fs";
import path from "node:path";
import type { Descriptor, Property, Type } from "@keelson/utilities";
import { onTestFinished } from "vitest";
import {
  Deployment,
  type DeploymentOptions,
  type Result,
  descriptorsOf,
  PLUGINS,
  sampleInputs,
  SECRET_MARK,
  type Stack,
  type Values,
  WORKSPACE_ROOT,
} from "@keelson/harness";

export const descriptors = PLUGINS.flatMap(descriptorsOf);

export const descriptorFor = (token: string) => descriptors.find((descriptor) => descriptor.token === token)!;

export const example = (name: string) => path.join(WORKSPACE_ROOT, "examples", name);

export const program = (name: string) => fs.readFileSync(path.join(__dirname, "programs", name), "utf8");

/** A deployment that lasts for one test. */
export async function deployment(options: DeploymentOptions) {
  const created = await Deployment.create(options);
  onTestFinished(() => created.dispose());
  return created;
}

interface Declaration {
  descriptor: Descriptor;
  name?: string;
  args?: Values;
  /** Reads this resource with `get`. */
  id?: string;
  importId?: string;
}

/** The files of a program that makes these declarations. A provider serves those of its package that follow it. */
export function declaring(declarations: Declaration[]) {
  const list = declarations.map(
    ({ descriptor: { plugin, kind, name: path }, name = `${plugin.name}.${path}`, ...rest }) => ({
      plugin,
      kind,
      path,
      name,
      ...rest,
    }),
  );
  return { "index.js": program("declare.js"), "declarations.json": JSON.stringify(list) };
}

/** The secret properties inside a type, not counting those inside another secret. */
export function secretsIn(type: Type, side: "input" | "output"): Property[] {
  if (typeof type === "string") return [];
  if (!("properties" in type)) return secretsIn("list" in type ? type.list : type.map, side);
  return Object.values(type.properties)
    .filter((property) => property[side])
    .flatMap((property) => (property.secret ? [property] : secretsIn(property.type, side)));
}

/** Plain, unmarked arguments: the required ones, and every secret one at any depth. */
export function sampleArgs(descriptor: Descriptor) {
  const wanted = ({ input, secret, type }: Property) =>
    input === "required" || (input === "optional" && (secret !== undefined || secretsIn(type, "input").length > 0));
  return sampleInputs(descriptor, wanted);
}

/** Each change as `op Class name`, sorted, without the default providers. */
export function changesOf({ changes }: Result) {
  return changes
    .filter(({ type, name }) => !(type.startsWith("pulumi:providers:") && name.startsWith("default")))
    .map(({ op, type, name }) => `${op} ${type.split(":").at(-1)} ${name}`)
    .sort();
}

/** The made-up secrets that a text holds. */
export const secretsShownIn = (text: string) => [...new Set(text.match(new RegExp(`${SECRET_MARK}[\\w-]+`, "g")))];

export const backendText = (deployed: Stack) =>
  deployed
    .backendFiles()
    .map((file) => fs.readFileSync(file, "utf8"))
    .join("\n");

/** The state with its secrets decrypted. */
export const decryptedState = async (stack: Stack) => JSON.stringify(await stack.export());
