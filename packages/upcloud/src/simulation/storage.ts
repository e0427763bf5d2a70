import { type Cloud, simulate, type Simulation, type Some, type StateOf } from "@keelson/utilities";
import { FileStorage } from "../fileStorage";
import { getStorage } from "../getStorage";
import { Storage } from "../storage";
import { StorageBackup } from "../storageBackup";
import { StorageTemplate } from "../storageTemplate";
import { privateAddress } from "./addresses";

function copyOf({ sourceStorage }: { sourceStorage: string }, cloud: Cloud): Some<StateOf<typeof StorageBackup>> {
  const source = cloud.find(Storage, sourceStorage);
  return source ? { size: source.size, zone: source.zone, encrypt: source.encrypt } : {};
}

export const storage: readonly Simulation[] = [
  simulate(Storage, (disk, cloud) =>
    disk.import
      ? { import: { sha256sum: disk.import.sourceHash?.split(" ")[0] ?? cloud.make("sum", "<hex:64>") } }
      : {},
  ),
  simulate(StorageBackup, copyOf),
  simulate(StorageTemplate, copyOf),
  simulate(FileStorage, ({ networks = [] }, cloud) => ({
    networks: networks.map(({ uuid, ipAddress }) => ({ ipAddress: ipAddress ?? privateAddress(cloud, uuid) })),
  })),
  simulate(getStorage, ({ id, name, title = name, type, zone, accessType }, cloud) => {
    const own = cloud.find(Storage, id) ?? cloud.find(StorageBackup, id) ?? cloud.find(StorageTemplate, id);
    if (own) return { ...own, accessType: "private" };
    // What is looked up by title is most often one of UpCloud's own images, which are in no zone.
    const isPublic = accessType ? accessType === "public" : !id && type !== "normal" && type !== "backup";
    return {
      id: id ?? cloud.shared(`storage ${title}`, "uuid"),
      ...(title && { title }),
      type: type ?? cloud.guess("template"),
      ...(isPublic && { zone: zone ?? "", accessType: "public" }),
    };
  }),
];
