import type { Input } from "@pulumi/pulumi";
import { Block, block, hclBlock, optional, required } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import { flag, freeForm, label, list, oneOf, text, texts } from "../fields/values";
import { Consul, Identity, secrets, Vault } from "./credentials";
import { DockerConfig, ExecConfig, JavaConfig, RawExecConfig } from "./drivers";
import { Artifact, DispatchPayload, Template } from "./files";
import { affinities, constraints } from "./placement";
import { ProcessSettings } from "./process";
import { Restart, taskScaling } from "./rollout";
import { services } from "./service";
import { CsiPlugin } from "./storage";

/** Runs a task before, beside or after the group's main tasks. */
export class Lifecycle extends Block {
  /** When it starts, relative to the main tasks. */
  hook = required(oneOf("prestart", "poststart", "poststop"));
  /** Keeps it running as long as they do. Otherwise it runs once. */
  sidecar? = optional(flag);
}

/** A command that operators can run in a task by name. */
export class Action extends Block {
  /** The name they use. */
  name = required(label);
  /** The program. */
  command = required(label);
  /** Its arguments. */
  args? = optional(texts);
}

/** The daily window in which a task runs. */
export class ScheduleCron extends Block {
  /** When it starts, as a cron expression. */
  start = required(label);
  /** When it stops, as the minute and hour fields of a cron expression. */
  end = required(label);
  /** The time zone of both. Defaults to the node's. */
  timezone? = optional(text);
}

/** Runs a task only at certain times, in Nomad Enterprise. */
export class Schedule extends Block {
  /** The window. */
  cron = required(block(ScheduleCron));
}

/** Everything about a task but its driver and config. */
export class TaskSettings extends ProcessSettings {
  /** Unique within the group. */
  name = required(label);
  /** Runs it before, beside or after the main tasks. */
  lifecycle? = optional(block(Lifecycle));
  /** Stops the group's other tasks when this one ends. */
  leader? = optional(flag);
  /** Conditions that its node must meet. */
  constraints? = optional(constraints);
  /** Preferences among nodes. */
  affinities? = optional(affinities);
  /** The services that it offers. */
  services? = optional(services);
  /** Overrides parts of the group's restart policy. */
  restart? = optional(block(Restart), "RestartPolicy");
  /** Files to download before it starts. */
  artifacts? = optional(list(block(Artifact)));
  /** Files to render. */
  templates? = optional(list(block(Template)));
  /** Where the payload of a dispatch goes. */
  dispatchPayload? = optional(block(DispatchPayload));
  /** Exposes its default identity, which Nomad's own API accepts. */
  identity? = optional(block(Identity));
  /** Gets it a Vault token. Replaces the setting of the group or job. */
  vault? = optional(block(Vault));
  /** Gets it a Consul token. Since Nomad 1.7. */
  consul? = optional(block(Consul));
  /** Secrets to fetch, beside those of the group and job. Since Nomad 1.11. */
  secrets? = optional(secrets);
  /** Declares that it is a CSI plugin. */
  csiPlugin? = optional(block(CsiPlugin), "CSIPluginConfig");
  /** Has its resources sized by the autoscaler of Nomad Enterprise. */
  scaling? = optional(taskScaling, "ScalingPolicies");
  /** Commands that operators can run in it. Since Nomad 1.7. */
  actions? = optional(list(block(Action)));
  /** Runs it only at certain times, in Nomad Enterprise. Since Nomad 1.8. */
  schedule? = optional(block(Schedule));
}

/** A task that runs a Docker container. */
export class DockerTask extends TaskSettings {
  /** Runs a container. */
  driver = required(oneOf("docker"));
  /** The container's settings. */
  config = required(hclBlock(DockerConfig));
}

/** A task that runs a program in a chroot. */
export class ExecTask extends TaskSettings {
  /** Runs a program, isolated from the host. */
  driver = required(oneOf("exec"));
  /** The program and its isolation. */
  config = required(hclBlock(ExecConfig));
}

/** A task that runs a program directly on the host. */
export class RawExecTask extends TaskSettings {
  /** Runs a program without isolation. The client must enable it. */
  driver = required(oneOf("raw_exec"));
  /** The program. */
  config = required(hclBlock(RawExecConfig));
}

/** A task that runs on the node's JVM. */
export class JavaTask extends TaskSettings {
  /** Runs a JAR or a class. */
  driver = required(oneOf("java"));
  /** The program and the JVM's options. */
  config = required(hclBlock(JavaConfig));
}

/**
 * Allows nothing more than `DockerTask`. The compiler picks a member of `Task` by `driver`, and so notices a stray key
 * in `config`, only if some member's `driver` is a bare literal.
 */
interface LiteralDockerTask extends DockerTask {
  driver: "docker";
}

type TypedDriver = "docker" | "exec" | "raw_exec" | "java";

/** The drivers that the types `Task`, `Group` and `Job` allow beside the typed ones, unless they are given others. */
export type CommonDriver = "podman" | "qemu" | "exec2";

/**
 * A task of any other driver. `Driver` is inferred, and is how the compiler can tell that a `docker` task with a
 * misspelt config is not one of these.
 */
export class OtherTask<Driver extends string = CommonDriver> extends TaskSettings {
  /** The driver's name. */
  driver = required(label) as Input<Exclude<Driver, TypedDriver>>;
  /** The driver's config, with keys as the driver spells them. Write each nested block as a list of objects. */
  config? = optional(freeForm);
}

/** One process or container. */
export type Task<Driver extends string = CommonDriver> =
  DockerTask | ExecTask | RawExecTask | JavaTask | OtherTask<Driver> | LiteralDockerTask;

const otherTask = block(OtherTask);
const typedTasks = new Map<unknown, Field<unknown>>([
  ["docker", block(DockerTask)],
  ["exec", block(ExecTask)],
  ["raw_exec", block(RawExecTask)],
  ["java", block(JavaTask)],
]);

/** @internal */
export const task: Field<never> = {
  api: otherTask.api,
  revert: (sent) => (typedTasks.get((sent as { Driver?: string }).Driver) ?? otherTask).revert(sent),
  convert: (value, at) => (typedTasks.get((value as Task).driver) ?? otherTask).convert(value, at),
};
