import * as nomad from "@keelson/nomad";
import { type Check, type Group, type Job, jobspec, type Service, type TaskSettings } from "@keelson/nomad/jobspec";

export const task = { name: "app", driver: "docker", config: { image: "nginx:1.27" } } as const;
export const group = { name: "web", network: { ports: [{ name: "http" }] }, tasks: [task] };
export const probe = { type: "http", path: "/health", interval: "10s", timeout: "2s" };
export const capabilities = [{ accessMode: "single-node-writer", attachmentMode: "file-system" }];
export const csiVolume = { volumeId: "data", pluginId: "cinder", capabilities };
export const sso = {
  type: "OIDC",
  tokenLocality: "global",
  maxTokenTtl: "8h",
  config: { oidcDiscoveryUrl: "https://login.example.com", oidcClientId: "nomad" },
};

/** Each of these declares a job of one group and one task, with the settings at its own level. */
export const withJob = (job: Partial<Job>, name = "web") =>
  new nomad.Job(name, jobspec({ id: "web", groups: [group], ...job }));
export const withGroup = (settings: Partial<Group>, job?: Partial<Job>) =>
  withJob({ ...job, groups: [{ ...group, ...settings }] });
export const withTask = (settings: Partial<TaskSettings>, outer?: Partial<Group>) =>
  withGroup({ ...outer, tasks: [{ ...task, ...settings }] });
export const withService = (service: Service, outer?: Partial<Group>) =>
  withGroup({ ...outer, services: [{ name: "web", port: "http", ...service }] });
export const withCheck = (check: Partial<Check>, service?: Service) =>
  withService({ ...service, checks: [{ ...probe, ...check }] });

/** A job in the JSON of Nomad's API, with these fields in its task. */
export function withApiTask(fields: object) {
  const Tasks = [{ Name: "app", Driver: "docker", Config: { image: "nginx:1.27" }, ...fields }];
  const text = JSON.stringify({ ID: "web", TaskGroups: [{ Name: "web", Tasks }] });
  return new nomad.Job("web", { jobspec: text, json: true });
}
