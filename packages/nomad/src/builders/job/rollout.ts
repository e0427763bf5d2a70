/** How allocations are replaced, restarted, moved and scaled. */
import { Block, block, optional, required, tagged } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import { duration } from "../fields/duration";
import { flag, freeForm, integer, oneOf, refined, suggested } from "../fields/values";

/** How a new version of a job replaces the old one. */
export class Update extends Block {
  /** How many allocations of a group are replaced at once. Defaults to 1; 0 replaces all, without a deployment. */
  maxParallel? = optional(integer);
  /** What makes an allocation healthy. Defaults to `checks`. */
  healthCheck? = optional(oneOf("checks", "task_states", "manual"));
  /** How long an allocation must stay healthy to count. Defaults to 10s. */
  minHealthyTime? = optional(duration);
  /** How long an allocation has to become healthy. Defaults to 5m. */
  healthyDeadline? = optional(duration);
  /** How long the deployment may go without a newly healthy allocation before it fails. Defaults to 10m. */
  progressDeadline? = optional(duration);
  /** Goes back to the last stable version when the deployment fails. */
  autoRevert? = optional(flag);
  /** Promotes the canaries as soon as all are healthy. */
  autoPromote? = optional(flag);
  /** How many new allocations run beside the old ones until they are promoted. Defaults to 0. */
  canary? = optional(integer);
  /** The pause between batches when a system job is updated. Defaults to 30s. */
  stagger? = optional(duration);
}

/** How a service's allocations leave a draining node. */
export class Migrate extends Block {
  /** How many allocations move at once. Defaults to 1. */
  maxParallel? = optional(integer);
  /** What makes a replacement healthy. Defaults to `checks`. */
  healthCheck? = optional(oneOf("checks", "task_states"));
  /** How long a replacement must stay healthy to count. Defaults to 10s. */
  minHealthyTime? = optional(duration);
  /** How long a replacement has to become healthy. Defaults to 5m. */
  healthyDeadline? = optional(duration);
}

/** How a failed task is started again on the same node. The defaults depend on the job's type. */
export class Restart extends Block {
  /** How many restarts are allowed in each `interval`. */
  attempts? = optional(integer);
  /** The window in which `attempts` are counted. */
  interval? = optional(duration);
  /** The wait before each restart. Defaults to 15s. */
  delay? = optional(duration);
  /** Once the attempts are spent, `fail` gives up (the default) and `delay` waits for the next interval. */
  mode? = optional(oneOf("fail", "delay"));
  /** Renders the task's templates afresh at each restart. */
  renderTemplates? = optional(flag);
}

/** How a failed allocation is placed again. The defaults depend on the job's type. */
export class Reschedule extends Block {
  /** How many placements are allowed in each `interval`. */
  attempts? = optional(integer);
  /** The window in which `attempts` are counted. */
  interval? = optional(duration);
  /** The wait before the first new placement, at least 5s. */
  delay? = optional(duration);
  /** How the wait grows from one attempt to the next. */
  delayFunction? = optional(oneOf("constant", "exponential", "fibonacci"));
  /** The longest that the wait grows to. */
  maxDelay? = optional(duration);
  /** Never stops trying. */
  unlimited? = optional(flag);
}

/** What happens to allocations on a node that loses contact with the servers. */
export class Disconnect extends Block {
  /** How long they stay `unknown`, and may come back, before they count as lost. */
  lostAfter? = optional(duration);
  /** Whether replacements start elsewhere. Defaults to true. */
  replace? = optional(flag);
  /** How long the cut-off node keeps them running. Not together with `lostAfter`. */
  stopOnClientAfter? = optional(duration);
  /** Which copy survives when the node returns. Defaults to `best_score`. */
  reconcile? = optional(suggested("best_score", "keep_original", "keep_replacement", "longest_running"));
}

/** The bounds and policy that an autoscaler works with. */
export class Scaling extends Block {
  /** The lower bound. For a group it defaults to `count`. */
  min? = optional(integer);
  /** The upper bound. */
  max = required(integer);
  /** False keeps the policy but tells the autoscaler to leave it alone. */
  enabled? = optional(flag);
  /** The autoscaler's settings, with keys as it spells them. Write each nested block as a list of objects. */
  policy? = optional(freeForm);
}

const scaling = (type: string): Field<Scaling> => tagged(block(Scaling), "Type", type);

/** @internal */
export const groupScaling = scaling("horizontal");

/** Lets the autoscaler of Nomad Enterprise recommend a task's resources. */
export class TaskScaling {
  /** For `resources.cpu`. */
  cpu? = optional(scaling("vertical_cpu"));
  /** For `resources.memory`. */
  mem? = optional(scaling("vertical_mem"));
}

/** @internal */
export const taskScaling = refined(block(TaskScaling), {
  api: { list: groupScaling.api },
  change: (policies: object): unknown[] => Object.values(policies),
  undo(policies: { Type?: string }[]) {
    const [Cpu, Mem] = ["vertical_cpu", "vertical_mem"].map((type) => policies.find(({ Type }) => Type === type));
    const inOrder = [Cpu, Mem].filter(Boolean);
    return policies.every((policy, index) => policy === inOrder[index]) ? { Cpu, Mem } : undefined;
  },
});
