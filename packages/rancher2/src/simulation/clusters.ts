import {
  type Cloud,
  type InputsOf,
  simulate,
  type Simulation,
  type Some,
  type StateOf,
  unset,
} from "@keelson/utilities";
import { Cluster } from "../cluster";
import { ClusterSync } from "../clusterSync";
import { ClusterV2 } from "../clusterV2";
import { getCluster } from "../getCluster";
import { Project } from "../project";
import { serverUrl } from "./server";

type Registration = Some<StateOf<typeof Cluster>["clusterRegistrationToken"]>;

function registration(cloud: Cloud, clusterId: string): Registration {
  const url = serverUrl(cloud);
  const token = cloud.shared(`registration ${clusterId}`, "<chars:54>");
  const manifestUrl = `${url}/v3/import/${token}_${clusterId}.yaml`;
  const linux = `-fL ${url}/system-agent-install.sh | sudo sh -s - --server ${url} --label 'cattle.io/os=linux' --token ${token}`;
  const windows = `-fL ${url}/wins-agent-install.ps1 -o install.ps1; ./install.ps1 -Server ${url} -Token ${token} -Worker`;
  return {
    id: `${clusterId}:default-token`,
    name: "default-token",
    clusterId,
    token,
    manifestUrl,
    command: `kubectl apply -f ${manifestUrl}`,
    insecureCommand: `curl --insecure -sfL ${manifestUrl} | kubectl apply -f -`,
    nodeCommand: `curl ${linux}`,
    insecureNodeCommand: `curl --insecure ${linux}`,
    windowsNodeCommand: `curl.exe ${windows}`,
    insecureWindowsNodeCommand: `curl.exe --insecure ${windows}`,
  };
}

function kubeConfig(cloud: Cloud, clusterId: string, clusterName = clusterId): string {
  const name = JSON.stringify(clusterName);
  return cloud.guess(`apiVersion: v1
kind: Config
clusters:
- name: ${name}
  cluster:
    server: "${serverUrl(cloud)}/k8s/clusters/${clusterId}"
users:
- name: ${name}
  user:
    token: "${cloud.shared(`kubeconfig ${clusterId}`, "kubeconfig-user-<chars:10>:<chars:54>")}"
contexts:
- name: ${name}
  context:
    user: ${name}
    cluster: ${name}
current-context: ${name}
`);
}

const projectId = (cloud: Cloud, clusterId: string, name: string): string =>
  `${clusterId}:${cloud.shared(`${name} project of ${clusterId}`, "p-<chars:5>")}`;

const builtInProjects = (cloud: Cloud, clusterId: string): Record<"defaultProjectId" | "systemProjectId", string> => ({
  defaultProjectId: projectId(cloud, clusterId, "Default"),
  systemProjectId: projectId(cloud, clusterId, "System"),
});

const DRIVERS = {
  aksConfigV2: "AKS",
  eksConfigV2: "EKS",
  gkeConfigV2: "GKE",
  okeConfig: "oke",
  k3sConfig: "k3s",
  rke2Config: "rke2",
};

const driverOf = (cluster: InputsOf<typeof Cluster>): string | undefined =>
  Object.entries(DRIVERS).find(([config]) => config in cluster)?.[1];

export const clusters: readonly Simulation[] = [
  simulate(Cluster, (cluster, cloud) => {
    const provisioned = cloud.where(ClusterV2, "name", cluster.name)[0];
    const id = cluster.name === "local" ? "local" : (provisioned?.clusterV1Id ?? cluster.id);
    return {
      id,
      ...unset(["eksConfigV2", "k3sConfig", "rke2Config", "rkeConfig", "clusterTemplateAnswers"], cluster),
      ...builtInProjects(cloud, id),
      clusterRegistrationToken: registration(cloud, id),
      kubeConfig: kubeConfig(cloud, id, cluster.name),
      driver: cluster.driver ?? driverOf(cluster) ?? cloud.guess("imported"),
      fleetWorkspaceName: cluster.fleetWorkspaceName ?? (id === "local" ? "fleet-local" : "fleet-default"),
      defaultPodSecurityAdmissionConfigurationTemplateName:
        cluster.defaultPodSecurityAdmissionConfigurationTemplateName ?? "",
      desiredAgentImage: cluster.desiredAgentImage ?? "",
      desiredAuthImage: cluster.desiredAuthImage ?? "",
      dockerRootDir: cluster.dockerRootDir ?? "/var/lib/docker",
    };
  }),
  simulate(getCluster, (found) => {
    const { driver } = found as { driver?: string };
    const others = Object.entries(DRIVERS).flatMap(([config, own]) => (own === driver ? [] : [config]));
    return unset([...others, "rkeConfig", "clusterTemplateAnswers"], {});
  }),
  simulate(ClusterV2, ({ name }, cloud) => {
    const clusterV1Id = name === "local" ? name : cloud.make("management id", "c-m-<chars:8>");
    return {
      clusterV1Id,
      clusterRegistrationToken: registration(cloud, clusterV1Id),
      kubeConfig: kubeConfig(cloud, clusterV1Id, name),
    };
  }),
  simulate(ClusterSync, ({ clusterId }, cloud) => {
    const cluster = cloud.find(Cluster, clusterId) ?? cloud.where(ClusterV2, "clusterV1Id", clusterId)[0];
    const name = cloud.make("node", "m-<chars:5>");
    const hostname = cloud.guess(`${cluster?.name ?? "node"}-1`);
    // It returns only once the cluster is active, which takes a node.
    const node = {
      id: `${clusterId}:${name}`,
      clusterId,
      name,
      hostname,
      requestedHostname: hostname,
      ipAddress: cloud.address(`rancher2 ${clusterId}`, "10.0.0.0/16"),
      roles: ["control_plane", "etcd", "worker"],
      externalIpAddress: "",
      providerId: "",
      sshUser: "",
      nodePoolId: "",
      nodeTemplateId: "",
    };
    return {
      ...builtInProjects(cloud, clusterId),
      kubeConfig: kubeConfig(cloud, clusterId, cluster?.name),
      nodes: [node],
    };
  }),
  simulate(Project, ({ clusterId, name }, cloud) =>
    name === "Default" || name === "System" ? { id: projectId(cloud, clusterId, name) } : {},
  ),
];
