import { CAPABILITIES } from "../../syntax/acl";
import { hclBlock, optional, required } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import { label, list, oneOf, refined, restricted, suggested } from "../fields/values";

const access = oneOf("read", "write", "deny");

/** Access to the variables under a path. */
export class VariablesRule {
  /** The path, without a leading slash. `*` is a wildcard. */
  path = required(label, "name");
  /** What is allowed there. `read` includes `list`. */
  capabilities = required(list(suggested(...CAPABILITIES.variables)));
}

/** HCL has one `variables` block around the `path` blocks, and Nomad refuses it when it is empty. */
const variables = refined(list(hclBlock(VariablesRule)), {
  change: (path: object[]) => (path.length > 0 ? { path } : undefined),
});

/** Access to the jobs, allocations, volumes and variables of a namespace. */
export class NamespaceRule {
  /** The namespace. `*` is a wildcard. */
  name = required(label);
  /** A ready-made set of capabilities. */
  policy? = optional(oneOf("read", "write", "scale", "deny"));
  /** Single capabilities, added to those of `policy`. */
  capabilities? = optional(list(suggested(...CAPABILITIES.namespace)));
  /** Access to its variables, by path. */
  variables? = optional(variables);
}

/** Access to a node pool. */
export class NodePoolRule {
  /** The pool. `*` is a wildcard. */
  name = required(label);
  /** A ready-made set of capabilities. */
  policy? = optional(access);
  /** Single capabilities, added to those of `policy`. */
  capabilities? = optional(list(suggested(...CAPABILITIES.node_pool)));
}

/** Whether jobs may mount a host volume. */
export class HostVolumeRule {
  /** The volume. `*` is a wildcard, and must stand in for any `_` or `.`, which Nomad refuses here. */
  name = required(label);
  /** A ready-made set of capabilities. */
  policy? = optional(access);
  /** Single capabilities, added to those of `policy`. */
  capabilities? = optional(list(suggested(...CAPABILITIES.host_volume)));
}

/** Access to one part of Nomad's API. */
export class AccessRule {
  /** `write` includes `read`. */
  policy = required(access);
}

/** Access to the operator API. */
export class OperatorRule {
  /** `write` includes `read`. */
  policy? = optional(access);
  /** Single capabilities, added to those of `policy`. Since Nomad 1.11.3. */
  capabilities? = optional(list(suggested(...CAPABILITIES.operator)));
}

/** Access to Sentinel policies. */
export class SentinelRule {
  /** A ready-made set of capabilities. */
  policy? = optional(access);
  /** Single capabilities, added to those of `policy`. */
  capabilities? = optional(list(suggested(...CAPABILITIES.sentinel)));
}

/** Access to CSI plugins. */
export class PluginRule {
  /** `list` shows only which plugins there are. Nomad 1.6 does not take `write`. */
  policy = required(oneOf("list", "read", "write", "deny"));
}

/** The rules of an ACL policy. Whatever they do not allow is denied. */
export class AclRules {
  /** Access by namespace. */
  namespaces? = optional(list(hclBlock(NamespaceRule)), "namespace");
  /** Access by node pool. */
  nodePools? = optional(list(hclBlock(NodePoolRule)), "node_pool");
  /** Which host volumes jobs may mount. */
  hostVolumes? = optional(list(hclBlock(HostVolumeRule)), "host_volume");
  /** Access to agents: their members, settings and logs. */
  agent? = optional(hclBlock(AccessRule));
  /** Access to nodes, where `write` allows draining them. */
  node? = optional(hclBlock(AccessRule));
  /** Access to Raft, the scheduler's settings and the rest of the operator API. */
  operator? = optional(hclBlock(OperatorRule));
  /** Access to CSI plugins. */
  plugin? = optional(hclBlock(PluginRule));
  /** Access to quotas, in Nomad Enterprise. */
  quota? = optional(hclBlock(AccessRule));
  /** Access to Sentinel policies, in Nomad Enterprise. Since Nomad 1.11.3. */
  sentinel? = optional(hclBlock(SentinelRule));
}

/** @internal */
export const rules: Field<unknown> = restricted(hclBlock(AclRules), (converted: object) =>
  Object.values(converted).flat().length > 0 ? undefined : "has no rules. Give it at least one.",
);
