/** Files that Nomad puts in a task's folder before it starts. */
import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import { flag, integer, label, oneOf, text, textMap, texts } from "../fields/values";

/** A download. Archives are unpacked. */
export class Artifact extends Block {
  /** Its address, in any form that go-getter takes, such as HTTPS, git or S3. */
  source = required(label, "GetterSource");
  /** The path within the task's folder. Defaults to `local/`. */
  destination? = optional(text, "RelativeDest");
  /** Whether `destination` names a file or a folder. Defaults to `any`. */
  mode? = optional(oneOf("any", "file", "dir"), "GetterMode");
  /** Options for go-getter, such as `checksum`. */
  options? = optional(textMap, "GetterOptions");
  /** Headers for HTTP requests. */
  headers? = optional(textMap, "GetterHeaders");
  /** Does not verify the server's certificate. Since Nomad 1.8. */
  insecure? = optional(flag, "GetterInsecure");
  /** Makes the task's user the owner of the files. Since Nomad 1.9.2. */
  chown? = optional(flag);
}

/** A command that runs in the task when a template changes. */
export class ChangeScript extends Block {
  /** The program's path. */
  command = required(label);
  /** Its arguments. */
  args? = optional(texts);
  /** How long it may run. Defaults to 5s. */
  timeout? = optional(duration);
  /** Fails the task when the command fails. */
  failOnError? = optional(flag);
}

/** Delays rendering until a template's data has stopped changing. */
export class Wait extends Block {
  /** How long the data must be quiet. */
  min? = optional(duration);
  /** The longest that rendering is put off. */
  max? = optional(duration);
}

/** A file rendered from data in Nomad, Consul or Vault, and kept up to date. */
export class Template extends Block {
  /** The template's text. Give this or `source`. */
  data? = optional(text, "EmbeddedTmpl");
  /** The path of a template file in the task's folder, such as an artifact. */
  source? = optional(text, "SourcePath");
  /** Where the result goes, within the task's folder. */
  destination = required(label, "DestPath");
  /** Reads the result as `KEY=value` lines into the task's environment. */
  env? = optional(flag, "Envvars");
  /** What happens to the task when the result changes. Defaults to `restart`. */
  changeMode? = optional(oneOf("restart", "signal", "script", "noop"));
  /** The signal for the `signal` mode, such as `SIGHUP`. */
  changeSignal? = optional(text);
  /** The command for the `script` mode. */
  changeScript? = optional(block(ChangeScript));
  /** The longest random wait before acting on a change. Defaults to 5s. */
  splay? = optional(duration);
  /** Delays rendering while the data keeps changing. */
  wait? = optional(block(Wait));
  /** Renders once and ignores later changes. Since Nomad 1.10.2. */
  once? = optional(flag);
  /** The file's mode as octal text. Defaults to `"0644"`. */
  perms? = optional(text);
  /** The numeric id of the file's owner. */
  uid? = optional(integer);
  /** The numeric id of the file's group. */
  gid? = optional(integer);
  /** Replaces `{{`. */
  leftDelimiter? = optional(text, "LeftDelim");
  /** Replaces `}}`. */
  rightDelimiter? = optional(text, "RightDelim");
  /** Fails the task when the template reads a key that a map lacks. */
  errorOnMissingKey? = optional(flag, "ErrMissingKey");
}

/** Where a dispatched job's payload goes. */
export class DispatchPayload extends Block {
  /** The path within the task's `local/` folder. */
  file = required(label);
}
