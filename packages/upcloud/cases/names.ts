import * as upcloud from "@keelson/upcloud";
import { database, network, objectStorage } from "./support";

export default {
  "upcloud/duplicate-name"(mistake) {
    const serviceUuid = objectStorage().id;
    new upcloud.ManagedObjectStorageBucket("images", { serviceUuid, name: "images" });
    new upcloud.ManagedObjectStorageBucket("videos", { serviceUuid, name: mistake ? "images" : "videos" });
  },
  "upcloud/duplicate-name: across engines, in one account"(mistake) {
    const own = new upcloud.Provider("own", { token: "ucat_own" });
    const provider = mistake ? own : new upcloud.Provider("other", { token: "ucat_other" });
    new upcloud.ManagedDatabasePostgresql("orders", database({ name: "shop" }), { provider: own });
    new upcloud.ManagedDatabaseMysql("legacy", database({ name: "shop" }), { provider });
  },
  "upcloud/duplicate-name: of an attachment"(mistake) {
    objectStorage({
      networks: [
        { name: "main", type: "public", family: "IPv4" },
        { name: mistake ? "main" : "lan", type: "private", family: "IPv4", uuid: network().id },
      ],
    });
  },
};
