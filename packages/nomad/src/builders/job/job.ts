import { Block, block, optional, required, tagged } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import { flag, integer, label, list, oneOf, refined, text, textMap, texts } from "../fields/values";
import { secrets, Vault } from "./credentials";
import { Group } from "./group";
import { affinities, constraints, spreads } from "./placement";
import { Migrate, Reschedule, Update } from "./rollout";
import type { CommonDriver } from "./task";

/** Launches a batch job on a schedule. Give `crons` or `cron`. */
export class Periodic extends Block {
  /** Cron expressions. A match of any launches the job. */
  crons? = optional(texts, "Specs");
  /** A single cron expression, which is the older form of `crons`. */
  cron? = optional(text, "Spec");
  /** The zone of the expressions, such as `Europe/Helsinki`. Defaults to UTC. */
  timeZone? = optional(text);
  /** Launches no run while the last one is still going. */
  prohibitOverlap? = optional(flag);
  /** False pauses the schedule. */
  enabled? = optional(flag);
}

/** Makes a batch job run each time that it is dispatched. */
export class Parameterized extends Block {
  /** Whether a dispatch carries a payload. Defaults to `optional`. */
  payload? = optional(oneOf("optional", "required", "forbidden"));
  /** The meta keys that a dispatch must set. */
  metaRequired? = optional(texts);
  /** The meta keys that a dispatch may set. */
  metaOptional? = optional(texts);
}

/** How a deployment moves through the regions. */
export class MultiregionStrategy extends Block {
  /** How many regions deploy at once. By default all do. */
  maxParallel? = optional(integer);
  /** Which regions fail when one does. By default, it and those after it. */
  onFailure? = optional(oneOf("fail_all", "fail_local"));
}

/** One region of a multiregion job. */
export class MultiregionRegion extends Block {
  /** The region's name. */
  name = required(label);
  /** The count, in this region, of groups whose own `count` is 0. */
  count? = optional(integer);
  /** Replaces the job's datacenters in this region. */
  datacenters? = optional(texts);
  /** Replaces the job's node pool in this region. */
  nodePool? = optional(text);
  /** Added to the job's meta in this region. */
  meta? = optional(textMap);
}

/** Deploys a job to several regions, in Nomad Enterprise. */
export class Multiregion extends Block {
  /** How a deployment moves through them. */
  strategy? = optional(block(MultiregionStrategy));
  /** The regions, in the order of deployment. */
  regions = required(list(block(MultiregionRegion)));
}

/** A link on the job's page. */
export class UiLink extends Block {
  /** Its text. */
  label = required(text);
  /** Its address. */
  url = required(text, "URL");
}

/** What Nomad's web interface shows about a job. */
export class Ui extends Block {
  /** A description, in Markdown. */
  description? = optional(text);
  /** Links, such as to dashboards. */
  links? = optional(list(block(UiLink)));
}

/** A Nomad job. */
export class Job<Driver extends string = CommonDriver> extends Block {
  /** Unique within the namespace. It is the block's label in HCL. */
  id = required(label, "ID");
  /** The name shown to people. Defaults to `id`. */
  name? = optional(text);
  /** The scheduler that runs it. Defaults to `service`. */
  type? = optional(oneOf("service", "batch", "system", "sysbatch"));
  /** Its namespace. Defaults to `default`. */
  namespace? = optional(text);
  /** The region that runs it. */
  region? = optional(text);
  /** The datacenters it may run in; `*` is a wildcard. Defaults to all. */
  datacenters? = optional(texts);
  /** The node pool it runs in. */
  nodePool? = optional(text);
  /** A higher number is scheduled first, and may evict lower ones. Defaults to 50. */
  priority? = optional(integer);
  /** Lets the scheduler's plan go through only as a whole. */
  allAtOnce? = optional(flag);
  /** Labels, which its tasks also see as `NOMAD_META_<key>`. */
  meta? = optional(textMap);
  /** Conditions that its nodes must meet. */
  constraints? = optional(constraints);
  /** Preferences among nodes. */
  affinities? = optional(affinities);
  /** How its allocations are distributed. */
  spreads? = optional(spreads);
  /** How a new version replaces the old one, in every group. */
  update? = optional(block(Update));
  /** How allocations leave a draining node, in every group. */
  migrate? = optional(block(Migrate));
  /** How failed allocations are placed again, in every group. */
  reschedule? = optional(block(Reschedule));
  /** Launches it on a schedule. */
  periodic? = optional(tagged(block(Periodic), "SpecType", "cron"));
  /** Makes it run when dispatched. */
  parameterized? = optional(block(Parameterized), "ParameterizedJob");
  /** Deploys it to several regions, in Nomad Enterprise. */
  multiregion? = optional(block(Multiregion));
  /** What the web interface shows about it. Since Nomad 1.8. */
  ui? = optional(block(Ui), "UI");
  /** The Vault setting of each task that gets none from itself or its group. */
  vault? = optional(block(Vault));
  /** Secrets to fetch for each task. Since Nomad 1.11. */
  secrets? = optional(secrets);
  /** What it runs. */
  groups = required(list(block(Group<Driver>)), "TaskGroups");
}

interface Inherited {
  Vault?: object;
  Secrets?: object[];
}

interface ConvertedJob extends Inherited {
  TaskGroups: (Inherited & { Tasks?: Inherited[] })[];
}

/** The API has `vault` and `secret` blocks only on tasks, so Nomad's parser copies the outer ones there. So do we. */
function handDown({ Vault: jobVault, Secrets: jobSecrets = [], TaskGroups, ...job }: ConvertedJob): object {
  const groups = TaskGroups.map(({ Vault: groupVault, Secrets: groupSecrets = [], Tasks, ...group }) => {
    const tasks = Tasks?.map(({ Vault = groupVault ?? jobVault, Secrets = [], ...task }) => {
      const all = [...Secrets, ...groupSecrets, ...jobSecrets];
      return { ...task, Vault, Secrets: all.length > 0 ? all : undefined };
    });
    return { ...group, Tasks: tasks };
  });
  return { ...job, TaskGroups: groups };
}

/** @internal */
export const job: Field<unknown> = refined(block(Job), { change: handDown });
