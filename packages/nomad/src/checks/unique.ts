/** What may exist only once. Nomad overwrites most of these by name, so two resources would undo each other's work. */
import { type Check, check, type Node, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { AclPolicy } from "../aclPolicy";
import { AclRole } from "../aclRole";
import { Job } from "../job";
import { Namespace } from "../namespace";
import { NodePool } from "../nodePool";
import { QuoteSpecification } from "../quoteSpecification";
import { SchedulerConfig } from "../schedulerConfig";
import { SentinelPolicy } from "../sentinelPolicy";
import { Variable } from "../variable";
import { CSI_CLASSES, HOST_CLASSES } from "./classes";
import { summaryAt } from "./summary";

/** One key for these parts on one provider, unless a part is missing. */
export const keyFor = ({ provider }: Node<unknown>, ...parts: (string | undefined)[]): string | undefined =>
  parts.includes(undefined) ? undefined : JSON.stringify([provider, ...parts]);

export const byName = (node: Node<{ name?: string }>): string | undefined => keyFor(node, node.inputs.name);

/** The classes share one space of names. */
function unique<Class extends ResourceClass>(
  classes: readonly Class[],
  path: string,
  shared: string,
  keyOf: (node: NodeOf<Class>) => string | undefined,
): Check[] {
  return classes.map((of) =>
    check({
      of,
      rule: "nomad/duplicate",
      severity: "error",
      clash: true,
      summary: "No two resources manage the same job, variable, volume, namespace, pool, policy, role or auth method.",
      fix: "Rename one of them, or keep only one. Deleting either would delete it for both.",
      source: "hashicorp/terraform-provider-nomad, nomad/resource_*.go, which write by name and read back",
      find(node, graph) {
        const key = keyOf(node);
        const firsts = key ? classes.map((each) => graph.having(each, keyOf, key)[0]) : [];
        const other = firsts.find((first) => first && first.order < node.order);
        return other && { path, message: `${other.label} has the same ${shared}.` };
      },
    }),
  );
}

const isDefault = (node: NodeOf<typeof AclAuthMethod>): string | undefined =>
  node.inputs.default ? keyFor(node) : undefined;
const byProvider = (node: Node<unknown>): string | undefined => keyFor(node);

export const uniqueChecks = [
  ...[AclAuthMethod, AclPolicy, AclRole, Namespace, NodePool, QuoteSpecification, SentinelPolicy].flatMap((Class) =>
    unique([Class], "name", "name", byName),
  ),
  ...unique([Variable], "path", "path and namespace", (node) => keyFor(node, node.inputs.namespace, node.inputs.path)),
  ...unique(CSI_CLASSES, "volumeId", "volume id and namespace", (node) =>
    keyFor(node, node.inputs.namespace, node.inputs.volumeId),
  ),
  ...unique(HOST_CLASSES, "name", "name and node", (node) => keyFor(node, node.assumed.nodeId, node.inputs.name)),
  ...unique([Job], "jobspec", "job id and namespace", (node) => {
    const { Region, Namespace: namespace, ID } = summaryAt(node);
    // One that is never deregistered can be handed from one resource to another.
    return node.inputs.deregisterOnDestroy === false ? undefined : keyFor(node, Region, namespace, ID);
  }),
  check({
    of: AclAuthMethod,
    rule: "nomad/second-default-auth-method",
    severity: "error",
    clash: true,
    summary: "Only one auth method is the default.",
    fix: "Remove default from one of them.",
    source: "hashicorp/nomad, nomad/state/state_store_acl_sso.go",
    find(node, graph) {
      const other = graph.earlier(node, isDefault);
      return other && { path: "default", message: `${other.label} is the default already.` };
    },
  }),
  check({
    of: SchedulerConfig,
    rule: "nomad/second-scheduler-config",
    severity: "error",
    summary: "A region has one scheduler configuration, and each resource overwrites all of it.",
    fix: "Put the settings in one resource.",
    source: "hashicorp/terraform-provider-nomad, nomad/resource_scheduler_config.go",
    find(node, graph) {
      const other = graph.earlier(node, byProvider);
      return other && { message: `${other.label} configures the same region.` };
    },
  }),
];
