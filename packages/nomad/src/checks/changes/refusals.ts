import { type ChangeCheck, changeCheck, type Node, type ResourceClass } from "@keelson/utilities";
import { AclAuthMethod } from "../../aclAuthMethod";
import { AclBindingRule } from "../../aclBindingRule";
import { DynamicHostVolume } from "../../dynamicHostVolume";
import { DynamicHostVolumeRegistration } from "../../dynamicHostVolumeRegistration";
import { Job } from "../../job";
import { Namespace } from "../../namespace";
import { NodePool } from "../../nodePool";
import { parseSize } from "../../syntax/size";
import { Variable } from "../../variable";
import { CSI_CLASSES, SIZED_CLASSES } from "../classes";
import type { JobNode } from "../job/rule";
import { named } from "../order";
import { summaryAt } from "../summary";
import { byName, keyFor } from "../unique";

const fixed = (of: ResourceClass, path: string): ChangeCheck =>
  changeCheck({
    of,
    rule: "nomad/not-updatable",
    severity: "error",
    summary: "An input that Nomad cannot update, and for which the plugin does not replace, stays as it is.",
    fix: "Undo the change, or add the input to the replaceOnChanges option.",
    source: "hashicorp/nomad, nomad/acl_endpoint.go and nomad/structs/host_volumes.go, HostVolume.ValidateUpdate",
    find: ({ op, changed, after }) =>
      op === "update" && changed.includes(path) && after?.has(path) && { path, message: "It cannot be updated." },
  });

const byNamespace = (node: Node<{ namespace?: string }>): string | undefined => keyFor(node, node.inputs.namespace);
const jobByNamespace = (node: JobNode): string | undefined => keyFor(node, summaryAt(node).Namespace);
const jobByPool = (node: JobNode): string | undefined => keyFor(node, summaryAt(node).NodePool);
const isLongRunning = (node: JobNode): boolean => /^(service|system)$/.test(summaryAt(node).Type ?? "");

const inUse = (of: typeof Namespace | typeof NodePool): ChangeCheck =>
  changeCheck({
    of,
    rule: "nomad/still-in-use",
    severity: "error",
    summary: "A namespace or node pool is deleted only once nothing is in it.",
    fix: "Move or delete what is in it too, or set retainOnDelete.",
    source: "hashicorp/nomad, nomad/state/state_store.go, DeleteNamespaces; nomad/node_pool_endpoint.go",
    find({ op, before }, { after }) {
      const { name } = before.inputs;
      if (op === "update" || name === "default") return undefined;
      const key = byName(before);
      const users: Node<unknown>[] = [
        ...after.having(Job, of === Namespace ? jobByNamespace : jobByPool, key).filter(isLongRunning),
        ...(of === Namespace ? [Variable, ...CSI_CLASSES].flatMap((each) => after.having(each, byNamespace, key)) : []),
      ];
      // One that only changes hands is the clash of two resources, which has its own finding.
      return users[0] && !named(after, of, before, name) && { message: `${users[0].label} is still in it.` };
    },
  });

export const refusalChecks = [
  fixed(AclAuthMethod, "name"),
  fixed(AclBindingRule, "authMethod"),
  fixed(DynamicHostVolume, "nodePool"),
  fixed(DynamicHostVolumeRegistration, "nodeId"),
  inUse(Namespace),
  inUse(NodePool),
  ...SIZED_CLASSES.map((of) =>
    changeCheck({
      of,
      rule: "nomad/volume-shrinks",
      severity: "warning",
      summary:
        "A volume's capacityMax stays above the size that it has. Only a volume of no known size gets away with less.",
      fix: "Undo the change. For a smaller volume, create another and copy the data.",
      source: "hashicorp/terraform-provider-nomad, nomad/resource_csi_volume_registration.go, parseCapacity",
      find({ op, before, after }) {
        const [had = 0, most] = [before.inputs.capacityMin, after?.inputs.capacityMax].map(parseSize);
        const message = `The volume was made with at least ${before.show("capacityMin")}, and cannot shrink.`;
        return op === "update" && most && most < had && { path: "capacityMax", message };
      },
    }),
  ),
];
