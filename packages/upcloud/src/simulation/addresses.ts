/** Addresses that UpCloud hands out. */
import type { Cloud } from "@keelson/utilities";
import { Network } from "../network";

/** Ranges that are set aside for documentation and benchmarks, so that a made-up address leads nowhere. */
const PUBLIC_RANGES = { IPv4: "198.18.0.0/15", IPv6: "2001:db8::/64" };
const UTILITY_RANGE = "10.3.0.0/16";
/** For a network that the stack knows nothing of. */
const PRIVATE_RANGE = "172.24.0.0/16";

export function publicAddress(cloud: Cloud, family?: string): string {
  return cloud.address("upcloud public", PUBLIC_RANGES[family === "IPv6" ? family : "IPv4"]);
}

export function utilityAddress(cloud: Cloud): string {
  return cloud.address("upcloud utility", UTILITY_RANGE);
}

export function privateRange(cloud: Cloud, network: string | undefined): string {
  return cloud.find(Network, network)?.ipNetwork.address ?? cloud.guess(PRIVATE_RANGE);
}

export function privateAddress(cloud: Cloud, network: string | undefined): string {
  return cloud.address(`upcloud ${network}`, privateRange(cloud, network));
}
