import { portsOf } from "../../jobs/api";
import { type Faults, jobRule, perGroup, say, type Scope, STRUCTS } from "./rule";

export const isNumber = (port = ""): boolean => /^[+-]?\d+$/.test(port);
export const needsPort = ({ Type = "" }: { Type?: string }): boolean => /^(http|tcp|grpc)$/.test(Type);

const labelsOf = perGroup((group) => new Set(portsOf(group.Networks).map(({ Label }) => Label)));
const tasksOf = perGroup((group) => new Set(group.Tasks?.map(({ Name }) => Name)));

/** The server adds ports of its own for Connect, and so may know more than the job says. */
const mayGetPorts = perGroup((group) => group.Services?.some(({ Connect }) => Connect) ?? false);

function undeclaredPort(label: string | undefined, { group, task }: Scope): Faults {
  if (!label || labelsOf(group).has(label) || (mayGetPorts(group) && /^(connect-|svc_)/.test(label))) return undefined;
  const isOwn = portsOf(task?.Resources.Networks).some(({ Label }) => Label === label);
  const isProxy = mayGetPorts(group) && group.Services?.some(({ Connect }) => Connect?.SidecarService?.Port === label);
  return !isOwn && !isProxy && say`uses the port ${label}, which its group's network lacks.`;
}

/** A number needs no declaration, and what is interpolated cannot be told. */
const undeclaredLabel = (label: unknown, scope: Scope): Faults =>
  typeof label === "string" && !isNumber(label) && !label.includes("${") && undeclaredPort(label, scope);

export const referenceChecks = [
  jobRule({
    rule: "nomad/job-undeclared-volume",
    severity: "error",
    summary: "A task mounts only volumes that its group declares.",
    fix: "Add the volume to the group's volumes, or use the name of one that is there.",
    source: `${STRUCTS}, Task.Validate`,
    task: ({ VolumeMounts }, { group }) =>
      VolumeMounts?.map(
        ({ Volume }) =>
          Volume !== undefined &&
          !Object.hasOwn(group.Volumes ?? {}, Volume) &&
          say`mounts the volume ${Volume}, which its group lacks.`,
      ),
  }),
  jobRule({
    rule: "nomad/job-undeclared-port",
    severity: "error",
    summary: "A task's services and checks use ports that the group declares, or numbers in the driver address mode.",
    fix: 'Add the port to the group\'s network. For a number, set addressMode to "driver".',
    source: `${STRUCTS}, validateServices`,
    service: ({ PortLabel, AddressMode }, scope) =>
      scope.task && !(AddressMode === "driver" && isNumber(PortLabel)) && undeclaredPort(PortLabel, scope),
    check(check, service, scope) {
      if (!needsPort(check)) return undefined;
      const port = check.PortLabel || service.PortLabel;
      if (!port) return "has no port, and nor has its service.";
      if (!scope.task) return undefined;
      if (isNumber(port)) return check.AddressMode !== "driver" && say`gives its port as the number ${port}.`;
      return port !== service.PortLabel && undeclaredPort(port, scope);
    },
  }),
  jobRule({
    rule: "nomad/job-port-fails-at-start",
    severity: "warning",
    summary: "Group services and containers use declared ports. A server takes any other, and the allocation fails.",
    fix: "Add the port to the group's network.",
    source: "hashicorp/nomad, client/serviceregistration/address.go, GetAddress; drivers/docker/driver.go",
    task: ({ Driver, Config }, scope) =>
      (Driver === "docker" || Driver === "podman") &&
      [Config?.ports].flat().map((label) => undeclaredLabel(label, scope)),
    service: ({ PortLabel }, scope) => !scope.task && undeclaredLabel(PortLabel, scope),
    check: ({ PortLabel }, _service, scope) => !scope.task && undeclaredLabel(PortLabel, scope),
  }),
  jobRule({
    rule: "nomad/job-undeclared-task",
    severity: "error",
    summary: "A service or check that needs a task names one of its group, and in a task only that task.",
    fix: "Set task to the name of one of the group's tasks.",
    source: `${STRUCTS}, TaskGroup.validateServices and validateScriptChecksInGroupServices`,
    service({ TaskName, Connect }, { group, task }) {
      if (task) return TaskName !== task.Name && say`belongs to its own task, but names ${TaskName}.`;
      if (!Connect?.Native) return undefined;
      if (!TaskName) return group.Tasks?.length !== 1 && "is Connect native, and does not say for which task.";
      return !tasksOf(group).has(TaskName) && say`names the task ${TaskName}, which its group lacks.`;
    },
    check({ TaskName, Type }, service, { group, task }) {
      if (task) return TaskName !== service.TaskName && say`belongs to its own task, but names ${TaskName}.`;
      if (!TaskName)
        return Type === "script" && !service.Connect?.Native && "is a script, and names no task to run in.";
      // The server adds a proxy's task, under a name that the job may choose.
      const mayBeProxy = mayGetPorts(group);
      return !mayBeProxy && !tasksOf(group).has(TaskName) && say`names the task ${TaskName}, which its group lacks.`;
    },
  }),
];
