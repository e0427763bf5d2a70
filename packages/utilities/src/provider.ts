import * as pulumi from "@pulumi/pulumi";
import type { Property } from "./descriptor";

/** The engine hands a provider its settings as strings, so any other type travels as JSON text. */
export function encodeSetting(value: unknown, { type }: Property): unknown {
  if (type === "string") return value;
  return pulumi.output(value as object).apply((plain: unknown) => {
    if (plain === undefined || plain === null) return undefined;
    // "3" for a number is already the text that the plugin reads.
    return typeof plain === "string" && type !== "any" ? plain : JSON.stringify(plain);
  });
}

export function terraformConfig<Result>(provider: pulumi.ProviderResource, token: string): pulumi.Output<Result> {
  return pulumi.runtime.call<Result>(`${token}/terraformConfig`, { __self__: provider }, provider);
}
