import { type Group, portsOf, type Resources, type Task } from "../../jobs/api";
import { type Faults, jobRule, say, STRUCTS } from "./rule";

/** A fault for each value that is below the least allowed. */
export const atLeast = (least: number, printed: string, values: Record<string, number | undefined>): Faults =>
  Object.entries(values).map(([name, value = least]) => value < least && `has a ${name} below ${printed}.`);

function resourceFaults(resources: Resources, logs: Task["LogConfig"], group: Group): Faults {
  const { CPU, Cores, MemoryMB, MemoryMaxMB = 0, DiskMB = 0, Devices = [] } = resources;
  const [logged, disk] = [logs.MaxFiles * logs.MaxFileSizeMB, group.EphemeralDisk.SizeMB];
  return [
    Cores > 0 && CPU > 0 && "asks for both cpu and cores.",
    Cores === 0 && atLeast(1, "1 MHz", { "resources.cpu": CPU }),
    atLeast(10, "10 MB", { "resources.memory": MemoryMB }),
    MemoryMaxMB > 0 && MemoryMaxMB < MemoryMB && say`has a memoryMax below its memory of ${MemoryMB} MB.`,
    DiskMB > 0 && "asks for disk, which only a group can.",
    Devices.map(({ Count }) => atLeast(0, "0", { "device count": Count })),
    atLeast(1, "1", { "logs.maxFiles": logs.MaxFiles, "logs.maxFileSize": logs.MaxFileSizeMB }),
    logged >= disk && say`keeps ${logged} MB of logs, which must be less than its group's disk of ${disk} MB.`,
  ];
}

/** Nomad lays a sidecar task's resources over the proxy's own, so a zero leaves the proxy's amount. */
const ofSidecar = (given: Resources): Resources => ({
  ...given,
  CPU: given.CPU || (given.Cores > 0 ? 0 : 250),
  MemoryMB: given.MemoryMB || 128,
});

export const amountChecks = [
  jobRule({
    rule: "nomad/job-resources",
    severity: "error",
    summary: "A task asks for at least 1 MHz or one core and 10 MB, and its logs fit on the group's disk.",
    fix: "Correct the task's resources or logs, or the group's ephemeralDisk.",
    source: `${STRUCTS}, Resources.Validate, LogConfig.Validate and EphemeralDisk.Validate`,
    group: ({ EphemeralDisk }) => atLeast(10, "10 MB", { "ephemeralDisk.size": EphemeralDisk.SizeMB }),
    task: ({ Resources, LogConfig }, { group }) => resourceFaults(Resources, LogConfig, group),
    service({ Connect }, { group }) {
      const { Resources, LogConfig } = Connect?.SidecarTask ?? {};
      return !Connect?.Native && Resources && LogConfig && resourceFaults(ofSidecar(Resources), LogConfig, group);
    },
  }),
  jobRule({
    rule: "nomad/job-range",
    severity: "error",
    summary: "Counts, delays and ports are within their ranges, and a count is within its scaling bounds.",
    fix: "Correct the number.",
    source: `${STRUCTS}, TaskGroup.Validate, validateNetworks and validateScalingPolicy`,
    job: ({ Priority }) => atLeast(0, "1", { priority: Priority }),
    group: ({ Count, ShutdownDelay, Networks, Scaling }, { job }) => [
      atLeast(0, "0", { count: Count, shutdownDelay: ShutdownDelay, "scaling.min": Scaling?.Min }),
      portsOf(Networks).map(
        (port) =>
          ((port.Value ?? 0) > 65535 || (port.To ?? 0) > 65535 || (port.To ?? 0) < -1) &&
          say`has the port ${port.Label} out of range.`,
      ),
      Scaling &&
        (Scaling.Max === undefined
          ? "has no scaling.max."
          : (Count > Scaling.Max || (Count < Scaling.Min && !job.Multiregion)) &&
            say`has a count of ${Count}, outside its scaling bounds of ${Scaling.Min} to ${Scaling.Max}.`),
    ],
    task: ({ KillTimeout, ShutdownDelay }) =>
      atLeast(0, "0", { killTimeout: KillTimeout, shutdownDelay: ShutdownDelay }),
  }),
  jobRule({
    rule: "nomad/job-priority",
    severity: "warning",
    summary: "A job's priority is at most 100, unless the servers set job_max_priority.",
    fix: "Lower the priority.",
    source: "hashicorp/nomad, nomad/job_endpoint_hooks.go, jobValidate.Validate",
    job: ({ Priority }) => Priority > 100 && "has a priority above 100.",
  }),
];
