import { check, type Check, each, type NodeOf } from "@keelson/utilities";
import { Loadbalancer } from "../loadbalancer";
import { LoadbalancerFrontend } from "../loadbalancerFrontend";
import { LoadbalancerFrontendRule } from "../loadbalancerFrontendRule";
import { plugin } from "./sources";

const TEXT_MATCHERS = [
  "paths",
  "urls",
  "urlQueries",
  "urlParams",
  "cookies",
  "headers",
  "requestHeaders",
  "responseHeaders",
] as const;
const RANGE_MATCHERS = ["bodySizeRanges", "httpStatusRanges", "srcPortRanges"] as const;
/** What can be told and done without reading a request. */
const OF_CONNECTIONS = ["srcIps", "srcPorts", "srcPortRanges", "numMembersUps", "tcpRejects", "useBackends"];

const listensAt = ({ inputs: { loadbalancer, port, networks } }: NodeOf<typeof LoadbalancerFrontend>): string[] =>
  (networks ?? [{ name: "" }]).map(({ name }) => `${loadbalancer} ${name} ${port}`);

export const frontends: readonly Check[] = [
  check({
    rule: "upcloud/frontend-networks",
    severity: "error",
    summary: "A frontend listens on networks of its load balancer.",
    fix: "List in networks the names of the load balancer's networks to listen on.",
    source: plugin("loadbalancer/frontend.go: networks"),
    of: LoadbalancerFrontend,
    find(frontend, graph) {
      const balancer = graph.find(Loadbalancer, frontend.inputs.loadbalancer);
      const names = balancer?.inputs.networks?.map(({ name }) => name);
      if (!balancer || !names) return undefined;
      if (!frontend.inputs.networks?.length)
        return { path: "networks", message: `It is needed, since ${balancer.label} uses networks.` };
      return each(graph, frontend.inputs.networks, ({ name }, at) => {
        const path = `networks[${at}].name`;
        return (
          !names.includes(name) &&
          !frontend.isGuess(name) && { path, message: `${balancer.label} has no network named ${frontend.show(path)}.` }
        );
      });
    },
  }),
  check({
    rule: "upcloud/frontend-port",
    severity: "warning",
    summary: "One frontend listens on each port of a load balancer's network.",
    fix: "Use another port, or one frontend with rules.",
    source: plugin("loadbalancer/frontend.go: port"),
    of: LoadbalancerFrontend,
    clash: true,
    find(frontend, graph) {
      const other = graph.earlier(frontend, listensAt);
      return (
        other && {
          path: "port",
          message: `${other.label} already listens on port ${frontend.show("port")} of the same network.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/matcher-value",
    severity: "warning",
    summary: "A matcher with the exists or ip method has no value and does not ignore case.",
    fix: "Remove value and ignoreCase, or choose another method.",
    source: plugin("loadbalancer/frontend_rule_matcher.go: frontendRuleMatcherStringSchema"),
    of: LoadbalancerFrontendRule,
    find: ({ inputs: { matchers = {} } }, graph) =>
      each(graph, TEXT_MATCHERS, (list) =>
        each<{ method: string; ignoreCase?: boolean }>(graph, matchers[list], (matcher, at) => {
          const key =
            ["exists", "ip"].includes(matcher.method) &&
            ("value" in matcher ? "value" : matcher.ignoreCase && "ignoreCase");
          return key && { path: `matchers.${list}[${at}].${key}`, message: "The matcher's method compares no text." };
        }),
      ),
  }),
  check({
    rule: "upcloud/rule-cannot-apply",
    severity: "warning",
    summary: "A rule has an action, conditions that can hold, and a frontend that reads what it matches on.",
    fix: "Correct the rule, or the frontend's mode.",
    source: plugin("loadbalancer/frontend_rule.go: Schema"),
    of: LoadbalancerFrontendRule,
    find(rule, graph) {
      const { matchers = {}, actions = {}, frontend: id } = rule.inputs;
      const frontend = graph.find(LoadbalancerFrontend, id);
      const ofRequests = Object.entries({ matchers, actions }).flatMap(([part, lists]) =>
        Object.entries<unknown[]>(lists).flatMap(([list, { length }]) =>
          length && !OF_CONNECTIONS.includes(list) ? `${part}.${list}` : [],
        ),
      );
      return [
        !rule.has("actions") && { path: "actions", message: "The rule does nothing." },
        frontend?.inputs.mode === "tcp" &&
          ofRequests.map((path) => ({ path, message: `It is for HTTP, and ${frontend.label} only relays TCP.` })),
        each(graph, RANGE_MATCHERS, (list) =>
          matchers[list]?.map(
            ({ rangeStart, rangeEnd }, at) =>
              rangeStart > rangeEnd && { path: `matchers.${list}[${at}]`, message: "The range starts above its end." },
          ),
        ),
        each(graph, TEXT_MATCHERS, (list) =>
          matchers[list]?.map(
            (matcher, at) =>
              !["exists", "ip"].includes(matcher.method) &&
              !("value" in matcher) && {
                path: `matchers.${list}[${at}].value`,
                message: "The matcher has nothing to compare with.",
              },
          ),
        ),
      ];
    },
  }),
];
