import * as rancher2 from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import { cluster, project } from "./project";
import { settings } from "./settings";

const catalog = new rancher2.CatalogV2("podinfo", {
  clusterId: cluster.id,
  url: "https://stefanprodan.github.io/podinfo",
});

function environment(name: string): rancher2.Namespace {
  const namespace = new rancher2.Namespace(name, {
    name: `${settings.team}-${name}`,
    projectId: project.id,
    resourceQuota: { limit: { limitsCpu: "2000m", limitsMemory: "2048Mi" } },
    // Under a quota, Kubernetes refuses containers that have no limits.
    containerResourceLimit: { limitsCpu: "250m", limitsMemory: "128Mi", requestsCpu: "50m", requestsMemory: "32Mi" },
  });

  const greeting = new rancher2.ConfigMapV2(name, {
    clusterId: cluster.id,
    namespace: namespace.name,
    name: "greeting",
    data: { message: `Hello from ${name}` },
  });

  new rancher2.AppV2(name, {
    clusterId: cluster.id,
    namespace: namespace.name,
    name: "podinfo",
    repoName: catalog.name,
    chartName: "podinfo",
    chartVersion: "6.7.1",
    // JSON is valid YAML.
    values: pulumi.jsonStringify({
      replicaCount: settings.replicas,
      extraEnvs: [
        { name: "PODINFO_UI_MESSAGE", valueFrom: { configMapKeyRef: { name: greeting.name, key: "message" } } },
      ],
    }),
  });

  return namespace;
}

export const projectId = project.id;
export const namespaces = settings.environments.map((name) => environment(name).name);
