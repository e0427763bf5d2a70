import type { Property, Type } from "@keelson/utilities";
import { isObject, keepingSecret, mapValues, secret } from "../engine/wire";

/** Marks what a descriptor calls secret. A stack deployed with another SDK holds some of it in plain text. */
export function withSecrets(given: unknown, type: Type, { secret: isSecret }: Partial<Property> = {}): unknown {
  if (given === undefined || given === null || given === "") return given;
  if (isSecret) return secret(given);
  if (typeof type === "string") return given;
  return keepingSecret(given, (value) => {
    if (Array.isArray(value))
      return "list" in type ? value.map((item) => withSecrets(item, type.list)) : (value as unknown);
    if (!isObject(value) || "list" in type) return value;
    return mapValues(value, (item, key) =>
      "map" in type
        ? withSecrets(item, type.map)
        : withSecrets(item, type.properties[key]?.type ?? "any", type.properties[key]),
    );
  });
}
