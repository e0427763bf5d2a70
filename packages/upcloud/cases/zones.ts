import * as upcloud from "@keelson/upcloud";
import { database, network, server, storage, ZONE } from "./support";

export default {
  "upcloud/zone-mismatch"(mistake) {
    const lan = network("lan", "10.0.0.0/24", { zone: mistake ? "fi-hel2" : "fi-hel1" });
    server("web", { zone: "fi-hel1", networkInterfaces: [{ type: "private", network: lan.id }] });
  },
  "upcloud/zone-mismatch: a disk, which a private cloud may take from its parent zone"(mistake) {
    server("web", { zone: mistake ? "de-fra1" : "fi-priv-example", storageDevices: [{ storage: storage().id }] });
  },
  "upcloud/zone-mismatch: a database"(mistake) {
    const networks = [{ name: "lan", type: "private", family: "IPv4", uuid: network().id }];
    new upcloud.ManagedDatabaseMysql("shop", database({ networks, zone: mistake ? "de-fra1" : ZONE }));
  },
  "upcloud/zone-mismatch: a floating address"(mistake) {
    new upcloud.FloatingIpAddress("web", {
      zone: mistake ? "de-fra1" : ZONE,
      macAddress: server().networkInterfaces.apply((all) => all![0].macAddress),
    });
  },
};
