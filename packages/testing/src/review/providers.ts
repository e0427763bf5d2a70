/** Judges the default providers, which a program configures but never declares. */
import type { Descriptor } from "@keelson/utilities";
import { decodeSettings } from "../engine/settings";
import type { Values } from "../engine/wire";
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
    // A provider may be made from what another creates, as a new tenant's is. That, and its lookups, need the default.
    const founders = foundersOf(
      resources.filter((resource) => resource.type === type),
      resources,
    );
    const own = onDefault.filter((request) => pluginOf(request.type) === plugin);
    const isFounder = (request: Request): boolean => isSubject(request) && founders.has(request.urn);
    const isFounded = own.some(isFounder);
    return own
      .filter((request) => (isSubject(request) ? !isFounder(request) : !isFounded))
      .map((about): Fault => ({
        about,
        rule: "default-provider",
        severity: "warning",
        message: `Falls to the default provider, which has no config, although the stack has the provider ${JSON.stringify(explicit.name)}.`,
        fix: `Pass { provider } in the options${isSubject(about) ? ", or to its parent" : ""}.`,
      }));
  });
}

function foundersOf(providers: readonly Subject[], resources: readonly Subject[]): Set<string> {
  const byUrn = new Map(resources.map((resource) => [resource.urn, resource]));
  const founders = new Set(providers.flatMap(({ dependencies }) => dependencies));
  for (const urn of founders) for (const further of byUrn.get(urn)?.dependencies ?? []) founders.add(further);
  return founders;
}

/** Config holds text, which the plugin reads as JSON where it wants an object. */
function settingsOf(plugin: string, config: Readonly<Record<string, string>>, descriptor?: Descriptor): Values {
  const own = Object.entries(config).filter(([key]) => key.startsWith(`${plugin}:`));
  const settings = Object.fromEntries(own.map(([key, text]) => [key.slice(plugin.length + 1), text]));
  return decodeSettings(settings, descriptor);
}
