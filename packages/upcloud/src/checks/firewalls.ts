import {
  check,
  type Check,
  type CheckInfo,
  each,
  type Graph,
  type Node,
  type Problems,
  unique,
} from "@keelson/utilities";
import { parseRange } from "../addresses";
import { FirewallRuleset } from "../firewallRuleset";
import { Server } from "../server";
import { ServerFirewallRules } from "../serverFirewallRules";
import { api, plugin } from "./sources";

const SIDES = ["source", "destination"] as const;

type Side = (typeof SIDES)[number];
type Rule = { family?: string } & Partial<Record<`${Side}Address${"Start" | "End" | "Cidr"}`, string>> &
  Partial<Record<`${Side}Port${"Start" | "End"}`, string | number>>;

/** Checks the rules of both kinds of firewall. `judge` gives a key of the rule, and what is wrong with its value. */
function ofEachSide(
  info: CheckInfo,
  judge: (rule: Rule, side: Side) => [key: string, fault: string] | undefined,
): Check[] {
  const find = (node: Node<unknown>, list: string, rules: Rule[] | undefined, graph: Graph): Problems =>
    each(graph, rules, (rule, at) =>
      each(graph, SIDES, (side) => {
        const [key, fault] = judge(rule, side) ?? [];
        const path = `${list}[${at}].${key}`;
        return fault && { path, message: `${node.show(path)} ${fault}.` };
      }),
    );
  return [
    check({
      ...info,
      of: ServerFirewallRules,
      find: (node, graph) => find(node, "firewallRules", node.inputs.firewallRules, graph),
    }),
    check({ ...info, of: FirewallRuleset, find: (node, graph) => find(node, "rules", node.inputs.rules, graph) }),
  ];
}

export const firewalls: readonly Check[] = [
  ...ofEachSide(
    {
      rule: "upcloud/firewall-range-order",
      severity: "error",
      summary: "A firewall rule's ranges start no higher than they end.",
      fix: "Swap the start and the end.",
      source: api("DESTINATION_PORT_ORDER_ILLEGAL, DESTINATION_ADDRESS_ORDER_ILLEGAL"),
    },
    (rule, side) => {
      if (Number(rule[`${side}PortStart`]) > Number(rule[`${side}PortEnd`]))
        return [`${side}PortStart`, "is above the last port"];
      const [start, end] = [parseRange(rule[`${side}AddressStart`]), parseRange(rule[`${side}AddressEnd`])];
      const isReversed = start && start.family === end?.family && start.first > end.first;
      return isReversed ? [`${side}AddressStart`, "is above the last address"] : undefined;
    },
  ),
  ...ofEachSide(
    {
      rule: "upcloud/firewall-family",
      severity: "error",
      summary: "A firewall rule's addresses are of its family.",
      fix: "Write one rule for each family.",
      source: api("SOURCE_ADDRESS_START_INVALID, DESTINATION_ADDRESS_START_INVALID"),
    },
    (rule, side) => {
      const keys = [`${side}AddressStart`, `${side}AddressEnd`, `${side}AddressCidr`] as const;
      const key = rule.family && keys.find((key) => (parseRange(rule[key])?.family ?? rule.family) !== rule.family);
      return key ? [key, "is not of the rule's family"] : undefined;
    },
  ),
  check({
    rule: "upcloud/firewall-protocol",
    severity: "error",
    summary: "Only a TCP or UDP rule has ports, and only an ICMP rule has an ICMP type.",
    fix: "Set the protocol that is meant. For both TCP and UDP, write two rules.",
    source: api("PORT_PROTOCOL_MISMATCH, ICMP_TYPE_PROTOCOL_MISMATCH"),
    of: ServerFirewallRules,
    find: ({ inputs }, graph) =>
      each(graph, inputs.firewallRules, (rule, at) => {
        const path = `firewallRules[${at}].protocol`;
        const hasPorts = "sourcePortStart" in rule || "destinationPortStart" in rule;
        if (hasPorts && rule.protocol !== "tcp" && rule.protocol !== "udp")
          return { path, message: 'Ports need "tcp" or "udp".' };
        return "icmpType" in rule && rule.protocol !== "icmp" && { path, message: 'An icmpType needs "icmp".' };
      }),
  }),
  check({
    rule: "upcloud/unreachable-firewall-rule",
    severity: "warning",
    summary: "A rule that matches everything is the last of its direction.",
    fix: "Move it to the end.",
    source: plugin("firewall/firewall.go: ruleDescription"),
    of: ServerFirewallRules,
    find({ inputs: { firewallRules = [] } }) {
      const lastOf = new Map(firewallRules.map(({ direction }, at) => [direction, at]));
      return firewallRules.map(
        (rule, at) =>
          Object.keys(rule).every((key) => ["action", "direction", "comment"].includes(key)) &&
          lastOf.get(rule.direction) !== at && {
            path: `firewallRules[${at}]`,
            message: "It matches all traffic in its direction, so the rules after it never apply.",
          },
      );
    },
  }),
  check({
    rule: "upcloud/firewall-off",
    severity: "warning",
    summary: "A server with firewall rules has its firewall on.",
    fix: "Set firewall to true on the server.",
    source: plugin("server/server.go: Create"),
    of: ServerFirewallRules,
    find({ inputs }, graph) {
      const server = graph.find(Server, inputs.serverId);
      return (
        server &&
        !server.inputs.firewall && {
          path: "serverId",
          message: `${server.label} has its firewall off, so the rules filter nothing.`,
        }
      );
    },
  }),
  unique(
    {
      rule: "upcloud/firewall-rules-twice",
      severity: "error",
      summary: "A server has one ServerFirewallRules, since each overwrites or clears all of its rules.",
      fix: "Put all of the server's rules in one resource.",
      source: plugin("firewall/firewall.go: Create, Delete"),
    },
    { of: ServerFirewallRules, path: "serverId", where: "as its server", identity: ({ inputs }) => [inputs.serverId] },
  ),
];
