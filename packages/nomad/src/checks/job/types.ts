import type { Job, Placed } from "../../jobs/api";
import { type Faults, jobRule, say, STRUCTS } from "./rule";

const forbidden =
  (job: Job, block: string): Faults =>
  (show) =>
    `has ${block}, which a ${show(job.Type)} job cannot.`;

const placement = ({ Affinities, Spreads }: Placed, job: Job): Faults =>
  job.Type === "system" && [
    Affinities?.length && forbidden(job, "affinities"),
    Spreads?.length && forbidden(job, "spreads"),
  ];

export const typeChecks = [
  jobRule({
    rule: "nomad/job-type-forbids",
    severity: "error",
    summary: "A job has only the blocks that its type allows.",
    fix: "Remove the block, or change the job's type. A group inherits update, migrate and reschedule from its job.",
    source: `${STRUCTS}, Job.Validate and TaskGroup.Validate`,
    job: (job) => [
      !job.Type.endsWith("batch") && [
        job.Periodic?.Enabled && forbidden(job, "a periodic block"),
        job.ParameterizedJob && forbidden(job, "a parameterized block"),
      ],
      placement(job, job),
    ],
    group: (group, { job }) => [
      group.Update && job.Type.endsWith("batch") && forbidden(job, "an update block"),
      group.Migrate && job.Type !== "service" && forbidden(job, "a migrate block"),
      job.Type === "system" && [
        group.ReschedulePolicy && forbidden(job, "a reschedule block"),
        group.Count > 1 && forbidden(job, "a count above 1"),
      ],
      job.Type.startsWith("sys") &&
        Object.values(group.Volumes ?? {}).some(({ PerAlloc }) => PerAlloc) &&
        forbidden(job, "a perAlloc volume"),
      placement(group, job),
    ],
    task: ({ Affinities }, { job }) => placement({ Affinities }, job),
  }),
  jobRule({
    rule: "nomad/job-launch",
    severity: "error",
    summary: "A periodic job has one schedule in a real time zone, and a parameter is either required or optional.",
    fix: "Correct the periodic or parameterized block.",
    source: `${STRUCTS}, PeriodicConfig.Validate and ParameterizedJobConfig.Validate`,
    job({ Periodic: periodic, ParameterizedJob: parameters }) {
      const { Spec, Specs = [] } = periodic ?? {};
      const required = new Set(parameters?.MetaRequired);
      return [
        periodic?.Enabled && [
          Boolean(Spec) === Specs.length > 0 && "needs exactly one of cron and crons.",
          [...(Spec ? [Spec] : []), ...Specs].map(
            (cron) => !isCron(cron) && say`has the schedule ${cron}, which is no cron expression.`,
          ),
          !isTimeZone(periodic.TimeZone) && say`has the time zone ${periodic.TimeZone}, which does not exist.`,
        ],
        parameters?.MetaOptional?.map(
          (key) => required.has(key) && say`has ${key} as both required and optional meta.`,
        ),
      ];
    },
  }),
];

/** The highest number in the seconds, minutes, hours, days, months and weekdays. */
const CRON_LIMITS = [59, 59, 23, 31, 12, 7];

/** Judges only the number of fields and their plain numbers, which is where hashicorp/cronexpr is strict. */
function isCron(cron: string): boolean {
  if (/@(yearly|annually|monthly|weekly|daily|hourly)/.test(cron)) return true;
  const fields = cron.trim().split(/\s+/);
  const limits = fields.length >= 7 ? CRON_LIMITS : CRON_LIMITS.slice(1);
  const fits = (limit: number, index: number): boolean =>
    !fields[index]
      ?.replace(/\/\d+/g, "")
      .split(/[,-]/)
      .some((part) => Number(part) > limit);
  return fields.length >= 5 && limits.every(fits);
}

function isTimeZone(timeZone: string): boolean {
  try {
    return timeZone === "UTC" || timeZone === "Local" || Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
