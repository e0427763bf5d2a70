import { Block, block, optional } from "../fields/blocks";
import { duration } from "../fields/duration";
import { list, text, textMap } from "../fields/values";
import { Identity } from "./credentials";
import { Logs, Resources } from "./resources";
import { volumeMounts } from "./storage";

/** What a task and a Connect sidecar have in common. */
export class ProcessSettings extends Block {
  /** The user that it runs as. */
  user? = optional(text);
  /** Its environment variables. */
  env? = optional(textMap);
  /** Labels, which it also sees as `NOMAD_META_<key>`. */
  meta? = optional(textMap);
  /** What the scheduler reserves for it. */
  resources? = optional(block(Resources));
  /** How its output is kept. */
  logs? = optional(block(Logs), "LogConfig");
  /** The signal that asks it to stop, such as `SIGTERM`. */
  killSignal? = optional(text);
  /** How long it has to stop after that signal. Defaults to 5s. */
  killTimeout? = optional(duration);
  /** The pause between taking its services out of the catalog and signalling it. */
  shutdownDelay? = optional(duration);
  /** The group's volumes that it mounts. On a sidecar, since Nomad 1.8. */
  volumeMounts? = optional(volumeMounts);
  /** Named identities, for other systems than Nomad. Since Nomad 1.7, and on a sidecar since 1.11.1. */
  identities? = optional(list(block(Identity)));
}
