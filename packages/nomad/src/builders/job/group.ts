import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import { flag, integer, keyedByName, label, list, textMap } from "../fields/values";
import { Consul, secrets, Vault } from "./credentials";
import { network } from "./network";
import { affinities, constraints, spreads } from "./placement";
import { Disconnect, groupScaling, Migrate, Reschedule, Restart, Update } from "./rollout";
import { services } from "./service";
import { EphemeralDisk, Volume } from "./storage";
import type { CommonDriver, Task } from "./task";
import { task } from "./task";

/** Tasks that run together on one node. Each copy of a group is an allocation. */
export class Group<Driver extends string = CommonDriver> extends Block {
  /** Unique within the job. */
  name = required(label);
  /** How many copies run. Defaults to `scaling.min`, or else 1. */
  count? = optional(integer);
  /** Labels, which its tasks also see as `NOMAD_META_<key>`. */
  meta? = optional(textMap);
  /** Conditions that its nodes must meet. */
  constraints? = optional(constraints);
  /** Preferences among nodes. */
  affinities? = optional(affinities);
  /** How its copies are distributed. */
  spreads? = optional(spreads);
  /** Its network and ports. */
  network? = optional(network, "Networks");
  /** The services that it offers. */
  services? = optional(services);
  /** The volumes that it claims. */
  volumes? = optional(keyedByName(block(Volume)));
  /** Its scratch space. */
  ephemeralDisk? = optional(block(EphemeralDisk));
  /** Overrides parts of the job's update strategy. */
  update? = optional(block(Update));
  /** Overrides parts of the job's strategy for draining nodes. */
  migrate? = optional(block(Migrate));
  /** How its failed tasks are restarted in place. */
  restart? = optional(block(Restart), "RestartPolicy");
  /** Overrides parts of the job's policy for placing failed allocations again. */
  reschedule? = optional(block(Reschedule), "ReschedulePolicy");
  /** The bounds and policy for an autoscaler. */
  scaling? = optional(groupScaling);
  /** The pause between taking its services out of the catalog and stopping its tasks. */
  shutdownDelay? = optional(duration);
  /** What happens when its node loses contact. Since Nomad 1.8. */
  disconnect? = optional(block(Disconnect));
  /** What `disconnect.lostAfter` was called. Nomad 1.10 and later ignore it. */
  maxClientDisconnect? = optional(duration);
  /** What `disconnect.stopOnClientAfter` was called. Nomad 1.10 and later ignore it. */
  stopAfterClientDisconnect? = optional(duration);
  /** The opposite of `disconnect.replace`. Since Nomad 1.7.7; 1.10 and later ignore it. */
  preventRescheduleOnLost? = optional(flag);
  /** Which Consul it works with. */
  consul? = optional(block(Consul));
  /** The Vault setting of each task that has none. Replaces the job's. */
  vault? = optional(block(Vault));
  /** Secrets to fetch for each task. Since Nomad 1.11. */
  secrets? = optional(secrets);
  /** What it runs. Only a group with a Connect gateway can do without. */
  tasks? = optional(list<Task<Driver>>(task));
}
