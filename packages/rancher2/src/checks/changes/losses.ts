import { type ChangeCheck, lossCheck } from "@keelson/utilities";
import { AppV2 } from "../../appV2";
import { Cluster } from "../../cluster";
import { ClusterV2 } from "../../clusterV2";
import { Namespace } from "../../namespace";
import { NodePool } from "../../nodePool";
import { Project } from "../../project";
import { LOGIN_PROVIDERS } from "../auth";
import { plugin } from "../sources";

const data = {
  rule: "rancher2/data-loss",
  summary: "No cluster, project or namespace is deleted or replaced.",
  source: plugin(
    "resource_rancher2_cluster_v2.go, resource_rancher2_project.go and resource_rancher2_namespace.go: Delete",
  ),
};

const service = {
  rule: "rancher2/service-loss",
  summary: "Nothing that runs workloads, or that people sign in through, is deleted or replaced.",
  source: plugin("resource_rancher2_app_v2.go and resource_rancher2_auth_config_github.go: Delete"),
};

const CREATED = ["aksConfigV2", "eksConfigV2", "gkeConfigV2"] as const;

export const losses: readonly ChangeCheck[] = [
  lossCheck(data, ClusterV2, "everything that runs in the cluster"),
  lossCheck(data, Cluster, (cluster) =>
    cluster.has("okeConfig") || CREATED.some((config) => cluster.has(config) && !cluster.inputs[config]?.imported)
      ? "everything that runs in the cluster"
      : "its projects and members in Rancher",
  ),
  lossCheck(data, Project, "its members and secrets, and the namespaces that Rancher made in it"),
  lossCheck(data, Namespace, "everything in the namespace, volume claims included"),
  lossCheck(service, AppV2, "the workloads of the release"),
  lossCheck(service, NodePool, "its machines"),
  ...LOGIN_PROVIDERS.map((of) =>
    lossCheck(service, of, ({ inputs }) => inputs.enabled !== false && "the access of all who sign in through it"),
  ),
];
