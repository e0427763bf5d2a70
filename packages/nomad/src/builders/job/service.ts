import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import { dictionary, flag, integer, list, oneOf, printable, suggested, text, textMap, texts } from "../fields/values";
import { Connect } from "./connect";
import { Identity } from "./credentials";

const onUpdate = oneOf("require_healthy", "ignore_warnings", "ignore");

/** Restarts a task whose checks keep failing. */
export class CheckRestart extends Block {
  /** How many failures in a row cause the restart. Defaults to 0, for never. */
  limit? = optional(integer);
  /** How long after a start failures do not count. Defaults to 1s. */
  grace? = optional(duration);
  /** Counts a warning as a pass. */
  ignoreWarnings? = optional(flag);
}

/** A health check. The `nomad` provider has only the `http` and `tcp` types. */
export class Check extends Block {
  /** Its name. By default it is made from the service's. */
  name? = optional(text);
  /** How it probes. */
  type = required(suggested("http", "tcp", "grpc", "script"));
  /** The time between probes, at least 1s. */
  interval = required(duration);
  /** How long a probe may take, at least 1s. */
  timeout = required(duration);
  /** The port to probe, by name or number. Defaults to the service's. */
  port? = optional(printable, "PortLabel");
  /** Whose address is probed. Defaults to `host`. */
  addressMode? = optional(suggested("host", "alloc", "alloc_ipv6", "driver"));
  /** The path of an HTTP check. */
  path? = optional(text);
  /** The scheme of an HTTP check. Defaults to `http`. */
  protocol? = optional(oneOf("http", "https"));
  /** The method of an HTTP check. Defaults to `GET`. */
  method? = optional(text);
  /** The headers of an HTTP check, each with a list of values. */
  header? = optional(dictionary(texts));
  /** The request body of an HTTP check. */
  body? = optional(text);
  /** The program of a script check. */
  command? = optional(text);
  /** That program's arguments. */
  args? = optional(texts);
  /** The task in which a script runs, or which `checkRestart` restarts. */
  task? = optional(text, "TaskName");
  /** The service that a gRPC check asks about. */
  grpcService? = optional(text, "GRPCService");
  /** Makes a gRPC check use TLS. */
  grpcUseTls? = optional(flag, "GRPCUseTLS");
  /** The name that the certificate is verified against. */
  tlsServerName? = optional(text, "TLSServerName");
  /** Does not verify the certificate. */
  tlsSkipVerify? = optional(flag, "TLSSkipVerify");
  /** Opens a way for this check through the Connect proxy. */
  expose? = optional(flag);
  /** Its state in Consul before the first probe. */
  initialStatus? = optional(oneOf("passing", "warning", "critical"));
  /** How many passes in a row make it passing. */
  successBeforePassing? = optional(integer);
  /** How many failures in a row make it a warning. Since Nomad 1.7.3. */
  failuresBeforeWarning? = optional(integer);
  /** How many failures in a row make it critical. */
  failuresBeforeCritical? = optional(integer);
  /** How its state counts towards a deployment's health. Defaults to the service's setting. */
  onUpdate? = optional(onUpdate);
  /** Restarts the task when this check keeps failing. */
  checkRestart? = optional(block(CheckRestart));
  /** A remark for people, shown in Consul. Since Nomad 1.8.1. */
  notes? = optional(text);
}

/** An instance's weight in Consul's SRV answers. */
export class ServiceWeights extends Block {
  /** While its checks pass. Defaults to 1. */
  passing? = optional(integer);
  /** While a check warns. Defaults to 1. */
  warning? = optional(integer);
}

/** An entry in the service catalog of Consul or Nomad. */
export class Service extends Block {
  /** Its name. By default it is made from the names of the job, the group and the task. */
  name? = optional(text);
  /** Whose catalog it goes in. Defaults to `consul`. */
  provider? = optional(oneOf("consul", "nomad"));
  /** The port to advertise, by name or number. */
  port? = optional(printable, "PortLabel");
  /** An address to advertise instead of the allocation's. */
  address? = optional(text);
  /** Whose address is advertised. Defaults to `auto`. */
  addressMode? = optional(suggested("auto", "host", "alloc", "alloc_ipv6", "driver"));
  /** Further addresses in Consul, such as `wan`. */
  taggedAddresses? = optional(textMap);
  /** Its tags. */
  tags? = optional(texts);
  /** The tags of a canary, until it is promoted. */
  canaryTags? = optional(texts);
  /** Lets others change the tags in Consul. */
  enableTagOverride? = optional(flag);
  /** Its metadata in Consul. */
  meta? = optional(textMap);
  /** The metadata of a canary, until it is promoted. */
  canaryMeta? = optional(textMap);
  /** The task that a group's service belongs to. */
  task? = optional(text, "TaskName");
  /** Its health checks. */
  checks? = optional(list(block(Check)));
  /** Restarts the task when any check keeps failing. */
  checkRestart? = optional(block(CheckRestart));
  /** How its checks count towards a deployment's health. Defaults to `require_healthy`. */
  onUpdate? = optional(onUpdate);
  /** Puts a group's service in Consul's mesh. */
  connect? = optional(block(Connect));
  /** The identity that registers it in Consul. Since Nomad 1.7. */
  identity? = optional(block(Identity));
  /** Which configured Consul to use, in Nomad Enterprise. Since Nomad 1.7. */
  cluster? = optional(text);
  /** Its weight in Consul's SRV answers. Since Nomad 1.9.2. */
  weights? = optional(block(ServiceWeights));
  /** Its kind in Consul, such as `api-gateway`. Since Nomad 1.10.3. */
  kind? = optional(text);
}

/** @internal */
export const services = list(block(Service));
