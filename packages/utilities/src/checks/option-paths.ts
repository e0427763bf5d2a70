import type * as pulumi from "@pulumi/pulumi";
import type { Descriptor, Type } from "../descriptor";
import { resourcesOfPackage } from "../neighbours";
import { closestName } from "./near-miss";
import { keysOf, type Place } from "./place";
import type { Walk } from "./walk";

const PATH_OPTIONS = ["ignoreChanges", "replaceOnChanges", "additionalSecretOutputs", "hideDiffs"] as const;

/** One step of a Pulumi property path: `["key"]`, `[0]`, `[*]` or a bare name. */
const STEP = /\["((?:[^"\\]|\\.)*)"\]|\[([^[\]]*)\]|[^.[\]]+/g;

/**
 * The engine ignores a path that matches nothing. Options are often shared between resources, so a path passes if it
 * resembles nothing, if its correct form is listed too, or if it is right for another resource of the package.
 */
export function checkOptionPaths(walk: Walk, descriptor: Descriptor, opts: pulumi.CustomResourceOptions): void {
  for (const option of PATH_OPTIONS) {
    const listed = new Set(pathsIn(opts[option]));
    for (const path of listed) {
      const meant = corrected(path, descriptor);
      if (listed.has(meant) || resourcesOfPackage(descriptor.plugin).some((other) => matches(path, other))) continue;
      walk.report(
        `${option} has the path ${JSON.stringify(path)}, which matches nothing. Did you mean ${JSON.stringify(meant)}?`,
      );
    }
  }
}

/** Whether `ignoreChanges` covers a place. */
export function isIgnored(place: Place | undefined, opts: pulumi.CustomResourceOptions): boolean {
  const keys = keysOf(place).map(String);
  return pathsIn(opts.ignoreChanges).some((path) => {
    const steps = stepsOf(path);
    return steps.length > 0 && steps.every((step, index) => index < keys.length && [keys[index], "*"].includes(step));
  });
}

function pathsIn(option: unknown): string[] {
  return Array.isArray(option) ? option.filter((path) => typeof path === "string") : [];
}

function stepsOf(path: string): string[] {
  return Array.from(path.matchAll(STEP), ([bare, quoted, index]) => quoted ?? index ?? bare);
}

function typeAt(type: Type | undefined, step: string): Type | undefined {
  if (typeof type !== "object") return undefined;
  if (!("properties" in type)) return "list" in type ? type.list : type.map;
  return Object.hasOwn(type.properties, step) ? type.properties[step]?.type : undefined;
}

function matches(path: string, descriptor: Descriptor): boolean {
  return stepsOf(path).reduce<Type | undefined>(typeAt, descriptor) !== undefined;
}

function corrected(path: string, descriptor: Descriptor): string {
  let type: Type | undefined = descriptor;
  return path.replace(STEP, (step, quoted: string | undefined) => {
    const name = quoted ?? step;
    const names = typeof type === "object" && "properties" in type ? Object.keys(type.properties) : [];
    const meant = names.includes(name) ? name : (closestName(name, names) ?? name);
    type = typeAt(type, meant);
    return step.replace(name, () => meant);
  });
}
