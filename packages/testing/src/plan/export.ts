/** Reads the output of `pulumi stack export`. No message quotes it, as it may hold secrets in plain text. */
import { readFileSync, statSync } from "node:fs";
import { decode } from "whatwg-encoding";
import { STACK } from "../engine/records";
import { isObject, isSecret, mapValues, secret, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { isFile, ProjectError } from "../project/files";
import { ENGINE_SETTINGS, isDefaultProvider, withoutNotes } from "../engine/notes";
import { parseUrn } from "../engine/urn";
import type { Deployed, State } from "./state";

/** A stack of 10,000 resources takes about 40 MB. */
const LARGEST_MEGABYTES = 400;
const NEWEST_VERSION = 4;

/** The fields that we read of Pulumi's `apitype.ResourceV3`. */
interface Exported {
  urn: string;
  type: string;
  custom?: boolean;
  external?: boolean;
  id?: string;
  importID?: string;
  inputs?: Values;
  outputs?: Values;
  parent?: string;
  provider?: string;
  dependencies?: string[];
  propertyDependencies?: Record<string, string[] | undefined>;
  protect?: boolean;
  retainOnDelete?: boolean;
  deletedWith?: string;
  ignoreChanges?: string[];
  replaceOnChanges?: string[];
  replacementTrigger?: unknown;
  delete?: boolean;
  taint?: boolean;
  pendingReplacement?: boolean;
  initErrors?: string[];
}

export function readExport(file: string): State {
  if (!isFile(file)) throw notAnExport(file, "there is no such file");
  if (statSync(file).size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new ProjectError(`${file} is larger than ${LARGEST_MEGABYTES} MB.`);
  }
  return parseExport(parseJson(decode(readFileSync(file), "UTF-8"), file), file);
}

export function parseExport(content: unknown, source: string): State {
  const { version, deployment, checkpoint } = isObject(content) ? content : ({} as Values);
  if (checkpoint) throw notAnExport(source, "it is a backend's own state file");
  if (typeof version !== "number" || !isObject(deployment)) throw notAnExport(source, "it has no deployment");
  if (version < 3 || version > NEWEST_VERSION) {
    throw new ProjectError(
      `${source} is an export of version ${version}. Keelson reads versions 3 to ${NEWEST_VERSION}.`,
    );
  }
  const resources = deployment.resources ?? [];
  if (!Array.isArray(resources)) throw notAnExport(source, "its resources are not a list");
  const broken = resources.findIndex((resource) => !isExported(resource));
  if (broken >= 0) throw notAnExport(source, `resource number ${broken + 1} is malformed`);

  const [first] = resources as Exported[];
  return {
    source,
    ...(first && { project: parseUrn(first.urn).project, stack: parseUrn(first.urn).stack }),
    resources: (resources as Exported[])
      .filter(({ type, urn }) => type !== STACK && !isDefaultProvider(urn))
      .map((resource) => deployed(resource, source)),
  };
}

function notAnExport(source: string, reason: string): ProjectError {
  return new ProjectError(
    `${source} is not a stack's export: ${reason}. Make one with \`pulumi stack export --file FILE\`.`,
  );
}

function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw notAnExport(source, text.trim() === "" ? "it is empty" : "it is not JSON, or is cut short");
  }
}

function isExported(resource: unknown): resource is Exported {
  if (!isObject(resource) || typeof resource.urn !== "string" || typeof resource.type !== "string") return false;
  const isList = (value: unknown): boolean => Array.isArray(value ?? []);
  const { urn, inputs, outputs, dependencies, propertyDependencies, provider, ignoreChanges } = resource;
  return (
    parseUrn(urn).type !== "" &&
    typeof (provider ?? "") === "string" &&
    [inputs, outputs, propertyDependencies].every((values) => isObject(values ?? {})) &&
    [dependencies, ignoreChanges, ...Object.values((propertyDependencies ?? {}) as Values)].every(isList)
  );
}

function deployed(resource: Exported, source: string): Deployed {
  const { urn, type, id, parent, protect, retainOnDelete, deletedWith, ignoreChanges, replaceOnChanges } = resource;
  const kind = type.startsWith("pulumi:providers:") ? "provider" : resource.custom ? "custom" : "component";
  const read = (values: unknown, withDefaults = true): Values => toWire(values ?? {}, withDefaults, source) as Values;
  const provider = resource.provider?.replace(/::[^:]*$/, "");
  const [inputs, checked] = [read(resource.inputs, false), read(resource.inputs)];
  const version = kind === "provider" ? (checked.version as string | undefined) : undefined;
  if (kind === "provider")
    for (const values of [inputs, checked]) for (const key of ENGINE_SETTINGS) delete values[key];
  const { replacementTrigger } = read({ replacementTrigger: resource.replacementTrigger });
  return {
    ...{ urn, type, id, parent, inputs, checked, version },
    name: parseUrn(urn).name,
    kind: resource.external ? "read" : kind,
    outputs: read(resource.outputs),
    provider: provider && !isDefaultProvider(provider) ? provider : undefined,
    dependencies: resource.dependencies ?? [],
    propertyDependencies: resource.propertyDependencies ?? {},
    options: {
      ...{ protect, retainOnDelete, deletedWith, ignoreChanges, replaceOnChanges, replacementTrigger },
      importId: resource.importID,
    },
    pending: pendingOf(resource),
  };
}

function pendingOf({ delete: isCondemned, pendingReplacement, taint, initErrors }: Exported): Deployed["pending"] {
  if (isCondemned) return "delete";
  // The old resource is gone already, and only its successor is still to come.
  if (pendingReplacement) return "create";
  return taint ? "replace" : initErrors?.length ? "update" : undefined;
}

/** Also leaves out the notes that the engine and the bridge keep among the values. */
function toWire(value: unknown, withDefaults: boolean, source: string): unknown {
  if (Array.isArray(value)) return value.map((item) => toWire(item, withDefaults, source));
  if (!isObject(value)) return value;
  const { plaintext } = value;
  if (isSecret(value)) {
    return secret(
      typeof plaintext === "string" ? toWire(parseJson(plaintext, source), withDefaults, source) : WIRE_UNKNOWN,
    );
  }
  return mapValues(withoutNotes(value, withDefaults), (item) => toWire(item, withDefaults, source));
}
