/** Judges the default providers, which a program configures but never declares. */
import type { Descriptor } from "@keelson/utilities";
import { mapValues, type Values } from "../engine/wire";
import { type Packages, pluginOf } from "../packages/packages";
import type { Fault } from "./finding";
import type { Review } from "./findings";
import type { Ids } from "./ids";
import { inputFaults } from "./inputs";
import { type Evidence, isSubject, type Request, type Subject } from "./subjects";

export function providerFaults(
  resources: readonly Subject[],
  calls: readonly Request[],
  packages: Packages,
  config: Review["config"],
  ids: Ids,
  evidence: Evidence,
): Fault[] {
  if (!config) return [];
  const onDefault = [...resources, ...calls].filter(
    (request) => !request.provider && request.descriptor && !request.type.startsWith("pulumi:"),
  );
  return [...new Set(onDefault.map(({ type }) => pluginOf(type)))].flatMap((plugin) => {
    const type = `pulumi:providers:${plugin}`;
    const ofProvider = packages.descriptor(type);
    const descriptor = ofProvider && { ...ofProvider, kind: "config" as const, name: "config" };
    const inputs = settingsOf(plugin, config, descriptor);
    if (Object.keys(inputs).length > 0) {
      const faults = inputFaults({ type, descriptor, inputs, outputs: {} }, ids, evidence);
      return faults.map((fault) => ({ ...fault, path: `${plugin}:${fault.path}` }));
    }
    const explicit = resources.find((resource) => resource.type === type);
    if (!explicit) return [];
    return onDefault
      .filter((request) => pluginOf(request.type) === plugin)
      .map((about): Fault => ({
        about,
        rule: "default-provider",
        severity: "warning",
        message: `Falls to the default provider, which has no config, although the stack has the provider ${JSON.stringify(explicit.name)}.`,
        fix: `Pass { provider } in the options${isSubject(about) ? ", or to its parent" : ""}.`,
      }));
  });
}

/** Config holds text, which the plugin reads as JSON where it wants an object. */
function settingsOf(plugin: string, config: Readonly<Record<string, string>>, descriptor?: Descriptor): Values {
  const own = Object.entries(config).filter(([key]) => key.startsWith(`${plugin}:`));
  const settings = Object.fromEntries(own.map(([key, text]) => [key.slice(plugin.length + 1), text]));
  return mapValues(settings, (text, key) => {
    if (typeof descriptor?.properties[key]?.type !== "object") return text;
    try {
      return JSON.parse(text) as unknown;
    } catch {
      return text;
    }
  });
}
