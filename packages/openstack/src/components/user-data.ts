import * as pulumi from "@pulumi/pulumi";
import * as is from "./arguments";
import { isLater, stableJson } from "./inputs";

function dataProblems(value: unknown, path: string, around: readonly unknown[]): string[] {
  if (pulumi.Resource.isInstance(value)) return [`${path} is a resource. Pass one of its outputs.`];
  if (around.includes(value)) return [`${path} contains itself.`];
  const problems = is.ofType("any")(value, path);
  if (problems.length || typeof value !== "object" || value === null || isLater(value)) return problems;
  return Object.entries(value).flatMap(([key, item]) => dataProblems(item, `${path}.${key}`, [...around, value]));
}

export const userDataCheck = is.input((value, path) =>
  typeof value === "string" || (typeof value === "object" && value && !Array.isArray(value))
    ? dataProblems(value, path, [])
    : [`${path} must be text or an object.`],
);

/** What JSON leaves as it is, but YAML refuses or reads as a line break. */
const NOT_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** An object becomes cloud-config. JSON is YAML in which no text can be mistaken for a number or a boolean. */
export function renderUserData(userData: pulumi.Input<string | object>): pulumi.Output<string> {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return pulumi
    .output(userData)
    .apply((data) =>
      typeof data === "object" ? `#cloud-config\n${stableJson(data).replace(NOT_YAML, escaped)}\n` : data,
    );
}
