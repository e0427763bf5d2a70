import { type Check, servicesOf } from "../../jobs/api";
import { SECOND } from "../../syntax/duration";
import { atLeast } from "./amounts";
import { type Faults, jobRule, say, SERVICES } from "./rule";

const METHODS = /^(GET|HEAD|POST|PUT|PATCH|DELETE|CONNECT|OPTIONS|TRACE)$/;

function addressModeFaults(mode: string | undefined, isInTask: boolean): Faults {
  if (isInTask) return mode?.startsWith("alloc") && say`has the address mode ${mode}, which is only for a group's.`;
  return mode === "driver" && "has the driver address mode, which is only for a task's.";
}

function consulOnly(check: Check): Faults {
  const settings = {
    "a type other than http and tcp": !/^(http|tcp)$/i.test(check.Type ?? ""),
    expose: check.Expose,
    "ignored warnings": check.OnUpdate === "ignore_warnings" || check.CheckRestart?.IgnoreWarnings,
    "the driver address mode": check.AddressMode === "driver",
    "a method that is not HTTP's": check.Type === "http" && check.Method && !METHODS.test(check.Method.toUpperCase()),
    successBeforePassing: (check.SuccessBeforePassing ?? 0) > 0,
    failuresBeforeCritical: (check.FailuresBeforeCritical ?? 0) > 0,
    tlsServerName: check.TLSServerName,
  };
  return Object.entries(settings).map(([name, isSet]) => Boolean(isSet) && `has ${name}, which needs Consul.`);
}

export const serviceChecks = [
  jobRule({
    rule: "nomad/job-service-provider",
    severity: "error",
    summary: "A group's services have one provider, and those in Nomad's own catalog use nothing of Consul's.",
    fix: 'Give every service of the group the same provider, which is "consul" unless set, or remove the setting.',
    source: `${SERVICES}, Service.validateNomadService and ServiceCheck.validateNomad`,
    group: (group) =>
      new Set(servicesOf(group).map(({ Provider }) => Provider)).size > 1 && "has services in both Consul and Nomad.",
    service: ({ Provider, Connect }) => Provider === "nomad" && Connect && "has connect, which needs Consul.",
    check: (check, { Provider }) => Provider === "nomad" && consulOnly(check),
  }),
  jobRule({
    rule: "nomad/job-address-mode",
    severity: "error",
    summary: "An address mode suits where the service is declared, and a fixed address has none.",
    fix: "Remove addressMode, or move the service between the group and the task.",
    source: `${SERVICES}, Service.Validate; structs.go, validateServices`,
    service: (service, { task }) => [
      addressModeFaults(service.AddressMode, task !== undefined),
      service.AddressMode !== "auto" && Boolean(service.Address) && "has both an address and an address mode.",
    ],
    check: ({ AddressMode, TaskName }, _service, { task }) => [
      AddressMode === "auto" && "has the auto address mode, which is only for a service.",
      Boolean(task ?? TaskName) && addressModeFaults(AddressMode, task !== undefined),
    ],
  }),
  jobRule({
    rule: "nomad/job-health-check",
    severity: "error",
    summary: "A health check has what its type needs, and an interval and timeout of a second or more.",
    fix: "Correct the check.",
    source: `${SERVICES}, ServiceCheck.validateCommon and validateConsul`,
    check(check) {
      const { CheckRestart: restart, OnUpdate } = check;
      const type = check.Type?.toLowerCase() ?? "";
      return [
        !/^(http|tcp|grpc|script)$/.test(type) && say`has the type ${type}, which Nomad lacks.`,
        atLeast(SECOND, "1s", { "probe interval": check.Interval ?? 0, timeout: check.Timeout ?? 0 }),
        type === "http" &&
          /^$|^[a-z][a-z\d+.-]*:/i.test(check.Path ?? "") &&
          'needs a path, such as "/health", and no URL.',
        type === "script" && [
          !check.Command && "is a script without a command.",
          Math.max(check.SuccessBeforePassing ?? 0, check.FailuresBeforeCritical ?? 0) > 0 &&
            "is a script, whose passes and failures Consul does not count.",
        ],
        restart && [
          atLeast(0, "0", { "checkRestart.limit": restart.Limit, "checkRestart.grace": restart.Grace }),
          (OnUpdate === "ignore" || (OnUpdate === "ignore_warnings" && !restart.IgnoreWarnings)) &&
            "has a checkRestart for failures that its onUpdate ignores.",
        ],
      ];
    },
  }),
];
