/** Names that may exist only once. */
import {
  check,
  type Check,
  type CheckInfo,
  type Graph,
  type InputsOf,
  type Node,
  type ResourceClass,
  unique,
} from "@keelson/utilities";
import { AppV2 } from "../appV2";
import { CatalogV2 } from "../catalogV2";
import { Certificate } from "../certificate";
import { Cluster } from "../cluster";
import { ClusterProxyConfigV2 } from "../clusterProxyConfigV2";
import { ClusterRoleTemplateBinding } from "../clusterRoleTemplateBinding";
import { ClusterV2 } from "../clusterV2";
import { ConfigMapV2 } from "../configMapV2";
import { GlobalRoleBinding } from "../globalRoleBinding";
import { Namespace } from "../namespace";
import { NodePool } from "../nodePool";
import { PodSecurityAdmissionConfigurationTemplate } from "../podSecurityAdmissionConfigurationTemplate";
import { Project } from "../project";
import { ProjectRoleTemplateBinding } from "../projectRoleTemplateBinding";
import { Registry } from "../registry";
import { Secret } from "../secret";
import { SecretV2 } from "../secretV2";
import { StorageClassV2 } from "../storageClassV2";
import { User } from "../user";
import { plugin, rancher, webhook } from "./sources";

const info = (source: string): CheckInfo => ({
  rule: "rancher2/duplicate-name",
  severity: "error",
  summary: "A name that identifies something is used once in its server, cluster or namespace.",
  fix: "Give it another name.",
  source,
});

/** A project's id starts with its cluster's, but a real preview may know only the project. */
export const clusterOf = (projectId: string, graph: Graph): string | undefined =>
  graph.find(Project, projectId)?.inputs.clusterId ?? projectId.split(":")[0];

/** The name, with what it belongs to, is the object's id in Kubernetes. */
function once<Class extends ResourceClass>(
  of: Class,
  where: string,
  scope: (inputs: InputsOf<Class>, graph: Graph) => (string | undefined)[] = () => [],
): Check {
  return unique(info("kubernetes: an object's name is unique in its namespace"), {
    of,
    path: "name",
    where,
    identity: ({ inputs }, graph) => [...scope(inputs, graph), (inputs as { name?: string }).name],
  });
}

export const names: readonly Check[] = [
  once(Namespace, "in the cluster", ({ projectId }, graph) => [clusterOf(projectId, graph)]),
  once(ClusterV2, "in the Fleet namespace", ({ fleetNamespace }) => [fleetNamespace]),
  once(GlobalRoleBinding, "on the server"),
  once(PodSecurityAdmissionConfigurationTemplate, "on the server"),
  once(ProjectRoleTemplateBinding, "in the project", ({ projectId }) => [projectId]),
  ...[CatalogV2, StorageClassV2, ClusterRoleTemplateBinding, NodePool].map((of) =>
    once(of, "in the cluster", ({ clusterId }) => [clusterId]),
  ),
  ...[AppV2, ConfigMapV2, SecretV2].map((of) =>
    once(of, "in the namespace", ({ clusterId, namespace }) => [clusterId, namespace]),
  ),
  ...[Secret, Registry, Certificate].map((of) =>
    once(of, "in the same place", ({ projectId, namespaceId = "" }) => [projectId, namespaceId]),
  ),
  unique(info(rancher("api/norman/store/cluster/cluster_store.go: canUseClusterName")), {
    of: Cluster,
    path: "name",
    where: "on the server",
    identity: ({ inputs }) => [inputs.name?.toLowerCase()],
  }),
  unique(info(webhook("management.cattle.io/v3/users")), {
    of: User,
    path: "username",
    where: "on the server",
    identity: ({ inputs }) => [inputs.username],
  }),
  unique(
    {
      rule: "rancher2/proxy-config-twice",
      severity: "error",
      summary: "A cluster has one ClusterProxyConfigV2.",
      fix: "Remove one of the two.",
      source: webhook("management.cattle.io/v3/clusterproxyconfig"),
    },
    {
      of: ClusterProxyConfigV2,
      path: "clusterId",
      where: "as its cluster",
      identity: ({ inputs }) => [inputs.clusterId],
    },
  ),
  check({
    rule: "rancher2/app-project",
    severity: "warning",
    summary: "An app's project is in the app's cluster.",
    fix: "Use a project of the same cluster.",
    source: plugin("structure_app_v2.go: expandChartInstallActionV2"),
    of: AppV2,
    find(app, graph) {
      const project = graph.find(Project, app.inputs.projectId);
      if (!project || project.inputs.clusterId === app.inputs.clusterId) return undefined;
      const isCertain = (node: Node<{ clusterId: string }>): boolean =>
        !node.isGuess(node.inputs.clusterId) || !!graph.find(Cluster, node.inputs.clusterId);
      return (
        isCertain(app) &&
        isCertain(project) && { path: "projectId", message: `${project.label} is in another cluster.` }
      );
    },
  }),
];
