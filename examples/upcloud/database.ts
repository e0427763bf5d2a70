import * as upcloud from "@keelson/upcloud";
import { network, PRIVATE_CIDR } from "./network";
import { labels, settings } from "./settings";

export const postgres = new upcloud.ManagedDatabasePostgresql("shop", {
  title: "Shop database",
  zone: settings.zone,
  plan: settings.databasePlan,
  networks: [{ name: "private", type: "private", family: "IPv4", uuid: network.id }],
  maintenanceWindowDow: "sunday",
  maintenanceWindowTime: "03:00:00",
  properties: { publicAccess: false, ipFilters: [PRIVATE_CIDR] },
  labels,
});

new upcloud.ManagedDatabaseLogicalDatabase("shop", { service: postgres.id, name: settings.databaseName });

// Without a password, UpCloud makes one.
export const databaseUser = new upcloud.ManagedDatabaseUser("shop", {
  service: postgres.id,
  username: "shop",
  password: settings.databasePassword,
});
