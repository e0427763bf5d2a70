import type { Graph, Node, NodeOf, Problems } from "@keelson/utilities";
import { L7PolicyV2 } from "../../loadbalancer/l7policyV2";
import { Listener } from "../../loadbalancer/listener";
import { LoadBalancer } from "../../loadbalancer/loadBalancer";
import { Member } from "../../loadbalancer/member";
import { Members } from "../../loadbalancer/members";
import { Monitor } from "../../loadbalancer/monitor";
import { Pool } from "../../loadbalancer/pool";
import { type Claim, claim, error, exclusive, on, type Reader } from "../support/rules";
import { isDatagram } from "./listeners";

type ListenerNode = NodeOf<typeof Listener>;
type PoolNode = NodeOf<typeof Pool>;

const controller = (file: string, name: string): string => `octavia, api/v2/controllers/${file}.py, ${name}`;

const proxied = ["PROXY", "PROXYV2"];
const poolProtocols: Record<string, string[]> = {
  HTTP: ["HTTP", ...proxied],
  HTTPS: ["HTTPS", "TCP", ...proxied],
  TERMINATED_HTTPS: ["HTTP", ...proxied],
  TCP: ["TCP", "HTTP", "HTTPS", ...proxied],
  UDP: ["UDP"],
  SCTP: ["SCTP"],
  PROMETHEUS: [],
};

/** The three ways in which a listener comes to send traffic to a pool. */
function onPairs(
  find: (listener: ListenerNode, pool: PoolNode, graph: Graph) => string | false | undefined,
): Reader<Problems>[] {
  const judge = (graph: Graph, path: string, listenerId: string | undefined, poolId: string | undefined): Problems => {
    const [listener, pool] = [graph.find(Listener, listenerId), graph.find(Pool, poolId)];
    const message = listener && pool && find(listener, pool, graph);
    return message && { path, message };
  };
  return [
    on(Pool, ({ id, inputs }, graph) => judge(graph, "listenerId", inputs.listenerId, id)),
    on(Listener, ({ id, inputs }, graph) => judge(graph, "defaultPoolId", id, inputs.defaultPoolId)),
    on(L7PolicyV2, ({ inputs }, graph) => judge(graph, "redirectPoolId", inputs.listenerId, inputs.redirectPoolId)),
  ];
}

interface Backend {
  readonly address: string;
  readonly protocolPort: number;
  readonly subnetId?: string;
}

/** A made-up address is the same as another only if it is made up too, and on the same subnet. */
const backendClaim = (
  node: Node<unknown>,
  path: string,
  poolId: string,
  { address, protocolPort, subnetId }: Backend,
): Claim => claim(path, poolId, address, protocolPort, node.isGuess(address) ? (subnetId ?? "made up") : "");

const poolIdOf = ({ inputs }: Node<{ poolId: string }>): string => inputs.poolId;

export const pools = [
  error(
    {
      rule: "openstack/pool-protocol",
      summary: "A pool's protocol is one that its listener can send to.",
      fix: "Use HTTP behind HTTP and TERMINATED_HTTPS, and otherwise the listener's own protocol.",
      source: controller("base", "_validate_protocol"),
    },
    ...onPairs(
      (listener, pool) =>
        poolProtocols[listener.inputs.protocol]?.includes(pool.inputs.protocol) === false &&
        `${listener.label} is ${listener.show("protocol")}, and cannot send to ${pool.label}, which is ${pool.show("protocol")}.`,
    ),
  ),
  error(
    {
      rule: "openstack/pool-of-another-balancer",
      summary: "A listener sends traffic only to pools of its own load balancer.",
      fix: "Make a pool on the listener's load balancer.",
      source: controller("listener", "_validate_pool"),
    },
    ...onPairs((listener, pool, graph) => {
      const owner = pool.inputs.loadbalancerId ?? graph.find(Listener, pool.inputs.listenerId)?.inputs.loadbalancerId;
      const [a, b] = [listener.inputs.loadbalancerId, owner].map((id) => graph.find(LoadBalancer, id));
      return a && b && a !== b && `${listener.label} is on ${a.label}, and ${pool.label} on ${b.label}.`;
    }),
  ),
  exclusive(
    {
      rule: "openstack/second-default-pool",
      summary: "A listener has one default pool. The plugin retries a second for minutes.",
      fix: "Give the pool a loadbalancerId in place of listenerId, and send traffic to it with an L7PolicyV2.",
      source: controller("pool", "post"),
      clash: true,
      taken: "sets the listener's default pool",
    },
    on(Pool, ({ inputs }) => [claim("listenerId", inputs.listenerId)]),
    on(Listener, (listener) => (listener.has("defaultPoolId") ? [claim("defaultPoolId", listener.id)] : [])),
  ),
  error(
    {
      rule: "openstack/pool-persistence",
      summary: "APP_COOKIE persistence has a cookie name, no other type has, and UDP and SCTP pools have no cookies.",
      fix: 'Set cookieName only with the type "APP_COOKIE". For UDP and SCTP, use "SOURCE_IP".',
      source: "octavia, common/validate.py, check_session_persistence",
    },
    on(Pool, ({ inputs: { persistence, protocol } }) => {
      if (!persistence) return false;
      const { type, cookieName } = persistence;
      const message =
        (isDatagram(protocol) && type !== "SOURCE_IP" && "This protocol has no cookies.") ||
        (type === "APP_COOKIE" && !cookieName && "It has no cookieName.") ||
        (type !== "APP_COOKIE" && cookieName && "This type takes no cookieName.") ||
        (/[\s"(),/:-@[-\]{}]/.test(cookieName ?? "") && "The cookie's name has a space or a separator.");
      return message && { path: "persistence", message };
    }),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-member",
      summary: "A pool has one member at each address and port. The plugin retries a second for minutes.",
      fix: "Remove one of the two. To send a member more traffic, raise its weight.",
      source: controller("member", "_validate_create_member"),
      clash: true,
      taken: "has this address and port in the pool",
    },
    on(Member, (node) => [backendClaim(node, "address", node.inputs.poolId, node.assumed)]),
    on(Members, (node) => {
      // The plugin holds them as a set, so an exact repeat is dropped.
      const distinct = new Map(
        node.assumed.members?.map((member, index) => [
          JSON.stringify(member),
          backendClaim(node, `members[${index}]`, node.id + node.urn, member),
        ]),
      );
      return [...distinct.values()];
    }),
  ),
  error(
    {
      rule: "openstack/members-managed-twice",
      summary: "A Members lists all of its pool's members. It removes any others, and every refresh shows a change.",
      fix: "Put all the members in one Members, or make each a Member.",
      source: "terraform-provider-openstack, resource_openstack_lb_members_v2.go, resourceMembersV2Read",
    },
    on(Members, (node, graph) => {
      const other = graph.earlier(node, poolIdOf) ?? graph.having(Member, poolIdOf, node.inputs.poolId)[0];
      return other && { path: "poolId", message: `${other.label} adds members to the same pool.` };
    }),
  ),
  exclusive(
    {
      rule: "openstack/second-monitor",
      summary: "A pool has one health monitor. The plugin retries a second for minutes.",
      fix: "Remove one of the two.",
      source: controller("health_monitor", "_validate_create_hm"),
      clash: true,
      taken: "monitors this pool",
    },
    on(Monitor, ({ inputs }) => [claim("poolId", inputs.poolId)]),
  ),
  error(
    {
      rule: "openstack/monitor-type",
      summary: "A health monitor's type suits its pool's protocol.",
      fix: "Monitor UDP and SCTP pools with UDP-CONNECT, SCTP, TCP or HTTP, and other pools with any type but the first two.",
      source: controller("health_monitor", "post"),
    },
    on(Monitor, (monitor, graph) => {
      const pool = graph.find(Pool, monitor.inputs.poolId);
      const refused =
        pool && (isDatagram(pool.inputs.protocol) ? ["HTTPS", "PING", "TLS-HELLO"] : ["UDP-CONNECT", "SCTP"]);
      return (
        refused?.includes(monitor.inputs.type) && {
          path: "type",
          message: `${monitor.show("type")} cannot monitor ${pool?.label}, which is ${pool?.show("protocol")}.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/monitor-http-settings",
      summary:
        "Only HTTP and HTTPS monitors have a path, a method or expected codes, and a domain name needs HTTP 1.1.",
      fix: 'Remove the setting, or use the type "HTTP". With domainName, set httpVersion to "1.1".',
      source: controller("health_monitor", "_validate_create_hm"),
    },
    on(Monitor, (monitor) => [
      !monitor.inputs.type.startsWith("HTTP") &&
        ["urlPath", "httpMethod", "expectedCodes"].map(
          (path) =>
            monitor.has(path) && { path, message: `A monitor of type ${monitor.show("type")} does not take it.` },
        ),
      monitor.has("domainName") &&
        monitor.inputs.httpVersion !== "1.1" && { path: "domainName", message: "It needs HTTP 1.1." },
    ]),
  ),
].flat();
