/** A server's network interfaces, and the addresses that are chosen on a private network. */
import {
  check,
  type Check,
  type CheckInfo,
  each,
  type Graph,
  type Node,
  type NodeOf,
  type Problems,
  repeats,
} from "@keelson/utilities";
import { overlap, parseRange } from "../addresses";
import { FileStorage } from "../fileStorage";
import { Network } from "../network";
import { Server } from "../server";
import { api, plugin } from "./sources";

interface Chosen {
  readonly path: string;
  readonly network: string | undefined;
  readonly address: string;
  readonly family: string | undefined;
}

/** Those that the program spells out. */
function serverAddresses({ inputs }: NodeOf<typeof Server>, graph: Graph): Chosen[] {
  return (inputs.networkInterfaces ?? []).flatMap((card, at) => {
    const extras = graph.known(() => [...(card.additionalIpAddresses ?? [])]) ?? [];
    return [card, ...extras].flatMap((holder, extra) => {
      const path = `networkInterfaces[${at}]${extra ? `.additionalIpAddresses[${extra - 1}]` : ""}.ipAddress`;
      const read = (): Chosen[] =>
        holder.ipAddress
          ? [{ path, network: card.network, address: holder.ipAddress, family: holder.ipAddressFamily }]
          : [];
      return graph.known(read) ?? [];
    });
  });
}

function storageAddresses({ inputs }: NodeOf<typeof FileStorage>): Chosen[] {
  return (inputs.networks ?? []).flatMap(({ uuid, ipAddress, family }, at) =>
    ipAddress ? [{ path: `networks[${at}].ipAddress`, network: uuid, address: ipAddress, family }] : [],
  );
}

const keyOf = ({ network, address }: Chosen): string | undefined =>
  network && `${network} ${parseRange(address)?.first}`;
const serverKeys = (server: NodeOf<typeof Server>, graph: Graph): (string | undefined)[] =>
  serverAddresses(server, graph).map(keyOf);
const storageKeys = (storage: NodeOf<typeof FileStorage>): (string | undefined)[] =>
  storageAddresses(storage).map(keyOf);

function misplaced(node: Node<unknown>, addresses: Chosen[], graph: Graph): Problems {
  return each(graph, addresses, ({ path, network: id, address, family }) => {
    const own = parseRange(address);
    if (own && family && own.family !== family)
      return { path, message: `${node.show(path)} is not an ${family} address.` };
    const network = graph.find(Network, id);
    const range = parseRange(network?.inputs.ipNetwork.address);
    if (!network || !own || !range || overlap(own, range)) return undefined;
    return {
      path,
      message: `${node.show(path)} is outside ${network.show("ipNetwork.address")}, the range of ${network.label}.`,
    };
  });
}

function taken(node: Node<unknown>, addresses: Chosen[], graph: Graph): Problems {
  const repeated = new Set(repeats(graph, addresses, keyOf));
  return addresses.map((chosen, at) => {
    const key = keyOf(chosen);
    const firsts = [graph.having(Server, serverKeys, key)[0], graph.having(FileStorage, storageKeys, key)[0]];
    const holder = firsts.find((first) => first && first.order < node.order)?.label ?? (repeated.has(at) && "It");
    return holder && { path: chosen.path, message: `${holder} already has ${node.show(chosen.path)} on that network.` };
  });
}

const outside: CheckInfo = {
  rule: "upcloud/address-outside-network",
  severity: "error",
  summary: "A chosen address is of the stated family, and lies in its network's range.",
  fix: "Choose an address from the network's range, or leave it to DHCP.",
  source: plugin("server/interfaces.go: resolveInterfaceIPAddress"),
};

const inUse: CheckInfo = {
  rule: "upcloud/address-in-use",
  severity: "error",
  summary: "An address on a private network has one holder.",
  fix: "Choose another address, or leave it to DHCP.",
  source: api("ADDRESS_ATTACHED"),
};

export const interfaces: readonly Check[] = [
  check({
    rule: "upcloud/private-interface-network",
    severity: "error",
    summary: "A private interface names its network.",
    fix: "Set network to the id of a Network.",
    source: plugin("server/server.go: network_interface"),
    of: Server,
    find: (server, graph) =>
      each(graph, server.inputs.networkInterfaces, (card, at) => {
        const path = `networkInterfaces[${at}].network`;
        return (
          card.type === "private" && !server.has(path) && { path, message: "A private interface needs a network." }
        );
      }),
  }),
  check({
    rule: "upcloud/private-only-setting",
    severity: "error",
    summary: "Only a private interface has additional addresses, or joins one of your networks.",
    fix: 'Set its type to "private", or remove the setting.',
    source: plugin("server/create_request.go: buildNetworkOpts"),
    of: Server,
    find: (server, graph) =>
      each(graph, server.inputs.networkInterfaces, (card, at) => {
        if (card.type === "private") return undefined;
        const key = card.additionalIpAddresses?.length
          ? "additionalIpAddresses"
          : graph.find(Network, card.network) && "network";
        const type = server.show(`networkInterfaces[${at}].type`);
        return (
          key && {
            path: `networkInterfaces[${at}].${key}`,
            message: `It is for private interfaces, and this one is ${type}.`,
          }
        );
      }),
  }),
  check({
    rule: "upcloud/interface-index",
    severity: "error",
    summary: "Each interface of a server has an index of its own.",
    fix: "Give it another index.",
    source: api("INTERFACE_EXISTS"),
    of: Server,
    find: (server, graph) =>
      repeats(graph, server.inputs.networkInterfaces, ({ index }) => index).map((at) => ({
        path: `networkInterfaces[${at}].index`,
        message: "An earlier interface has the same index.",
      })),
  }),
  check({ ...outside, of: Server, find: (server, graph) => misplaced(server, serverAddresses(server, graph), graph) }),
  check({
    ...outside,
    of: FileStorage,
    find: (storage, graph) => misplaced(storage, storageAddresses(storage), graph),
  }),
  check({
    ...inUse,
    of: Server,
    clash: true,
    find: (server, graph) => taken(server, serverAddresses(server, graph), graph),
  }),
  check({
    ...inUse,
    of: FileStorage,
    clash: true,
    find: (storage, graph) => taken(storage, storageAddresses(storage), graph),
  }),
];
