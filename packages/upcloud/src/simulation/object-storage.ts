import { type Cloud, simulate, type Simulation } from "@keelson/utilities";
import { ManagedObjectStorage } from "../managedObjectStorage";
import { ManagedObjectStorageBucket } from "../managedObjectStorageBucket";
import { ManagedObjectStoragePolicy } from "../managedObjectStoragePolicy";
import { ManagedObjectStorageStaticSite } from "../managedObjectStorageStaticSite";
import { ManagedObjectStorageUser } from "../managedObjectStorageUser";
import { ManagedObjectStorageUserAccessKey } from "../managedObjectStorageUserAccessKey";

const hostOf = (cloud: Cloud, service: string, suffix: string): string =>
  cloud.guess(`${cloud.shared(`objects ${service}`, "<chars:5>")}${suffix}.upcloudobjects.com`);

const arnOf = (service: string, resource: string): string => `urn:ecs:iam::${service.replaceAll("-", "")}:${resource}`;

export const objectStorage: readonly Simulation[] = [
  simulate(ManagedObjectStorage, ({ id, networks = [], configuredStatus }, cloud) => ({
    operationalState: configuredStatus === "stopped" ? "stopped" : "running",
    endpoints: [...new Set(networks.map(({ type }) => type))].map((type) => {
      const domainName = hostOf(cloud, id, type === "private" ? "-private" : "");
      return { type, domainName, iamUrl: `https://${domainName}:4443/iam`, stsUrl: `https://${domainName}:4443/sts` };
    }),
  })),
  simulate(ManagedObjectStorageBucket, () => ({ totalObjects: 0, totalSizeBytes: 0 })),
  simulate(ManagedObjectStoragePolicy, ({ serviceUuid, name }, cloud) => ({
    arn: cloud.guess(arnOf(serviceUuid, `policy/${name}`)),
    attachmentCount: 0,
  })),
  simulate(ManagedObjectStorageUser, ({ serviceUuid, username }, cloud) => ({
    arn: cloud.guess(arnOf(serviceUuid, `user/${username}`)),
  })),
  simulate(ManagedObjectStorageUserAccessKey, (_, cloud) => ({
    accessKeyId: cloud.guess(cloud.make("id", "AKIA<hex:16>").toUpperCase()),
    secretAccessKey: cloud.make("secret", "<chars:40>"),
  })),
  simulate(ManagedObjectStorageStaticSite, ({ serviceUuid, domainName, bucketPrefix = "" }, cloud) => ({
    domainName: domainName ?? hostOf(cloud, serviceUuid, "-web"),
    bucketPrefix,
  })),
];
