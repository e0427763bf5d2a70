import { block, optional, required } from "../fields/blocks";
import { flag, integer, label, list, refined, suggested, text, textMap, texts } from "../fields/values";

/** A port on the host. Tasks find its number in `NOMAD_PORT_<name>`. */
export class Port {
  /** The label by which services and drivers refer to it. */
  name = required(label, "Label");
  /** A fixed number on the host. Without it Nomad picks a free one. */
  static? = optional(integer, "Value");
  /** The port inside the task or its network that traffic goes to. -1 means the same number as on the host. */
  to? = optional(integer);
  /** The client's host network to take the address from. */
  hostNetwork? = optional(text);
  /** Lets allocations share a static port, for programs that use `SO_REUSEPORT`. Since Nomad 1.9. */
  ignoreCollision? = optional(flag);
}

/** The resolver settings of a group's tasks. */
export class Dns {
  /** The addresses of name servers. */
  servers? = optional(texts);
  /** The domains tried for short names. */
  searches? = optional(texts);
  /** Resolver options, such as `ndots:2`. */
  options? = optional(texts);
}

/** Settings for CNI plugins. */
export class Cni {
  /** Passed to the plugins in `CNI_ARGS`. */
  args? = optional(textMap);
}

/** The network that a group's tasks share. */
export class Network {
  /** `cni/<name>` picks a CNI network. Defaults to `host`. */
  mode? = optional(suggested("host", "bridge", "none"));
  /** The host name inside a bridge or CNI network. */
  hostname? = optional(text);
  /** The ports to reserve. */
  ports? = optional(list(block(Port)));
  /** Replaces the resolver settings of the host. */
  dns? = optional(block(Dns), "DNS");
  /** Settings for CNI plugins. Since Nomad 1.8.2. */
  cni? = optional(block(Cni), "CNI");
}

/**
 * The API has a list of networks, each with one list for static ports and one for the others.
 * @internal
 */
export const network = refined(block(Network), ({ Ports = [], ...rest }: { Ports?: { Value?: number }[] }) => {
  const ports = (isStatic: boolean): object[] | undefined => {
    const chosen = Ports.filter(({ Value = 0 }) => Value > 0 === isStatic);
    return chosen.length > 0 ? chosen : undefined;
  };
  return [{ ...rest, ReservedPorts: ports(true), DynamicPorts: ports(false) }];
});
