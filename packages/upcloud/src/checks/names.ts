/** Names that may exist only once. */
import {
  check,
  type Check,
  type CheckInfo,
  type InputsOf,
  type Node,
  type NodeOf,
  repeats,
  type ResourceClass,
  unique,
} from "@keelson/utilities";
import { FileStorageShare } from "../fileStorageShare";
import { FileStorageShareAcl } from "../fileStorageShareAcl";
import { Gateway } from "../gateway";
import { GatewayConnection } from "../gatewayConnection";
import { GatewayConnectionTunnel } from "../gatewayConnectionTunnel";
import { KubernetesCluster } from "../kubernetesCluster";
import { KubernetesNodeGroup } from "../kubernetesNodeGroup";
import { Loadbalancer } from "../loadbalancer";
import { LoadbalancerBackend } from "../loadbalancerBackend";
import { LoadbalancerBackendTlsConfig } from "../loadbalancerBackendTlsConfig";
import { LoadbalancerDynamicBackendMember } from "../loadbalancerDynamicBackendMember";
import { LoadbalancerDynamicCertificateBundle } from "../loadbalancerDynamicCertificateBundle";
import { LoadbalancerFrontend } from "../loadbalancerFrontend";
import { LoadbalancerFrontendRule } from "../loadbalancerFrontendRule";
import { LoadbalancerFrontendTlsConfig } from "../loadbalancerFrontendTlsConfig";
import { LoadbalancerManualCertificateBundle } from "../loadbalancerManualCertificateBundle";
import { LoadbalancerResolver } from "../loadbalancerResolver";
import { LoadbalancerStaticBackendMember } from "../loadbalancerStaticBackendMember";
import { ManagedDatabaseConnectionPool } from "../managedDatabaseConnectionPool";
import { ManagedDatabaseLogicalDatabase } from "../managedDatabaseLogicalDatabase";
import { ManagedDatabaseUser } from "../managedDatabaseUser";
import { ManagedObjectStorage } from "../managedObjectStorage";
import { ManagedObjectStorageBucket } from "../managedObjectStorageBucket";
import { ManagedObjectStorageCustomDomain } from "../managedObjectStorageCustomDomain";
import { ManagedObjectStoragePolicy } from "../managedObjectStoragePolicy";
import { ManagedObjectStorageStaticSite } from "../managedObjectStorageStaticSite";
import { ManagedObjectStorageUser } from "../managedObjectStorageUser";
import { ManagedObjectStorageUserPolicy } from "../managedObjectStorageUserPolicy";
import { Tag } from "../tag";
import { ENGINES } from "./engines";
import { api, plugin } from "./sources";

const info = (source: string): CheckInfo => ({
  rule: "upcloud/duplicate-name",
  severity: "error",
  summary: "A name that identifies something is used once in its account, service or list.",
  fix: "Give it another name.",
  source,
});

type Key<Class extends ResourceClass> = keyof InputsOf<Class> & string;

/** The last of the inputs is the name, and the others say what it belongs to. */
function once<Class extends ResourceClass>(of: Class, keys: Key<Class>[], where: string, file: string): Check {
  const identity = ({ inputs }: NodeOf<Class>): string[] => keys.map((key) => inputs[key] as string);
  return unique(info(plugin(file)), { of, path: keys.at(-1) ?? "", where: `in the ${where}`, identity });
}

/** For classes that draw on one set of names. */
function onceAmong(classes: readonly ResourceClass[], keys: string[], where: string, file: string): Check[] {
  const keyOf = ({ provider, inputs }: Node): string => JSON.stringify([provider, ...keys.map((key) => inputs[key])]);
  return classes.map((of) =>
    check({
      ...info(plugin(file)),
      of,
      clash: true,
      find(node: Node, graph) {
        const firsts = classes.map((Class) => graph.having(Class, keyOf, keyOf(node))[0]);
        const other = firsts.find((first) => first && first.order < node.order);
        return other && { path: "name", message: `${other.label} already has ${node.show("name")} in the ${where}.` };
      },
    }),
  );
}

export const names: readonly Check[] = [
  unique(info(api("TAG_EXISTS")), {
    of: Tag,
    path: "name",
    where: "in the account",
    identity: ({ inputs }) => [inputs.name?.toLowerCase()],
  }),
  once(FileStorageShare, ["fileStorage", "name"], "file storage", "filestorage/file_storage_share.go"),
  once(FileStorageShareAcl, ["fileStorage", "shareName", "name"], "share", "filestorage/file_storage_share_acl.go"),
  once(Gateway, ["name"], "account", "gateway/gateway.go"),
  once(GatewayConnection, ["gateway", "name"], "gateway", "gateway/connection.go"),
  once(GatewayConnectionTunnel, ["connectionId", "name"], "connection", "gateway/tunnel.go"),
  once(KubernetesCluster, ["name"], "account", "kubernetes/kubernetes.go"),
  once(KubernetesNodeGroup, ["cluster", "name"], "cluster", "kubernetes/node_group.go"),
  once(Loadbalancer, ["name"], "account", "loadbalancer/loadbalancer.go"),
  once(LoadbalancerBackend, ["loadbalancer", "name"], "load balancer", "loadbalancer/backend.go"),
  once(LoadbalancerFrontend, ["loadbalancer", "name"], "load balancer", "loadbalancer/frontend.go"),
  once(LoadbalancerResolver, ["loadbalancer", "name"], "load balancer", "loadbalancer/resolver.go"),
  once(LoadbalancerFrontendRule, ["frontend", "name"], "frontend", "loadbalancer/frontend_rule.go"),
  once(LoadbalancerFrontendTlsConfig, ["frontend", "name"], "frontend", "loadbalancer/frontend_tls_config.go"),
  once(LoadbalancerBackendTlsConfig, ["backend", "name"], "backend", "loadbalancer/backend_tls_config.go"),
  once(ManagedDatabaseLogicalDatabase, ["service", "name"], "service", "database/logical_database.go"),
  once(ManagedDatabaseConnectionPool, ["service", "name"], "service", "database"),
  once(ManagedDatabaseUser, ["service", "username"], "service", "database/user.go"),
  once(ManagedObjectStorage, ["name"], "account", "managedobjectstorage/managed_object_storage.go"),
  once(ManagedObjectStorageBucket, ["serviceUuid", "name"], "service", "managedobjectstorage/bucket.go"),
  once(
    ManagedObjectStorageCustomDomain,
    ["serviceUuid", "domainName"],
    "service",
    "managedobjectstorage/custom_domain.go",
  ),
  once(ManagedObjectStorageStaticSite, ["serviceUuid", "domainName"], "service", "managedobjectstorage/static_site.go"),
  once(ManagedObjectStoragePolicy, ["serviceUuid", "name"], "service", "managedobjectstorage/policy.go"),
  once(ManagedObjectStorageUser, ["serviceUuid", "username"], "service", "managedobjectstorage/user.go"),
  once(
    ManagedObjectStorageUserPolicy,
    ["serviceUuid", "username", "name"],
    "user's policies",
    "managedobjectstorage/user_policy.go",
  ),
  ...onceAmong(ENGINES, ["name"], "account", "database/database_common.go"),
  ...onceAmong(
    [LoadbalancerStaticBackendMember, LoadbalancerDynamicBackendMember],
    ["backend", "name"],
    "backend",
    "loadbalancer/backend_member.go",
  ),
  ...onceAmong(
    [LoadbalancerDynamicCertificateBundle, LoadbalancerManualCertificateBundle],
    ["name"],
    "account",
    "loadbalancer/manual_certificate_bundle.go",
  ),
  ...[Loadbalancer, ManagedObjectStorage, ...ENGINES].map((of) =>
    check({
      ...info(plugin("loadbalancer/loadbalancer.go: networks.name")),
      of,
      find: ({ inputs }, graph) =>
        repeats<{ name: string }>(graph, inputs.networks, ({ name }) => name).map((at) => ({
          path: `networks[${at}].name`,
          message: "An earlier attachment has the same name.",
        })),
    }),
  ),
];
