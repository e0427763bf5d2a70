import * as pulumi from "@pulumi/pulumi";
import type { SecGroupRule } from "../networking/secGroupRule";
import type { Connectable, Endpoint, Peer } from "./peers";
import type { RuleOptions, SecurityGroup } from "./security-group";
import type { Traffic } from "./traffic";

/** A component whose ports are in a security group. */
export abstract class Guarded extends pulumi.ComponentResource implements Connectable {
  /** The group of its ports. */
  abstract readonly securityGroup: SecurityGroup;

  /** The members of its security group. */
  get endpoints(): readonly Endpoint[] {
    return this.securityGroup.endpoints;
  }

  /** Lets a peer connect to it, as in `db.allowFrom(web, 5432)`. */
  allowFrom(peer: Peer, traffic: Traffic, options?: RuleOptions): SecGroupRule[] {
    return this.securityGroup.allowFrom(peer, traffic, options);
  }

  /** Lets it connect to a peer. It matters only where its group's `allowAllOutbound` is false. */
  allowTo(peer: Peer, traffic: Traffic, options?: RuleOptions): SecGroupRule[] {
    return this.securityGroup.allowTo(peer, traffic, options);
  }
}
