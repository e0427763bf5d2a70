import type * as pulumi from "@pulumi/pulumi";
import { FloatingIp } from "../networking/floatingIp";
import type { FloatingIpArgs } from "../networking/floatingIp";
import { FloatingIpAssociate } from "../networking/floatingIpAssociate";
import type { FloatingIpAssociateArgs } from "../networking/floatingIpAssociate";
import * as is from "./arguments";
import { managed, uplinksOf } from "./placing";
import type { ExistingSubnet, NetworkSubnet } from "./subnet";

export interface FloatingIpOptions {
  /** The name of the external network to take it from. Defaults to that of the subnet's `Network`. */
  pool?: pulumi.Input<string>;
  /** A floating IP that the project has already, to use in place of a new one. */
  address?: pulumi.Input<string>;
  /** Arguments of the floating IP, or of the association with an existing one, over those that the component gives. */
  overrides?: Partial<FloatingIpArgs> | Partial<FloatingIpAssociateArgs>;
}

interface Wish {
  readonly subnet: NetworkSubnet | ExistingSubnet;
  readonly floatingIp?: boolean | FloatingIpOptions;
}

/** @internal */
export const floatingIpOptions: is.Check = (value, path) => {
  if (typeof value !== "object") return is.flag(value, path);
  const overrides = is.argumentsOf((value as FloatingIpOptions | null)?.address ? FloatingIpAssociate : FloatingIp);
  return is.fields<FloatingIpOptions>({ pool: is.text, address: is.text, overrides }, is.atMostOne("pool", "address"))(
    value,
    path,
  );
};

/** @internal */
export function floatingIpProblem({ subnet, floatingIp }: Wish): string | undefined {
  if (!floatingIp) return undefined;
  const own = managed(subnet);
  const { pool = own?.externalNetwork, address } = floatingIp === true ? {} : floatingIp;
  if (own && !own.ipv4) return "floatingIp needs a subnet with an IPv4 range.";
  if (own && !own.interfaces.length) return "floatingIp needs a routed subnet. Give its Network an externalNetwork.";
  return (pool ?? address) ? undefined : 'floatingIp needs the name of the external network: { pool: "public" }.';
}

/** @internal */
export function addFloatingIp(
  parent: pulumi.Resource,
  name: string,
  { subnet, floatingIp }: Wish,
  portId: pulumi.Input<string>,
): { floatingIp?: FloatingIp | FloatingIpAssociate; publicAddress?: pulumi.Output<string> } {
  if (!floatingIp) return {};
  const { pool = managed(subnet)?.externalNetwork ?? "", address, overrides } = floatingIp === true ? {} : floatingIp;
  // Neutron wants the route to be there first, and an address of a port has one floating IP at a time.
  const opts = { parent, dependsOn: uplinksOf(subnet), deleteBeforeReplace: true };
  if (address) {
    const link = new FloatingIpAssociate(
      name,
      { floatingIp: address, portId, ...overrides } as FloatingIpAssociateArgs,
      opts,
    );
    return { floatingIp: link, publicAddress: link.floatingIp };
  }
  const own = new FloatingIp(name, { pool, portId, ...overrides }, opts);
  return { floatingIp: own, publicAddress: own.address };
}
