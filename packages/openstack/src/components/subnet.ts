import type * as pulumi from "@pulumi/pulumi";
import type { RouterInterface } from "../networking/routerInterface";
import type { Subnet } from "../networking/subnet";
import type { Connectable } from "./peers";

/** A subnet that no `Network` made: a `networking.Subnet`, what `getSubnet` returns, or its two ids. */
export interface ExistingSubnet {
  /** The subnet's id. */
  readonly id: pulumi.Input<string>;
  /** The id of its network. */
  readonly networkId: pulumi.Input<string>;
  /** Its range. Where a rule needs it and it is not given, it is looked up. */
  readonly cidr?: pulumi.Input<string>;
}

/** A subnet of a `Network`, with an IPv4 range, an IPv6 range, or both. */
export interface NetworkSubnet extends Connectable {
  /** The id of the IPv4 subnet, or else of the IPv6 one. */
  readonly id: pulumi.Output<string>;
  /** The id of its network. */
  readonly networkId: pulumi.Output<string>;
  /** The range of the IPv4 subnet, or else of the IPv6 one. */
  readonly cidr: pulumi.Output<string>;
  /** The IPv4 subnet. */
  readonly ipv4?: Subnet;
  /** The IPv6 subnet. */
  readonly ipv6?: Subnet;
  /** Its interfaces on the router. Servers and floating IPs wait for them. */
  readonly interfaces: readonly RouterInterface[];
  /** The name of the network that its floating IPs come from. */
  readonly externalNetwork?: pulumi.Input<string>;
}
