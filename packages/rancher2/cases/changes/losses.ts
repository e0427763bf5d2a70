import * as rancher2 from "@keelson/rancher2";
import { ALL_ROLES, app, cluster, machines, project } from "../support";

export default {
  "rancher2/data-loss"(after, mistake) {
    new rancher2.Namespace("shop", {
      projectId: project().id,
      name: after && mistake ? "store" : "shop",
      description: after ? "New" : "Old",
    });
  },
  "rancher2/service-loss"(after, mistake) {
    app({ namespace: after && mistake ? "store" : "shop", chartVersion: after ? "2.0.0" : "1.0.0" });
  },
  "rancher2/version-jump"(after, mistake) {
    cluster({ kubernetesVersion: !after ? "v1.32.8+rke2r1" : mistake ? "v1.31.9+rke2r1" : "v1.33.4+rke2r1" });
  },
  "rancher2/machines-lost"(after, mistake) {
    const pool = {
      name: after && mistake ? "control" : "main",
      quantity: after ? 5 : 3,
      machineConfig: machines(),
      ...ALL_ROLES,
    };
    cluster({ rkeConfig: { machinePools: [pool] } });
  },
  "rancher2/machines-rebuilt"(after, mistake) {
    machines("small", {
      digitaloceanConfig: { size: after && mistake ? "s-4vcpu-8gb" : "s-2vcpu-4gb" },
      labels: { team: after ? "new" : "old" },
    });
  },
};
