/** Joining Consul's service mesh. */
import { Block, block, hclBlock, optional, required } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import {
  flag,
  freeForm,
  integer,
  label,
  list,
  oneOf,
  printable,
  suggested,
  text,
  textMap,
  texts,
} from "../fields/values";
import { DockerOptions } from "./drivers";
import { Gateway } from "./gateway";
import { ProcessSettings } from "./process";

/** Which mesh gateway leads to an upstream in another datacenter. */
export class UpstreamMeshGateway extends Block {
  /** The one here, the one there, or none. Unset, Consul's defaults decide. */
  mode? = optional(oneOf("local", "remote", "none"));
}

/** A mesh service that the proxy makes reachable on a local port or socket. */
export class Upstream extends Block {
  /** Its name in Consul. */
  destinationName = required(label);
  /** Its namespace in Consul Enterprise. */
  destinationNamespace? = optional(text);
  /** Its admin partition in Consul Enterprise. Since Nomad 1.7.7. */
  destinationPartition? = optional(text);
  /** The peered cluster that it runs in. */
  destinationPeer? = optional(text);
  /** What `destinationName` names. Defaults to `service`. */
  destinationType? = optional(suggested("service", "prepared_query"));
  /** The Consul datacenter that it runs in. */
  datacenter? = optional(text);
  /** The local port that leads to it. */
  localBindPort? = optional(integer);
  /** The address of that port. Defaults to loopback. */
  localBindAddress? = optional(text);
  /** A Unix socket that leads to it, instead of a port. */
  localBindSocketPath? = optional(text);
  /** That socket's mode, as octal text. */
  localBindSocketMode? = optional(text);
  /** How it is reached across datacenters. */
  meshGateway? = optional(block(UpstreamMeshGateway));
  /** Further settings, with keys as Consul spells them. */
  config? = optional(freeForm);
}

/** A path that can be reached without the mesh's mutual TLS. */
export class ExposePath extends Block {
  /** The HTTP path, such as `/metrics`. */
  path = required(label);
  /** What the service speaks there. */
  protocol? = optional(suggested("http", "http2"));
  /** The port on which the service listens. */
  localPathPort = required(integer);
  /** The name of the group's port that exposes it. */
  listenerPort = required(printable);
}

/** Opens some of a service's paths to callers outside the mesh. */
export class Expose extends Block {
  /** The paths. */
  paths = required(list(block(ExposePath)));
}

/** Sends all of a group's traffic through its proxy. */
export class TransparentProxy extends Block {
  /** The user id that Envoy runs as. */
  uid? = optional(printable, "UID");
  /** The port on which Envoy takes outbound traffic. */
  outboundPort? = optional(integer);
  /** Ports, by name or number, whose incoming traffic skips the proxy. */
  excludeInboundPorts? = optional(list(printable));
  /** Remote ports that are reached directly. */
  excludeOutboundPorts? = optional(list(integer));
  /** Networks that are reached directly. */
  excludeOutboundCidrs? = optional(texts, "ExcludeOutboundCIDRs");
  /** User ids whose traffic skips the proxy. */
  excludeUids? = optional(list(printable), "ExcludeUIDs");
  /** Does not make Consul the group's name server. */
  noDns? = optional(flag, "NoDNS");
}

/** The settings of a sidecar proxy. */
export class SidecarProxy extends Block {
  /** The mesh services that this one calls. */
  upstreams? = optional(list(block(Upstream)));
  /** The address at which the proxy reaches the service. Defaults to 127.0.0.1. */
  localServiceAddress? = optional(text);
  /** The port at which the proxy reaches the service. Defaults to the service's. */
  localServicePort? = optional(integer);
  /** Paths that callers outside the mesh may reach. */
  expose? = optional(block(Expose));
  /** `{}` sends all traffic through the proxy. Since Nomad 1.8. */
  transparentProxy? = optional(block(TransparentProxy));
  /** Further proxy settings, with keys as Consul spells them. */
  config? = optional(freeForm);
}

/** How a sidecar proxy is registered in Consul. */
export class SidecarService extends Block {
  /** The proxy's port. */
  port? = optional(printable);
  /** Its tags. Defaults to the service's. */
  tags? = optional(texts);
  /** Its metadata. */
  meta? = optional(textMap);
  /** Its upstreams and other settings. */
  proxy? = optional(block(SidecarProxy));
  /** Leaves out the TCP check of the proxy. */
  disableDefaultTcpCheck? = optional(flag, "DisableDefaultTCPCheck");
}

/** The Docker config of a sidecar, where Nomad supplies whatever is left out. */
export class DockerSidecarConfig extends DockerOptions {
  /** Replaces the Envoy image. */
  image? = optional(label);
}

/** Changes to the Envoy task that Nomad adds, which runs in Docker. */
export class DockerSidecarTask extends ProcessSettings {
  /** The task's name. */
  name? = optional(text);
  /** The default. */
  driver? = optional(oneOf("docker"));
  /** Merged into the config that Nomad supplies. */
  config? = optional(hclBlock(DockerSidecarConfig));
}

/** Changes to the Envoy task that Nomad adds, to run it with another driver. */
export class OtherSidecarTask extends ProcessSettings {
  /** The task's name. */
  name? = optional(text);
  /** The driver's name. */
  driver = required(label);
  /** The driver's config, with keys as the driver spells them. */
  config? = optional(freeForm);
}

export type SidecarTask = DockerSidecarTask | OtherSidecarTask;

const [dockerSidecar, otherSidecar] = [block(DockerSidecarTask), block(OtherSidecarTask)];
const sidecarTask: Field<SidecarTask> = {
  api: otherSidecar.api,
  revert(sent) {
    const { Driver = "docker" } = sent as { Driver?: string };
    return (Driver === "docker" ? dockerSidecar : otherSidecar).revert(sent);
  },
  convert(value, at) {
    const driver = (value as SidecarTask).driver ?? "docker";
    return (driver === "docker" ? dockerSidecar : otherSidecar).convert(value, at);
  },
};

/** Puts a service in Consul's mesh. Give one of `sidecarService`, `gateway` and `native`. */
export class Connect extends Block {
  /** `{}` runs an Envoy proxy beside the service. */
  sidecarService? = optional(block(SidecarService));
  /** Changes to the task of that proxy, or of a gateway. */
  sidecarTask? = optional(sidecarTask);
  /** Makes the service a gateway. */
  gateway? = optional(block(Gateway));
  /** Says that the program speaks the mesh's protocol itself. */
  native? = optional(flag);
}
