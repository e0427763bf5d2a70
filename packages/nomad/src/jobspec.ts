import type { Input, Output } from "@pulumi/pulumi";
import { secret } from "@pulumi/pulumi";
import { build } from "./builders/fields/conversion";
import type { Job } from "./builders/job/job";
import { job } from "./builders/job/job";
import type { JobArgs } from "./job";
import { holdsCredential } from "./jobs/credentials";

export type { Block } from "./builders/fields/blocks";
export type { Duration } from "./builders/fields/duration";
export type {
  Connect,
  DockerSidecarConfig,
  DockerSidecarTask,
  Expose,
  ExposePath,
  OtherSidecarTask,
  SidecarProxy,
  SidecarService,
  SidecarTask,
  TransparentProxy,
  Upstream,
  UpstreamMeshGateway,
} from "./builders/job/connect";
export type { Consul, Identity, Secret, Vault } from "./builders/job/credentials";
export type {
  DockerAuth,
  DockerBindOptions,
  DockerConfig,
  DockerDevice,
  DockerHealthchecks,
  DockerLogging,
  DockerMount,
  DockerTmpfsOptions,
  DockerVolumeDriver,
  DockerVolumeOptions,
  ExecConfig,
  JavaConfig,
  RawExecConfig,
} from "./builders/job/drivers";
export type { Artifact, ChangeScript, DispatchPayload, Template, Wait } from "./builders/job/files";
export type {
  Gateway,
  GatewayBindAddress,
  GatewayProxy,
  GatewaySds,
  GatewayTls,
  HeaderModifiers,
  IngressGateway,
  IngressListener,
  IngressService,
  LinkedService,
  MeshGateway,
  TerminatingGateway,
} from "./builders/job/gateway";
export type { Group } from "./builders/job/group";
export type {
  Job,
  Multiregion,
  MultiregionRegion,
  MultiregionStrategy,
  Parameterized,
  Periodic,
  Ui,
  UiLink,
} from "./builders/job/job";
export type { Cni, Dns, Network, Port } from "./builders/job/network";
export type { Affinity, Constraint, Spread, SpreadTarget } from "./builders/job/placement";
export type { Device, Logs, Numa, Resources } from "./builders/job/resources";
export type { Disconnect, Migrate, Reschedule, Restart, Scaling, TaskScaling, Update } from "./builders/job/rollout";
export type { Check, CheckRestart, Service, ServiceWeights } from "./builders/job/service";
export type { CsiPlugin, EphemeralDisk, MountOptions, Volume, VolumeMount } from "./builders/job/storage";
export type {
  Action,
  CommonDriver,
  DockerTask,
  ExecTask,
  JavaTask,
  Lifecycle,
  OtherTask,
  RawExecTask,
  Schedule,
  ScheduleCron,
  Task,
  TaskSettings,
} from "./builders/job/task";

/** The part of `JobArgs` that `jobspec()` fills. Spread it to add others. */
export interface JobspecArgs extends Pick<JobArgs, "jobspec" | "json"> {
  /** The job as JSON. It is secret if any value in it is, or if it holds a credential. */
  jobspec: Output<string>;
  /** Tells the plugin to read `jobspec` as JSON. */
  json: true;
}

/**
 * Builds the arguments of `nomad.Job` from a typed job. Names are those of the job specification in camelCase, and any
 * value may be an Output. Nomad's own `${...}` and `{{ ... }}` pass through as written.
 *
 * @example
 * new nomad.Job("web", jobspec({
 *   id: "web",
 *   groups: [{ name: "web", tasks: [{ name: "app", driver: "docker", config: { image: "nginx:1.27" } }] }],
 * }));
 */
export function jobspec<Driver extends string = never>(spec: Input<Job<Driver>>): JobspecArgs {
  const id = (spec as Partial<Job> | undefined)?.id;
  const subject = typeof id === "string" ? `The job ${JSON.stringify(id)}` : "The job";
  return { jobspec: build(subject, spec, job, print), json: true };
}

function print(Job: object): string | Output<string> {
  const text = JSON.stringify({ Job }, undefined, 2);
  return holdsCredential(Job) ? secret(text) : text;
}
