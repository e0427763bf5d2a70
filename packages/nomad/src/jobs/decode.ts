/** Reads a job's JSON as Go does, by the forms that the builder's blocks declare. */
import { closestName, isObject, type Shape, type Type } from "@keelson/utilities";
import { job } from "../builders/job/job";
import { network } from "../builders/job/network";
import type { Json } from "../syntax/json";
import type { Job } from "./api";

/** What the server writes on a job and its scaling policies, and ignores in a new version. */
export const STAMPS = new Set(
  `Status StatusDescription Stable Version VersionTag SubmitTime CreateIndex ModifyIndex JobModifyIndex
  NomadTokenID Target`.split(/\s+/),
);

/** The other fields of the API that no block declares, since Nomad has retired them, sets them, or added them in 2.0. */
export const UNDECLARED = new Set(
  `Stop ParentID Dispatched DispatchIdempotencyToken Payload ConsulToken ConsulNamespace VaultToken VaultNamespace Kind
  Advertise Device CIDR IP MBits DiskMB IOPS Networks VaultGrace ServiceName Path ExposeConfig Type SpecType ID Namespace
  RunOnFirstRender ExtraClaims`.split(/\s+/),
);

/** Far more than a job has. Only free-form config can go deep. */
const MAX_DEPTH = 100;

export interface Decoded {
  /** With keys spelt as the API spells them, and without nulls, mistyped values and defaults. */
  readonly job: Job;
  /** The values that Go cannot read. A path holds no key of the user's own. */
  readonly mistyped: { path: string; expected: string }[];
  /** The keys that Nomad ignores and that resemble one of its own. */
  readonly misspelt: { path: string; key: string; meant: string }[];
}

const SCALARS = {
  string: { expected: "a string", test: (value: unknown) => typeof value === "string" },
  boolean: { expected: "true or false", test: (value: unknown) => typeof value === "boolean" },
  integer: { expected: "a whole number (a duration is one of nanoseconds)", test: Number.isInteger },
  number: { expected: "a number", test: Number.isFinite },
};

const spellings = new WeakMap<Shape, Map<string, string>>();

/** Go matches keys without regard to case. */
function spellingIn(shape: Shape, key: string): string | undefined {
  if (!spellings.has(shape))
    spellings.set(shape, new Map(Object.keys(shape.properties).map((each) => [each.toLowerCase(), each])));
  return spellings.get(shape)?.get(key.toLowerCase());
}

const nestsWithin = (value: unknown, depth: number): boolean =>
  typeof value !== "object" || (depth > 0 && Object.values(value ?? {}).every((each) => nestsWithin(each, depth - 1)));

/** Takes a job with or without the `Job` wrapper. Gives nothing for what is no object, or is nested too deep. */
export function decodeJob(document: unknown): Decoded | undefined {
  const root = isObject(document) ? (document.Job ?? document) : undefined;
  if (!isObject(root) || !nestsWithin(root, MAX_DEPTH)) return undefined;
  const found: Omit<Decoded, "job"> = { mistyped: [], misspelt: [] };
  const mistyped = (path: string, expected: string): undefined => void found.mistyped.push({ path, expected });

  function decode(value: unknown, type: Type, path: string): unknown {
    if (type === "any") return value;
    if (typeof type === "string") return SCALARS[type].test(value) ? value : mistyped(path, SCALARS[type].expected);
    if ("list" in type) {
      if (!Array.isArray(value)) return mistyped(path, "a list");
      return value.flatMap((each, index) => [decodeItem(each, type.list, `${path}[${index}]`)].filter(isPresent));
    }
    if (!isObject(value)) return mistyped(path, "an object");
    const entries = Object.entries(value).map(([key, each]) =>
      "map" in type ? ([key, decodeItem(each, type.map, `${path}.*`)] as const) : member(key, each, type, path),
    );
    return Object.fromEntries(entries.filter(([, each]) => isPresent(each)));
  }

  /** Go leaves the zero value where a list or map has null. */
  function decodeItem(value: unknown, type: Type, path: string): unknown {
    if (value !== null || type === "any") return decode(value, type, path);
    return type === "string" ? "" : typeof type === "object" && "list" in type ? [] : undefined;
  }

  function member(key: string, value: unknown, shape: Shape, path: string): [string, unknown] {
    const name = spellingIn(shape, key) ?? key;
    if (value === null) return [name, undefined];
    const type = Object.hasOwn(shape.properties, name) ? shape.properties[name]?.type : undefined;
    if (type) return [name, decode(value, type, `${path}.${name}`)];
    // The one retired block that still works: a task's own network.
    if (key === "Networks" && path.endsWith(".Resources")) return [key, decode(value, network.api, `${path}.${key}`)];
    const meant = !STAMPS.has(key) && !UNDECLARED.has(key) && closestName(key, Object.keys(shape.properties));
    if (meant) found.misspelt.push({ path, key, meant });
    return [key, value];
  }

  return { job: decode(root, job.api, "Job") as Json & Job, ...found };
}

const isPresent = (value: unknown): boolean => value !== undefined;
