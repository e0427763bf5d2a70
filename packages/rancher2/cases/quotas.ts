import * as rancher2 from "@keelson/rancher2";
import { project, projectWithQuota } from "./support";

export default {
  "rancher2/quantity"(mistake) {
    project("shop", { containerResourceLimit: { limitsMemory: mistake ? "1GB" : "1Gi" } });
  },
  "rancher2/request-above-limit"(mistake) {
    project("shop", { containerResourceLimit: { requestsCpu: mistake ? "1.5" : "0.5", limitsCpu: "500m" } });
  },
  "rancher2/quota-resources"(mistake) {
    projectWithQuota("shop", { pods: "20", limitsCpu: "4" }, { pods: "10", limitsCpu: mistake ? undefined : "1" });
  },
  "rancher2/quota-resources: of a namespace"(mistake) {
    const { id } = projectWithQuota("shop", { pods: "20" }, { pods: "10" });
    new rancher2.Namespace("web", {
      projectId: id,
      resourceQuota: { limit: mistake ? { services: "5" } : { pods: "5" } },
    });
  },
  "rancher2/quota-exceeded"(mistake) {
    const { id } = projectWithQuota("shop", { limitsCpu: "0.3" }, { limitsCpu: "100m" });
    for (const name of ["dev", "test", "prod", ...(mistake ? ["demo"] : [])])
      new rancher2.Namespace(name, { projectId: id });
  },
  "rancher2/quota-exceeded: by the default alone"(mistake) {
    projectWithQuota("shop", { limitsMemory: "4G" }, { limitsMemory: mistake ? "4Gi" : "4000M" });
  },
  "rancher2/quota-without-project-quota"(mistake) {
    const { id } = mistake ? project() : projectWithQuota();
    new rancher2.Namespace("web", { projectId: id, resourceQuota: { limit: { pods: "5" } } });
  },
};
