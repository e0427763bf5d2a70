/** What the real engine and the plugins add to a program's resources and values. */
import { parseUrn } from "./urn";
import type { Values } from "./wire";

/** The engine keeps these among a provider's settings. */
export const ENGINE_SETTINGS = ["version", "pluginDownloadURL"];

const NOTE = /^__(defaults|meta|internal|inputs|pulumi_raw_state_delta)$/;

export function isDefaultProvider(urn: string): boolean {
  const { type, name } = parseUrn(urn);
  return type.startsWith("pulumi:providers:") && /^default(_|$)/.test(name);
}

/** One object without the notes. The bridge lists in `__defaults` the keys that the program did not give. */
export function withoutNotes(values: Values, withDefaults: boolean): Values {
  const defaults: unknown[] = !withDefaults && Array.isArray(values.__defaults) ? values.__defaults : [];
  return Object.fromEntries(Object.entries(values).filter(([key]) => !NOTE.test(key) && !defaults.includes(key)));
}
