import * as upcloud from "@keelson/upcloud";
import { backend, balancer, database, member, network, nodeGroup, server, storage, ZONE } from "../support";

export default {
  "upcloud/data-loss"(after, mistake) {
    storage("data", { tier: after && mistake ? "maxiops" : "standard", size: after ? 100 : 50 });
  },
  "upcloud/data-loss: a server's keys"(after, mistake) {
    server("web", {
      login: { keys: [after && mistake ? "ssh-ed25519 BBBB" : "ssh-ed25519 AAAA"] },
      title: after ? "New" : "Old",
    });
  },
  "upcloud/data-loss: a database's password"(after, mistake) {
    const properties = { adminPassword: after && mistake ? "second-password" : "first-password", publicAccess: after };
    new upcloud.ManagedDatabasePostgresql("shop", database({ properties }));
  },
  "upcloud/service-loss"(after, mistake) {
    nodeGroup({ nodeCount: after ? 5 : 3, labels: after && mistake ? { tier: "web" } : undefined });
  },
  "upcloud/service-loss: a load balancer's network is exchanged, not renamed"(after, mistake) {
    const [first, second] = [network("first"), network("second", "10.0.1.0/24")];
    balancer({
      networks: [
        {
          name: after ? "new" : "old",
          type: "private",
          family: "IPv4",
          network: after && mistake ? second.id : first.id,
        },
      ],
    });
  },
  "upcloud/service-loss: a load balancer's network is spelt out"(after, mistake) {
    const lan = network().id;
    const networks = [
      { name: "public", type: "public", family: "IPv4" },
      { name: "private", type: "private", family: "IPv4", network: lan },
    ];
    const attached = after ? { networks: mistake ? networks.toReversed() : networks } : { network: lan };
    new upcloud.Loadbalancer("web", { zone: ZONE, plan: "development", ...attached });
  },
  "upcloud/server-restart"(after, mistake) {
    server("web", { plan: after ? "2xCPU-4GB" : "1xCPU-1GB", hotResize: !mistake });
  },
  "upcloud/all-members-replaced"(after, mistake) {
    const app = backend();
    if (!after) member("one", app, { ip: "10.0.0.11" });
    if (!after || !mistake) member("two", app, { ip: "10.0.0.12" });
  },
};
