/** What the stack says about each network's subnets. */
import { append, type Graph, type NodeOf } from "@keelson/utilities";
import {
  type Block,
  blockAt,
  hostsOf,
  type IpVersion,
  parseAddress,
  parseBlock,
  parseSpan,
  type Span,
} from "../../addresses";
import { Network } from "../../networking/network";
import { Subnet } from "../../networking/subnet";
import { SpanIndex } from "../support/spans";

export type SubnetNode = NodeOf<typeof Subnet>;

export const versionOf = (subnet: SubnetNode): IpVersion => (subnet.inputs.ipVersion === 6 ? 6 : 4);

/** Undefined when a subnet pool chooses it. */
export const rangeOf = (subnet: SubnetNode): Block | undefined => parseBlock(subnet.inputs.cidr);

/** Undefined when there is none, or when a subnet pool chooses it. */
export function gatewayOf(subnet: SubnetNode): Block | undefined {
  if (subnet.inputs.noGateway) return undefined;
  if (subnet.inputs.gatewayIp) return parseAddress(subnet.inputs.gatewayIp);
  const range = rangeOf(subnet);
  return range && (range.version === 4 ? blockAt(4, range.first + 1n, 32) : blockAt(6, range.first, 128));
}

/** What pools and ports may use. The two smallest IPv4 sizes have no network or broadcast address. */
export const usableIn = (range: Block): Span =>
  range.version === 4 && range.prefixLength > 30 ? range : hostsOf(range);

/** A pool that is not a range is undefined. */
export const poolsOf = (subnet: SubnetNode): (Span | undefined)[] =>
  subnet.inputs.allocationPools?.map(({ start, end }) => parseSpan(start, end)) ?? [];

/** Whether its hosts derive their addresses from their MAC addresses. */
export const isSelfAddressed = ({ inputs }: SubnetNode): boolean =>
  [inputs.ipv6AddressMode, inputs.ipv6RaMode].some((mode) => mode === "slaac" || mode === "dhcpv6-stateless");

export interface Layout {
  readonly subnets: readonly SubnetNode[];
  /** Those that are not known to be IPv6. */
  readonly ipv4: readonly SubnetNode[];
  readonly ranges: SpanIndex<SubnetNode>;
  /** The stack makes the network, and so it has no other subnets. */
  readonly isWhole: boolean;
  readonly hasEveryRange: boolean;
}

function layouts(graph: Graph): Map<string | undefined, Layout> {
  const byNetwork = new Map<string | undefined, SubnetNode[]>(graph.all(Network).map(({ id }) => [id, []]));
  for (const subnet of graph.all(Subnet))
    append(
      byNetwork,
      graph.known(() => subnet.inputs.networkId),
      subnet,
    );
  // A lookup may find one of the stack's own networks under another id.
  const areAllPlaced = [...byNetwork.keys()].every((id) => graph.find(Network, id));
  byNetwork.delete(undefined);
  return new Map(
    [...byNetwork].map(([id, subnets]) => {
      const entries = subnets.flatMap((owner) => {
        const span = graph.known(() => rangeOf(owner));
        return span ? [{ owner, span }] : [];
      });
      const ipv4 = subnets.filter((subnet) => graph.known(() => versionOf(subnet)) !== 6);
      const hasEveryRange = entries.length === subnets.length;
      return [id, { subnets, ipv4, ranges: new SpanIndex(entries), isWhole: areAllPlaced, hasEveryRange }];
    }),
  );
}

export const layoutOf = (graph: Graph, networkId: string | undefined): Layout | undefined =>
  graph.once(layouts).get(networkId);

/** Whether two ids are surely those of different networks. */
export const areDifferentNetworks = (graph: Graph, a: string | undefined, b: string | undefined): boolean =>
  a !== b && !!graph.find(Network, a) && !!graph.find(Network, b);
