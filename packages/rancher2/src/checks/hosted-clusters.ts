/** What Rancher asks of the AKS, EKS and GKE clusters that it creates. */
import { check, type Check, each } from "@keelson/utilities";
import { Cluster } from "../cluster";
import { plugin, rancher } from "./sources";

const source = (check: string): string => rancher(`api/norman/customization/cluster/validator.go: ${check}`);

export const hostedClusters: readonly Check[] = [
  // Only a warning, since a stack does not say whether the cluster exists already.
  check({
    rule: "rancher2/eks-without-nodes",
    severity: "warning",
    summary: "A new EKS cluster has node groups, each with a node.",
    fix: "Create it with a desiredSize of at least 1, and scale down in a later update.",
    source: plugin("structure_cluster_eks_config_v2.go: checkClusterEKSConfigV2NodeGroupsDesiredSize"),
    of: Cluster,
    find({ inputs: { eksConfigV2: eks } }, graph) {
      if (!eks || eks.imported) return undefined;
      if (!eks.nodeGroups?.length)
        return {
          path: "eksConfigV2.nodeGroups",
          message: "The plugin refuses to create a cluster without a node group.",
        };
      return each(graph, eks.nodeGroups, ({ desiredSize }, at) => {
        const path = `eksConfigV2.nodeGroups[${at}].desiredSize`;
        return (
          desiredSize === 0 && { path, message: "The plugin refuses to create a cluster with an empty node group." }
        );
      });
    },
  }),
  check({
    rule: "rancher2/eks-config",
    severity: "error",
    summary: "An EKS cluster can be reached, and has subnets if it has security groups.",
    fix: "Correct the setting.",
    source: source("validateEKSConfig, validateEKSAccess"),
    of: Cluster,
    find: ({ inputs: { eksConfigV2: eks } }) =>
      eks &&
      !eks.imported && [
        eks.publicAccess === false &&
          !eks.privateAccess && {
            path: "eksConfigV2.publicAccess",
            message: "One of publicAccess and privateAccess must be true.",
          },
        eks.securityGroups?.length &&
          !eks.subnets?.length && { path: "eksConfigV2.subnets", message: "They are needed with securityGroups." },
      ],
  }),
  check({
    rule: "rancher2/aks-config",
    severity: "error",
    summary: "An AKS cluster has a Kubernetes version, and no Windows pool.",
    fix: "Correct the setting.",
    source: source("validateAKSKubernetesVersion, validateAKSNodePools"),
    of: Cluster,
    find: ({ inputs: { aksConfigV2: aks } }, graph) =>
      aks &&
      !aks.imported && [
        !("kubernetesVersion" in aks) && {
          path: "aksConfigV2.kubernetesVersion",
          message: "It is needed unless the cluster is imported.",
        },
        each(
          graph,
          aks.nodePools,
          ({ osType }, at) =>
            osType === "Windows" && {
              path: `aksConfigV2.nodePools[${at}].osType`,
              message: "Rancher refuses Windows pools.",
            },
        ),
      ],
  }),
  check({
    rule: "rancher2/gke-private-endpoint",
    severity: "error",
    summary: "A GKE cluster with a private endpoint has private nodes.",
    fix: "Set enablePrivateNodes to true.",
    source: source("validateGKEPrivateClusterConfig"),
    of: Cluster,
    find: ({ inputs: { gkeConfigV2: gke } }) =>
      !gke?.imported &&
      gke?.privateClusterConfig?.enablePrivateEndpoint &&
      !gke.privateClusterConfig.enablePrivateNodes && {
        path: "gkeConfigV2.privateClusterConfig.enablePrivateEndpoint",
        message: "A private endpoint needs private nodes.",
      },
  }),
  check({
    rule: "rancher2/isolation-without-policies",
    severity: "error",
    summary: "A hosted cluster that isolates its projects has network policies.",
    fix: 'Set networkPolicyEnabled on GKE, or networkPolicy to "azure" or "calico" on AKS.',
    source: source("validateAKSNetworkPolicy, validateGKENetworkPolicy"),
    of: Cluster,
    find({ inputs: { enableNetworkPolicy, aksConfigV2: aks, gkeConfigV2: gke } }) {
      const lacksThem =
        (gke && !gke.imported && !gke.networkPolicyEnabled) ||
        (aks && !aks.imported && !["azure", "calico"].includes(aks.networkPolicy ?? "azure"));
      return (
        enableNetworkPolicy &&
        lacksThem && { path: "enableNetworkPolicy", message: "The cluster does not enforce network policies." }
      );
    },
  }),
];
