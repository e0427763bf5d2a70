import { type ChangeCheck, lossCheck } from "@keelson/utilities";
import { FileStorage } from "../../fileStorage";
import { FileStorageShare } from "../../fileStorageShare";
import { FloatingIpAddress } from "../../floatingIpAddress";
import { Gateway } from "../../gateway";
import { KubernetesCluster } from "../../kubernetesCluster";
import { KubernetesNodeGroup } from "../../kubernetesNodeGroup";
import { Loadbalancer } from "../../loadbalancer";
import { ManagedDatabaseLogicalDatabase } from "../../managedDatabaseLogicalDatabase";
import { ManagedObjectStorage } from "../../managedObjectStorage";
import { ManagedObjectStorageBucket } from "../../managedObjectStorageBucket";
import { Server } from "../../server";
import { Storage } from "../../storage";
import { StorageBackup } from "../../storageBackup";
import { StorageTemplate } from "../../storageTemplate";
import { ENGINES } from "../engines";
import { plugin } from "../sources";

const data = {
  rule: "upcloud/data-loss",
  summary: "Nothing that holds data is deleted or replaced.",
  source: plugin("server/server.go, storage/storage.go and managedobjectstorage/bucket.go: Delete"),
};

const service = {
  rule: "upcloud/service-loss",
  summary: "Nothing that runs workloads, or that others reach by its address, is deleted or replaced.",
  source: plugin("kubernetes/cluster.go, loadbalancer/loadbalancer.go and ip/floating_ip_address.go: Delete"),
};

export const losses: readonly ChangeCheck[] = [
  lossCheck(data, Server, (server) => server.has("template") && "its system disk and its addresses"),
  lossCheck(data, Storage, "the disk's data"),
  lossCheck(data, StorageBackup, "the backup"),
  lossCheck(data, StorageTemplate, "the image"),
  lossCheck(data, FileStorage, "the files of all its shares"),
  lossCheck(data, FileStorageShare, "the share's files"),
  lossCheck(data, ManagedDatabaseLogicalDatabase, "the database's tables"),
  ...ENGINES.map((of) => lossCheck(data, of, "its data and its backups")),
  lossCheck(data, ManagedObjectStorage, "all its buckets"),
  lossCheck(data, ManagedObjectStorageBucket, "the bucket's objects"),
  lossCheck(service, KubernetesCluster, "everything that runs in the cluster"),
  lossCheck(service, KubernetesNodeGroup, "its nodes, and the pods and local data on them"),
  lossCheck(service, Loadbalancer, "the host names that clients reach it by"),
  lossCheck(service, Gateway, "its public address and its connections"),
  lossCheck(service, FloatingIpAddress, "the address"),
];
