import { check, type Check, type Node, type ResourceClass } from "@keelson/utilities";
import { FileStorage } from "../fileStorage";
import { Gateway } from "../gateway";
import { KubernetesCluster } from "../kubernetesCluster";
import { KubernetesNodeGroup } from "../kubernetesNodeGroup";
import { Loadbalancer } from "../loadbalancer";
import { ManagedObjectStorage } from "../managedObjectStorage";
import { Network } from "../network";
import { NetworkPeering } from "../networkPeering";
import { Router } from "../router";
import { Server } from "../server";
import { ServerGroup } from "../serverGroup";
import { Storage } from "../storage";
import { StorageBackup } from "../storageBackup";
import { StorageTemplate } from "../storageTemplate";
import { ENGINES } from "./engines";

function labelKeys(of: ResourceClass, valid: RegExp): Check {
  return check({
    rule: "upcloud/label-key",
    severity: "error",
    summary:
      "A label's key is printable ASCII and does not start with an underscore. But on a node group, it has 2 to 32 characters.",
    fix: "Use 2 to 32 printable ASCII characters, with no underscore first.",
    source: "terraform-provider-upcloud, internal/utils/labels.go: LabelsAttribute",
    of,
    find: (node: Node<{ labels?: object }>) =>
      Object.keys(node.inputs.labels ?? {}).map(
        (key) =>
          !valid.test(key) &&
          !node.isGuess(key) && { path: "labels", message: `${node.show("labels", key)} cannot be a label's key.` },
      ),
  });
}

const LABELLED = [
  FileStorage,
  Gateway,
  KubernetesCluster,
  Loadbalancer,
  ManagedObjectStorage,
  Network,
  NetworkPeering,
  Router,
  Server,
  ServerGroup,
  Storage,
  StorageBackup,
  StorageTemplate,
  ...ENGINES,
];

export const labels: readonly Check[] = [
  ...LABELLED.map((of) => labelKeys(of, /^(?!_)[ -~]{2,32}$/)),
  labelKeys(KubernetesNodeGroup, /^(?!_)[ -~]+$/),
];
