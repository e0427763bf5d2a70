/** Secrets as they travel between the engine and a plugin: wrapped in an object with a signature. */
import type { Type } from "@keelson/utilities";
import { isRpcSecret, specialSecretSig, specialSigKey, unwrapRpcSecret } from "@pulumi/pulumi/runtime/rpc";
import type { Values } from "./values";

const isContainer = (value: unknown): value is Values => typeof value === "object" && value !== null;

function mapChildren(value: unknown, change: (child: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child, index) => change(child, String(index)));
  if (!isContainer(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child, key)]));
}

const wrap = (value: unknown): unknown => ({ [specialSigKey]: specialSecretSig, value: reveal(value) });

export function reveal<T>(value: T): T {
  return (isRpcSecret(value) ? reveal(unwrapRpcSecret(value)) : mapChildren(value, reveal)) as T;
}

function containsSecret(value: unknown): boolean {
  return isRpcSecret(value) || (isContainer(value) && Object.values(value).some(containsSecret));
}

/** Marks what the plugin's schema flags. A real plugin knows nothing of the overlay's secrets. */
export function markSchemaSecrets(value: unknown, type: Type): unknown {
  if (typeof type === "string" || isRpcSecret(value)) return value;
  return mapChildren(value, (child, key) => {
    if (!("properties" in type)) return markSchemaSecrets(child, "list" in type ? type.list : type.map);
    const property = type.properties[key];
    return property?.secret === "schema" ? wrap(child) : markSchemaSecrets(child, property?.type ?? "any");
  });
}

/**
 * Makes an answer secret where the request was, as the engine does for the official plugins. It matches the keys of
 * objects but not the items of lists, so a list that held a secret becomes secret as a whole.
 */
export function carrySecrets(answer: unknown, request: unknown): unknown {
  if (!containsSecret(request)) return answer;
  if (isRpcSecret(request) || Array.isArray(request) || isRpcSecret(answer)) return wrap(answer);
  return mapChildren(answer, (child, key) => carrySecrets(child, (request as Values)[key]));
}
