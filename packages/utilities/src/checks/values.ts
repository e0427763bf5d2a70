/** Tells a value that cannot be right from one that the plugin may accept or convert. */
import * as pulumi from "@pulumi/pulumi";
import type { Type } from "../descriptor";
import { isStringifiedOutput } from "../pulumi/outputs";

const FIXES: Record<string, string | undefined> = {
  Function: "Call it, and pass the result.",
  AsyncFunction: "Call it, and pass the result.",
  Map: "Pass Object.fromEntries(map).",
  Set: "Pass [...set].",
  Date: "Pass text, such as date.toISOString().",
  BigInt: "Pass a number or a string.",
  Uint8Array: 'Pass text, such as buffer.toString("base64").',
  URL: "Pass url.href.",
};

/** Pulumi sends these in a form of their own, such as a resource's id, and never as their fields. */
export function isOpaque(value: object): boolean {
  const { Asset, Archive } = pulumi.asset;
  return pulumi.Resource.isInstance(value) || Asset.isInstance(value) || Archive.isInstance(value);
}

/** What is wrong with a value, leaving aside what it contains. */
export function faultOf(value: NonNullable<unknown>, type: Type): string | undefined {
  if (typeof value === "string" && isStringifiedOutput(value)) {
    return "holds the text of an Output that was turned into a string. Use pulumi.interpolate`...` or pulumi.jsonStringify.";
  }
  if (typeof value === "number" && !Number.isFinite(value)) return `is ${value}. Check how the number is worked out.`;

  const kind = kindOf(value);
  if (!(kind in EXPECTED)) return `is a ${kind}, which cannot be sent. ${FIXES[kind] ?? "Pass plain data."}`;
  const wanted = typeof type === "string" ? "single" : "list" in type ? "list" : "object";
  if (type === "any" || kind === wanted) return undefined;
  const expected = typeof type === "string" ? `${type === "integer" ? "an" : "a"} ${type}` : EXPECTED[wanted];
  return `is ${EXPECTED[kind as keyof typeof EXPECTED]}, but must be ${expected}. ${mismatchFix(kind, wanted)}`;
}

const EXPECTED = { single: "a single value", list: "a list", object: "an object" };

function kindOf(value: NonNullable<unknown>): string {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return "single";
  if (Array.isArray(value)) return "list";
  if (typeof value === "object" && isOpaque(value)) return "single";
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  // A module namespace, as from `import * as tags`, has its members as plain keys.
  return tag === "Object" || tag === "Module" ? "object" : tag;
}

function mismatchFix(kind: string, wanted: string): string {
  if (wanted === "list") return "Put it in [ ].";
  if (kind === "list") return "Pass one item.";
  return kind === "object"
    ? "Pass one of its fields, or pulumi.jsonStringify(value) for JSON text."
    : "Pass { key: value }.";
}
