import { type Cloud, type InputsOf, simulate } from "@keelson/utilities";
import { type Block, blockAt, hostsOf, parseBlock, printAddress, printBlock, sizeOf } from "../addresses";
import { getNetwork } from "../networking/getNetwork";
import { getSubnet } from "../networking/getSubnet";
import { Network } from "../networking/network";
import { QosPolicy } from "../networking/qosPolicy";
import { Subnet } from "../networking/subnet";
import { SubnetPool } from "../networking/subnetPool";

/** The blocks of a subnet pool that are drawn from. */
const MOST_BLOCKS = 65_536n;

function blockOf(subnet: InputsOf<typeof Subnet>, cloud: Cloud): Block {
  if (subnet.cidr) return parseBlock(subnet.cidr) as Block;
  const pool = cloud.find(SubnetPool, subnet.subnetpoolId);
  const prefix = parseBlock(pool?.prefixes[0]);
  if (!pool || !prefix) {
    const any = subnet.ipVersion === 6 ? `2001:db8:${cloud.make("cidr", "<hex:4>")}::/64` : cloud.make("cidr", "cidr");
    const { version, first, prefixLength } = parseBlock(any) as Block;
    return blockAt(version, first, subnet.prefixLength ?? prefixLength);
  }
  const length = subnet.prefixLength ?? pool.defaultPrefixlen;
  const size = sizeOf(prefix.version, length);
  const count = (prefix.last - prefix.first + 1n) / size;
  const place = cloud.claim(`${pool.id}/${length}`, Number(count < MOST_BLOCKS ? count : MOST_BLOCKS) || 1);
  return blockAt(prefix.version, prefix.first + BigInt(place) * size, length);
}

export const networks = [
  simulate(QosPolicy, () => ({ revisionNumber: 0 })),

  simulate(Network, ({ segments }) => ({ segments: segments ?? [{ networkType: "vxlan", physicalNetwork: "" }] })),

  simulate(getNetwork, (found, cloud) => {
    const { id } = found as { id: string };
    const known = cloud.where(Subnet, "networkId", id);
    const subnets = known.length ? known : [cloud.call(getSubnet, { networkId: id, cidr: found.matchingSubnetCidr })];
    return { subnets: subnets.map((subnet) => subnet.id) };
  }),

  // After generate_pools in neutron/ipam/utils.py.
  simulate(Subnet, (subnet, cloud) => {
    const block = blockOf(subnet, cloud);
    const { version } = block;
    const mark = (text: string): string => (subnet.cidr ? text : cloud.guess(text));
    const print = (address: bigint): string => mark(printAddress(version, address));
    const usual = version === 4 ? block.first + 1n : block.first;
    const gateway = subnet.noGateway ? undefined : (parseBlock(subnet.gatewayIp)?.first ?? usual);

    const { first, last } = block.first === block.last ? block : hostsOf(block);
    const splits = gateway !== undefined && first <= gateway && gateway <= last;
    const spans = splits ? [[first, gateway - 1n] as const, [gateway + 1n, last] as const] : [[first, last] as const];
    const pools = spans
      .filter(([from, to]) => from <= to)
      .map(([from, to]) => ({ start: print(from), end: print(to) }));
    return {
      cidr: mark(printBlock(block)),
      gatewayIp: gateway === undefined ? "" : print(gateway),
      allocationPools: subnet.allocationPools?.length ? subnet.allocationPools : pools,
    };
  }),

  simulate(SubnetPool, ({ prefixes, minPrefixlen, maxPrefixlen, defaultPrefixlen }) => {
    const ipVersion = parseBlock(prefixes[0])?.version ?? 4;
    const shortest = minPrefixlen ?? (ipVersion === 4 ? 8 : 64);
    return {
      ipVersion,
      revisionNumber: 0,
      minPrefixlen: shortest,
      maxPrefixlen: maxPrefixlen ?? (ipVersion === 4 ? 32 : 128),
      defaultPrefixlen: defaultPrefixlen ?? shortest,
    };
  }),
];
