import { type Faults, jobRule, STRUCTS } from "./rule";

/** `jobspec()` refuses these itself, so they come only from other JSON and from `extra`. */
function among(name: string, word: string | undefined, words: string): Faults {
  const allowed = words.split(" ");
  return (
    word !== undefined &&
    !allowed.includes(word) &&
    ((show) => `has the ${name} ${show(word)}, which must be one of: ${allowed.join(", ")}.`)
  );
}

const ON_UPDATE = "require_healthy ignore_warnings ignore";

export const wordChecks = [
  jobRule({
    rule: "nomad/job-unknown-word",
    severity: "error",
    summary: "Types and modes are words that Nomad knows.",
    fix: "Use one of the words listed.",
    source: `${STRUCTS} and services.go, each block's Validate`,
    job: (job) => [
      among("Type", job.Type, "service batch system sysbatch"),
      job.Periodic?.Enabled && among("SpecType", job.Periodic.SpecType, "cron"),
      among("Payload", job.ParameterizedJob?.Payload, "optional required forbidden"),
    ],
    group: ({ Update, Migrate, RestartPolicy, ReschedulePolicy: again, Scaling, Volumes = {} }) => [
      among("Scaling.Type", Scaling?.Type || undefined, "horizontal"),
      among("Update.HealthCheck", Update?.HealthCheck, "checks task_states manual"),
      Migrate?.MaxParallel && among("Migrate.HealthCheck", Migrate.HealthCheck, "checks task_states"),
      among("RestartPolicy.Mode", RestartPolicy.Mode, "fail delay"),
      again &&
        (again.Attempts > 0 || again.Unlimited) &&
        among("DelayFunction", again.DelayFunction, "constant exponential fibonacci"),
      Object.values(Volumes).map(({ Type = "" }) => among("volume Type", Type, "host csi")),
    ],
    task: ({ Lifecycle, Templates, Artifacts, VolumeMounts, CSIPluginConfig: plugin, Vault }) => [
      among("Lifecycle.Hook", Lifecycle?.Hook || undefined, "prestart poststart poststop"),
      Templates?.map(({ ChangeMode }) => among("template ChangeMode", ChangeMode, "restart signal script noop")),
      Artifacts?.map(({ GetterMode }) => among("GetterMode", GetterMode || undefined, "any file dir")),
      VolumeMounts?.map(({ PropagationMode: mode }) =>
        among("PropagationMode", mode || undefined, "private host-to-task bidirectional"),
      ),
      plugin && among("CSI plugin Type", plugin.Type ?? "", "node controller monolith"),
      among("Vault.ChangeMode", Vault?.ChangeMode || undefined, "restart signal noop"),
    ],
    service: ({ Provider, AddressMode, OnUpdate }) => [
      among("Provider", Provider, "consul nomad"),
      among("AddressMode", AddressMode, "auto host driver alloc alloc_ipv6"),
      among("OnUpdate", OnUpdate, ON_UPDATE),
    ],
    check: ({ AddressMode, InitialStatus, OnUpdate }, service) => [
      AddressMode !== "auto" && among("AddressMode", AddressMode || undefined, "host driver alloc alloc_ipv6"),
      among("InitialStatus", InitialStatus || undefined, "passing warning critical"),
      OnUpdate !== service.OnUpdate && among("OnUpdate", OnUpdate, ON_UPDATE),
    ],
  }),
];
