import { Block, block, optional, required } from "../fields/blocks";
import { flag, integer, label, list, oneOf, texts } from "../fields/values";
import { affinities, constraints } from "./placement";

/** Hardware that a task needs, such as a GPU. */
export class Device extends Block {
  /** As `type`, `vendor/type` or `vendor/type/model`, such as `nvidia/gpu`. */
  name = required(label);
  /** How many. Defaults to 1. */
  count? = optional(integer);
  /** Conditions on the device, such as on `${device.attr.memory}`. */
  constraints? = optional(constraints);
  /** Preferences among the devices that qualify. */
  affinities? = optional(affinities);
}

/** How a task's cores relate to NUMA nodes, in Nomad Enterprise. */
export class Numa extends Block {
  /** Whether the cores should, or must, share a NUMA node. Defaults to `none`. */
  affinity? = optional(oneOf("none", "prefer", "require"));
  /** The devices that must be on that node too. Since Nomad 1.9. */
  devices? = optional(texts);
}

/** What the scheduler reserves for a task. */
export class Resources extends Block {
  /** Processor time in MHz. Defaults to 100. */
  cpu? = optional(integer, "CPU");
  /** Whole cores for this task alone, instead of `cpu`. */
  cores? = optional(integer);
  /** Memory in MB. Defaults to 300. */
  memory? = optional(integer, "MemoryMB");
  /** The most memory it may use, in MB, where the cluster allows oversubscription. */
  memoryMax? = optional(integer, "MemoryMaxMB");
  /** The size of the `secrets/` folder in MB. Since Nomad 1.8.4. */
  secrets? = optional(integer, "SecretsMB");
  /** The hardware it needs. */
  devices? = optional(list(block(Device)));
  /** The placement of `cores`. Since Nomad 1.7. */
  numa? = optional(block(Numa), "NUMA");
}

/** How a task's output is kept. */
export class Logs extends Block {
  /** How many files are kept for each of stdout and stderr. Defaults to 10. */
  maxFiles? = optional(integer);
  /** The size in MB at which a new file starts. Defaults to 10. */
  maxFileSize? = optional(integer, "MaxFileSizeMB");
  /** Collects no output. */
  disabled? = optional(flag);
}
