/** A name written out gives Pulumi no dependency, and Nomad refuses to put anything in what does not exist yet. */
import {
  type Check,
  check,
  type Graph,
  type Node,
  type NodeOf,
  type Problems,
  type ResourceClass,
} from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { AclBindingRule } from "../aclBindingRule";
import { AclPolicy } from "../aclPolicy";
import { AclRole } from "../aclRole";
import { Job } from "../job";
import { Namespace } from "../namespace";
import { NodePool } from "../nodePool";
import { Variable } from "../variable";
import { CSI_CLASSES, HOST_CLASSES } from "./classes";
import { summaryAt } from "./summary";
import { byName, keyFor } from "./unique";

type Named = typeof Namespace | typeof NodePool | typeof AclPolicy | typeof AclAuthMethod;

export function named<Class extends Named>(
  graph: Graph,
  of: Class,
  user: Node<unknown>,
  name: string | undefined,
): NodeOf<Class> | undefined {
  return graph.having<Named>(of, byName, keyFor(user, name))[0] as NodeOf<Class> | undefined;
}

function needs<Class extends ResourceClass>(
  of: Class,
  path: string,
  Needed: Named,
  namesOf: (node: NodeOf<Class>) => (string | undefined)[],
): Check {
  return check({
    of,
    rule: "nomad/missing-dependency",
    severity: "warning",
    summary: "A resource waits for the namespace, node pool, policy or auth method that it names.",
    fix: "Use that resource's name output in place of the text, or add it to dependsOn.",
    source: "hashicorp/nomad, nomad/job_endpoint_validators.go and acl_endpoint.go, which refuse what does not exist",
    find: (node, graph): Problems =>
      namesOf(node).map((name) => {
        const isBuiltIn = Needed === Namespace && name === "default";
        const other = !isBuiltIn && named(graph, Needed, node, name);
        return other && !node.waitsFor(other) && { path, message: `It may be created before ${other.label}.` };
      }),
  });
}

export const orderChecks = [
  needs(Job, "jobspec", Namespace, (node) => [summaryAt(node).Namespace]),
  needs(Job, "jobspec", NodePool, (node) => [summaryAt(node).NodePool]),
  ...[Variable, ...CSI_CLASSES, ...HOST_CLASSES].map((of) =>
    needs(of, "namespace", Namespace, ({ inputs }) => [inputs.namespace]),
  ),
  needs(AclRole, "policies", AclPolicy, ({ inputs }) => inputs.policies.map(({ name }) => name)),
  needs(AclBindingRule, "authMethod", AclAuthMethod, ({ inputs }) => [inputs.authMethod]),
];
