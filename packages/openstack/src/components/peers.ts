import type * as pulumi from "@pulumi/pulumi";

/** One end of a security group rule: a range, or the members of a group. */
export interface Endpoint {
  /** Stands for it in the rule's resource name, unless it is a range in plain text. */
  readonly name?: string;
  /** The range of addresses. */
  readonly cidr?: pulumi.Input<string>;
  /** The id of the security group. */
  readonly groupId?: pulumi.Input<string>;
  /** The IP version of a group's members. */
  readonly ethertype?: "IPv4" | "IPv6";
}

/** What a rule can name. Every component but `Tenant` is one, and so is a network's subnet. */
export interface Connectable {
  /** Where its traffic comes from. Each gets a rule. */
  readonly endpoints: readonly Endpoint[];
}

/** A component, a subnet, a range such as `"192.0.2.0/24"`, an address, or a list of those. */
export type Peer = Connectable | pulumi.Input<string> | readonly Peer[];

/** Every IPv4 and IPv6 address, as a peer. */
export const anywhere: readonly string[] = Object.freeze(["0.0.0.0/0", "::/0"]);
