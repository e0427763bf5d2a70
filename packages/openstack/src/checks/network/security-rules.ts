import type { NodeOf } from "@keelson/utilities";
import { parseBlock } from "../../addresses";
import { SecGroup } from "../../networking/secGroup";
import { SecGroupRule } from "../../networking/secGroupRule";
import { claim, error, exclusive, on } from "../support/rules";

type RuleNode = NodeOf<typeof SecGroupRule>;

const source = (name: string): string => `neutron, db/securitygroups_db.py, ${name}`;

// prettier-ignore
const numbers = new Map(Object.entries({
  icmp: 1, igmp: 2, ipip: 4, tcp: 6, egp: 8, udp: 17, dccp: 33, "ipv6-encap": 41, "ipv6-route": 43, "ipv6-frag": 44,
  rsvp: 46, gre: 47, esp: 50, ah: 51, "ipv6-icmp": 58, "ipv6-nonxt": 59, "ipv6-opts": 60, ospf: 89, vrrp: 112, pgm: 113,
  sctp: 132, udplite: 136,
}));
const numbersOf = (...names: string[]): Set<number | undefined> => new Set(names.map((name) => numbers.get(name)));
const withPorts = numbersOf("tcp", "udp", "sctp", "dccp", "udplite");
const withTypes = numbersOf("icmp", "ipv6-icmp");
const onlyIpv6 = numbersOf(...[...numbers.keys()].filter((name) => name.startsWith("ipv6-")));

function protocolOf({ inputs: { protocol } }: RuleNode): number | undefined {
  return protocol ? (numbers.get(protocol) ?? Number(protocol)) : undefined;
}

const isIcmpOverIpv6 = (rule: RuleNode): boolean =>
  protocolOf(rule) === numbers.get("icmp") && rule.inputs.ethertype === "IPv6";
const isEveryPort = ({ inputs }: RuleNode): boolean => inputs.portRangeMin === 1 && inputs.portRangeMax === 65535;

/** What Neutron compares besides the group, direction and ethertype. It is empty for a rule that lets everything through. */
function trafficOf(rule: RuleNode): string {
  const { portRangeMin, portRangeMax, remoteIpPrefix, remoteGroupId, remoteAddressGroupId } = rule.inputs;
  const protocol = isIcmpOverIpv6(rule) ? numbers.get("ipv6-icmp") : protocolOf(rule);
  // The plugin does not send a 0.
  const ports =
    isEveryPort(rule) || (!portRangeMin && !portRangeMax) ? "" : `${portRangeMin ?? 0}-${portRangeMax ?? 0}`;
  const prefix = parseBlock(remoteIpPrefix);
  const from =
    prefix && (prefix.prefixLength > 0 || prefix.written > 0n) ? `${prefix.written}/${prefix.prefixLength}` : "";
  return `${protocol ?? ""} ${ports} ${from} ${remoteGroupId ?? ""} ${remoteAddressGroupId ?? ""}`.trimEnd();
}

function portFault(rule: RuleNode): string | false {
  const { portRangeMin: min = 0, portRangeMax: max = 0 } = rule.inputs;
  if ((!min && !max) || isEveryPort(rule)) return false;
  const protocol = protocolOf(rule);
  if (withPorts.has(protocol))
    return !min || !max
      ? "A range of ports cannot start or end at 0."
      : min > max && "The range ends before it starts.";
  if (!withTypes.has(protocol))
    return protocol === undefined ? "Ports need a protocol." : "This protocol has no ports.";
  return min > 255 || max > 255
    ? "An ICMP type or code is at most 255."
    : !min && "An ICMP code needs a type other than 0.";
}

export const securityRules = [
  error(
    {
      rule: "openstack/group-named-default",
      summary: 'No security group is created with the name "default", which every project has already.',
      fix: 'Choose another name, or find the project\'s own with getSecGroup({ name: "default" }).',
      source: "neutron, extensions/securitygroup.py, _validate_name_not_default",
    },
    on(
      SecGroup,
      ({ inputs }) => inputs.name?.toLowerCase() === "default" && { path: "name", message: "The name is reserved." },
    ),
  ),
  error(
    {
      rule: "openstack/rule-ethertype",
      summary: "A security rule's prefix and protocol belong to its ethertype.",
      fix: "Write one rule for IPv4 and one for IPv6.",
      source: source("_validate_ip_prefix and _validate_ethertype_and_protocol"),
    },
    on(SecGroupRule, (rule) => {
      const { ethertype } = rule.inputs;
      if (ethertype === "IPv4" && onlyIpv6.has(protocolOf(rule)))
        return { path: "protocol", message: `${rule.show("protocol")} is for IPv6 only.` };
      const version = parseBlock(rule.inputs.remoteIpPrefix)?.version;
      return (
        version &&
        ethertype !== `IPv${version}` && {
          path: "remoteIpPrefix",
          message: `${rule.show("remoteIpPrefix")} is IPv${version}, unlike the rule.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/rule-ports",
      summary: "A security rule's ports suit its protocol: a range from 1 up, an ICMP type and code, or none.",
      fix: "Put the lower port in portRangeMin. To allow every port, leave out both portRangeMin and portRangeMax.",
      source: source("_validate_port_range"),
    },
    on(SecGroupRule, (rule) => {
      const message = portFault(rule);
      return message && { path: "portRangeMin", message };
    }),
  ),
  error(
    {
      rule: "openstack/rule-every-port",
      summary:
        "A security rule for every port has no range. Neutron drops 1 to 65535, and each refresh then replaces the rule.",
      fix: "Leave out portRangeMin and portRangeMax.",
      source: source("_make_canonical_port_range"),
    },
    on(
      SecGroupRule,
      (rule) => isEveryPort(rule) && { path: "portRangeMin", message: "Neutron stores this range as no range." },
    ),
  ),
  error(
    {
      rule: "openstack/rule-icmp-over-ipv6",
      summary:
        'An IPv6 rule names ICMP as "ipv6-icmp". Neutron rewrites "icmp", and each refresh then replaces the rule.',
      fix: 'Set protocol to "ipv6-icmp".',
      source: source("_make_canonical_ipv6_icmp_protocol"),
    },
    on(
      SecGroupRule,
      (rule) => isIcmpOverIpv6(rule) && { path: "protocol", message: "Neutron stores it as ICMP for IPv6." },
    ),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-rule",
      summary: "A security group has each rule once, however it is spelt or described.",
      fix: "Remove one of the two.",
      source: source("_check_for_duplicate_rules"),
      clash: true,
      taken: "allows exactly this traffic in the group",
    },
    on(SecGroupRule, (rule) => [
      claim(
        "securityGroupId",
        rule.inputs.securityGroupId,
        rule.inputs.direction,
        rule.inputs.ethertype,
        trafficOf(rule),
      ),
    ]),
  ),
  error(
    {
      rule: "openstack/default-rule-again",
      summary: "A security rule does not repeat the rules for all outgoing traffic that a new group comes with.",
      fix: "Remove the rule, or set deleteDefaultRules: true on the group.",
      source: source("create_security_group"),
    },
    on(SecGroupRule, (rule, graph) => {
      if (rule.inputs.direction !== "egress" || trafficOf(rule)) return false;
      const group = graph.find(SecGroup, rule.inputs.securityGroupId);
      return group && !group.inputs.deleteDefaultRules && { message: `${group.label} has this rule from the start.` };
    }),
  ),
].flat();
