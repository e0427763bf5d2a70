/** Applies every rule to all that a program asked for. */
import { type Packages, pluginOf } from "../packages/packages";
import type { Location } from "../program/sites";
import { stackFaults } from "./checks";
import type { Fault, Finding } from "./finding";
import { StackGraph } from "./graph";
import { Ids, idFormFaults } from "./ids";
import { inputFaults } from "./inputs";
import { providerFaults } from "./providers";
import { type Evidence, isSubject, type Request, type Subject } from "./subjects";

export type { Finding };

export interface Review {
  /** In the order of declaration. */
  readonly resources: readonly Subject[];
  readonly calls: readonly Request[];
  readonly packages: Packages;
  readonly evidence: Evidence;
  /** Stack config by full key. Absent where the real plugin has judged it. */
  readonly config?: Readonly<Record<string, string>>;
  /** Rules, each alone or as `RULE@NAME` for the resources of one logical name. */
  readonly waive?: readonly string[];
  /** Plugins whose version is not the one that their package was made for. */
  readonly unproven?: readonly string[];
  readonly locate?: (request: Request) => Location | undefined;
  /** Further faults, of a plan. It is given the graph, and the faults of the stack itself. */
  readonly more?: (graph: StackGraph, found: readonly Fault[]) => Fault[];
}

export function findingsOf(review: Review): Finding[] {
  const { resources, calls, packages, evidence, config, locate } = review;
  const ids = new Ids(resources, calls, packages, evidence);
  // What `get()` is given describes a resource that exists, and is not checked by the plugin either.
  const requests = [...resources.filter(({ kind }) => kind !== "read"), ...calls];
  const ofInputs = requests.flatMap((request) => inputFaults(request, ids, evidence));
  const graph = new StackGraph(resources, evidence, ofInputs);
  const faults = [
    ...duplicates(resources),
    ...providerFaults(resources, calls, packages, config, ids, evidence),
    ...ofInputs,
    ...resources.flatMap((resource) => idFormFaults(resource, evidence)),
    ...stackFaults(graph, packages),
  ];

  const isUnproven = (plugin: string): boolean =>
    Boolean(packages.named(plugin)?.plugin.unproven ?? review.unproven?.includes(plugin));
  const waived = new Set(review.waive);
  const places = new Map([...resources, ...calls].map((request, place) => [request, place]));
  return [...faults, ...(review.more?.(graph, faults) ?? [])]
    .filter(({ rule, about }) => !waived.has(rule) && !(isSubject(about) && waived.has(`${rule}@${about.name}`)))
    .sort((a, b) => (places.get(a.about) ?? places.size) - (places.get(b.about) ?? places.size))
    .map(({ about, rule, severity, path = "", message, fix, isDoubtful }) => ({
      rule,
      severity: isDoubtful || (isUnproven(pluginOf(about.type)) && !isCertain(rule)) ? "warning" : severity,
      type: about.type,
      ...(isSubject(about) && { name: about.name, urn: about.urn }),
      path,
      message,
      ...(fix && { fix }),
      location: locate?.(about),
    }));
}

/** Whether a rule rests only on the engine or the plugin's own schema, and so holds for any version of the plugin. */
function isCertain(rule: string): boolean {
  return /^(duplicate-urn|change\/protected)$|:(required|type|integer|unknownKey)$/.test(rule);
}

function duplicates(resources: readonly Subject[]): Fault[] {
  const seen = new Set<string>();
  return resources
    .filter(({ urn }) => seen.size === seen.add(urn).size)
    .map((about) => ({
      about,
      rule: "duplicate-urn",
      severity: "error",
      message: "Another resource has the same type and name, under parents of the same types. Rename one of them.",
    }));
}
