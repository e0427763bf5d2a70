/** What is attached lies in the zone of what it is attached to. */
import { check, type Check, each, type Graph, type Node, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { FileStorage } from "../fileStorage";
import { FloatingIpAddress } from "../floatingIpAddress";
import { Gateway } from "../gateway";
import { KubernetesCluster } from "../kubernetesCluster";
import { Loadbalancer } from "../loadbalancer";
import { Network } from "../network";
import { Server } from "../server";
import { Storage } from "../storage";
import { ENGINES } from "./engines";
import { routerOf } from "./networks";
import { api } from "./sources";

type Zoned = Node<{ zone?: string }>;
type Attachment = readonly [path: string, other: Zoned | undefined];

/** A private cloud can reach into its parent zone, which a program does not say. */
const isPublic = (zone = ""): boolean => /^[a-z]{2}-[a-z]{3}\d$/.test(zone);

function sameZone<Class extends ResourceClass>(
  of: Class,
  attachments: (node: NodeOf<Class>, graph: Graph) => Attachment[],
): Check {
  return check({
    rule: "upcloud/zone-mismatch",
    severity: "error",
    summary: "A resource is in the same zone as the networks, disks and addresses that it uses.",
    fix: "Put both in one zone.",
    source: api("ZONE_MISMATCH"),
    of,
    find(node, graph) {
      const { zone } = (node as Zoned).inputs;
      return each(graph, isPublic(zone) ? attachments(node, graph) : [], ([path, other]) => {
        if (!other || other.inputs.zone === zone || !isPublic(other.inputs.zone)) return undefined;
        return { path, message: `${other.label} is in ${other.show("zone")}, and this is in ${node.show("zone")}.` };
      });
    },
  });
}

/** The resources that one key of each element of a list refers to. */
function listed<Key extends string>(
  graph: Graph,
  Class: typeof Network | typeof Storage | typeof FloatingIpAddress,
  [list, key]: readonly [string, Key],
  items: readonly Partial<Record<Key, string>>[] = [],
): Attachment[] {
  return items.map((item, at) => [`${list}[${at}].${key}`, graph.known(() => graph.find(Class, item[key]))]);
}

export const zones: readonly Check[] = [
  sameZone(Server, ({ inputs }, graph) => [
    ...listed(graph, Network, ["networkInterfaces", "network"], inputs.networkInterfaces),
    ...listed(graph, Storage, ["storageDevices", "storage"], inputs.storageDevices),
  ]),
  sameZone(Loadbalancer, ({ inputs }, graph) => [
    ["network", graph.find(Network, inputs.network)],
    ...listed(graph, Network, ["networks", "network"], inputs.networks),
    ...listed(graph, FloatingIpAddress, ["ipAddresses", "address"], inputs.ipAddresses),
  ]),
  sameZone(KubernetesCluster, ({ inputs }, graph) => [["network", graph.find(Network, inputs.network)]]),
  ...[FileStorage, ...ENGINES].map((of) =>
    sameZone(of, ({ inputs }, graph) => listed(graph, Network, ["networks", "uuid"], inputs.networks)),
  ),
  sameZone(Gateway, ({ inputs }, graph) =>
    graph.having(Network, routerOf, inputs.router?.id).map((network) => ["router.id", network]),
  ),
  sameZone(FloatingIpAddress, (address, graph) => {
    const servers = address.sources("macAddress").flatMap(({ id }) => graph.find(Server, id) ?? []);
    return servers.length === 1 ? [["macAddress", servers[0]]] : [];
  }),
];
