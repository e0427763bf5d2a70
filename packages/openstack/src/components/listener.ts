import * as pulumi from "@pulumi/pulumi";
import { Listener } from "../loadbalancer/listener";
import type { ListenerArgs } from "../loadbalancer/listener";
import { Member } from "../loadbalancer/member";
import type { MemberArgs } from "../loadbalancer/member";
import { Monitor } from "../loadbalancer/monitor";
import type { MonitorArgs } from "../loadbalancer/monitor";
import { Pool } from "../loadbalancer/pool";
import type { PoolArgs } from "../loadbalancer/pool";
import * as is from "./arguments";
import { whenKnown } from "./inputs";
import type { Endpoint } from "./peers";
import { endpointOf } from "./placing";
import { rangeOrAddress } from "./rules";
import { Server } from "./server";
import { ServerGroup } from "./server-group";

export interface ListenerOptions {
  /** The port that clients connect to. It names the listener's resources. */
  port: number;
  /** Defaults to `TERMINATED_HTTPS` where there is a certificate, and else to `TCP`. `HTTPS` passes TLS through. */
  protocol?: "TCP" | "UDP" | "HTTP" | "HTTPS" | "TERMINATED_HTTPS";
  /** Where the traffic goes. Servers and groups also get the rule that lets it in. */
  members: Server | ServerGroup | OutsideMember | readonly (Server | ServerGroup | OutsideMember)[];
  /** The port on the members. Defaults to `port`. */
  memberPort?: pulumi.Input<number>;
  /** How members are checked. By default a connection is opened every 10 seconds. */
  healthCheck?: HealthCheck | false;
  /** How a member is chosen. Defaults to `ROUND_ROBIN`. */
  algorithm?: PoolArgs["lbMethod"];
  /** The Barbican reference of the certificate, with which the load balancer ends TLS. */
  certificateRef?: pulumi.Input<string>;
  /** The ranges that clients may come from. Defaults to all. */
  allowedCidrs?: pulumi.Input<pulumi.Input<string>[]>;
  /** Arguments of its resources, over those that the component gives. */
  overrides?: {
    /** Of the listener. */
    listener?: Partial<ListenerArgs>;
    /** Of the pool. */
    pool?: Partial<PoolArgs>;
    /** Of the health monitor. */
    monitor?: Partial<MonitorArgs>;
    /** Of each member. */
    member?: Partial<MemberArgs>;
  };
}

export interface HealthCheck {
  /** The path to ask for over HTTP, which must answer 200. Without one, only a connection is opened. */
  path?: pulumi.Input<string>;
  /** The seconds between checks. Defaults to 10. */
  interval?: pulumi.Input<number>;
  /** The seconds to wait for an answer. Defaults to 5, or to a shorter interval. */
  timeout?: pulumi.Input<number>;
  /** How many checks in a row take a member out, or bring it back. Defaults to 3. */
  retries?: pulumi.Input<number>;
}

/** A member that no component made. Its security group is yours to open. */
export interface OutsideMember {
  /** Names its resource. */
  name: string;
  /** Its address. */
  address: pulumi.Input<string>;
  /** The id of its subnet. Without one it must be reachable from the load balancer's. */
  subnetId?: pulumi.Input<string>;
}

/** What a listener is made of. */
export interface ListenerResources {
  /** The listener itself. */
  readonly listener: Listener;
  /** Its default pool. */
  readonly pool: Pool;
  /** The pool's health monitor. */
  readonly monitor?: Monitor;
  /** The pool's members. */
  readonly members: readonly Member[];
}

const seconds = is.input(is.wholeNumber(1, 2 ** 31 - 1));

const healthCheckArgs = is.fields<HealthCheck>(
  {
    path: is.input(is.plain("a path that starts with /", (path) => typeof path === "string" && path.startsWith("/"))),
    interval: seconds,
    timeout: seconds,
    retries: is.input(is.wholeNumber(1, 10)),
  },
  ({ interval = 10, timeout }) =>
    typeof interval === "number" &&
    typeof timeout === "number" &&
    timeout > interval &&
    "timeout must not be longer than interval.",
);

const outsideMember = is.fields<OutsideMember>({
  name: is.required(is.plainText),
  address: is.required(is.text),
  subnetId: is.text,
});

/** @internal */
export const listenerOptions = is.fields<ListenerOptions>(
  {
    port: is.required(is.portNumber),
    protocol: is.oneOf("TCP", "UDP", "HTTP", "HTTPS", "TERMINATED_HTTPS"),
    members: is.required(
      is.oneOrMany((value, path) =>
        value instanceof Server || value instanceof ServerGroup ? [] : outsideMember(value, path),
      ),
    ),
    memberPort: is.input(is.portNumber),
    healthCheck: (value, path) => (value === false ? [] : healthCheckArgs(value, path)),
    algorithm: is.input(is.oneOf("ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP", "SOURCE_IP_PORT")),
    certificateRef: is.text,
    allowedCidrs: is.input(is.listOf(rangeOrAddress)),
    overrides: is.fields({
      listener: is.argumentsOf(Listener),
      pool: is.argumentsOf(Pool),
      monitor: is.argumentsOf(Monitor),
      member: is.argumentsOf(Member),
    }),
  },
  (options) =>
    (protocolOf(options) === "TERMINATED_HTTPS") !== Boolean(options.certificateRef) &&
    "A certificateRef goes with the protocol TERMINATED_HTTPS, and only with that.",
  ({ protocol, healthCheck }) =>
    protocol === "UDP" && healthCheck && healthCheck.path && "A UDP pool cannot be checked by a path.",
  (options) => {
    const names = membersOf(options).map(nameOf);
    return new Set(names).size < names.length && "Two of its members have the same name.";
  },
);

function protocolOf({ protocol, certificateRef }: ListenerOptions): string {
  return protocol ?? (certificateRef ? "TERMINATED_HTTPS" : "TCP");
}

function nameOf(member: Server | OutsideMember): string {
  return member instanceof Server ? member.logicalName : member.name;
}

/** @internal */
export function membersOf({ members }: ListenerOptions): (Server | OutsideMember)[] {
  const listed = [members].flat(Infinity) as (Server | ServerGroup | OutsideMember)[];
  return [
    ...new Set(
      listed.flatMap((member): readonly (Server | OutsideMember)[] =>
        member instanceof ServerGroup ? member.servers : [member],
      ),
    ),
  ];
}

/**
 * @internal
 * All that Octavia allows only one listener of.
 */
export function keyOf({ port, protocol }: ListenerOptions): string {
  return protocol === "UDP" ? `${port}-udp` : String(port);
}

/** @internal */
export function addListener(
  parent: pulumi.Resource,
  name: string,
  loadbalancerId: pulumi.Input<string>,
  options: ListenerOptions,
): ListenerResources {
  const { port, healthCheck = {}, algorithm = "ROUND_ROBIN", certificateRef, allowedCidrs, overrides } = options;
  const protocol = protocolOf(options);
  // A port has one listener, a listener one default pool and a pool one monitor, so the old one must go first.
  const opts = { parent, deleteBeforeReplace: true };
  const listenerArgs = {
    loadbalancerId,
    protocol,
    protocolPort: port,
    defaultTlsContainerRef: certificateRef,
    // Octavia answers with them sorted, and any other order would show as a change for ever.
    allowedCidrs: allowedCidrs && pulumi.output(allowedCidrs).apply((ranges) => [...new Set(ranges)].sort()),
  };
  const listener = new Listener(name, { ...listenerArgs, ...overrides?.listener }, opts);
  const poolArgs = { listenerId: listener.id, protocol: certificateRef ? "HTTP" : protocol, lbMethod: algorithm };
  const pool = new Pool(name, { ...poolArgs, ...overrides?.pool }, opts);
  const monitor = healthCheck
    ? new Monitor(name, { poolId: pool.id, ...monitorArgs(protocol, healthCheck), ...overrides?.monitor }, opts)
    : undefined;
  return { listener, pool, monitor, members: addMembers(parent, name, pool, options) };
}

function monitorArgs(
  protocol: string,
  { path, interval = 10, timeout, retries = 3 }: HealthCheck,
): Omit<MonitorArgs, "poolId"> {
  const [byPath, byConnection] = [protocol === "HTTPS" ? "HTTPS" : "HTTP", protocol === "UDP" ? "UDP-CONNECT" : "TCP"];
  return {
    type: path ? byPath : byConnection,
    urlPath: path,
    delay: interval,
    timeout: timeout ?? whenKnown(interval, (delay) => Math.min(5, delay)),
    maxRetries: retries,
    maxRetriesDown: retries,
  };
}

function addMembers(parent: pulumi.Resource, poolName: string, pool: Pool, options: ListenerOptions): Member[] {
  const { port, memberPort = port, protocol, overrides } = options;
  const traffic = protocol === "UDP" ? whenKnown(memberPort, (number) => `udp/${number}`) : memberPort;
  return membersOf(options).map((member) => {
    const isServer = member instanceof Server;
    const subnetId = isServer ? member.subnet.id : member.subnetId;
    const args = { poolId: pool.id, address: member.address, protocolPort: memberPort, subnetId, ...overrides?.member };
    const rules = isServer ? member.allowFrom({ endpoints: [sourceFor(member)] }, traffic, { name: poolName }) : [];
    // It joins once its server is ready and open to it, and leaves before that goes.
    const dependsOn = whenKnown(isServer ? member.ready : [], (server) => [...server, ...rules]);
    return new Member(`${poolName}-${nameOf(member)}`, args, { parent, dependsOn, deleteBeforeReplace: false });
  });
}

/**
 * @internal
 * Octavia plugs a load balancer into a member's subnet, so that is where its requests and checks come from.
 */
export function sourceFor(server: Server): Endpoint {
  return endpointOf(server.subnet, server.securityGroup.logicalName, server);
}
