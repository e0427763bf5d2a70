import { portsOf, type Service } from "../../jobs/api";
import { type Faults, jobRule, repeated, say, STRUCTS } from "./rule";

const SERVICE_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/i;

const repeatedServices = (services?: Service[]): Faults =>
  repeated(services, ({ Name, PortLabel = "" }) => `${Name}:${PortLabel}`).map(
    (each) => say`has two services with the name and port ${each}.`,
  );

export const nameChecks = [
  jobRule({
    rule: "nomad/job-incomplete",
    severity: "error",
    summary: "A job has an id and groups, a group has a name and tasks, and a task has a name and a driver.",
    fix: "Add what is missing.",
    source: `${STRUCTS}, Job.Validate, TaskGroup.Validate and Task.Validate`,
    job: (job) => [
      !job.ID && "has no id.",
      !job.TaskGroups?.length && "has no groups.",
      job.Datacenters.includes("") && "has an empty datacenter.",
    ],
    group: ({ Name, Tasks = [], Services = [] }) => [
      !Name && "has no name.",
      Tasks.length === 0 &&
        !Services.some(({ Connect }) => Connect?.Gateway ?? Connect?.SidecarService) &&
        "has no tasks.",
    ],
    task: (task) => [
      !task.Name && "has no name.",
      !task.Driver && "has no driver.",
      task.VolumeMounts?.some((mount) => mount.Volume && mount.Destination === undefined) &&
        "has a volume mount without a destination.",
      task.CSIPluginConfig && !task.CSIPluginConfig.ID && "is a CSI plugin without an id.",
      task.Resources.Devices?.some(({ Name }) => !Name) && "asks for a device without a name.",
    ],
  }),
  jobRule({
    rule: "nomad/job-name",
    severity: "error",
    summary: "A job's id has no space, a task's name has no slash, and a service's name is a DNS label.",
    fix: "Rename it. A service without a name is named after its job, group and task.",
    source: `${STRUCTS}, Job.Validate and Task.Validate; services.go, Service.ValidateName`,
    job: ({ ID = "" }) => /[ \0]/.test(ID) && say`has the id ${ID}, with a space in it.`,
    task: ({ Name = "" }) => /[/\\\0]/.test(Name) && "has a slash in its name.",
    service({ Name }) {
      // What Nomad substitutes may be as short as one letter.
      const isValid = SERVICE_NAME.test(Name.replace(/\$\{[^{}]*\}/g, "x"));
      return !isValid && "needs a name of up to 63 letters, digits and inner dashes.";
    },
  }),
  jobRule({
    rule: "nomad/job-duplicate",
    severity: "error",
    summary: "Groups, tasks, ports, services, checks and template files are each declared once.",
    fix: "Rename or remove one of the two.",
    source: `${STRUCTS}, Job.Validate, TaskGroup.Validate and validateServices`,
    job: (job) => repeated(job.TaskGroups, ({ Name }) => Name).map((name) => say`has two groups named ${name}.`),
    group: ({ Tasks, Networks, Services }) => [
      repeated(Tasks, ({ Name }) => Name).map((name) => say`has two tasks named ${name}.`),
      repeated(portsOf(Networks), ({ Label }) => Label).map((name) => say`has two ports named ${name}.`),
      repeated(
        portsOf(Networks),
        ({ Value, HostNetwork, IgnoreCollision }) => !IgnoreCollision && Value && `${HostNetwork}:${Value}`,
      ).map((port) => say`reserves the host network and port ${port || ""} twice.`),
      (Tasks?.filter(({ Leader }) => Leader).length ?? 0) > 1 && "has more than one leader task.",
      repeatedServices(Services),
    ],
    task: ({ Templates, Services }) => [
      repeated(Templates, ({ DestPath }) => DestPath).map((file) => say`has two templates that write ${file}.`),
      repeatedServices(Services),
    ],
    service: ({ Checks }, { task }) =>
      task && repeated(Checks, ({ Name }) => Name).map((name) => say`has two checks named ${name}.`),
  }),
];
