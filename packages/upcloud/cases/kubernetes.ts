import * as upcloud from "@keelson/upcloud";
import { cluster, nodeGroup, ZONE } from "./support";

export default {
  "upcloud/node-group-plan"(mistake) {
    nodeGroup({ plan: mistake ? "2xCPU-4GB" : "custom", customPlan: { cores: 2, memory: 4096, storageSize: 50 } });
  },
  "upcloud/node-group-plan: a custom plan without a size"(mistake) {
    nodeGroup({ plan: mistake ? "custom" : "2xCPU-4GB" });
  },
  "upcloud/node-memory"(mistake) {
    nodeGroup({ plan: "custom", customPlan: { cores: 2, memory: mistake ? 4000 : 4096, storageSize: 50 } });
  },
  "upcloud/node-group-name-prefix"(mistake) {
    nodeGroup(mistake ? { namePrefix: "workers" } : {});
  },
  "upcloud/private-nodes-without-nat"(mistake) {
    const router = new upcloud.Router("main");
    const ipNetwork = { address: "10.0.0.0/24", family: "IPv4", dhcp: true, dhcpDefaultRoute: true };
    const lan = new upcloud.Network("lan", { zone: ZONE, router: router.id, ipNetwork });
    const dependsOn = mistake
      ? []
      : [new upcloud.Gateway("nat", { zone: ZONE, features: ["nat"], router: { id: router.id } })];
    cluster({ network: lan.id, privateNodeGroups: true }, { dependsOn });
  },
};
