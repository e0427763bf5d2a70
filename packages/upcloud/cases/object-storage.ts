import * as upcloud from "@keelson/upcloud";
import { network, objectStorage } from "./support";

export default {
  "upcloud/object-storage-network"(mistake) {
    objectStorage({
      networks: [{ name: "lan", type: "private", family: "IPv4", uuid: mistake ? undefined : network().id }],
    });
  },
  "upcloud/policy-document"(mistake) {
    const policy = { Version: "2012-10-17", Statement: [] };
    const document = encodeURIComponent(mistake ? String(policy) : JSON.stringify(policy));
    new upcloud.ManagedObjectStoragePolicy("read", { serviceUuid: objectStorage().id, document });
  },
  "upcloud/policy-not-encoded"(mistake) {
    const json = JSON.stringify({ Version: "2012-10-17", Statement: [] });
    new upcloud.ManagedObjectStoragePolicy("read", {
      serviceUuid: objectStorage().id,
      document: mistake ? json : encodeURIComponent(json),
    });
  },
  "upcloud/policy-name-missing"(mistake) {
    const serviceUuid = objectStorage().id;
    const { username } = new upcloud.ManagedObjectStorageUser("app", { serviceUuid, username: "app" });
    new upcloud.ManagedObjectStorageUserPolicy("ECSS3FullAccess", {
      serviceUuid,
      username,
      name: mistake ? undefined : "ECSS3FullAccess",
    });
  },
  "upcloud/static-site-domain"(mistake) {
    const serviceUuid = objectStorage().id;
    const mode = mistake ? undefined : "static-website";
    const { domainName } = new upcloud.ManagedObjectStorageCustomDomain("www", {
      serviceUuid,
      domainName: "www.example.com",
      mode,
    });
    new upcloud.ManagedObjectStorageStaticSite("www", { serviceUuid, domainName, bucketName: "site" });
  },
  "upcloud/error-page-range"(mistake) {
    const errorPages = [{ statusRangeStart: 500, statusRangeEnd: mistake ? 500 : 599, errorDocument: "error.html" }];
    new upcloud.ManagedObjectStorageStaticSite("www", {
      serviceUuid: objectStorage().id,
      bucketName: "site",
      errorPages,
    });
  },
};
