import type { Input, Output } from "@pulumi/pulumi";
import type { AclRules } from "./acl-rules/blocks";
import { rules } from "./acl-rules/blocks";
import { printHcl } from "./acl-rules/hcl";
import { build } from "./builder/conversion";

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
} from "./acl-rules/blocks";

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
  return build("The ACL policy", policy, rules, printHcl);
}
