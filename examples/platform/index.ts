import * as nomad from "@keelson/nomad";
import * as rancher2 from "@keelson/rancher2";
import * as upcloud from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { KubernetesCluster } from "./cluster";
import { analyzeJob, operatorPolicy } from "./jobs";
import { PrivateNetwork } from "./network";
import { settings } from "./settings";

const network = new PrivateNetwork("platform", "10.30.0.0/24");
const cluster = new KubernetesCluster("platform", network);

// PostgreSQL on UpCloud, open only to the cluster and to Nomad's clients.
const postgres = new upcloud.ManagedDatabasePostgresql("shop", {
  title: "Shop database",
  zone: settings.databaseZone,
  plan: settings.databasePlan,
  properties: {
    publicAccess: true,
    ipFilters: [pulumi.interpolate`${network.egressAddress}/32`, ...settings.nomadEgressCidrs],
  },
});
const database = new upcloud.ManagedDatabaseLogicalDatabase("shop", {
  service: postgres.id,
  name: settings.databaseName,
});
const user = new upcloud.ManagedDatabaseUser("shop", { service: postgres.id, username: "shop" });

const publicHost = pulumi
  .all([postgres.components, postgres.serviceHost])
  .apply(([components, host]) => components.find(({ route }) => route === "public")?.host ?? host);

const connection = {
  PGHOST: publicHost,
  PGPORT: postgres.servicePort,
  PGDATABASE: database.name,
  PGUSER: user.username,
  PGPASSWORD: user.password,
  PGSSLMODE: "require",
};

// Applications on Kubernetes find the connection in a secret.
const project = new rancher2.Project("shop", { clusterId: cluster.clusterId });
const namespace = new rancher2.Namespace("shop", { name: "shop", projectId: project.id });
new rancher2.SecretV2("database", {
  clusterId: cluster.clusterId,
  namespace: namespace.name,
  name: "database",
  data: connection,
});

// The nightly job on Nomad finds it in a variable.
const batch = new nomad.Namespace("batch", { description: "Scheduled maintenance" });
const variable = new nomad.Variable("analyze", {
  namespace: batch.name,
  path: "nomad/jobs/analyze",
  items: connection,
});
new nomad.Job("analyze", { ...analyzeJob(batch.name), purgeOnDestroy: true }, { dependsOn: [variable] });
new nomad.AclPolicy("batch-operator", { rulesHcl: operatorPolicy(batch.name) });

export const egressAddress = network.egressAddress;
export const databaseHost = publicHost;
export const kubeconfig = cluster.kubeconfig;
