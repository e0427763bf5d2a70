import type * as pulumi from "@pulumi/pulumi";
import type { Descriptor, Type } from "../descriptor";
import type { Inspection } from "./inspection";
import { closestName } from "./near-miss";

const PATH_OPTIONS = ["ignoreChanges", "replaceOnChanges", "additionalSecretOutputs", "hideDiffs"] as const;

/** One step of a Pulumi property path: `["key"]`, `[0]`, `[*]` or a bare name. */
const STEP = /\["((?:[^"\\]|\\.)*)"\]|\[[^[\]]*\]|[^.[\]]+/g;

/**
 * The engine ignores a path that matches nothing. One that resembles nothing passes, as does a slip whose correct
 * form is listed too, because options are often shared between resources.
 */
export function checkOptionPaths(
  inspection: Inspection,
  descriptor: Descriptor,
  opts?: pulumi.CustomResourceOptions,
): void {
  for (const option of PATH_OPTIONS) {
    const paths: unknown = opts?.[option];
    if (!Array.isArray(paths)) continue;
    const listed = new Set(paths.filter((path) => typeof path === "string"));
    for (const path of listed) {
      const meant = corrected(path, descriptor);
      if (listed.has(meant)) continue;
      inspection.report(
        `${option} has the path ${JSON.stringify(path)}, which matches nothing. Did you mean ${JSON.stringify(meant)}?`,
      );
    }
  }
}

function corrected(path: string, descriptor: Descriptor): string {
  let type: Type | undefined = descriptor;
  return path.replace(STEP, (step, quoted: string | undefined) => {
    if (typeof type !== "object") return step;
    if (!("properties" in type)) {
      type = "list" in type ? type.list : type.map;
      return step;
    }
    const name = quoted ?? step;
    const meant = Object.hasOwn(type.properties, name) ? name : closestName(name, Object.keys(type.properties));
    type = meant === undefined ? undefined : type.properties[meant]?.type;
    return step.replace(name, () => meant ?? name);
  });
}
