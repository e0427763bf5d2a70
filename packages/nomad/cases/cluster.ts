import * as nomad from "@keelson/nomad";
import { capabilities, csiVolume, withJob } from "./support";

const preemptionConfig = {
  system_scheduler_enabled: true,
  sysbatch_scheduler_enabled: false,
  service_scheduler_enabled: true,
  batch_scheduler_enabled: false,
};

export default {
  "nomad/duplicate"(mistake: boolean) {
    withJob({ id: "web" }, "blue");
    withJob({ id: mistake ? "web" : "web-green" }, "green");
  },
  "nomad/duplicate: a job in HCL"(mistake: boolean) {
    withJob({ id: "web" });
    new nomad.Job("legacy", {
      jobspec: `job "${mistake ? "web" : "legacy"}" {\n  task "app" { driver = "docker" }\n}`,
    });
  },
  "nomad/duplicate: a variable"(mistake: boolean) {
    new nomad.Variable("user", { path: "app/db", items: { user: "app" } });
    new nomad.Variable("host", { path: mistake ? "app/db" : "app/host", items: { host: "db" } });
  },
  "nomad/duplicate: a volume and a registration"(mistake: boolean) {
    new nomad.CsiVolume("data", csiVolume);
    new nomad.CsiVolumeRegistration("old", { ...csiVolume, volumeId: mistake ? "data" : "old", externalId: "old" });
  },
  "nomad/missing-dependency"(mistake: boolean) {
    const shop = new nomad.Namespace("shop", { name: "shop" });
    withJob({ namespace: mistake ? "shop" : shop.name });
  },
  "nomad/missing-dependency: a role's policy"(mistake: boolean) {
    const read = new nomad.AclPolicy("read", { name: "read", rulesHcl: 'node { policy = "read" }' });
    new nomad.AclRole("staff", { policies: [{ name: mistake ? "read" : read.name }] });
  },
  "nomad/namespace-forbids"(mistake: boolean) {
    const shop = new nomad.Namespace("shop", { capabilities: { enabledTaskDrivers: [mistake ? "podman" : "docker"] } });
    withJob({ namespace: shop.name });
  },
  "nomad/namespace-forbids: a network mode"(mistake: boolean) {
    const shop = new nomad.Namespace("shop", { capabilities: { disabledNetworkModes: [mistake ? "host" : "bridge"] } });
    withJob({ namespace: shop.name });
  },
  "nomad/built-in-pool"(mistake: boolean) {
    new nomad.NodePool("pool", { name: mistake ? "default" : "general" });
  },
  "nomad/second-scheduler-config"(mistake: boolean) {
    new nomad.SchedulerConfig("spread", { schedulerAlgorithm: "spread", preemptionConfig });
    if (mistake) new nomad.SchedulerConfig("memory", { memoryOversubscriptionEnabled: true, preemptionConfig });
  },
  "nomad/partial-preemption"(mistake: boolean) {
    new nomad.SchedulerConfig("all", {
      preemptionConfig: mistake ? { service_scheduler_enabled: true } : preemptionConfig,
    });
  },
  "nomad/variable-path"(mistake: boolean) {
    new nomad.Variable("db", { path: mistake ? "nomad/web" : "nomad/jobs/web", items: { user: "app" } });
  },
  "nomad/variable-items"(mistake: boolean) {
    new nomad.Variable("db", { path: "app/db", items: mistake ? {} : { user: "app" } });
  },
  "nomad/variable-items: too large"(mistake: boolean) {
    new nomad.Variable("db", { path: "app/db", items: { a: "a".repeat(mistake ? 65536 : 65535) } });
  },
  "nomad/variable-items: a number in JSON"(mistake: boolean) {
    new nomad.Variable("db", {
      path: "app/db",
      itemsWo: JSON.stringify({ port: mistake ? 5432 : "5432" }),
      itemsWoVersion: 1,
    });
  },
  "nomad/capacity-range"(mistake: boolean) {
    new nomad.CsiVolume("data", { ...csiVolume, capacityMin: "10GiB", capacityMax: mistake ? "10GB" : "10GiB" });
  },
  "nomad/empty-topology"(mistake: boolean) {
    const segments: Record<string, string> = mistake ? {} : { zone: "a" };
    new nomad.CsiVolume("data", { ...csiVolume, topologyRequest: { required: { topologies: [{ segments }] } } });
  },
  "nomad/volume-constraint"(mistake: boolean) {
    const constraints = [{ attribute: "${meta.disks}", operator: mistake ? "=" : "is_set" }];
    new nomad.DynamicHostVolume("data", { pluginId: "mkdir", capabilities, constraints });
  },
};
