import * as rancher2 from "@keelson/rancher2";
import { cluster, credential, eks, gke } from "./support";

export default {
  "rancher2/rke1"(mistake) {
    new rancher2.Cluster("main", mistake ? { rkeConfig: { network: { plugin: "canal" } } } : {});
  },
  "rancher2/imported-config"(mistake) {
    new rancher2.Cluster("main", {
      eksConfigV2: eks({ imported: !mistake }),
      importedConfig: { privateRegistryUrl: "registry.example.com" },
    });
  },
  "rancher2/hosted-auth-endpoint"(mistake) {
    new rancher2.Cluster("main", { eksConfigV2: eks(), clusterAuthEndpoint: { enabled: mistake } });
  },
  "rancher2/affinity-spelling"(mistake) {
    const expression = mistake ? { operator: "Exists", key: "system" } : { key: "system", operator: "Exists" };
    const required = { nodeSelectorTerms: [{ matchExpressions: [expression] }] };
    const overrideAffinity = JSON.stringify({
      nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required },
    });
    new rancher2.Cluster("main", { clusterAgentDeploymentCustomizations: [{ overrideAffinity }] });
  },
  "rancher2/affinity-spelling: indented"(mistake) {
    const term = { labelSelector: { matchLabels: { system: "" } }, topologyKey: "zone" };
    const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } };
    new rancher2.Cluster("main", {
      fleetAgentDeploymentCustomizations: [{ overrideAffinity: JSON.stringify(affinity, null, mistake ? 2 : 0) }],
    });
  },
  "rancher2/eks-without-nodes"(mistake) {
    new rancher2.Cluster("main", {
      eksConfigV2: eks({ nodeGroups: [{ name: "main", desiredSize: mistake ? 0 : 1 }] }),
    });
  },
  "rancher2/eks-config"(mistake) {
    new rancher2.Cluster("main", { eksConfigV2: eks({ publicAccess: false, privateAccess: !mistake }) });
  },
  "rancher2/aks-config"(mistake) {
    const place = { cloudCredentialId: credential(), resourceGroup: "shop", resourceLocation: "westeurope" };
    new rancher2.Cluster("main", { aksConfigV2: { ...place, kubernetesVersion: mistake ? undefined : "1.33.2" } });
  },
  "rancher2/gke-private-endpoint"(mistake) {
    const privateClusterConfig = {
      masterIpv4CidrBlock: "172.16.0.0/28",
      enablePrivateEndpoint: true,
      enablePrivateNodes: !mistake,
    };
    new rancher2.Cluster("main", { gkeConfigV2: gke({ privateClusterConfig }) });
  },
  "rancher2/isolation-without-policies"(mistake) {
    new rancher2.Cluster("main", { enableNetworkPolicy: true, gkeConfigV2: gke({ networkPolicyEnabled: !mistake }) });
  },
  "rancher2/agent-customized-twice"(mistake) {
    const tolerations = { appendTolerations: [{ key: "system" }] };
    const resources = { overrideResourceRequirements: [{ cpuLimit: "500m" }] };
    cluster({
      clusterAgentDeploymentCustomizations: mistake ? [tolerations, resources] : [{ ...tolerations, ...resources }],
    });
  },
  "rancher2/disruption-budget"(mistake) {
    const podDisruptionBudgets = [{ minAvailable: "1", maxUnavailable: mistake ? "50%" : "0" }];
    cluster({ clusterAgentDeploymentCustomizations: [{ schedulingCustomizations: [{ podDisruptionBudgets }] }] });
  },
};
