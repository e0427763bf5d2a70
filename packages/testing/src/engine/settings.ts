import type { Descriptor } from "@keelson/utilities";
import { keepingSecret, mapValues, type Values } from "./wire";

/** A provider's settings arrive as JSON text, unless they are strings. */
export function decodeSettings(settings: Values, descriptor: Descriptor | undefined): Values {
  return mapValues(settings, (setting, key) => {
    if ((descriptor?.properties[key]?.type ?? "string") === "string") return setting;
    return keepingSecret(setting, (text) => {
      try {
        return JSON.parse(text as string) as unknown;
      } catch {
        return text;
      }
    });
  });
}
