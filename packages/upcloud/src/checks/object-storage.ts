import { check, type Check, each, type NodeOf } from "@keelson/utilities";
import { ManagedObjectStorage } from "../managedObjectStorage";
import { ManagedObjectStorageCustomDomain } from "../managedObjectStorageCustomDomain";
import { ManagedObjectStoragePolicy } from "../managedObjectStoragePolicy";
import { ManagedObjectStorageStaticSite } from "../managedObjectStorageStaticSite";
import { ManagedObjectStorageUserPolicy } from "../managedObjectStorageUserPolicy";
import { plugin } from "./sources";

const domainOf = ({ inputs }: NodeOf<typeof ManagedObjectStorageCustomDomain>): string =>
  `${inputs.serviceUuid}/${inputs.domainName}`;

function isPolicy(document: string): boolean {
  try {
    const decoded = decodeURIComponent(document.replaceAll("+", " "));
    JSON.parse(decoded);
    return decoded.trimStart().startsWith("{");
  } catch {
    return false;
  }
}

export const objectStorage: readonly Check[] = [
  check({
    rule: "upcloud/object-storage-network",
    severity: "error",
    summary: "An object storage's private attachments name a network.",
    fix: "Set uuid to the id of a Network.",
    source: plugin("managedobjectstorage/managed_object_storage.go: network"),
    of: ManagedObjectStorage,
    find: (service, graph) =>
      each(graph, service.inputs.networks, ({ type }, at) => {
        const path = `networks[${at}].uuid`;
        return type === "private" && !service.has(path) && { path, message: "A private attachment needs a network." };
      }),
  }),
  check({
    rule: "upcloud/policy-document",
    severity: "error",
    summary: "A policy's document decodes to a JSON object.",
    fix: "Pass encodeURIComponent(JSON.stringify(policy)).",
    source: plugin("managedobjectstorage/policy.go: normalizePolicyDocument"),
    of: ManagedObjectStoragePolicy,
    find: ({ inputs }) =>
      !isPolicy(inputs.document) && { path: "document", message: "It is not a percent-encoded JSON object." },
  }),
  check({
    rule: "upcloud/policy-not-encoded",
    severity: "warning",
    summary: "A policy's document is percent-encoded.",
    fix: "Pass it through encodeURIComponent.",
    source: plugin("managedobjectstorage/policy.go: document"),
    of: ManagedObjectStoragePolicy,
    find: ({ inputs }) =>
      /^\s*\{\s*"/.test(inputs.document) && {
        path: "document",
        message: "It is plain JSON, which the plugin sends as it is.",
      },
  }),
  check({
    rule: "upcloud/policy-name-missing",
    severity: "error",
    summary: "A user's policy is named by the program.",
    fix: 'Set name to that of a ManagedObjectStoragePolicy, or of a built-in one such as "ECSS3FullAccess".',
    source: plugin("managedobjectstorage/user_policy.go: Create"),
    of: ManagedObjectStorageUserPolicy,
    find: (grant) => !grant.has("name") && { path: "name", message: "Pulumi makes up a name, which no policy has." },
  }),
  check({
    rule: "upcloud/static-site-domain",
    severity: "warning",
    summary: "A static site's domain is one for websites.",
    fix: 'Set the mode of the domain to "static-website".',
    source: plugin("managedobjectstorage/custom_domain.go: mode"),
    of: ManagedObjectStorageStaticSite,
    find({ inputs }, graph) {
      const [domain] = graph.having(
        ManagedObjectStorageCustomDomain,
        domainOf,
        `${inputs.serviceUuid}/${inputs.domainName}`,
      );
      return (
        domain?.inputs.mode === "api" && { path: "domainName", message: `${domain.label} answers S3 calls instead.` }
      );
    },
  }),
  check({
    rule: "upcloud/error-page-range",
    severity: "warning",
    summary: "An error page's range of statuses ends above its start.",
    fix: "Swap the two, or use statusCode for a single status.",
    source: plugin("managedobjectstorage/static_site.go: status_range_end"),
    of: ManagedObjectStorageStaticSite,
    find: ({ inputs }, graph) =>
      each(
        graph,
        inputs.errorPages,
        ({ statusRangeStart = 0, statusRangeEnd = Infinity }, at) =>
          statusRangeEnd <= statusRangeStart && {
            path: `errorPages[${at}].statusRangeEnd`,
            message: "It is not above statusRangeStart.",
          },
      ),
  }),
];
