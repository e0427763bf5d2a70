/** Every address that the stack asks Neutron for, whichever kind of resource asks. */
import type { Graph, Node, NodeOf } from "@keelson/utilities";
import { type Block, contains, type IpVersion, parseAddress } from "../../addresses";
import { Instance } from "../../compute/instance";
import { InterfaceAttach } from "../../compute/interfaceAttach";
import { LoadBalancer } from "../../loadbalancer/loadBalancer";
import { FloatingIp } from "../../networking/floatingIp";
import { Network } from "../../networking/network";
import { Port } from "../../networking/port";
import { Router } from "../../networking/router";
import { Subnet } from "../../networking/subnet";
import { named } from "../support/names";
import { on, type Reader, readAll } from "../support/rules";
import { layoutOf, poolsOf, rangeOf, type SubnetNode, versionOf } from "./layout";

/** As the program puts it. The paths are those of the inputs that name the network, the subnet and the address. */
interface Wish {
  readonly networkPath: string;
  readonly networkId: string | undefined;
  readonly networkName?: string | undefined;
  readonly subnetPath?: string;
  readonly subnetId?: string | undefined;
  readonly addressPath: string;
  readonly readAddress?: () => string | undefined;
  /** It is created all the same if the network has no subnet. */
  readonly mayGoWithout?: boolean;
}

export interface Request extends Wish {
  /** Whether the program chooses the address. That may be so and `address` not be known. */
  readonly isFixed: boolean;
  readonly address: Block | undefined;
  /** The stack's subnet that the address comes from, if only one can be meant. */
  readonly subnet: SubnetNode | undefined;
  readonly version: IpVersion | undefined;
}

export type Interface = NonNullable<NodeOf<typeof Instance>["inputs"]["networks"]>[number];

/** The network of one of a server's interfaces, unless the interface is a port. */
export const networkIdOf = (graph: Graph, server: Node<unknown>, nic: Interface): string | undefined =>
  nic.port ? undefined : (nic.uuid ?? named(graph, Network, server, nic.name)?.id);

function listed(
  list: string,
  items: readonly { subnetId?: string; ipAddress?: string }[] | undefined,
  network: Pick<Wish, "networkPath" | "networkId" | "mayGoWithout">,
): Wish[] {
  if (!items?.length) return [{ ...network, addressPath: list }];
  return items.map((item, index) => ({
    ...network,
    mayGoWithout: false,
    subnetPath: `${list}[${index}].subnetId`,
    subnetId: item.subnetId,
    addressPath: `${list}[${index}].ipAddress`,
    readAddress: () => item.ipAddress,
  }));
}

export const requesters: Reader<Wish[] | undefined>[] = [
  on(Port, ({ inputs }) =>
    inputs.noFixedIp
      ? []
      : listed("fixedIps", inputs.fixedIps, {
          networkPath: "networkId",
          networkId: inputs.networkId,
          mayGoWithout: true,
        }),
  ),
  on(Router, ({ inputs }) =>
    inputs.externalNetworkId && !inputs.externalSubnetIds?.length
      ? listed("externalFixedIps", inputs.externalFixedIps, {
          networkPath: "externalNetworkId",
          networkId: inputs.externalNetworkId,
          mayGoWithout: true,
        })
      : [],
  ),
  on(Instance, (server, graph) =>
    server.inputs.networks?.flatMap((nic, index) =>
      server.has(`networks[${index}].port`)
        ? []
        : {
            networkPath: `networks[${index}]`,
            networkId: networkIdOf(graph, server, nic),
            networkName: nic.name,
            addressPath: `networks[${index}].fixedIpV4`,
            readAddress: () => nic.fixedIpV4,
          },
    ),
  ),
  on(InterfaceAttach, ({ inputs }) =>
    inputs.networkId
      ? [
          {
            networkPath: "networkId",
            networkId: inputs.networkId,
            addressPath: "fixedIp",
            readAddress: () => inputs.fixedIp,
          },
        ]
      : [],
  ),
  on(LoadBalancer, ({ inputs }) =>
    inputs.vipPortId
      ? []
      : [
          {
            networkPath: "vipNetworkId",
            networkId: inputs.vipNetworkId,
            subnetPath: "vipSubnetId",
            subnetId: inputs.vipSubnetId,
            addressPath: "vipAddress",
            readAddress: () => inputs.vipAddress,
          },
        ],
  ),
  on(FloatingIp, (ip, graph) => [
    {
      networkPath: "pool",
      networkId: named(graph, Network, ip, ip.assumed.pool)?.id,
      networkName: ip.assumed.pool,
      subnetPath: "subnetId",
      subnetId: ip.inputs.subnetId,
      addressPath: "address",
      readAddress: () => ip.inputs.address,
    },
  ]),
];

function resolve(wish: Wish, node: Node<unknown>, graph: Graph): Request {
  const isFixed = !!wish.readAddress && node.has(wish.addressPath);
  const address = isFixed ? graph.known(() => parseAddress(wish.readAddress?.())) : undefined;
  const chosen = graph.find(Subnet, wish.subnetId);
  const networkId = wish.networkId ?? graph.known(() => chosen?.inputs.networkId);
  const layout = layoutOf(graph, networkId);
  // Given only a network, Neutron takes an address from one of its IPv4 subnets, if it has any.
  const candidates = !wish.subnetId && !isFixed && layout?.isWhole ? layout.ipv4 : undefined;
  const implied = address ? layout?.ranges.holding(address) : candidates?.length === 1 ? candidates[0] : undefined;
  const subnet = wish.subnetId ? chosen : implied;
  const version =
    address?.version ?? (subnet ? graph.known(() => versionOf(subnet)) : candidates && (candidates.length ? 4 : 6));
  return { ...wish, networkId, isFixed, address, subnet, version };
}

export const allRequests = (graph: Graph): Map<Node<unknown>, Request[]> =>
  new Map(readAll(graph, requesters).map(([node, wishes]) => [node, wishes.map((wish) => resolve(wish, node, graph))]));

export const requestsOf = (node: Node<unknown>, graph: Graph): Request[] => graph.once(allRequests).get(node) ?? [];

/** The addresses of a port of the stack, or of the port that Octavia makes for a load balancer. */
export function addressesOfPort(graph: Graph, portId: string | undefined): Request[] | undefined {
  const port = graph.find(Port, portId);
  if (port?.inputs.noFixedIp) return [];
  const owner = port ?? graph.having(LoadBalancer, vipPortOf, portId)[0];
  const requests = owner && requestsOf(owner, graph);
  return requests?.length ? requests : undefined;
}

const vipPortOf = ({ outputs }: Node<unknown>): string | undefined => outputs.vipPortId;

/** Whether none of a port's addresses can be this one. One that Neutron chooses may be any in its subnet's pools. */
export function lacks(addresses: readonly Request[], wanted: Block): boolean {
  return addresses.every(({ address, subnet, isFixed }) => {
    if (isFixed) return address && (address.version !== wanted.version || address.first !== wanted.first);
    const range = subnet && rangeOf(subnet);
    if (!subnet || range?.version !== wanted.version) return false;
    const pools = poolsOf(subnet);
    return !(pools.length > 0 ? pools : [range]).some((pool) => !pool || contains(pool, wanted));
  });
}
