import * as pulumi from "@pulumi/pulumi";
import { stableJson } from "./inputs";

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
