/** Pulumi shows a policy each resource's inputs, and afterwards the outputs and dependencies of all. Checks need both. */
import type { PreviewedResource } from "@keelson/testing";
import { type PolicyResource, type ResourceValidationArgs, UnknownValueError } from "@pulumi/policy";
import { runtime } from "@pulumi/pulumi";

type Values = Record<string, unknown>;

const noted = new Map<string, { inputs: Values; order: number }>();

export function noteInputs({ urn, props }: ResourceValidationArgs): void {
  noted.set(urn, { inputs: plain(props) as Values, order: noted.get(urn)?.order ?? noted.size });
}

export function previewed(resources: readonly PolicyResource[]): PreviewedResource[] {
  const urns = (list: readonly PolicyResource[]): string[] => list.map(({ urn }) => urn);
  const orderOf = ({ urn }: PolicyResource): number => noted.get(urn)?.order ?? -1;
  return resources
    .toSorted((a, b) => orderOf(a) - orderOf(b))
    .map(({ urn, props, provider, parent, dependencies, propertyDependencies }) => ({
      urn,
      inputs: noted.get(urn)?.inputs,
      outputs: plain(props) as Values,
      provider: provider?.urn,
      parent: parent?.urn,
      dependencies: urns(dependencies),
      propertyDependencies: Object.fromEntries(
        Object.entries(propertyDependencies).map(([key, list]) => [key, urns(list)]),
      ),
    }));
}

/** A copy in which reading an unknown value no longer throws. */
function plain(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.keys(value).map((key): [string, unknown] => {
    try {
      return [key, plain((value as Values)[key])];
    } catch (error) {
      if (error instanceof UnknownValueError) return [key, runtime.unknownValue];
      throw error;
    }
  });
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
