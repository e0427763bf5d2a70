/** After resourceJobRead in the Terraform provider. */
import { simulate } from "@keelson/utilities";
import { getJobParser } from "../getJobParser";
import { Job } from "../job";
import type { Group, Update } from "../jobs/api";
import { summaryOf } from "../jobs/jobspec";
import { printGoDuration } from "../syntax/duration";

const strategyOf = (update: Partial<Update>): object => ({
  autoRevert: update.AutoRevert ?? false,
  canary: update.Canary ?? 0,
  healthCheck: update.HealthCheck ?? "",
  healthyDeadline: printGoDuration(update.HealthyDeadline ?? 0),
  maxParallel: update.MaxParallel ?? 0,
  minHealthyTime: printGoDuration(update.MinHealthyTime ?? 0),
  stagger: printGoDuration(update.Stagger ?? 0),
});

const groupOf = ({ Name, Count, Meta = {}, Update, Tasks = [], Volumes = {} }: Group): object => ({
  name: Name,
  count: Count,
  meta: Meta,
  updateStrategies: Update ? [strategyOf(Update)] : [],
  tasks: Tasks.map((task) => ({
    name: task.Name,
    driver: task.Driver,
    meta: task.Meta ?? {},
    volumeMounts: task.VolumeMounts?.map((mount) => ({
      volume: mount.Volume,
      destination: mount.Destination,
      readOnly: mount.ReadOnly,
    })),
  })),
  volumes: Object.entries(Volumes)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, volume]) => ({ name, type: volume.Type, source: volume.Source, readOnly: volume.ReadOnly ?? false })),
});

export const jobSimulations = [
  simulate(Job, (inputs, cloud) => {
    const job = summaryOf(inputs) ?? {};
    const { Update: update, Periodic: periodic, Region: region = "global" } = job;
    const isDeployed = inputs.detach === false && (job.Type ?? "service") === "service";
    return {
      ...(job.ID && { id: job.ID, name: job.ID }),
      namespace: job.Namespace,
      type: job.Type,
      region: region === "global" ? (cloud.settings.region as string | undefined) : region,
      datacenters: job.Datacenters,
      priority: job.Priority,
      allAtOnce: job.AllAtOnce,
      constraints: job.Constraints?.map(({ LTarget = "", Operand, RTarget = "" }) => ({
        ltarget: LTarget,
        operand: Operand,
        rtarget: RTarget,
      })),
      taskGroups: job.TaskGroups?.map(groupOf),
      // Of the job's own block the server keeps two fields.
      updateStrategies: [
        strategyOf(update?.MaxParallel ? { MaxParallel: update.MaxParallel, Stagger: update.Stagger } : {}),
      ],
      periodicConfigs: periodic && [
        {
          enabled: periodic.Enabled,
          prohibitOverlap: periodic.ProhibitOverlap,
          spec: periodic.Spec ?? "",
          specType: periodic.SpecType,
          timezone: periodic.TimeZone,
        },
      ],
      ...(!isDeployed && { deploymentId: "", deploymentStatus: "" }),
      stable: isDeployed,
      stop: job.Stop ?? false,
      parentId: "",
      statusDescription: "",
      version: 0,
    };
  }),
  // Only the outline of the job, and nothing that its checks could find fault with.
  simulate(getJobParser, ({ hcl }) => {
    const { ID, Name, Type, Namespace, Datacenters, TaskGroups: groups = [] } = summaryOf({ jobspec: hcl }) ?? {};
    const TaskGroups = groups
      .map((group) => ({
        Name: group.Name,
        Tasks: (group.Tasks ?? []).map((task) => ({ Name: task.Name, Driver: task.Driver ?? "docker" })),
      }))
      .filter(({ Tasks }) => Tasks.length > 0);
    if (!ID || TaskGroups.length === 0) return {};
    return { id: ID, json: JSON.stringify({ ID, Name, Type, Namespace, Datacenters, TaskGroups }) };
  }),
];
