/** The config of the task drivers that come with Nomad. It keeps its HCL names in the API, with each block in a list. */
import { Block, hclBlock, optional, required } from "../fields/blocks";
import { durationText } from "../fields/duration";
import { flag, integer, label, list, listed, oneOf, printable, text, textMap, texts } from "../fields/values";

const pairs = listed(textMap);
const args = list(printable);
const namespaceMode = oneOf("private", "host");

/** The login for a private registry. */
export class DockerAuth extends Block {
  /** The account's name. */
  username? = optional(text);
  /** Its password or token. It makes the whole jobspec secret. */
  password? = optional(text);
  /** The registry's host. Defaults to Docker Hub. */
  serverAddress? = optional(text);
}

/** A device of the host to expose in the container. */
export class DockerDevice extends Block {
  /** Its path on the host. */
  hostPath = required(label);
  /** Its path in the container. */
  containerPath? = optional(text);
  /** Any of `r`, `w` and `m`. Defaults to all three. */
  cgroupPermissions? = optional(text);
}

/** Overrides the image's own health check. */
export class DockerHealthchecks extends Block {
  /** Turns it off. */
  disable? = optional(flag);
}

/** Where Docker sends the container's output. */
export class DockerLogging extends Block {
  /** The logging driver, such as `journald`. */
  type? = optional(text);
  /** Another name for `type`. */
  driver? = optional(text);
  /** That driver's options. */
  config? = optional(pairs);
}

/** The options of a `bind` mount. */
export class DockerBindOptions extends Block {
  /** Such as `rprivate` or `rshared`. */
  propagation? = optional(text);
}

/** The options of a `tmpfs` mount. */
export class DockerTmpfsOptions extends Block {
  /** The size in bytes. */
  size? = optional(integer);
  /** The mode as a number, such as `0o1777`. */
  mode? = optional(integer);
}

/** The driver that creates a Docker volume. */
export class DockerVolumeDriver extends Block {
  /** The driver's name. */
  name? = optional(text);
  /** Its options. */
  options? = optional(pairs);
}

/** The options of a `volume` mount. */
export class DockerVolumeOptions extends Block {
  /** Does not fill a new volume with the image's files. */
  noCopy? = optional(flag);
  /** Labels for a new volume. */
  labels? = optional(pairs);
  /** The driver that creates it. */
  driverConfig? = optional(listed(hclBlock(DockerVolumeDriver)));
}

/** A mount that Docker manages. */
export class DockerMount extends Block {
  /** Defaults to `volume`. */
  type? = optional(oneOf("volume", "bind", "tmpfs"));
  /** The path in the container. */
  target = required(label);
  /** The volume's name, or the path on the host. */
  source? = optional(text);
  /** Mounts it for reading only. */
  readonly? = optional(flag);
  /** For the `bind` type. */
  bindOptions? = optional(listed(hclBlock(DockerBindOptions)));
  /** For the `tmpfs` type. */
  tmpfsOptions? = optional(listed(hclBlock(DockerTmpfsOptions)));
  /** For the `volume` type. */
  volumeOptions? = optional(listed(hclBlock(DockerVolumeOptions)));
}

/** Everything that the `docker` driver takes, but for the image. */
export class DockerOptions extends Block {
  /** The command to run, instead of the image's. */
  command? = optional(text);
  /** The command's arguments. */
  args? = optional(args);
  /** Replaces the image's entry point. */
  entrypoint? = optional(texts);
  /** The working directory in the container. */
  workDir? = optional(text);
  /** The names of the group's ports to publish. */
  ports? = optional(texts);
  /** The login for the image's registry. */
  auth? = optional(listed(hclBlock(DockerAuth)));
  /** Pulls without a login when the client's credential helper fails. */
  authSoftFail? = optional(flag);
  /** Pulls the image even when the node has it. */
  forcePull? = optional(flag);
  /** How long a pull may take. Defaults to 5m. */
  imagePullTimeout? = optional(durationText);
  /** An image archive in the task's `local/` folder, loaded instead of pulling. */
  load? = optional(text);
  /** Labels for the container. */
  labels? = optional(pairs);
  /** Where Docker sends the output. */
  logging? = optional(listed(hclBlock(DockerLogging)));
  /** Overrides the image's own health check. */
  healthchecks? = optional(listed(hclBlock(DockerHealthchecks)));
  /** Runs a small init process as PID 1. */
  init? = optional(flag);
  /** Keeps standard input open. */
  interactive? = optional(flag);
  /** Gives the container a terminal. */
  tty? = optional(flag);
  /** The container runtime, which the client must allow. */
  runtime? = optional(text);
  /** How often to try again when a container of the same name exists. Since Nomad 1.8.1. */
  containerExistsAttempts? = optional(integer);
  /** Mounts written as `source:target` or `source:target:ro`. */
  volumes? = optional(texts);
  /** The Docker driver for the named volumes among `volumes`. */
  volumeDriver? = optional(text);
  /** Mounts with their full options. */
  mounts? = optional(list(hclBlock(DockerMount)), "mount");
  /** Devices of the host to expose. */
  devices? = optional(list(hclBlock(DockerDevice)));
  /** Options for Docker's storage driver, such as `size`. */
  storageOpt? = optional(pairs);
  /** Makes the root file system read-only. */
  readonlyRootfs? = optional(flag);
  /** The container's host name. */
  hostname? = optional(text);
  /** Docker's network mode, or a network's name. Leave it unset in a group with a `bridge` network. */
  networkMode? = optional(text);
  /** Further names on a user-defined network. */
  networkAliases? = optional(texts);
  /** A fixed IPv4 address on a user-defined network. */
  ipv4Address? = optional(text);
  /** A fixed IPv6 address on a user-defined network. */
  ipv6Address? = optional(text);
  /** Registers services with the container's IPv6 address. */
  advertiseIpv6Address? = optional(flag);
  /** The container's hardware address. */
  macAddress? = optional(text);
  /** The addresses of name servers. */
  dnsServers? = optional(texts);
  /** The domains tried for short names. */
  dnsSearchDomains? = optional(texts);
  /** Resolver options. */
  dnsOptions? = optional(texts);
  /** Entries for `/etc/hosts`, as `name:address`. */
  extraHosts? = optional(texts);
  /** Caps the processor time at the task's reservation. */
  cpuHardLimit? = optional(flag);
  /** The period over which that cap applies, in microseconds. Defaults to 100000. */
  cpuCfsPeriod? = optional(integer);
  /** The processors it may run on, such as `0-3`. */
  cpusetCpus? = optional(text);
  /** The most memory it may use, in MB. The task's `memory` is then a soft limit. */
  memoryHardLimit? = optional(integer);
  /** The size of `/dev/shm` in bytes. */
  shmSize? = optional(integer);
  /** The most processes it may have. */
  pidsLimit? = optional(integer);
  /** A higher value makes the kernel kill it sooner when memory runs out. Since Nomad 1.8.1. */
  oomScoreAdj? = optional(integer);
  /** Process limits, each as a number or as `soft:hard`. */
  ulimit? = optional(pairs);
  /** Kernel parameters. */
  sysctl? = optional(pairs);
  /** Gives it full access to the host, which the client must allow. */
  privileged? = optional(flag);
  /** Linux capabilities to add. */
  capAdd? = optional(texts);
  /** Linux capabilities to remove. */
  capDrop? = optional(texts);
  /** Further groups for the container's user. */
  groupAdd? = optional(texts);
  /** Security options, such as `no-new-privileges`. */
  securityOpt? = optional(texts);
  /** `host` shares the host's IPC namespace. */
  ipcMode? = optional(text);
  /** `host` shares the host's process ids. */
  pidMode? = optional(text);
  /** `host` shares the host's UTS namespace. */
  utsMode? = optional(text);
  /** `host` turns off the remapping of users. */
  usernsMode? = optional(text);
  /** The cgroup namespace. Since Nomad 1.10.3. */
  cgroupns? = optional(namespaceMode);
  /** How a Windows container is isolated. */
  isolation? = optional(oneOf("hyperv", "process"));
}

/** The config of the `docker` driver. */
export class DockerConfig extends DockerOptions {
  /** The image, with its tag or digest. */
  image = required(label);
}

/** What the drivers that start a process on the host have in common. */
export class ProcessOptions extends Block {
  /** The program's arguments. */
  args? = optional(args);
  /** The working directory, as an absolute path. Since Nomad 1.9.2. */
  workDir? = optional(text);
}

/** What the `exec` and `java` drivers have in common. */
export class IsolatedProcessOptions extends ProcessOptions {
  /** Whether it has process ids of its own, or sees the host's. */
  pidMode? = optional(namespaceMode);
  /** Whether it has an IPC namespace of its own. */
  ipcMode? = optional(namespaceMode);
  /** Linux capabilities to add. */
  capAdd? = optional(texts);
  /** Linux capabilities to remove. */
  capDrop? = optional(texts);
}

/** The config of the `exec` driver. */
export class ExecConfig extends IsolatedProcessOptions {
  /** The program: an absolute path, or one within the task's folder. */
  command = required(label);
}

/** The config of the `raw_exec` driver. */
export class RawExecConfig extends ProcessOptions {
  /** The program: an absolute path, or one within the task's folder. */
  command = required(label);
  /** Runs it in these existing cgroups, by controller. Since Nomad 1.8. */
  cgroupV1Override? = optional(pairs);
  /** Runs it in this existing cgroup. Since Nomad 1.8. */
  cgroupV2Override? = optional(text);
  /** A higher value makes the kernel kill it sooner when memory runs out. Since Nomad 1.8.1. */
  oomScoreAdj? = optional(integer);
  /** Variables to keep out of its environment; `*` is a wildcard. Since Nomad 1.10. */
  deniedEnvvars? = optional(texts);
}

/** The config of the `java` driver. Give `jarPath` or `class`. */
export class JavaConfig extends IsolatedProcessOptions {
  /** The JAR to run, within the task's folder. */
  jarPath? = optional(text);
  /** The class to run. */
  class? = optional(text);
  /** Where classes are looked up. */
  classPath? = optional(text);
  /** Options for the JVM, such as `-Xmx512m`. */
  jvmOptions? = optional(texts);
}
