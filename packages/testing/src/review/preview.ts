/** Reviews what the real engine is about to deploy. @keelson/policy is built on it. */
import { isDefaultProvider, withoutNotes } from "../engine/notes";
import { parseUrn } from "../engine/urn";
import { isObject, mapValues, type Values } from "../engine/wire";
import { Packages } from "../packages/packages";
import { withEdges } from "./edges";
import { type Finding, findingsOf } from "./findings";
import { standsForId, type Subject } from "./subjects";

/** What a preview does not know is `pulumi.runtime.unknownValue`. */
export interface PreviewedResource {
  readonly urn: string;
  /** As the plugin's Check returned them. Absent for a resource that is only read. */
  readonly inputs?: Values;
  readonly outputs: Values;
  /** These are URNs. A component has no provider. */
  readonly provider?: string;
  readonly parent?: string;
  readonly dependencies: readonly string[];
  readonly propertyDependencies: Readonly<Record<string, readonly string[]>>;
}

export interface PreviewReview {
  /** In the order of their registration. */
  readonly resources: readonly PreviewedResource[];
  /** The folders of the provider packages whose checks to apply. */
  readonly packages: readonly string[];
  /** The plugins that are of another version than their package. What may not hold for them is only a warning. */
  readonly unproven?: readonly string[];
  readonly waive?: readonly string[];
}

/** The plugin itself has accepted the names and types of the inputs. */
const LEFT_TO_THE_PLUGIN = /:(unknownKey|required|type)$/;

/** No finding quotes a value, since the engine does not say which are secret. */
export function reviewPreview({ resources, packages: folders, unproven, waive }: PreviewReview): Finding[] {
  const packages = new Packages(() => folders);
  const subjects = resources.filter(({ urn }) => !isDefaultProvider(urn)).map((each) => subjectOf(each, packages));
  const evidence = {
    hasInvented: standsForId,
    redact: (text: string) => text,
    hidesValues: true as const,
  };
  const findings = findingsOf({ resources: withEdges(subjects), calls: [], packages, evidence, unproven, waive });
  return findings.filter(({ rule }) => !LEFT_TO_THE_PLUGIN.test(rule));
}

function subjectOf(resource: PreviewedResource, packages: Packages): Subject {
  const { urn, inputs, outputs, provider } = resource;
  const { type, name } = parseUrn(urn);
  const kind = type.startsWith("pulumi:providers:") ? "provider" : !provider ? "component" : inputs ? "custom" : "read";
  return {
    ...{ ...resource, type, name, kind, options: {} },
    // A provider's settings are JSON text here, and the plugin has judged them.
    descriptor: kind === "provider" ? undefined : packages.descriptor(type),
    id: outputs.id as string | undefined,
    provider: provider && !isDefaultProvider(provider) ? provider : undefined,
    inputs: cleaned(inputs ?? {}, false) as Values,
    checked: cleaned(inputs ?? {}, true) as Values,
  };
}

function cleaned(value: unknown, withDefaults: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => cleaned(item, withDefaults));
  return isObject(value) ? mapValues(withoutNotes(value, withDefaults), (item) => cleaned(item, withDefaults)) : value;
}
