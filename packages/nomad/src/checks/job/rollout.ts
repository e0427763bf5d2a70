import type { Reschedule } from "../../jobs/api";
import { printDuration, SECOND } from "../../syntax/duration";
import { atLeast } from "./amounts";
import { jobRule, say, STRUCTS } from "./rule";

/** No schedule that fits in an interval has more attempts, and counting them takes time. */
const MOST_ATTEMPTS = 10_000;

/** Whether the interval is long enough for the attempts, by Nomad's own reckoning. */
function isViable({ Attempts, Interval, Delay, MaxDelay, DelayFunction }: Reschedule): boolean {
  if (DelayFunction === "constant") return Attempts * Delay <= Interval;
  if (Attempts > MOST_ATTEMPTS) return true;
  if (DelayFunction === "exponential") {
    let needed = 0;
    for (let attempt = 0; attempt < Attempts; attempt++) {
      const delay = Delay * 2 ** attempt;
      // Go's arithmetic wraps from here on, and what it gives then is not worth following.
      if (delay >= 2 ** 63) break;
      needed = delay > MaxDelay ? needed + MaxDelay : delay;
      if (needed >= Interval) return false;
    }
    return true;
  }
  let [previous, needed, isCapped] = [Delay, Delay, false];
  for (let attempt = 2; attempt < Attempts; attempt++) {
    [previous, needed] = [needed, needed + (isCapped ? MaxDelay : previous)];
    if (!isCapped && needed > MaxDelay) [needed, isCapped] = [MaxDelay, true];
  }
  return needed <= Interval;
}

export const rolloutChecks = [
  jobRule({
    rule: "nomad/job-update",
    severity: "error",
    summary:
      "In a rollout, minHealthyTime is below healthyDeadline, that is below progressDeadline, and canaries exist to promote.",
    fix: "Correct the update or migrate block. The defaults are 10s, 5m and 10m, and a group inherits from its job.",
    source: `${STRUCTS}, UpdateStrategy.Validate, MigrateStrategy.Validate and Task.Validate`,
    group: ({ Update: update, Migrate: migrate }) => [
      update && [
        atLeast(0, "0", {
          "update.maxParallel": update.MaxParallel,
          "update.canary": update.Canary,
          "update.minHealthyTime": update.MinHealthyTime,
        }),
        atLeast(1, "1ns", { "update.stagger": update.Stagger }),
        update.AutoPromote && update.Canary === 0 && "has autoPromote, but no canary.",
        update.MinHealthyTime >= update.HealthyDeadline &&
          say`has a minHealthyTime that is not below its healthyDeadline of ${printDuration(update.HealthyDeadline)}.`,
        update.ProgressDeadline !== 0 &&
          update.HealthyDeadline >= update.ProgressDeadline &&
          say`has a healthyDeadline that is not below its progressDeadline of ${printDuration(update.ProgressDeadline)}.`,
      ],
      migrate && [
        atLeast(0, "0", {
          "migrate.maxParallel": migrate.MaxParallel,
          "migrate.minHealthyTime": migrate.MinHealthyTime,
        }),
        migrate.MinHealthyTime > migrate.HealthyDeadline && "has a migrate.minHealthyTime above its healthyDeadline.",
      ],
    ],
    task({ KillTimeout }, { job, group }) {
      const deadline = (job.Type === "service" && group.Update?.ProgressDeadline) || Infinity;
      return deadline > 0 && KillTimeout > deadline && "has a killTimeout above its group's progressDeadline.";
    },
  }),
  jobRule({
    rule: "nomad/job-restart",
    severity: "error",
    summary: "The attempts to restart or reschedule fit in their interval.",
    fix: "Correct the block. What it leaves out has the default of the job's type, such as unlimited: true for a service.",
    source: `${STRUCTS}, RestartPolicy.Validate and ReschedulePolicy.Validate`,
    group: ({ RestartPolicy: restart, ReschedulePolicy: again }) => [
      restart.Attempts === 0 && restart.Mode === "delay" && 'has no restart attempts, which needs the mode "fail".',
      atLeast(5 * SECOND, "5s", { "restart.interval": restart.Interval }),
      restart.Attempts * restart.Delay > restart.Interval &&
        say`has more restart attempts and delay than fit in ${printDuration(restart.Interval)}.`,
      again &&
        (again.Attempts > 0 || again.Unlimited) && [
          atLeast(5 * SECOND, "5s", { "reschedule.delay": again.Delay }),
          again.DelayFunction !== "constant" &&
            again.MaxDelay < again.Delay &&
            "has a reschedule.maxDelay below its delay.",
          again.Unlimited
            ? again.Attempts > 0 && "has reschedule attempts, but is unlimited too."
            : (again.Interval < 15 * SECOND || !isViable(again)) &&
              "has a reschedule.interval that is below 15s, or too short for its attempts.",
        ],
    ],
  }),
];
