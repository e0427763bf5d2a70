/**
 * Nomad's defaults, and what a block inherits, after `Canonicalize` in its api and structs packages. One walk serves to
 * fill them in and to take them out.
 */
import path from "node:path";
import { HOUR, MINUTE, SECOND } from "../syntax/duration";
import type { Json } from "../syntax/json";
import { type Group, type Job, type Placed, portsOf, type Service, type Task, type Template } from "./api";

export interface Defaults {
  /** A zero here is a setting, and only a missing field gets the default. `undefined` says that there is none. */
  readonly unset?: object;
  /** These get the default for a zero too. */
  readonly empty?: object;
  /** As `empty`, but only a server fills them in, so to the plugin they differ from unset. */
  readonly stored?: object;
  /** Nomad's HCL parser writes these itself. Otherwise they are as `unset`. */
  readonly parsed?: object;
}

export interface Visitor {
  /** Meets a block that the job has. */
  settle(block: Json, defaults: Defaults): void;
  /** Meets a block that Nomad makes when it is missing, once it has been settled. */
  implied(holder: Json, key: string, block: Json): void;
}

/** A block with its defaults. */
function effective(block: object, { unset, empty, stored, parsed }: Defaults): Json {
  const filled: Json = { ...unset, ...parsed, ...block };
  for (const [key, value] of Object.entries({ ...empty, ...stored })) if (isZero(filled[key])) filled[key] = value;
  return filled;
}

export const isZero = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

const MIGRATE = { MaxParallel: 1, HealthCheck: "checks", MinHealthyTime: 10 * SECOND, HealthyDeadline: 5 * MINUTE };
const UPDATE = {
  ...MIGRATE,
  ProgressDeadline: 10 * MINUTE,
  Stagger: 30 * SECOND,
  Canary: 0,
  AutoRevert: false,
  AutoPromote: false,
};
const RESTART = { Attempts: 2, Interval: 30 * MINUTE, Delay: 15 * SECOND, Mode: "fail", RenderTemplates: false };
const BATCH_RESTART = { ...RESTART, Attempts: 3, Interval: 24 * HOUR };
const NO_RESCHEDULE = { Attempts: 0, Interval: 0, Delay: 0, DelayFunction: "", MaxDelay: 0, Unlimited: false };
const RESCHEDULES = new Map([
  ["service", { ...NO_RESCHEDULE, Delay: 30 * SECOND, DelayFunction: "exponential", MaxDelay: HOUR, Unlimited: true }],
  ["batch", { ...NO_RESCHEDULE, Attempts: 1, Interval: 24 * HOUR, Delay: 5 * SECOND, DelayFunction: "constant" }],
]);
const CLUSTER = { Cluster: "default" };

/** For fields that have no default, and in which a zero is a setting. */
const none = (...keys: string[]): object => Object.fromEntries(keys.map((key) => [key, undefined]));

export class DefaultsWalk {
  constructor(private readonly visitor: Visitor) {}

  job(given: Job): void {
    const job = this.settle(given, {
      parsed: { Name: given.ID },
      unset: { Type: "service", AllAtOnce: false },
      empty: { Namespace: "default", Region: "global" },
      stored: { NodePool: "default", Datacenters: ["*"], Priority: 50 },
    });
    // Nomad 1.6 gives a system job no update block, and later releases do, so there an empty one means something.
    job.Update = this.optional(given, "Update", { unset: UPDATE }, job.Type === "service");
    // These two reach the groups as they are written.
    this.settle(given.Migrate, { unset: none(...Object.keys(MIGRATE)) });
    this.settle(given.Reschedule, { unset: none(...Object.keys(NO_RESCHEDULE)) });
    this.settle(given.Periodic, {
      parsed: { SpecType: "cron" },
      unset: { Enabled: true, ProhibitOverlap: false },
      empty: { TimeZone: "UTC" },
    });
    this.settle(given.ParameterizedJob, { stored: { Payload: "optional" } });
    if (given.Multiregion) this.implied(given.Multiregion, "Strategy", { unset: { MaxParallel: 0, OnFailure: "" } });
    for (const region of given.Multiregion?.Regions ?? []) this.settle(region, { unset: { Count: 1 } });
    this.placement(given);
    for (const group of given.TaskGroups ?? []) this.group(group, job);
  }

  private group(given: Group, job: Job): void {
    const { Count } = this.settle(given, {
      unset: {
        Count: given.Scaling?.Min ?? 1,
        ...none("ShutdownDelay", "MaxClientDisconnect", "StopAfterClientDisconnect"),
        PreventRescheduleOnLost: false,
      },
    });
    // Each of Count and Min defaults to the other, so Min is a default only while Count is written.
    const Min = given.Count === undefined && Count !== 1 ? undefined : Count;
    this.settle(given.Scaling, { unset: { Min, Max: undefined, Enabled: true } });
    this.implied(given, "EphemeralDisk", { unset: { SizeMB: 300, Sticky: false, Migrate: false } });
    this.settle(given.Consul, { empty: CLUSTER });
    this.settle(given.Disconnect, {
      unset: { LostAfter: 0, Replace: true, Reconcile: "best_score", StopOnClientAfter: undefined },
    });

    this.optional(given, "Update", { unset: job.Update ?? UPDATE }, job.Update !== undefined);
    const migrates = job.Type === "service" || job.Migrate !== undefined;
    this.optional(given, "Migrate", { unset: { ...MIGRATE, ...job.Migrate } }, migrates);
    const reschedule = { ...(RESCHEDULES.get(job.Type) ?? NO_RESCHEDULE), ...job.Reschedule };
    const reschedules = RESCHEDULES.has(job.Type) || job.Reschedule !== undefined;
    this.optional(given, "ReschedulePolicy", { unset: reschedule }, reschedules);
    const restart = this.implied(given, "RestartPolicy", {
      unset: job.Type === "service" || job.Type === "system" ? RESTART : BATCH_RESTART,
    });

    this.placement(given);
    for (const port of portsOf(given.Networks)) this.settle(port, { stored: { HostNetwork: "default" } });
    const prefix = `${job.Name}-${given.Name}`;
    for (const service of given.Services ?? []) this.service(service, prefix);
    for (const task of given.Tasks ?? []) {
      this.implied(task, "RestartPolicy", { unset: restart });
      this.task(task);
      for (const service of task.Services ?? []) this.service(service, `${prefix}-${task.Name}`, task.Name);
    }
  }

  private task(task: Task): void {
    this.process(task);
    this.placement(task);
    this.settle(task.Consul, { empty: CLUSTER });
    this.settle(task.Vault, {
      parsed: { Env: true, DisableFile: false, ChangeMode: "restart" },
      unset: { ChangeSignal: "SIGHUP", AllowTokenExpiration: false },
      empty: CLUSTER,
    });
    this.implied(task, "Identity", { stored: { Name: "default", Audience: ["nomadproject.io"] } });
    this.settle(task.CSIPluginConfig, {
      empty: { MountDir: "/csi", StagePublishBaseDir: "/local/csi", HealthTimeout: 30 * SECOND },
    });
    for (const policy of task.ScalingPolicies ?? []) this.settle(policy, { unset: none("Min", "Max", "Enabled") });
    for (const template of task.Templates ?? []) this.template(template);
    for (const artifact of task.Artifacts ?? []) {
      const file = path.posix.join("local", path.posix.basename(artifact.GetterSource ?? ""));
      const RelativeDest = artifact.GetterMode === "file" ? file : "local/";
      this.settle(artifact, { unset: { GetterMode: "any", GetterInsecure: false, RelativeDest } });
    }
  }

  /** What a task and a sidecar have in common. */
  private process(task: Partial<Task>): void {
    this.settle(task, { unset: { KillTimeout: 5 * SECOND } });
    this.implied(task, "LogConfig", {
      unset: { MaxFiles: 10, MaxFileSizeMB: 10, Disabled: false, Enabled: undefined },
    });
    for (const mount of task.VolumeMounts ?? [])
      this.settle(mount, { unset: { ReadOnly: false, PropagationMode: "private" } });

    const { Cores, Devices = [], NUMA, Networks } = task.Resources ?? {};
    for (const port of portsOf(Networks)) this.settle(port, { stored: { HostNetwork: "default" } });
    this.settle(NUMA, { empty: { Affinity: "none" } });
    for (const device of Devices) this.placement(this.settle(device, { unset: { Count: 1 } }));
    // Any number of cores, even none, takes away the default of CPU.
    const CPU = Cores === undefined || (Cores === 0 && task.Resources?.CPU) ? 100 : 0;
    this.implied(task, "Resources", { unset: { CPU, Cores: 0, MemoryMB: 300 } });
  }

  private template(template: Template): void {
    this.settle(template, {
      parsed: { ChangeMode: "restart", Perms: "0644", Splay: 5 * SECOND, ErrMissingKey: false },
      unset: {
        ChangeSignal: template.ChangeMode === "signal" ? "SIGHUP" : "",
        Envvars: false,
        Once: false,
        LeftDelim: "{{",
        RightDelim: "}}",
        ...none("Uid", "Gid"),
      },
    });
    this.settle(template.ChangeScript, { parsed: { Timeout: 5 * SECOND, FailOnError: false } });
    this.settle(template.Wait, { unset: none("Min", "Max") });
  }

  private service(given: Service, Name: string, TaskName?: string): void {
    const service = this.settle(given, {
      stored: { TaskName },
      empty: { Name, Provider: "consul", AddressMode: "auto", OnUpdate: "require_healthy", ...CLUSTER },
    });
    this.settle(given.Weights, { empty: { Passing: 1, Warning: 1 } });
    const { Grace, ...restart } = this.settle(given.CheckRestart, { unset: { Grace: SECOND } }) ?? { Grace: SECOND };
    for (const check of given.Checks ?? []) {
      this.settle(check, {
        stored: { Name: `service: ${JSON.stringify(service.Name)} check`, TaskName: service.TaskName },
        empty: { OnUpdate: service.OnUpdate },
      });
      this.optional(check, "CheckRestart", { unset: { Grace }, empty: restart }, given.CheckRestart !== undefined);
    }

    const { SidecarService, SidecarTask, Gateway } = given.Connect ?? {};
    if (SidecarTask) this.process(SidecarTask);
    for (const upstream of SidecarService?.Proxy?.Upstreams ?? []) this.implied(upstream, "MeshGateway", {});
    if (Gateway) this.implied(Gateway, "Proxy", { unset: { ConnectTimeout: 5 * SECOND } });
    for (const listener of Gateway?.Ingress?.Listeners ?? []) {
      this.settle(listener, { empty: { Protocol: "tcp" } });
      const limits = none("MaxConnections", "MaxPendingRequests", "MaxConcurrentRequests");
      for (const each of listener.Services ?? []) this.settle(each, { unset: limits });
    }
  }

  private placement({ Affinities = [], Spreads = [] }: Placed): void {
    for (const each of [...Affinities, ...Spreads]) this.settle(each, { unset: { Weight: 50 } });
  }

  /** Returns the block as Nomad takes it, whatever the visitor does to it. */
  private settle<Block extends object | undefined>(block: Block, defaults: Defaults): Block {
    if (!block) return block;
    const filled = effective(block, defaults);
    this.visitor.settle(block as Json, defaults);
    return filled as Block;
  }

  private implied<Holder, Key extends keyof Holder & string>(
    holder: Holder,
    key: Key,
    defaults: Defaults,
  ): Holder[Key] & object {
    const block = holder[key] ?? {};
    const filled = this.settle(block, defaults);
    this.visitor.implied(holder as Json, key, block);
    return filled as Holder[Key] & object;
  }

  private optional<Holder, Key extends keyof Holder & string>(
    holder: Holder,
    key: Key,
    defaults: Defaults,
    isImplied: boolean,
  ): Holder[Key] {
    return isImplied ? this.implied(holder, key, defaults) : this.settle(holder[key] as Holder[Key] & object, defaults);
  }
}

/** Fills in a decoded job, in place, to be what the server validates, or what the plugin compares. */
export function withDefaults(job: Job, reader: "server" | "plugin" = "server"): Job {
  new DefaultsWalk({
    settle(block, defaults) {
      const filled = effective(block, reader === "server" ? defaults : { ...defaults, stored: {} });
      for (const [key, value] of Object.entries(filled)) if (value !== undefined) block[key] = value;
    },
    implied(holder, key, block) {
      holder[key] = block;
    },
  }).job(job);
  return job;
}
