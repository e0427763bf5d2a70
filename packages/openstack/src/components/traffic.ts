import type * as pulumi from "@pulumi/pulumi";

/**
 * What a rule lets through, or a list of those:
 * - TCP ports: `443`, `"8000-8100"`
 * - another protocol's ports: `"udp/53"`, `"udp/60000-61000"`, `"sctp/2905"`
 * - a whole protocol: `"tcp"`, `"udp"`, `"sctp"`, `"icmp"`, `"igmp"`, `"gre"`, `"esp"`, `"ah"`, `"ospf"`, `"vrrp"`
 * - everything: `"all"`
 */
export type Traffic = pulumi.Input<number | string> | readonly Traffic[];

/** @internal */
export interface Flow {
  /** One spelling for all that mean the same. */
  readonly name: string;
  readonly protocol?: string;
  readonly first?: number;
  readonly last?: number;
}

const PROTOCOLS = ["tcp", "udp", "sctp", "icmp", "igmp", "gre", "esp", "ah", "ospf", "vrrp"];

/** @internal */
export const TRAFFIC_FORMS = `a port from 1 to 65535, or text such as "8000-8100", "udp/53", "icmp" or "all"`;

/** @internal */
export function parseTraffic(traffic: unknown): Flow | undefined {
  if (typeof traffic !== "string" && typeof traffic !== "number") return undefined;
  const text = String(traffic).toLowerCase();
  if (text === "all") return { name: text };
  if (PROTOCOLS.includes(text)) return { name: text, protocol: text };
  const [, protocol = "tcp", from, to = from] = /^(?:(tcp|udp|sctp)\/)?(\d{1,5})(?:-(\d{1,5}))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && first <= last && last <= 65_535)) return undefined;
  // Neutron stores the whole range as no range, which the plugin would show as a change for ever.
  if (first === 1 && last === 65_535) return { name: protocol, protocol };
  return { name: `${protocol}-${first === last ? first : `${first}-${last}`}`, protocol, first, last };
}
