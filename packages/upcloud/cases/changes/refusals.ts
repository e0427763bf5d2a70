import * as upcloud from "@keelson/upcloud";
import { backend, cluster, database, member, storage, ZONE } from "../support";

export default {
  "upcloud/storage-shrinks"(after, mistake) {
    storage("data", { size: !after ? 50 : mistake ? 20 : 100 });
  },
  "upcloud/file-storage-shrinks"(after, mistake) {
    new upcloud.FileStorage("files", {
      zone: ZONE,
      configuredStatus: "started",
      size: !after ? 500 : mistake ? 250 : 1000,
    });
  },
  "upcloud/downgrade"(after, mistake) {
    cluster({ version: !after ? "1.32" : mistake ? "1.31" : "1.33" });
  },
  "upcloud/termination-protection"(after, mistake) {
    new upcloud.ManagedDatabaseMysql(
      "shop",
      database({
        terminationProtection: true,
        title: after ? "New" : "Old",
        name: after && mistake ? "store" : "shop",
      }),
    );
  },
  "upcloud/change-while-powered-off"(after, mistake) {
    new upcloud.ManagedDatabasePostgresql(
      "shop",
      database({ powered: !(after && mistake), properties: { version: after ? "18" : "17" } }),
    );
  },
  "upcloud/change-ignored"(after, mistake) {
    member("one", backend(), { name: after && mistake ? "new" : "old", weight: after ? 50 : 100 });
  },
  "upcloud/duplicate-name: a frontend beside its replacement"(after, mistake) {
    const blue = backend();
    const green = new upcloud.LoadbalancerBackend("green", { loadbalancer: blue.loadbalancer });
    const args = {
      name: "http",
      loadbalancer: blue.loadbalancer,
      mode: "http",
      port: 80,
      networks: [{ name: "public" }],
    };
    new upcloud.LoadbalancerFrontend(
      "http",
      { ...args, defaultBackendName: (after ? green : blue).name },
      { deleteBeforeReplace: !mistake },
    );
  },
};
