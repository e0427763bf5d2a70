/** Turns a peer and its traffic into rules, named by their content. */
import { InputError } from "@keelson/utilities";
import type * as pulumi from "@pulumi/pulumi";
import { parseBlock, printBlock } from "../addresses";
import type { SecGroupRuleArgs } from "../networking/secGroupRule";
import { type Check, input, oneOrMany, plain } from "./arguments";
import { isLater, whenKnown } from "./inputs";
import type { Connectable, Endpoint, Peer } from "./peers";
import { type Flow, parseTraffic, type Traffic, TRAFFIC_FORMS } from "./traffic";

export interface PlannedRule {
  /** Absent where an Output hides the content, and nothing stands in for it. */
  readonly name?: string;
  /** Equal for a rule that is repeated. */
  readonly content: string;
  readonly args: Omit<SecGroupRuleArgs, "securityGroupId" | "direction">;
}

const RANGE_FORMS = "an address, or a range that starts at its first address, such as 192.0.2.0/24";

const isConnectable = (peer: unknown): peer is Connectable =>
  !isLater(peer) && Array.isArray((peer as Connectable | null)?.endpoints);

/** In one spelling, since Neutron takes two spellings for the same rule. */
function canonical(range: unknown): string | undefined {
  const block = parseBlock(range as string);
  return block && block.written === block.first ? printBlock(block) : undefined;
}

export const rangeOrAddress: Check = input(plain(RANGE_FORMS, (range) => canonical(range) !== undefined));

export const peers = oneOrMany(
  input(plain(`a component, a subnet, ${RANGE_FORMS}`, (peer) => isConnectable(peer) || canonical(peer) !== undefined)),
);

export const traffics = oneOrMany(input(plain(TRAFFIC_FORMS, (traffic) => parseTraffic(traffic) !== undefined)));

export function planRules(peer: Peer, traffic: Traffic, standIn: string | undefined): PlannedRule[] {
  const endpoints = flat(peer).flatMap((each) =>
    isConnectable(each) ? each.endpoints : { cidr: each as pulumi.Input<string> },
  );
  return endpoints.flatMap((endpoint) => flat(traffic).map((each) => planRule(endpoint, each, standIn)));
}

function planRule(endpoint: Endpoint, traffic: unknown, standIn: string | undefined): PlannedRule {
  const cidr =
    endpoint.cidr &&
    whenKnown(endpoint.cidr, (text) => canonical(text) ?? refuse(`A rule's peer must be ${RANGE_FORMS}.`));
  const flow = whenKnown(traffic, (each) => parseTraffic(each) ?? refuse(`A rule's traffic must be ${TRAFFIC_FORMS}.`));
  const ethertype = endpoint.ethertype ?? whenKnown(cidr ?? "", (text) => (text.includes(":") ? "IPv6" : "IPv4"));
  const part = <T>(pick: (flow: Flow) => T): pulumi.Input<T> => whenKnown(flow, pick);
  const inIpv6 = (protocol?: string): pulumi.Input<string> | undefined =>
    protocol === "icmp" ? whenKnown(ethertype, (type) => (type === "IPv6" ? "ipv6-icmp" : protocol)) : protocol;

  // A double colon separates the parts of a URN.
  const where = typeof cidr === "string" ? cidr.replaceAll(":", "_") : (endpoint.name ?? standIn);
  const what = isLater(flow) ? standIn : flow.name;
  return {
    name: where && what && `${where}-${what}`,
    content: `${identify(isLater(cidr) ? endpoint.cidr : (cidr ?? endpoint.groupId))} ${endpoint.ethertype} ${identify(isLater(flow) ? traffic : flow.name)}`,
    args: {
      ethertype,
      remoteIpPrefix: cidr,
      remoteGroupId: endpoint.groupId,
      protocol: part(({ protocol }) => inIpv6(protocol)) as pulumi.Input<string | undefined>,
      portRangeMin: part(({ first }) => first),
      portRangeMax: part(({ last }) => last),
    },
  };
}

const identities = new WeakMap<object, string>();
let identified = 0;

/** Two Outputs are known to be equal only if they are the same one. */
function identify(value: unknown): string {
  if (!isLater(value)) return String(value);
  const identity = identities.get(value) ?? `output ${identified++}`;
  identities.set(value, identity);
  return identity;
}

function flat(value: unknown): unknown[] {
  return Array.isArray(value) ? value.flatMap(flat) : [value];
}

function refuse(message: string): never {
  throw new InputError(message);
}
