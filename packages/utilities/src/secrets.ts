import * as pulumi from "@pulumi/pulumi";
import type { Descriptor, Property, Type } from "./descriptor";
import { memo } from "./memo";
import { withSecretValue } from "./output-internals";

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

/** The outputs that the engine is asked to keep secret. */
export const secretOutputs = memo(({ kind, properties }: Descriptor): string[] =>
  Object.entries(properties)
    .filter(([, property]) => {
      if (!property.output) return false;
      // A provider's other settings travel as JSON text, which takes its secrecy from the input.
      if (kind === "provider") return property.secret && property.type === "string";
      // The plugin marks the nested secrets that its schema flags. The engine can mark only a whole output.
      return property.secret ?? secretsOf(property).includes("overlay");
    })
    .map(([name]) => name),
);

/**
 * Marks a top-level input of a new resource or provider. An empty value that the schema flags is left out, as in the
 * official SDKs: sending it would show as a change to everyone who switches.
 */
export function markInput(value: unknown, property: Property): unknown {
  if (property.secret === "schema") return value ? pulumi.secret(value) : undefined;
  return markSecrets(value, property);
}

/** Marks the secrets in a value. What holds none is returned as it is, and an unset value stays unset. */
export function markSecrets(value: unknown, property: Property): unknown {
  if (value === undefined || value === null || !holdsSecret(property)) return value;
  if (pulumi.Output.isInstance(value)) {
    return value.apply(async (inner) => ((await pulumi.isSecret(value)) ? inner : markSecrets(inner, property)));
  }
  if (value instanceof Promise) return value.then((inner) => markSecrets(inner, property));
  const { type, secret } = property;
  if (secret) return pulumi.secret(value);
  if (typeof type === "string" || typeof value !== "object") return value;

  const shared = "properties" in type ? undefined : { type: "list" in type ? type.list : type.map };
  let copy: Record<string, unknown> | undefined;
  for (const [key, item] of Object.entries(value)) {
    const itemProperty = "properties" in type && Object.hasOwn(type.properties, key) ? type.properties[key] : shared;
    const marked: unknown = itemProperty ? markSecrets(item, itemProperty) : item;
    if (Object.is(marked, item)) continue;
    copy ??= (Array.isArray(value) ? value.slice() : { ...value }) as Record<string, unknown>;
    copy[key] = marked;
  }
  return copy ?? value;
}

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
  for (const name of outputsAroundSecrets(descriptor)) outputs[name] &&= withSecretValue(outputs[name], unwrapped);
}

function unwrapped(value: unknown): unknown {
  if (pulumi.runtime.isRpcSecret(value)) return unwrapped(pulumi.runtime.unwrapRpcSecret(value));
  if (Array.isArray(value)) return value.map(unwrapped);
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unwrapped(item)]));
}
