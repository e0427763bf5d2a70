import * as rancher2 from "@keelson/rancher2";
import { app, cluster, project } from "./support";

export default {
  "rancher2/certificate-content"(mistake) {
    const pem = (label) => Buffer.from(`-----BEGIN ${label}-----\nMIIB\n-----END ${label}-----\n`).toString("base64");
    new rancher2.Certificate("www", {
      projectId: project().id,
      certs: pem("CERTIFICATE"),
      key: pem(mistake ? "EC PRIVATE KEY" : "RSA PRIVATE KEY"),
    });
  },
  "rancher2/secret-keys"(mistake) {
    const data = { "tls.crt": "certificate", [mistake ? "tls.pem" : "tls.key"]: "key" };
    new rancher2.SecretV2("www", { clusterId: "local", type: "kubernetes.io/tls", data });
  },
  "rancher2/data-key"(mistake) {
    new rancher2.ConfigMapV2("nginx", {
      clusterId: "local",
      data: { [mistake ? "conf.d/site.conf" : "site.conf"]: "server {}" },
    });
  },
  "rancher2/duplicate-name"(mistake) {
    new rancher2.Namespace("shop", { name: "web", projectId: project("shop").id });
    new rancher2.Namespace("blog", {
      name: "web",
      projectId: project("blog", { clusterId: mistake ? "local" : "c-abcde" }).id,
    });
  },
  "rancher2/duplicate-name: on one server"(mistake) {
    const own = new rancher2.Provider("own", { apiUrl: "https://own.example.com", tokenKey: "token-a:b" });
    const provider = mistake
      ? own
      : new rancher2.Provider("other", { apiUrl: "https://other.example.com", tokenKey: "token-a:b" });
    new rancher2.Cluster("one", { name: "Edge" }, { provider: own });
    new rancher2.Cluster("two", { name: "edge" }, { provider });
  },
  "rancher2/proxy-config-twice"(mistake) {
    new rancher2.ClusterProxyConfigV2("one", { clusterId: "c-abcde", enabled: true });
    new rancher2.ClusterProxyConfigV2("two", { clusterId: mistake ? "c-abcde" : "c-fghij", enabled: true });
  },
  "rancher2/app-project"(mistake) {
    app({ clusterId: "c-abcde", projectId: project("shop", { clusterId: mistake ? "local" : "c-abcde" }).id });
  },
  "rancher2/name-without-dependency"(mistake) {
    const charts = new rancher2.CatalogV2("charts", {
      clusterId: "local",
      name: "charts",
      url: "https://charts.example.com",
    });
    app({ repoName: mistake ? "charts" : charts.name });
  },
  "rancher2/cluster-not-active"(mistake) {
    const { clusterV1Id } = cluster();
    project("shop", {
      clusterId: mistake ? clusterV1Id : new rancher2.ClusterSync("ready", { clusterId: clusterV1Id }).id,
    });
  },
};
