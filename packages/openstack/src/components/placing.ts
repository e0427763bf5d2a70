/** What a server or a load balancer needs to know of its subnet, whoever made that. */
import type * as pulumi from "@pulumi/pulumi";
import { getSubnetOutput } from "../networking/getSubnet";
import type { Check } from "./arguments";
import { isLater } from "./inputs";
import type { Endpoint } from "./peers";
import type { ExistingSubnet, NetworkSubnet } from "./subnet";

export type AnySubnet = NetworkSubnet | ExistingSubnet;

/** An Output has every property, so it must be told apart first. */
export function managed(subnet: AnySubnet): NetworkSubnet | undefined {
  return !isLater(subnet) && "interfaces" in subnet ? subnet : undefined;
}

export const anySubnet: Check = (value, path) => {
  const { id, networkId } = (value ?? {}) as Partial<ExistingSubnet>;
  return id && networkId
    ? []
    : [`${path} must be one of a Network's subnets, such as network.subnets.web, or have an id and a networkId.`];
};

/** Its resources, which must all be there before anything needs a route. */
export function uplinksOf(subnet: AnySubnet): pulumi.Resource[] {
  return [...(managed(subnet)?.interfaces ?? [])];
}

const endpoints = new WeakMap<AnySubnet, Endpoint>();

/** The range of the subnet's `id`. An existing one that is not known yet is named after its `user`. */
export function endpointOf(subnet: AnySubnet, user: string, parent: pulumi.Resource): Endpoint {
  const endpoint = managed(subnet)?.endpoints[0] ??
    endpoints.get(subnet) ?? { cidr: subnet.cidr ?? getSubnetOutput({ subnetId: subnet.id }, { parent }).cidr };
  endpoints.set(subnet, endpoint);
  return { name: typeof subnet.id === "string" ? subnet.id : `subnet-of-${user}`, ...endpoint };
}
