import * as upcloud from "@keelson/upcloud";
import { labels, settings } from "./settings";

export const PRIVATE_CIDR = "10.20.0.0/24";

// A managed database can only join a network that has a router.
const router = new upcloud.Router("shop", { labels });

export const network = new upcloud.Network("shop", {
  zone: settings.zone,
  router: router.id,
  ipNetwork: { address: PRIVATE_CIDR, family: "IPv4", dhcp: true },
  labels,
});
