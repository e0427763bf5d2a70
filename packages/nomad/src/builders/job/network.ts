import type { Property, Shape } from "@keelson/utilities";
import { Block, block, optional, required } from "../fields/blocks";
import { flag, integer, label, list, listed, refined, suggested, text, textMap, texts } from "../fields/values";

/** A port on the host. Tasks find its number in `NOMAD_PORT_<name>`. */
export class Port extends Block {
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
export class Dns extends Block {
  /** The addresses of name servers. */
  servers? = optional(texts);
  /** The domains tried for short names. */
  searches? = optional(texts);
  /** Resolver options, such as `ndots:2`. */
  options? = optional(texts);
}

/** Settings for CNI plugins. */
export class Cni extends Block {
  /** Passed to the plugins in `CNI_ARGS`. */
  args? = optional(textMap);
}

/** The network that a group's tasks share. */
export class Network extends Block {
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

interface ApiPorts {
  ReservedPorts?: { Value?: number }[];
  DynamicPorts?: { Value?: number }[];
}

const isStatic = ({ Value = 0 }: { Value?: number }): boolean => Value > 0;
const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

const declared = block(Network);
const { Ports: ports, ...others } = (declared.api as Shape).properties as Shape["properties"] & { Ports: Property };

/**
 * The API has a list of networks, each with one list for static ports and one for the others.
 * @internal
 */
export const network = listed(
  refined(declared, {
    api: { properties: { ...others, ReservedPorts: ports, DynamicPorts: ports } },
    change: ({ Ports = [], ReservedPorts = [], DynamicPorts = [], ...rest }: ApiPorts & { Ports?: object[] }) => ({
      ...rest,
      ReservedPorts: unlessEmpty(Ports.filter(isStatic).concat(ReservedPorts)),
      DynamicPorts: unlessEmpty(Ports.filter((port) => !isStatic(port)).concat(DynamicPorts)),
    }),
    undo(sent: ApiPorts) {
      const { ReservedPorts = [], DynamicPorts = [], ...rest } = sent;
      const isSorted = ReservedPorts.every(isStatic) && !DynamicPorts.some(isStatic);
      return isSorted ? { ...rest, Ports: unlessEmpty([...ReservedPorts, ...DynamicPorts]) } : sent;
    },
  }),
);
