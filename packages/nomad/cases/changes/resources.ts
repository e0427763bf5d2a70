import * as nomad from "@keelson/nomad";
import { jobspec } from "@keelson/nomad/jobspec";
import { csiVolume, group, sso, withJob } from "../support";

export default {
  "nomad/data-loss"(after: boolean, mistake: boolean) {
    new nomad.CsiVolume("data", {
      ...csiVolume,
      volumeId: after && mistake ? "pg" : "data",
      capacityMin: after ? "20GiB" : "10GiB",
    });
  },
  "nomad/data-loss: a variable"(after: boolean, mistake: boolean) {
    if (!after || !mistake) new nomad.Variable("db", { path: "app/db", items: { user: after ? "shop" : "app" } });
  },
  "nomad/service-loss"(after: boolean, mistake: boolean) {
    withJob({ id: after && mistake ? "shop" : "web", priority: after ? 60 : 50 });
  },
  "nomad/service-loss: a job's namespace in HCL"(after: boolean, mistake: boolean) {
    const namespace = after && mistake ? "shop" : "default";
    new nomad.Job("web", { jobspec: `job "web" {\n  namespace = "${namespace}"\n  priority = ${after ? 60 : 50}\n}` });
  },
  "nomad/service-loss: a token"(after: boolean, mistake: boolean) {
    new nomad.AclToken("ci", { type: "client", policies: [after ? "deploy" : "read"], global: after && mistake });
  },
  "nomad/job-kind-changes"(after: boolean, mistake: boolean) {
    withJob({ type: "batch", priority: after ? 60 : 50, periodic: after && mistake ? { cron: "@daily" } : undefined });
  },
  "nomad/job-kind-changes: the type"(after: boolean, mistake: boolean) {
    withJob({ type: after && mistake ? "system" : "service", priority: after ? 60 : 50 });
  },
  "nomad/job-left-running"(after: boolean, mistake: boolean) {
    const web = jobspec({ id: after && mistake ? "shop" : "web", priority: after ? 60 : 50, groups: [group] });
    new nomad.Job("web", { ...web, deregisterOnIdChange: false });
  },
  "nomad/not-updatable"(after: boolean, mistake: boolean) {
    new nomad.AclAuthMethod("sso", {
      ...sso,
      name: after && mistake ? "staff" : "sso",
      maxTokenTtl: after ? "4h" : "8h",
    });
  },
  "nomad/still-in-use"(after: boolean, mistake: boolean) {
    const shop = after ? [] : [new nomad.Namespace("shop", { name: "shop" }, { retainOnDelete: !mistake })];
    new nomad.Variable("db", { namespace: "shop", path: "app/db", items: { user: "app" } }, { dependsOn: shop });
  },
  "nomad/volume-shrinks"(after: boolean, mistake: boolean) {
    const size = after ? (mistake ? "5GiB" : "20GiB") : "10GiB";
    new nomad.CsiVolume("data", { ...csiVolume, capacityMin: size, capacityMax: size });
  },
};
