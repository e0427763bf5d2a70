import { simulate, type Simulation } from "@keelson/utilities";
import { getKubernetesCluster } from "../getKubernetesCluster";
import { KubernetesCluster } from "../kubernetesCluster";
import { KubernetesNodeGroup } from "../kubernetesNodeGroup";
import { privateRange } from "./addresses";

const base64 = (text: string): string => Buffer.from(text).toString("base64");

export const kubernetes: readonly Simulation[] = [
  simulate(KubernetesCluster, ({ network }, cloud) => ({ networkCidr: privateRange(cloud, network) })),
  simulate(KubernetesNodeGroup, ({ cluster, storageEncryption }, cloud) => ({
    storageEncryption: storageEncryption ?? cloud.find(KubernetesCluster, cluster)?.storageEncryption ?? "",
  })),
  simulate(getKubernetesCluster, ({ id }, cloud) => {
    const name = cloud.find(KubernetesCluster, id)?.name ?? cloud.make("name", "cluster-<chars:5>");
    const host = cloud.guess(`https://lb-${id.replaceAll("-", "")}-1.upcloudlb.com:6443`);
    const pem = (label: string, key: string): string =>
      cloud.guess(`-----BEGIN ${label}-----\n${cloud.make(key, "<chars:64>")}\n-----END ${label}-----\n`);
    const clusterCaCertificate = pem("CERTIFICATE", "authority");
    const clientCertificate = pem("CERTIFICATE", "client");
    const clientKey = pem("RSA PRIVATE KEY", "key");
    const kubeconfig = `apiVersion: v1
kind: Config
clusters:
- name: ${name}
  cluster:
    server: ${host}
    certificate-authority-data: ${base64(clusterCaCertificate)}
users:
- name: ${name}-admin
  user:
    client-certificate-data: ${base64(clientCertificate)}
    client-key-data: ${base64(clientKey)}
contexts:
- name: ${name}-admin@${name}
  context:
    cluster: ${name}
    user: ${name}-admin
current-context: ${name}-admin@${name}
`;
    return { name, host, clusterCaCertificate, clientCertificate, clientKey, kubeconfig: cloud.guess(kubeconfig) };
  }),
];
