import { buildModel } from "@keelson/codegen/src/model";
import type { EntityEntry } from "@keelson/codegen/src/overlay/overlay";
import type { SpecEntity } from "@keelson/codegen/src/spec";

export const text = { type: "string", input: "optional", output: "required" } as const;

/** A model of the package `cloud`. A name with a lower-case start is a function. */
export function modelOf(entries: Record<string, { spec: Partial<SpecEntity> } & EntityEntry>) {
  const entities = Object.entries(entries).map(([name, { spec }]): SpecEntity => {
    const [member = "", module = "index"] = name.split(".").reverse();
    const kind = /^[a-z]/.test(member) ? "function" : "resource";
    return { kind, token: `cloud:${module}/x:${member}`, properties: {}, types: {}, ...spec };
  });
  const overlay = { entities: new Map(Object.entries(entries)), common: new Map() };
  return buildModel({ plugin: { name: "cloud", version: "1.0.0" }, entities }, overlay);
}
