/** Narrows changes to those that touch a deployed stack. No value from the stack leaves this file, even in an error. */
import {
  type Entity,
  type Fields,
  type FieldType,
  groupBy,
  InputError,
  type Model,
  readText,
  validated,
} from "@keelson/model";
import { z } from "zod";
import type { Change } from "./change";

const values = z.record(z.string(), z.unknown()).nullish();
const resource = z.object({
  urn: z.string(),
  type: z.string(),
  inputs: values,
  outputs: values,
  delete: z.boolean().optional(),
});
const stackExport = z.object({
  deployment: z.object(
    { resources: z.array(resource).nullish() },
    "is missing: give the output of `pulumi stack export`",
  ),
});
export type StackResource = z.infer<typeof resource>;

/** The key by which Pulumi marks a secret, an asset or a resource reference. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";

export function readStack(file: string): StackResource[] {
  const text = readText(file);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    // The parser's message quotes the text around the fault.
    throw new InputError(`${file}: is not valid JSON: give the output of \`pulumi stack export\``);
  }
  const { resources } = validated(stackExport, document, file).deployment;
  return resources?.filter((each) => !each.delete) ?? [];
}

/** `before` is the model that the stack was deployed with. */
export function changesTouching(
  resources: StackResource[],
  before: Model,
  changes: Change[],
): (Change & { urn: string })[] {
  const byEntity = new Map(groupBy(changes, ({ entity }) => entity));
  const byToken = new Map<string, Entity>([
    ...before.entities.flatMap((entity) => entity.aliases?.map((token) => [token, entity] as const) ?? []),
    ...before.entities.map((entity) => [entity.token, entity] as const),
  ]);
  const config = before.entities.find(({ kind }) => kind === "config");

  return resources.flatMap((deployed) => {
    const { urn, type } = deployed;
    const declared = byToken.get(type);
    if (!declared) return [];
    const isProvider = declared.kind === "provider";
    // The engine makes a default provider from stack config.
    const entity = isProvider && /::default(_\d.*)?$/.test(urn) ? (config ?? declared) : declared;
    const touching = (each: Entity): Change[] =>
      (byEntity.get(each.name) ?? []).filter((change) => touches(change, deployed, each));
    // Config has no inputs, so only the provider says which settings are needed.
    const needed = entity === declared ? [] : touching(declared).filter(({ reach }) => reach === "unset");
    // A resource that is still stored under an alias needs that alias, wherever it is declared.
    const aliases = changes.filter(({ token }) => token === type);
    const plugin = isProvider ? (byEntity.get("") ?? []) : [];
    return [...plugin, ...aliases, ...touching(entity), ...needed].map((change) => ({ ...change, urn }));
  });
}

function touches({ reach, path, token }: Change, { inputs, outputs }: StackResource, entity: Entity): boolean {
  if (reach === "none" || token !== undefined) return false;
  if (reach === "all" || path.length === 0) return true;
  const given = valuesAt(inputs ?? {}, entity, path);
  if (reach === "unset") return given.some((value) => value === HIDDEN || isAbsent(value));
  const isSet = !given.every(isAbsent);
  return isSet || (reach === "held" && !valuesAt(outputs ?? {}, entity, path).every(isEmpty));
}

/** Stands for whatever is inside a secret or a provider's JSON text. It may be anything, so the change is listed. */
const HIDDEN = Symbol("hidden");

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null;
}

/** Plugins report an output that has no value as its type's zero. */
function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

/** The property's value in each object that could hold it. */
function valuesAt(value: unknown, type: FieldType | Fields, path: readonly string[]): unknown[] {
  const [name, ...rest] = path;
  if (name === undefined) return [value];
  if (isAbsent(value) || typeof type === "string") return [];
  if (typeof value !== "object" || SIGNATURE in (value as object)) return [HIDDEN];
  const members = value as Record<string, unknown>;
  if (!("fields" in type)) {
    return Object.values(members).flatMap((item) => valuesAt(item, "list" in type ? type.list : type.map, path));
  }
  // The plugin stores the inputs that it filled in beside those that the program gave.
  const isDefault = Array.isArray(members.__defaults) && members.__defaults.includes(name);
  const member = Object.hasOwn(members, name) && !isDefault ? members[name] : undefined;
  return valuesAt(member, type.fields.find((field) => field.name === name)?.type ?? "any", rest);
}
