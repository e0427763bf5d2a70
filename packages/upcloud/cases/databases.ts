import * as upcloud from "@keelson/upcloud";
import { database } from "./support";

export default {
  "upcloud/database-powered-off"(mistake) {
    new upcloud.ManagedDatabasePostgresql("shop", database({ powered: !mistake }));
  },
  "upcloud/valkey-disk"(mistake) {
    new upcloud.ManagedDatabaseValkey(
      "cache",
      database({ plan: "1x1xCPU-2GB", additionalDiskSpaceGib: mistake ? 10 : undefined }),
    );
  },
  "upcloud/database-locale"(mistake) {
    const service = mistake
      ? new upcloud.ManagedDatabaseMysql("shop", database())
      : new upcloud.ManagedDatabasePostgresql("shop", database());
    new upcloud.ManagedDatabaseLogicalDatabase("orders", { service: service.id, collation: "en_US.UTF-8" });
  },
  "upcloud/user-setting-ignored"(mistake) {
    const search = new upcloud.ManagedDatabaseOpensearch("logs", database({ accessControl: !mistake }));
    const opensearchAccessControl = { rules: [{ index: "logs-*", permission: "read" }] };
    new upcloud.ManagedDatabaseUser("reader", { service: search.id, username: "reader", opensearchAccessControl });
  },
  "upcloud/database-built-in"(mistake) {
    const service = new upcloud.ManagedDatabasePostgresql("shop", database()).id;
    new upcloud.ManagedDatabaseUser("app", { service, username: mistake ? "upadmin" : "app" });
  },
};
