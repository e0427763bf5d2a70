import type { Graph, Node, NodeOf } from "@keelson/utilities";
import { bitsOf, type Block, blockAt, contains, parseBlock, printBlock, sizeOf } from "../../addresses";
import { AddressScope } from "../../networking/addressScope";
import { Subnet } from "../../networking/subnet";
import { SubnetPool } from "../../networking/subnetPool";
import { error, on, readAll } from "../support/rules";
import { indexByGroup, SpanIndex } from "../support/spans";
import { rangeOf, type SubnetNode, versionOf } from "./layout";
import { overlapping } from "./subnets";

type PoolNode = NodeOf<typeof SubnetPool>;

const reader = "neutron, ipam/subnet_alloc.py, SubnetPoolReader";
const allocator = "neutron, ipam/subnet_alloc.py, SubnetAllocator";

const prefixesOf = (pool: PoolNode): Block[] => pool.inputs.prefixes.flatMap((prefix) => parseBlock(prefix) ?? []);

/** As Neutron stores them: sorted, with those that touch or overlap joined where one block can stand for them. */
function compact(blocks: Block[]): Block[] {
  const result: Block[] = [];
  for (let block of blocks.toSorted((a, b) => Number(a.first - b.first) || a.prefixLength - b.prefixLength)) {
    if (result.length > 0 && contains(result.at(-1)!, block)) continue;
    while (result.at(-1)?.prefixLength === block.prefixLength) {
      const joined = blockAt(block.version, block.first, block.prefixLength - 1);
      if (joined.first !== result.at(-1)!.first) break;
      result.pop();
      block = joined;
    }
    result.push(block);
  }
  return result;
}

/** The plugin does not send a length of 0. */
function lengthsOf(pool: PoolNode): { version: 4 | 6; min: number; usual: number; max: number } {
  const version = parseBlock(pool.inputs.prefixes[0])?.version ?? 4;
  const min = pool.inputs.minPrefixlen || (version === 4 ? 8 : 64);
  return { version, min, usual: pool.inputs.defaultPrefixlen || min, max: pool.inputs.maxPrefixlen || bitsOf(version) };
}

/** The subnets that their pools cannot supply, with the cause. */
function unsupplied(graph: Graph): Map<Node<unknown>, string> {
  const causes = new Map<Node<unknown>, string>();
  const supply = (pool: PoolNode): void => {
    const { version, min, usual, max } = lengthsOf(pool);
    const prefixes = compact(prefixesOf(pool));
    const index = new SpanIndex(prefixes.map((span) => ({ span, owner: pool })));
    const widest = prefixes.reduce((least, { prefixLength }) => Math.min(least, prefixLength), Infinity);
    let free = prefixes.reduce((sum, { first, last }) => sum + last - first + 1n, 0n);
    const causeOf = (subnet: SubnetNode): string | undefined => {
      const range = rangeOf(subnet);
      const length = range?.prefixLength ?? (subnet.inputs.prefixLength || usual);
      if (versionOf(subnet) !== version) return `${pool.label} is IPv${version}, which the subnet's ipVersion is not.`;
      if (length < min || length > max) return `Its prefix length is outside the bounds of ${pool.label}.`;
      if (range && !index.holding(range)) return `${subnet.show("cidr")} is outside the prefixes of ${pool.label}.`;
      free -= sizeOf(version, Math.min(length, bitsOf(version)));
      return length < widest || free < 0n ? `${pool.label} has no room left for a subnet of this size.` : undefined;
    };
    for (const subnet of graph.having(Subnet, poolIdOf, pool.id)) {
      const cause = graph.known(() => causeOf(subnet));
      if (cause) causes.set(subnet, cause);
    }
  };
  for (const pool of graph.all(SubnetPool)) graph.known(() => supply(pool));
  return causes;
}

const poolIdOf = (subnet: SubnetNode): string | undefined => subnet.inputs.subnetpoolId;

/** The subnets of each pool, and the pools of each address scope. */
const tenants = (graph: Graph): Map<string, SpanIndex<Node<unknown>>> =>
  indexByGroup(
    readAll<{ group?: string; span?: Block }>(graph, [
      on(Subnet, (subnet) => [{ group: poolIdOf(subnet), span: rangeOf(subnet) }]),
      on(SubnetPool, (pool) => prefixesOf(pool).map((span) => ({ group: pool.inputs.addressScopeId, span }))),
    ]).flatMap(([owner, items]) => items.flatMap(({ group, span }) => (group && span ? [{ group, span, owner }] : []))),
  );

const familyOf = (subnet: SubnetNode): string => `${subnet.inputs.networkId} ${versionOf(subnet)}`;

export const subnetPools = [
  error(
    {
      rule: "openstack/subnet-pool-ip-version",
      summary: "A subnet pool's prefixes, its ipVersion and its address scope are of one IP version.",
      fix: "Make a pool and a scope for each IP version.",
      source: reader,
    },
    on(SubnetPool, (pool, graph) => {
      const { version } = lengthsOf(pool);
      const scope = graph.find(AddressScope, pool.inputs.addressScopeId);
      return [
        prefixesOf(pool).some((prefix) => prefix.version !== version) && {
          path: "prefixes",
          message: "They mix IPv4 and IPv6.",
        },
        (pool.inputs.ipVersion ?? version) !== version && {
          path: "ipVersion",
          message: `The prefixes are IPv${version}.`,
        },
        scope &&
          (scope.inputs.ipVersion ?? 4) !== version && {
            path: "addressScopeId",
            message: `${scope.label} is not for IPv${version}.`,
          },
      ];
    }),
  ),
  error(
    {
      rule: "openstack/subnet-pool-lengths",
      summary: "A subnet pool's minimum, default and maximum prefix lengths are in that order.",
      fix: "Set all three in order. Left out, the minimum is 8 for IPv4 and 64 for IPv6.",
      source: reader,
    },
    on(SubnetPool, (pool) => {
      const { version, min, usual, max } = lengthsOf(pool);
      const message = `Its prefix lengths are out of order, or too long for IPv${version}.`;
      return !(min <= usual && usual <= max && max <= bitsOf(version)) && { message };
    }),
  ),
  error(
    {
      rule: "openstack/subnet-pool-prefixes-joined",
      summary: "A subnet pool's prefixes are written as Neutron stores them, or every refresh shows a change.",
      fix: "Write each by its first address, and replace those that overlap or make up a larger range with that range.",
      source: reader,
    },
    on(SubnetPool, (pool) => {
      const prefixes = prefixesOf(pool);
      if (prefixes.some(({ version }) => version !== prefixes[0]!.version)) return false;
      const stored = new Set(compact(prefixes).map(printBlock));
      const isChanged = stored.size !== prefixes.length || pool.inputs.prefixes.some((prefix) => !stored.has(prefix));
      return isChanged && { path: "prefixes", message: "Neutron joins or rewrites them." };
    }),
  ),
  error(
    {
      rule: "openstack/subnet-not-from-its-pool",
      summary: "A subnet fits its subnet pool: the IP version, the bounds on prefix length, and the free space.",
      fix: "Change the subnet's cidr, prefixLength or ipVersion, or widen the pool.",
      source: allocator,
    },
    on(Subnet, (subnet, graph) => {
      const message = graph.once(unsupplied).get(subnet);
      return message && { path: "subnetpoolId", message };
    }),
  ),
  error(
    {
      rule: "openstack/subnet-pool-overlap",
      summary: "The subnets of one subnet pool do not overlap, and neither do the pools of one address scope.",
      fix: "Choose a free range. A subnet with no cidr gets one from its pool.",
      source: allocator,
      clash: true,
    },
    on(Subnet, (subnet, graph) =>
      overlapping(
        graph
          .once(tenants)
          .get(poolIdOf(subnet) ?? "")
          ?.overlapped.get(subnet),
        "cidr",
        "from the same subnet pool",
      ),
    ),
    on(SubnetPool, (pool, graph) =>
      overlapping(
        graph
          .once(tenants)
          .get(pool.inputs.addressScopeId ?? "")
          ?.overlapped.get(pool),
        "prefixes",
        "in the same address scope",
      ),
    ),
  ),
  error(
    {
      rule: "openstack/mixed-subnet-pools",
      summary:
        "A network's subnets of one IP version come from the same subnet pool or address scope, or all from none.",
      fix: "Give them the same subnetpoolId, or put the subnet on another network.",
      source: "neutron, db/ipam_backend_mixin.py, _validate_network_subnetpools",
      clash: true,
    },
    on(Subnet, (subnet, graph) => {
      const first = graph.earlier(subnet, familyOf);
      if (!first || poolIdOf(first) === poolIdOf(subnet) || first.has("valueSpecs") || subnet.has("valueSpecs"))
        return false;
      const [a, b] = [first, subnet].map((each) => graph.find(SubnetPool, poolIdOf(each)));
      const scopes = [a, b].map((pool) => pool?.inputs.addressScopeId);
      const differ = first.has("subnetpoolId") !== subnet.has("subnetpoolId") || (a && b && scopes.includes(undefined));
      return (
        differ && {
          path: "subnetpoolId",
          message: `${first.label}, on the same network, has another subnet pool or none.`,
        }
      );
    }),
  ),
].flat();
