/** How Neutron gives a port its addresses, after neutron/db/ipam_pluggable_backend.py. */
import type { Cloud, StateOf } from "@keelson/utilities";
import { contains, parseBlock, printAddress } from "../addresses";
import { getNetwork } from "../networking/getNetwork";
import { getSubnet } from "../networking/getSubnet";
import { Network } from "../networking/network";
import { Subnet } from "../networking/subnet";

type SubnetState = StateOf<typeof Subnet>;

export interface FixedIp {
  subnetId?: string;
  ipAddress?: string;
}

/** Reserved for benchmarks: not a private range, nobody's on the internet, and large enough for any stack. */
const PUBLIC_RANGE = "198.18.0.0/15";

export const publicAddress = (cloud: Cloud): string => cloud.address("public", PUBLIC_RANGE);

export const isIpv6 = (address: string): boolean => address.includes(":");

export const macAddress = (cloud: Cloud, key = "mac"): string =>
  cloud.guess(`fa:16:3e:${cloud.make(key, "<hex:2>:<hex:2>:<hex:2>")}`);

/** The stack's own, or else the one that a lookup would find. */
export function networkWithId(cloud: Cloud, networkId: string): StateOf<typeof Network> | undefined {
  return cloud.find(Network, networkId) ?? cloud.find(Network, cloud.call(getNetwork, { networkId }).id);
}

export function subnetWithId(cloud: Cloud, subnetId: string): SubnetState | undefined {
  return cloud.find(Subnet, subnetId) ?? cloud.find(Subnet, cloud.call(getSubnet, { subnetId }).id);
}

export function subnetsOf(cloud: Cloud, networkId: string): SubnetState[] {
  networkWithId(cloud, networkId);
  return cloud.where(Subnet, "networkId", networkId);
}

/** What a port that asks for `wanted` gets. Asking for nothing gets an address of each version that the network has. */
export function allocate(cloud: Cloud, networkId: string, mac: string, wanted: FixedIp[] = []): Required<FixedIp>[] {
  const subnets = subnetsOf(cloud, networkId);
  const own = subnets.filter((subnet) => !isSelfAssigned(subnet));
  const firstOfEach = [false, true].flatMap((six) => own.find(({ cidr }) => isIpv6(cidr) === six) ?? []);
  const asked = wanted.length ? wanted : firstOfEach.map(({ id }): FixedIp => ({ subnetId: id }));
  const automatic = subnets.filter(
    (subnet) => isSelfAssigned(subnet) && !asked.some(({ subnetId }) => subnetId === subnet.id),
  );

  const fixedIps = [...asked, ...automatic.map(({ id }): FixedIp => ({ subnetId: id }))].map(
    ({ subnetId, ipAddress }) => {
      const subnet = subnetId ? subnetWithId(cloud, subnetId) : subnets.find(({ cidr }) => holds(cidr, ipAddress));
      return {
        subnetId: subnetId || subnet?.id || cloud.shared(`subnet of ${networkId}`, "uuid"),
        ipAddress: ipAddress || addressIn(cloud, subnet, mac),
      };
    },
  );
  // The program may declare a subnet that the port does not wait for, and that is not there yet.
  return fixedIps.length ? fixedIps : allocate(cloud, networkId, mac, [{}]);
}

function addressIn(cloud: Cloud, subnet: SubnetState | undefined, mac: string): string {
  const [block, pool] = [parseBlock(subnet?.cidr), subnet?.allocationPools[0]];
  if (!subnet || !block || !pool) return cloud.make(`address ${mac}`, "ipv4");
  if (!isSelfAssigned(subnet)) return cloud.address(subnet.id, pool);
  const digits = mac.replace(/[:-]/g, "");
  const eui64 = BigInt(`0x${digits.slice(0, 6)}fffe${digits.slice(6)}`) ^ (2n << 56n);
  return cloud.guess(printAddress(6, block.first + eui64));
}

function isSelfAssigned({ cidr, ipv6AddressMode, ipv6RaMode }: SubnetState): boolean {
  return isIpv6(cidr) && [ipv6AddressMode, ipv6RaMode].some((mode) => mode === "slaac" || mode === "dhcpv6-stateless");
}

function holds(cidr: string, address: string | undefined): boolean {
  const [outer, inner] = [parseBlock(cidr), parseBlock(address)];
  return Boolean(outer && inner && contains(outer, inner));
}
