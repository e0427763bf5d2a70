import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import { flag, integer, label, list, oneOf, suggested, text, texts } from "../fields/values";

/** How a CSI volume's file system is mounted. */
export class MountOptions extends Block {
  /** The file system, such as `ext4`. */
  fsType? = optional(text, "FSType");
  /** Options for `mount`, such as `noatime`. */
  mountFlags? = optional(texts);
}

/** A volume that a group claims, and its tasks may mount. */
export class Volume extends Block {
  /** The name that `volumeMounts` use. */
  name = required(label);
  /** Where the volume comes from. */
  type = required(oneOf("host", "csi"));
  /** The host volume's name, or the CSI volume's id. */
  source = required(label);
  /** Claims it for reading only. */
  readOnly? = optional(flag);
  /** Adds the allocation's index to `source`, as in `data[0]`, so that each allocation has its own volume. */
  perAlloc? = optional(flag);
  /** Ties an allocation and its replacements to the same dynamic host volume. Since Nomad 1.10. */
  sticky? = optional(flag);
  /** Who may use it at the same time. CSI volumes need it. */
  accessMode? = optional(
    suggested(
      "single-node-reader-only",
      "single-node-writer",
      "single-node-single-writer",
      "single-node-multi-writer",
      "multi-node-reader-only",
      "multi-node-single-writer",
      "multi-node-multi-writer",
    ),
  );
  /** How it appears in the task. CSI volumes need it. */
  attachmentMode? = optional(oneOf("file-system", "block-device"));
  /** Replaces the options that the CSI volume was registered with. */
  mountOptions? = optional(block(MountOptions));
}

/** Makes one of the group's volumes appear in a task. */
export class VolumeMount extends Block {
  /** The volume's name in the group. */
  volume = required(label);
  /** The path inside the task. */
  destination = required(text);
  /** Mounts it for reading only. */
  readOnly? = optional(flag);
  /** Which way later mounts below it are visible. Defaults to `private`. */
  propagationMode? = optional(oneOf("private", "host-to-task", "bidirectional"));
  /** Relabels the content for SELinux: `z` as shared, `Z` as private. Since Nomad 1.7.8. */
  selinuxLabel? = optional(oneOf("z", "Z"), "SELinuxLabel");
}

/** @internal */
export const volumeMounts = list(block(VolumeMount));

/** The scratch space of an allocation. */
export class EphemeralDisk extends Block {
  /** The space that the scheduler sets aside, in MB. Defaults to 300. */
  size? = optional(integer, "SizeMB");
  /** Prefers the same node for a replacement, and hands it the data. */
  sticky? = optional(flag);
  /** Tries to copy the data to a replacement on another node. */
  migrate? = optional(flag);
}

/** Declares that a task is a CSI plugin. */
export class CsiPlugin extends Block {
  /** The plugin id that volumes name. */
  id = required(label, "ID");
  /** Which of CSI's services it offers. */
  type = required(oneOf("node", "controller", "monolith"));
  /** The folder inside the task where the plugin opens its socket. */
  mountDir? = optional(text);
  /** The folder inside the task under which volumes are staged and published. */
  stagePublishBaseDir? = optional(text);
  /** How long the plugin has to become healthy before it is restarted. Defaults to 30s. */
  healthTimeout? = optional(duration);
}
