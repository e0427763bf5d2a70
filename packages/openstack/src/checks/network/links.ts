/** Which subnets the stack attaches to which routers. */
import { append, type Graph, type Node, type NodeOf } from "@keelson/utilities";
import type { Block } from "../../addresses";
import { Router } from "../../networking/router";
import { RouterInterface } from "../../networking/routerInterface";
import { Subnet } from "../../networking/subnet";
import { SpanIndex } from "../support/spans";
import { gatewayOf, layoutOf, rangeOf, type SubnetNode } from "./layout";
import { addressesOfPort } from "./requests";

/** One of a router's addresses. What the stack does not decide is undefined. */
export interface Link {
  /** The interface, or the router itself for its gateway. */
  readonly node: Node<unknown>;
  readonly routerId: string | undefined;
  readonly subnet: SubnetNode | undefined;
  readonly address?: Block | undefined;
}

export function linksOf(node: NodeOf<typeof RouterInterface>, graph: Graph): Link[] {
  const { routerId, subnetId, portId } = node.inputs;
  const subnet = graph.find(Subnet, subnetId);
  if (subnetId) return [{ node, routerId, subnet, address: graph.known(() => subnet && gatewayOf(subnet)) }];
  const addresses = addressesOfPort(graph, portId);
  // A port that names no subnet may get addresses on several.
  const isOpen = addresses?.some(
    ({ mayGoWithout, networkId }) => mayGoWithout && layoutOf(graph, networkId)?.subnets.length !== 1,
  );
  if (!addresses || isOpen) return [{ node, routerId, subnet: undefined }];
  return addresses.map(({ subnet, address }) => ({ node, routerId, subnet, address }));
}

export const interfaceLinks = (graph: Graph): Link[] =>
  graph
    .all(RouterInterface)
    .flatMap((node) => graph.known(() => linksOf(node, graph)) ?? { node, routerId: undefined, subnet: undefined });

/** A router's gateway reaches every subnet of the external network. */
function gatewayLinks(node: NodeOf<typeof Router>, graph: Graph): Link[] {
  if (!node.has("externalNetworkId")) return [];
  const layout = graph.known(() => layoutOf(graph, node.inputs.externalNetworkId));
  const subnets = layout?.isWhole && layout.subnets.length <= mostExternalSubnets ? layout.subnets : [undefined];
  return subnets.map((subnet) => ({ node, routerId: node.id, subnet }));
}

/** Many routers on a network of many subnets would make the links quadratic. */
const mostExternalSubnets = 16;

export interface Routing {
  /** The ranges that the router is on, each with the resource that puts it there. */
  readonly ranges: SpanIndex<Node<unknown>>;
  readonly ownAddresses: SpanIndex<Node<unknown>>;
  /** The stack makes the router, and `ranges` has those of all its interfaces. */
  readonly hasEveryInterface: boolean;
  /** It also has those behind the gateway, if there is one. */
  readonly hasEveryRange: boolean;
}

function routings(graph: Graph): Map<string | undefined, Routing> {
  const byRouter = new Map<string | undefined, Link[]>(
    graph.all(Router).map((router) => [router.id, gatewayLinks(router, graph)]),
  );
  for (const link of graph.once(interfaceLinks)) append(byRouter, link.routerId, link);
  // A lookup may find one of the stack's own routers under another id.
  const areAllPlaced = [...byRouter.keys()].every((id) => graph.find(Router, id));
  byRouter.delete(undefined);
  return new Map(
    [...byRouter].map(([id, links]) => {
      const ranges = links.map(({ node, subnet }) => ({
        owner: node,
        span: graph.known(() => subnet && rangeOf(subnet)),
      }));
      const unknown = ranges.filter(({ span }) => !span);
      const routing = {
        ranges: new SpanIndex(ranges.flatMap(({ owner, span }) => (span ? { owner, span } : []))),
        ownAddresses: new SpanIndex(
          links.flatMap(({ node, address }) => (address ? { owner: node, span: address } : [])),
        ),
        hasEveryInterface: areAllPlaced && unknown.every(({ owner }) => owner.id === id),
        hasEveryRange: areAllPlaced && unknown.length === 0,
      };
      return [id, routing];
    }),
  );
}

export const routingOf = (graph: Graph, routerId: string | undefined): Routing | undefined =>
  graph.once(routings).get(routerId);
