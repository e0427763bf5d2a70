import type { Input, Output } from "@pulumi/pulumi";
import type { AclPolicyArgs } from "./aclPolicy";
import type { AclRules } from "./builders/acl/blocks";
import { rules } from "./builders/acl/blocks";
import { printHcl } from "./builders/acl/hcl";
import { build } from "./builders/fields/conversion";

export type {
  AccessRule,
  AclRules,
  HostVolumeRule,
  NamespaceRule,
  NodePoolRule,
  OperatorRule,
  PluginRule,
  SentinelRule,
  VariablesRule,
} from "./builders/acl/blocks";

/**
 * Builds the `rulesHcl` of `nomad.AclPolicy`. Any value may be an Output. No character in a name or path can end its
 * string or add a rule, but `*` keeps its meaning to Nomad as a wildcard.
 *
 * @example
 * new nomad.AclPolicy("deploy", {
 *   rulesHcl: aclRules({ namespaces: [{ name: "web", policy: "read", capabilities: ["submit-job"] }] }),
 * });
 */
export function aclRules(policy: Input<AclRules>): Output<string> {
  return build("The ACL policy", policy, rules, printHcl) satisfies AclPolicyArgs["rulesHcl"];
}
