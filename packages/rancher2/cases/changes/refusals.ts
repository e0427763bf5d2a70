import * as rancher2 from "@keelson/rancher2";
import { cluster, project, projectWithQuota } from "../support";

export default {
  "rancher2/cannot-change"(after, mistake) {
    new rancher2.ConfigMapV2("settings", {
      clusterId: "local",
      immutable: mistake,
      data: { level: after ? "debug" : "info" },
    });
  },
  "rancher2/cannot-change: an immutable secret, unless it is replaced"(after, mistake) {
    new rancher2.SecretV2("login", {
      clusterId: "local",
      immutable: mistake || !after,
      data: { password: after ? "second" : "first" },
    });
  },
  "rancher2/cannot-change: a storage class"(after, mistake) {
    const args = {
      clusterId: "local",
      k8sProvisioner: "driver.longhorn.io",
      parameters: { numberOfReplicas: after ? "3" : "2" },
    };
    new rancher2.StorageClassV2("fast", args, { replaceOnChanges: mistake ? [] : ["parameters"] });
  },
  "rancher2/cannot-change: a data directory"(after, mistake) {
    cluster({
      rkeConfig: {
        dataDirectories: [{ k8sDistro: after && mistake ? "/srv/rke2" : "/data/rke2" }],
        chartValues: after ? "a: 2" : "a: 1",
      },
    });
  },
  "rancher2/move-into-quota"(after, mistake) {
    const [old, next] = [project("old"), mistake ? projectWithQuota("next") : project("next")];
    new rancher2.Namespace("web", { projectId: (after ? next : old).id });
  },
};
