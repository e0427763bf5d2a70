/** What has to be ready before something else is created. */
import {
  check,
  type Check,
  type CheckInfo,
  type Graph,
  type Node,
  type NodeOf,
  type Problems,
} from "@keelson/utilities";
import { AppV2 } from "../appV2";
import { CatalogV2 } from "../catalogV2";
import { Cluster } from "../cluster";
import { ClusterSync } from "../clusterSync";
import { ClusterV2 } from "../clusterV2";
import { ConfigMapV2 } from "../configMapV2";
import { Namespace } from "../namespace";
import { Project } from "../project";
import { SecretV2 } from "../secretV2";
import { clusterOf } from "./names";
import { plugin } from "./sources";

const catalogOf = ({ provider, inputs }: NodeOf<typeof CatalogV2>): string =>
  `${provider} ${inputs.clusterId} ${inputs.name}`;
const namespaceOf = ({ provider, inputs }: NodeOf<typeof Namespace>, graph: Graph): string =>
  `${provider} ${clusterOf(inputs.projectId, graph)} ${inputs.name}`;
const syncedCluster = ({ inputs }: NodeOf<typeof ClusterSync>): string => inputs.clusterId;

const byName: CheckInfo = {
  rule: "rancher2/name-without-dependency",
  severity: "warning",
  summary: "What refers to a namespace or a catalog of the stack by name waits for it.",
  fix: "Pass its name output instead of the text.",
  source: plugin("resource_rancher2_app_v2.go: infoAppV2, and resource_rancher2_secret_v2.go: createSecretV2"),
};

const unawaited = (node: Node<unknown>, path: string, [needed]: Node<unknown>[]): Problems =>
  needed && !node.waitsFor(needed) && { path, message: `Nothing makes it wait for ${needed.label}.` };

export const ordering: readonly Check[] = [
  check({
    ...byName,
    of: AppV2,
    find: (app, graph) =>
      unawaited(
        app,
        "repoName",
        graph.having(CatalogV2, catalogOf, `${app.provider} ${app.inputs.clusterId} ${app.inputs.repoName}`),
      ),
  }),
  ...[AppV2, ConfigMapV2, SecretV2].map((of) =>
    check({
      ...byName,
      of,
      find: (node, graph) =>
        unawaited(
          node,
          "namespace",
          graph.having(Namespace, namespaceOf, `${node.provider} ${node.inputs.clusterId} ${node.inputs.namespace}`),
        ),
    }),
  ),
  ...[Project, AppV2].map((of) =>
    check({
      rule: "rancher2/cluster-not-active",
      severity: "warning",
      summary: "What needs an active cluster waits for one whose nodes join later.",
      fix: "Take clusterId from a ClusterSync, or set waitForCluster on a project.",
      source: plugin("resource_rancher2_project.go: resourceRancher2ProjectCreate"),
      of,
      find(node, graph) {
        const { clusterId } = node.inputs;
        if ("waitForCluster" in node.inputs && node.inputs.waitForCluster) return undefined;
        if (graph.having(ClusterSync, syncedCluster, clusterId).some((sync) => node.waitsFor(sync))) return undefined;
        // The plugin itself waits for hosted clusters and for machine pools.
        const cluster = node.sources("clusterId").find(({ id }) => {
          const [imported, custom] = [graph.find(Cluster, id), graph.find(ClusterV2, id)];
          if (custom) return custom.has("rkeConfig") && !custom.inputs.rkeConfig?.machinePools?.length;
          return (
            imported && !["aksConfigV2", "eksConfigV2", "gkeConfigV2", "okeConfig"].some((path) => imported.has(path))
          );
        });
        return (
          cluster && {
            path: "clusterId",
            message: `${cluster.label} is not active yet when it is created, so the first deployment fails here.`,
          }
        );
      },
    }),
  ),
];
