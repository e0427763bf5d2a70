import { type Identity, type Placed, portsOf } from "../../jobs/api";
import { type Faults, jobRule, repeated, say, STRUCTS } from "./rule";

const NODE_ATTRIBUTE = /^\$\{((attr|meta|device)\..*|node\.(unique\.(id|name)|datacenter|class|pool))\}$/s;

const attributeFaults = ({ Constraints }: Placed): Faults =>
  Constraints?.map(
    ({ LTarget = "" }) =>
      LTarget.startsWith("$") && !NODE_ATTRIBUTE.test(LTarget) && say`constrains ${LTarget}, which no node has.`,
  );

const identityFaults = ({ Name = "default", TTL, Filepath, File, ChangeMode, ChangeSignal }: Identity): Faults => [
  !/^[\w-]{0,128}$/.test(Name) && say`has an identity named ${Name}, with more than letters, digits, "-" and "_".`,
  TTL && (Name || "default") === "default" && "gives its default identity a ttl.",
  Boolean(Filepath) && !File && "has an identity with a filepath but without file.",
  (ChangeMode === "signal") !== Boolean(ChangeSignal) &&
    "has an identity with only one of the signal mode and a signal.",
];

export const newerChecks = [
  jobRule({
    rule: "nomad/job-refused-by-newer",
    severity: "warning",
    summary: "A job has nothing that Nomad 2.0 refuses, although an older server may take or ignore it.",
    fix: "Correct the job.",
    source: `${STRUCTS}, group.go and workload_id.go, each block's Validate in 2.0.5`,
    job: (job) => [
      attributeFaults(job),
      Buffer.byteLength(job.UI?.Description ?? "") > 1000 && "has a ui.description of over 1,000 bytes.",
    ],
    group: (group, { job }) => [
      attributeFaults(group),
      job.Type === "sysbatch" && group.ReschedulePolicy && "has a reschedule block, which a sysbatch job cannot.",
      group.Disconnect?.StopOnClientAfter !== undefined && [
        group.Disconnect.LostAfter && "has both lostAfter and stopOnClientAfter.",
        job.Type.startsWith("sys") && "has stopOnClientAfter, which is only for service and batch jobs.",
      ],
      Object.values(group.Volumes ?? {}).some(({ Sticky, PerAlloc }) => Sticky && PerAlloc) &&
        "has a volume that is both sticky and perAlloc.",
      group.Networks?.map((network) => [
        (network.Mode || "host") !== "host" &&
          portsOf([network]).some(({ IgnoreCollision }) => IgnoreCollision) &&
          "has ignoreCollision outside the host network mode.",
        Object.entries(network.CNI?.Args ?? {})
          .join()
          .includes(";") && "has a semicolon in its CNI args.",
      ]),
    ],
    task: (task) => [
      attributeFaults(task),
      task.Name === "alloc" && "has the name of the allocation's shared folder.",
      (task.Resources.SecretsMB ?? 0) > task.Resources.MemoryMB && "has more resources.secrets than memory.",
      task.Resources.NUMA?.Devices?.map(
        (name) => !task.Resources.Devices?.some(({ Name }) => Name === name) && say`lacks the NUMA device ${name}.`,
      ),
      [task.Identity ?? {}, ...(task.Identities ?? [])].map(identityFaults),
      repeated(task.Actions, ({ Name }) => Name).map((name) => say`has two actions named ${name}.`),
      task.Actions?.map(({ Name = "" }) => /\s/.test(Name) && say`has a space in the action name ${Name}.`),
      repeated(task.Secrets, ({ Name }) => Name).map((name) => say`has two secrets named ${name}.`),
      task.Secrets?.map(({ Name = "", Provider = "", Config, Env }) => [
        !/^\w{1,128}$/.test(Name) && say`has a secret named ${Name}, with more than letters, digits and "_".`,
        Provider === "vault" && !task.Vault && say`has no vault block for the secret ${Name}.`,
        Object.keys((/^(nomad|vault)$/.test(Provider) ? Env : Config) ?? {}).length &&
          say`gives the secret ${Name} env for a built-in provider, or config for a plugin.`,
      ]),
    ],
    service: ({ Identity: identity, Connect, PortLabel }) => [
      identity && !identity.Audience?.length && "has an identity without aud.",
      Connect?.Native && !PortLabel && "is Connect native, and has no port.",
    ],
  }),
];
