import * as pulumi from "@pulumi/pulumi";
import type { Descriptor, Property, Type } from "./descriptor";
import { memo } from "./memo";
import { applyToKnownParts } from "./pulumi/outputs";

type Source = NonNullable<Property["secret"]>;

/** Who flags the secrets inside a type, if there are any. */
const secretsInside = memo((type: Exclude<Type, string>): Source[] => {
  if ("properties" in type) return [...new Set(Object.values(type.properties).flatMap(secretsOf))];
  return secretsOf({ type: "list" in type ? type.list : type.map });
});

function secretsOf({ type, secret }: Property): Source[] {
  return secret ? [secret] : typeof type === "string" ? [] : secretsInside(type);
}

/** Whether the property is secret, or has a secret at any depth. */
export function holdsSecret(property: Property): boolean {
  return secretsOf(property).length > 0;
}

/** Whether a secret part of a plain value is set. The plugins return "" or an empty list for one that is not. */
export function hasSecretValue(value: unknown, property: Property): boolean {
  const { type, secret } = property;
  if (value === undefined || value === null || value === "" || !holdsSecret(property)) return false;
  // A value of another form than the schema's is kept secret, since its parts cannot be told apart.
  if (typeof value !== "object") return true;
  return Object.entries(value).some(([key, item]) => {
    if (secret || typeof type === "string") return true;
    const inner = "properties" in type ? type.properties[key] : { type: "list" in type ? type.list : type.map };
    return inner?.type !== undefined && hasSecretValue(item, inner);
  });
}

/** The outputs that the engine is asked to keep secret: those that the official SDKs name, and all. */
export const secretOutputs = memo(({ kind, properties }: Descriptor): { official: string[]; all: string[] } => {
  const all = Object.entries(properties)
    .filter(([, property]) => {
      if (!property.output) return false;
      // A provider's other settings travel as JSON text, which takes its secrecy from the input.
      if (kind === "provider") return property.secret && property.type === "string";
      // The plugin marks the nested secrets that its schema flags. The engine can mark only a whole output.
      return property.secret ?? secretsOf(property).includes("overlay");
    })
    .map(([name]) => name);
  return { official: all.filter((name) => properties[name]?.secret === "schema"), all };
});

const outputsAroundSecrets = memo(({ properties }: Descriptor): string[] =>
  Object.entries(properties)
    .filter(([, property]) => property.output && holdsSecret({ type: property.type }))
    .map(([name]) => name),
);

/**
 * When the engine marks a whole output in which the plugin has marked a part, one secret is inside another. Pulumi
 * unwraps only the outer one, and would hand the program the inner one's wire form in place of its value.
 */
export function unwrapInnerSecrets(resource: pulumi.Resource, descriptor: Descriptor): void {
  const outputs = resource as unknown as Record<string, pulumi.Output<unknown> | undefined>;
  for (const name of outputsAroundSecrets(descriptor)) {
    const output = outputs[name];
    if (!pulumi.Output.isInstance(output)) continue;
    const unwrap = async (value: unknown): Promise<unknown> =>
      (await pulumi.isSecret(output)) ? unwrapped(value) : value;
    outputs[name] = applyToKnownParts(output, unwrap);
  }
}

function unwrapped(value: unknown): unknown {
  if (pulumi.runtime.isRpcSecret(value)) return unwrapped(pulumi.runtime.unwrapRpcSecret(value));
  if (Array.isArray(value)) return value.map(unwrapped);
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unwrapped(item)]));
}
