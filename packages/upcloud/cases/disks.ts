import * as upcloud from "@keelson/upcloud";
import { server, storage, UBUNTU } from "./support";

export default {
  "upcloud/storage-missing"(mistake) {
    server("web", { template: { size: 25, storage: mistake ? undefined : UBUNTU } });
  },
  "upcloud/storage-attached-twice"(mistake) {
    const data = storage();
    server("one", { storageDevices: [{ storage: data.id }] });
    server("two", { storageDevices: [{ storage: mistake ? data.id : storage("more").id }] });
  },
  "upcloud/device-address"(mistake) {
    server("web", {
      storageDevices: [
        { storage: storage("data").id, address: "virtio", addressPosition: "1" },
        { storage: storage("logs").id, address: "virtio", addressPosition: mistake ? "1" : "2" },
      ],
    });
  },
  "upcloud/backup-conflict"(mistake) {
    const data = storage("data", {
      backupRule: mistake ? { interval: "daily", time: "0130", retention: 7 } : undefined,
    });
    server("web", { simpleBackup: { plan: "dailies", time: "2200" }, storageDevices: [{ storage: data.id }] });
  },
  "upcloud/clone-too-small"(mistake) {
    storage("copy", { clone: { id: storage("data", { size: 50 }).id }, size: mistake ? 20 : 50 });
  },
  "upcloud/clone-too-small: a server from a template"(mistake) {
    const image = new upcloud.StorageTemplate("base", {
      title: "Base",
      sourceStorage: storage("base", { size: 50 }).id,
    });
    server("web", { template: { storage: image.id, size: mistake ? 25 : 50 } });
  },
};
