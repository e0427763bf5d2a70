import * as upcloud from "@keelson/upcloud";
import { network, server, ZONE } from "./support";

export default {
  "upcloud/private-interface-network"(mistake) {
    server("web", { networkInterfaces: [{ type: "private", network: mistake ? undefined : network().id }] });
  },
  "upcloud/private-only-setting"(mistake) {
    const card = mistake ? { type: "public" } : { type: "private", network: network().id };
    server("web", { networkInterfaces: [{ ...card, additionalIpAddresses: [{ ipAddress: "10.0.0.11" }] }] });
  },
  "upcloud/interface-index"(mistake) {
    server("web", {
      networkInterfaces: [
        { type: "public", index: 1 },
        { type: "utility", index: mistake ? 1 : 2 },
      ],
    });
  },
  "upcloud/address-outside-network"(mistake) {
    const lan = network("lan", "10.0.0.0/24");
    server("web", {
      networkInterfaces: [{ type: "private", network: lan.id, ipAddress: mistake ? "10.0.1.10" : "10.0.0.10" }],
    });
  },
  "upcloud/address-in-use"(mistake) {
    const card = { type: "private", network: network().id };
    server("one", { networkInterfaces: [{ ...card, ipAddress: "10.0.0.10" }] });
    server("two", { networkInterfaces: [{ ...card, ipAddress: mistake ? "10.0.0.10" : "10.0.0.11" }] });
  },
  "upcloud/address-in-use: by a file storage"(mistake) {
    const lan = network();
    server("web", { networkInterfaces: [{ type: "private", network: lan.id, ipAddress: "10.0.0.10" }] });
    const networks = [{ name: "lan", family: "IPv4", uuid: lan.id, ipAddress: mistake ? "10.0.0.10" : "10.0.0.11" }];
    new upcloud.FileStorage("files", { zone: ZONE, size: 250, configuredStatus: "started", networks });
  },
};
