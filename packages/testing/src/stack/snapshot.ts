import type { ResourceKind, ResourceOptions, ResourceRecord } from "../engine/records";
import type { Secrets } from "../secrets/secrets";
import { hide, mapValues, reveal, type Values } from "../engine/wire";

export interface Snapshot {
  /** Sorted by URN. */
  readonly resources: readonly SnapshotResource[];
  readonly outputs: Values;
}

/** Other resources are named by their URNs. What is unset, false or empty is left out. */
export interface SnapshotResource extends Partial<ResourceOptions> {
  readonly urn: string;
  readonly type: string;
  readonly name: string;
  readonly kind: ResourceKind;
  /** The id of a resource that is read. */
  readonly id?: string;
  readonly inputs: Values;
  readonly parent?: string;
  readonly provider?: string;
  readonly dependencies?: readonly string[];
}

/** Made-up outputs are left out, so that a plugin's new output changes nobody's snapshot. */
export function snapshotOf(records: readonly ResourceRecord[], outputs: Values, secrets: Secrets): Snapshot {
  const redact = (text: string): string => (text.startsWith("urn:pulumi:") ? secrets.redactUrn : secrets.redact)(text);
  const hideEach = (values: Values): Values => mapValues(values, (value) => hide(value, redact));
  const urns = new Set<string | undefined>(records.map(({ urn }) => urn));
  const resources = records.map((record) => {
    const { urn, type, name, kind, id, inputs, descriptor, parent, provider, dependencies, options } = record;
    const details = {
      ...{ urn, name, id: kind === "read" && id },
      parent: urns.has(parent) && parent,
      provider,
      dependencies: dependencies.toSorted(),
      ...options,
    };
    const set = Object.entries(details).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
    // The names of a known resource's inputs stay, even if a test's password is "password".
    const shown = descriptor ? hideEach(inputs) : hide(inputs, redact);
    return { type, kind, ...reveal({ ...hideEach(Object.fromEntries(set)), inputs: shown }) } as SnapshotResource;
  });
  return {
    resources: resources.sort((a, b) => (a.urn < b.urn ? -1 : Number(a.urn > b.urn))),
    outputs: hide(outputs, redact),
  };
}
