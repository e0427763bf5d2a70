/** What Rancher keeps in a cluster. */
import { simulate, type Simulation, unset } from "@keelson/utilities";
import { AppV2 } from "../appV2";
import { CatalogV2 } from "../catalogV2";
import { Certificate } from "../certificate";
import { Cluster } from "../cluster";
import { ClusterV2 } from "../clusterV2";
import { getNamespace } from "../getNamespace";
import { getProject } from "../getProject";
import { Namespace } from "../namespace";
import { Project } from "../project";
import { Registry } from "../registry";
import { Secret } from "../secret";

/** A project's own copy lies in a namespace that is named after the project. */
function stored({ projectId, namespaceId, name }: { projectId: string; namespaceId?: string; name?: string }): {
  id: string;
} {
  return { id: `${namespaceId ?? projectId.split(":").at(-1)}:${name}` };
}

export const kubernetes: readonly Simulation[] = [
  simulate(Secret, stored),
  simulate(Registry, stored),
  simulate(Certificate, stored),
  simulate(AppV2, ({ clusterId, chartVersion, values, systemDefaultRegistry = "" }, cloud) => {
    const cluster = cloud.find(Cluster, clusterId) ?? cloud.where(ClusterV2, "clusterV1Id", clusterId)[0];
    return {
      clusterName:
        cluster?.name ??
        (clusterId === "local" ? clusterId : cloud.shared(`name of ${clusterId}`, "cluster-<chars:5>")),
      chartVersion: chartVersion ?? cloud.guess("1.0.0"),
      ...(values && { deploymentValues: values }),
      systemDefaultRegistry,
    };
  }),
  simulate(CatalogV2, (catalog) => ({
    gitBranch: "",
    refreshInterval: 0,
    exponentialBackoffMinWait: 0,
    exponentialBackoffMaxWait: 0,
    exponentialBackoffMaxRetries: 0,
    ...catalog,
  })),
  simulate(Namespace, ({ projectId, resourceQuota }, cloud) => {
    const limit = cloud.find(Project, projectId)?.resourceQuota?.namespaceDefaultLimit;
    return resourceQuota ? {} : { resourceQuota: limit ? { limit } : null };
  }),
  simulate(getProject, (found) => unset(["resourceQuota", "containerResourceLimit"], found)),
  simulate(getNamespace, (found) => unset(["resourceQuota", "containerResourceLimit"], found)),
];
