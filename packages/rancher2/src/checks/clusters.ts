/** Clusters of Rancher's older API: imported ones, and what all kinds have in common. */
import { check, type Check, each } from "@keelson/utilities";
import { Cluster } from "../cluster";
import { isMapping } from "./documents";
import { plugin, rancher } from "./sources";

export const HOSTED = ["aksConfigV2", "eksConfigV2", "gkeConfigV2"] as const;

const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** As Go writes the struct back: with no space, its keys in order, and no empty field. Labels keep their empty values. */
function rewritten(value: unknown, keepsEmpty = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => rewritten(item)).join(",")}]`;
  if (!isMapping(value)) return JSON.stringify(value);
  const isKept = (key: string): boolean =>
    keepsEmpty || !(isEmpty(value[key]) || (key === "matchLabels" && rewritten(value[key], true) === "{}"));
  const keys = Object.keys(value).filter(isKept).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${rewritten(value[key], key === "matchLabels")}`).join(",")}}`;
}

export const clusters: readonly Check[] = [
  check({
    rule: "rancher2/rke1",
    severity: "error",
    summary: "No cluster is of RKE1, which Rancher dropped in 2.12.",
    fix: "Provision RKE2 or K3s with a ClusterV2.",
    source: plugin("resource_rancher2_cluster.go: resourceRancher2ClusterCreate, resourceRancher2ClusterUpdate"),
    of: Cluster,
    find: (cluster) =>
      ["rkeConfig", "clusterTemplateId"].map(
        (path) => cluster.has(path) && { path, message: "The plugin refuses to create or update an RKE1 cluster." },
      ),
  }),
  check({
    rule: "rancher2/imported-config",
    severity: "error",
    summary: "Only an imported cluster has importedConfig.",
    fix: "Remove it, or set imported to true.",
    source: plugin("resource_rancher2_cluster.go: isImportedCluster"),
    of: Cluster,
    find(cluster) {
      const created = HOSTED.find((config) => cluster.has(config) && !cluster.inputs[config]?.imported);
      return (
        created &&
        cluster.has("importedConfig") && {
          path: "importedConfig",
          message: `It is for imported clusters, and ${created} creates one.`,
        }
      );
    },
  }),
  check({
    rule: "rancher2/hosted-auth-endpoint",
    severity: "error",
    summary: "A hosted cluster has no authorized endpoint.",
    fix: "Remove clusterAuthEndpoint.",
    source: rancher("api/norman/customization/cluster/validator.go: validateLocalClusterAuthEndpoint"),
    of: Cluster,
    find: (cluster) =>
      cluster.inputs.clusterAuthEndpoint?.enabled &&
      HOSTED.some((config) => cluster.has(config)) && {
        path: "clusterAuthEndpoint",
        message: "Rancher allows it only for RKE2 and K3s.",
      },
  }),
  check({
    rule: "rancher2/affinity-spelling",
    severity: "error",
    summary: "A Cluster's overrideAffinity is written as the plugin writes it back.",
    fix: "Pass JSON.stringify, without indentation, of an object whose keys are in alphabetical order and not empty.",
    source: plugin("structure_agent_deployment_customization.go: flattenAgentDeploymentCustomization"),
    of: Cluster,
    find: ({ inputs }, graph) =>
      each(graph, ["clusterAgentDeploymentCustomizations", "fleetAgentDeploymentCustomizations"] as const, (list) => {
        const text = inputs[list]?.[0]?.overrideAffinity;
        const path = `${list}[0].overrideAffinity`;
        return (
          text &&
          rewritten(JSON.parse(text)) !== text && {
            path,
            message: "The plugin stores it in another spelling, so every preview shows a change.",
          }
        );
      }),
  }),
];
