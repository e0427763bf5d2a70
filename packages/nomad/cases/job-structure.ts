import * as nomad from "@keelson/nomad";
import { group, probe, task, withApiTask, withCheck, withGroup, withJob, withService, withTask } from "./support";

export default {
  "nomad/job-unreadable"(mistake: boolean) {
    withApiTask({ KillTimeout: mistake ? "30s" : 30_000_000_000 });
  },
  "nomad/job-unreadable: a file's name"(mistake: boolean) {
    new nomad.Job("web", {
      jobspec: mistake ? "./web.nomad.hcl" : 'job "web" {\n  task "app" { driver = "docker" }\n}',
    });
  },
  "nomad/job-ignored-key"(mistake: boolean) {
    withApiTask(mistake ? { Envs: { MODE: "live" } } : { env: { MODE: "live" } });
  },
  "nomad/job-unknown-word"(mistake: boolean) {
    withApiTask({ Lifecycle: { Hook: mistake ? "init" : "prestart" } });
  },
  "nomad/job-incomplete"(mistake: boolean) {
    withGroup({ tasks: mistake ? [] : [task] });
  },
  "nomad/job-incomplete: no groups"(mistake: boolean) {
    withJob({ groups: mistake ? [] : [group] });
  },
  "nomad/job-incomplete: no driver"(mistake: boolean) {
    withApiTask({ Driver: mistake ? undefined : "exec" });
  },
  "nomad/job-name"(mistake: boolean) {
    withService({ name: mistake ? "web_api" : "web-api" });
  },
  "nomad/job-name: a service named after its job"(mistake: boolean) {
    withGroup({ services: [{ port: "http" }] }, { id: mistake ? "web_api" : "web-api" });
  },
  "nomad/job-name: a space in the id"(mistake: boolean) {
    withJob({ id: mistake ? "web api" : "web-api" });
  },
  "nomad/job-name: a slash in a task"(mistake: boolean) {
    withTask({ name: mistake ? "shop/app" : "shop.app" });
  },
  "nomad/job-duplicate"(mistake: boolean) {
    withGroup({ tasks: [task, { ...task, name: mistake ? "app" : "worker" }] });
  },
  "nomad/job-duplicate: groups"(mistake: boolean) {
    withJob({ groups: [group, { ...group, name: mistake ? "web" : "admin" }] });
  },
  "nomad/job-duplicate: port names"(mistake: boolean) {
    withGroup({ network: { ports: [{ name: "http", static: 80 }, { name: mistake ? "http" : "admin" }] } });
  },
  "nomad/job-duplicate: static ports"(mistake: boolean) {
    withGroup({
      network: {
        ports: [
          { name: "a", static: 80 },
          { name: "b", static: 80, hostNetwork: mistake ? "default" : "private" },
        ],
      },
    });
  },
  "nomad/job-duplicate: leaders"(mistake: boolean) {
    withGroup({
      tasks: [
        { ...task, leader: true },
        { ...task, name: "logs", leader: mistake },
      ],
    });
  },
  "nomad/job-duplicate: template files"(mistake: boolean) {
    withTask({
      templates: [
        { data: "a", destination: "local/a" },
        { data: "b", destination: mistake ? "local/a" : "local/b" },
      ],
    });
  },
  "nomad/job-duplicate: services"(mistake: boolean) {
    withGroup({
      services: [
        { name: "web", port: "http" },
        { name: mistake ? "web" : "www", port: "http" },
      ],
    });
  },
  "nomad/job-duplicate: unnamed checks in a task"(mistake: boolean) {
    withTask({ services: [{ port: "http", checks: [probe, { ...probe, name: mistake ? undefined : "ready" }] }] });
  },
  "nomad/job-type-forbids"(mistake: boolean) {
    withJob({ type: mistake ? "service" : "batch", periodic: { crons: ["@daily"] } });
  },
  "nomad/job-type-forbids: parameterized"(mistake: boolean) {
    withJob({ type: mistake ? "system" : "sysbatch", parameterized: {} });
  },
  "nomad/job-type-forbids: an inherited update"(mistake: boolean) {
    withJob({ type: mistake ? "batch" : "service", update: { maxParallel: 2 } });
  },
  "nomad/job-type-forbids: migrate"(mistake: boolean) {
    withGroup({ migrate: { maxParallel: 2 } }, { type: mistake ? "system" : "service" });
  },
  "nomad/job-type-forbids: reschedule"(mistake: boolean) {
    withGroup({ reschedule: { attempts: 1 } }, { type: mistake ? "system" : "batch" });
  },
  "nomad/job-type-forbids: a count"(mistake: boolean) {
    withGroup({ count: mistake ? 2 : 1 }, { type: "system" });
  },
  "nomad/job-type-forbids: spreads"(mistake: boolean) {
    withJob({ type: mistake ? "system" : "service", spreads: [{ attribute: "${node.datacenter}" }] });
  },
  "nomad/job-launch"(mistake: boolean) {
    withJob({ type: "batch", periodic: { crons: [mistake ? "0 24 * * *" : "0 0 * * *"] } });
  },
  "nomad/job-launch: no schedule"(mistake: boolean) {
    withJob({ type: "batch", periodic: { enabled: mistake } });
  },
  "nomad/job-launch: too few fields"(mistake: boolean) {
    withJob({ type: "batch", periodic: { cron: mistake ? "*/5 * * *" : "*/5 * * * *" } });
  },
  "nomad/job-launch: the time zone"(mistake: boolean) {
    withJob({ type: "batch", periodic: { cron: "@daily", timeZone: mistake ? "Helsinki" : "Europe/Helsinki" } });
  },
  "nomad/job-launch: meta"(mistake: boolean) {
    withJob({ type: "batch", parameterized: { metaRequired: ["user"], metaOptional: [mistake ? "user" : "locale"] } });
  },
  "nomad/job-undeclared-volume"(mistake: boolean) {
    withTask(
      { volumeMounts: [{ volume: mistake ? "pg-data" : "data", destination: "/data" }] },
      { volumes: [{ name: "data", type: "host", source: "pg-data" }] },
    );
  },
  "nomad/job-undeclared-port"(mistake: boolean) {
    withTask({ services: [{ port: mistake ? "web" : "http" }] });
  },
  "nomad/job-undeclared-port: a number"(mistake: boolean) {
    withTask({ services: [{ port: 80, addressMode: mistake ? "auto" : "driver" }] });
  },
  "nomad/job-undeclared-port: a check's"(mistake: boolean) {
    withTask({ services: [{ port: "http", checks: [{ ...probe, port: mistake ? "admin" : "http" }] }] });
  },
  "nomad/job-undeclared-port: none for a check"(mistake: boolean) {
    withCheck({}, { port: mistake ? undefined : "http" });
  },
  "nomad/job-port-fails-at-start"(mistake: boolean) {
    withGroup({ tasks: [{ ...task, config: { image: "nginx:1.27", ports: [mistake ? "web" : "http"] } }] });
  },
  "nomad/job-port-fails-at-start: a group's service"(mistake: boolean) {
    withService({ port: mistake ? "web" : "http" });
  },
  "nomad/job-undeclared-task"(mistake: boolean) {
    withCheck({ type: "script", command: "/bin/probe", task: mistake ? "web" : "app" });
  },
  "nomad/job-undeclared-task: a script without one"(mistake: boolean) {
    withCheck({ type: "script", command: "/bin/probe" }, { task: mistake ? undefined : "app" });
  },
  "nomad/job-undeclared-task: another task"(mistake: boolean) {
    withTask({ services: [{ task: mistake ? "worker" : "app" }] });
  },
  "nomad/job-undeclared-task: Connect native"(mistake: boolean) {
    withService({ task: mistake ? "web" : "app", connect: { native: true } });
  },
  "nomad/job-refused-by-newer"(mistake: boolean) {
    withTask({ name: mistake ? "alloc" : "allocator" });
  },
  "nomad/job-refused-by-newer: an attribute"(mistake: boolean) {
    withJob({ constraints: [{ attribute: mistake ? "${kernel.name}" : "${attr.kernel.name}", value: "linux" }] });
  },
  "nomad/job-refused-by-newer: disconnect"(mistake: boolean) {
    withGroup({ disconnect: { lostAfter: "1h", stopOnClientAfter: mistake ? "2h" : undefined } });
  },
  "nomad/job-refused-by-newer: an identity"(mistake: boolean) {
    withTask({ identities: [{ name: "aws", aud: ["sts"], filepath: "local/jwt", file: !mistake }] });
  },
  "nomad/job-refused-by-newer: a secret"(mistake: boolean) {
    withTask({ secrets: [{ name: mistake ? "db-login" : "db_login", provider: "nomad", path: "db" }] });
  },
};
