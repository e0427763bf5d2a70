import * as pulumi from "@pulumi/pulumi";
import { SecGroup } from "../networking/secGroup";
import type { SecGroupArgs } from "../networking/secGroup";
import { SecGroupRule } from "../networking/secGroupRule";
import type { SecGroupRuleArgs } from "../networking/secGroupRule";
import {
  argumentsOf,
  atMostOne,
  checkArguments,
  fields,
  flag,
  plainText,
  refuseProblems,
  required,
  text,
} from "./arguments";
import { anywhere } from "./peers";
import type { Connectable, Endpoint, Peer } from "./peers";
import { peers, planRules, traffics } from "./rules";
import type { Traffic } from "./traffic";

export interface SecurityGroupArgs {
  /** What the group is for. */
  description?: pulumi.Input<string>;
  /** Whether its members may connect to anything. Otherwise `allowTo` says where. Defaults to true for a new group. */
  allowAllOutbound?: boolean;
  /** The id of an existing group, to add rules to or to name as a peer. It keeps the rules that it has. */
  id?: pulumi.Input<string>;
  /** Arguments of its child, over those that the component gives. */
  overrides?: {
    /** Of the security group. */
    group?: Partial<SecGroupArgs>;
  };
}

export interface RuleOptions {
  /** Why the rule is there. Neutron cannot change it, so a rule keeps the description that it was created with. */
  description?: pulumi.Input<string>;
  /**
   * Stands in for a range or traffic that is an Output in the rule's resource name, and is needed only then. Such a
   * rule cannot be renamed in one step, since Neutron refuses the new one as a duplicate.
   */
  name?: string;
  /** Arguments of each rule, over those that the component gives. */
  overrides?: Partial<SecGroupRuleArgs>;
}

/** @internal */
export const securityGroupArgs = fields<SecurityGroupArgs>(
  { description: text, allowAllOutbound: flag, id: text, overrides: fields({ group: argumentsOf(SecGroup) }) },
  atMostOne("id", "description"),
  atMostOne("id", "overrides"),
);

const ruleArgs = fields({
  peer: required(peers),
  traffic: required(traffics),
  options: fields<RuleOptions>({ description: text, name: plainText, overrides: argumentsOf(SecGroupRule) }),
});

/**
 * A security group that lets nothing in until it is told to. Its rules are named by their content, so they can be
 * reordered, described and repeated freely, and a changed rule is there before the old one goes.
 */
export class SecurityGroup extends pulumi.ComponentResource implements Connectable {
  /** The security group itself. */
  readonly group: SecGroup;
  /** The group's id. */
  readonly id: pulumi.Output<string>;
  /** Its members, over IPv4 and IPv6. */
  readonly endpoints: readonly Endpoint[];
  /** @internal */
  readonly logicalName: string;
  private readonly byContent = new Map<string, SecGroupRule>();
  private readonly names = new Set<string>();

  constructor(name: string, args: SecurityGroupArgs = {}, opts?: pulumi.ComponentResourceOptions) {
    checkArguments("SecurityGroup", name, args, securityGroupArgs);
    super("keelson:openstack:SecurityGroup", name, {}, opts);
    const { id, description, allowAllOutbound = id === undefined, overrides } = args;
    this.logicalName = name;
    // A cloud's default rules may let traffic in, and closing the way out later would replace the group.
    this.group = id
      ? SecGroup.get(name, id, undefined, { parent: this })
      : new SecGroup(name, { description, deleteDefaultRules: true, ...overrides?.group }, { parent: this });
    this.id = this.group.id;
    this.endpoints = (["IPv4", "IPv6"] as const).map((ethertype) => ({
      name: `${name}-${ethertype.toLowerCase()}`,
      groupId: this.id,
      ethertype,
    }));
    if (allowAllOutbound) this.allowTo(anywhere, "all");
    this.registerOutputs({ id: this.id });
  }

  /** All its rules so far. */
  get rules(): SecGroupRule[] {
    return [...this.byContent.values()];
  }

  /** Lets a peer connect to the group's members, as in `db.allowFrom(web, 5432)`. */
  allowFrom(peer: Peer, traffic: Traffic, options?: RuleOptions): SecGroupRule[] {
    return this.allow("from", peer, traffic, options);
  }

  /** Lets the group's members connect to a peer. It matters only where `allowAllOutbound` is false. */
  allowTo(peer: Peer, traffic: Traffic, options?: RuleOptions): SecGroupRule[] {
    return this.allow("to", peer, traffic, options);
  }

  private allow(way: "from" | "to", peer: Peer, traffic: Traffic, options?: RuleOptions): SecGroupRule[] {
    const subject = `A rule of SecurityGroup ${JSON.stringify(this.logicalName)}`;
    refuseProblems(subject, ruleArgs({ peer, traffic, options }, ""));
    const planned = planRules(peer, traffic, options?.name);
    const named = new Map<string, string>();
    for (const { name, content } of planned.filter((rule) => !this.byContent.has(`${way} ${rule.content}`))) {
      if (!name)
        refuseProblems(subject, ['Its range or traffic is an Output, so it needs a name: { name: "office" }.']);
      const key = `${way}-${name}`;
      if (this.names.has(key) || (named.get(key) ?? content) !== content) {
        refuseProblems(subject, [
          `A different rule is named ${key}. Give each Output, and each peer, a name of its own.`,
        ]);
      }
      named.set(key, content);
    }

    const own = {
      securityGroupId: this.id,
      direction: way === "from" ? "ingress" : "egress",
      description: options?.description,
    };
    // A new description would replace the rule, and Neutron refuses a rule that differs from another only in that.
    const opts = { parent: this, ignoreChanges: ["description"] };
    return planned.map(({ name, content, args }) => {
      const known = this.byContent.get(`${way} ${content}`);
      if (known) return known;
      const rule = new SecGroupRule(
        `${this.logicalName}-${way}-${name}`,
        { ...own, ...args, ...options?.overrides },
        opts,
      );
      this.byContent.set(`${way} ${content}`, rule);
      this.names.add(`${way}-${name}`);
      return rule;
    });
  }
}
