import { InputError } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";
import { getNetworkOutput } from "../networking/getNetwork";
import { Network as NetworkResource } from "../networking/network";
import type { NetworkArgs as NetworkResourceArgs } from "../networking/network";
import { Router } from "../networking/router";
import type { RouterArgs } from "../networking/router";
import { RouterInterface } from "../networking/routerInterface";
import type { RouterInterfaceArgs } from "../networking/routerInterface";
import { Subnet } from "../networking/subnet";
import type { SubnetArgs } from "../networking/subnet";
import * as is from "./arguments";
import { carve, overlapsAmong } from "./carving";
import { isLater, whenKnown } from "./inputs";
import type { Connectable, Endpoint } from "./peers";
import { rangeOrAddress } from "./rules";
import type { NetworkSubnet } from "./subnet";

export interface NetworkArgs<Name extends string = string> {
  /** The subnets, by name. `{}` carves one from the network's ranges. */
  subnets: Record<Name, SubnetOptions>;
  /** The IPv4 range that subnets are carved from, such as `10.0.0.0/16`. Changing it moves them. */
  cidr?: pulumi.Input<string>;
  /** The IPv6 range that each subnet gets a /64 of, such as `fd00:1::/56`. Addresses are handed out by DHCPv6. */
  ipv6Cidr?: pulumi.Input<string>;
  /** The name of the external network. The subnets get a router to it, and floating IPs come from it. */
  externalNetwork?: pulumi.Input<string>;
  /** Another `Network` whose router to join, so that the two reach each other, or the id of an existing router. */
  router?: Network | pulumi.Input<string>;
  /** The DNS servers that DHCP announces. Defaults to the cloud's. */
  dnsNameservers?: pulumi.Input<pulumi.Input<string>[]>;
  /** The id of an existing network to put the subnets on. */
  id?: pulumi.Input<string>;
  /** Arguments of its children, over those that the component gives. */
  overrides?: {
    /** Of the network. */
    network?: Partial<NetworkResourceArgs>;
    /** Of the router, where it makes one. */
    router?: Partial<RouterArgs>;
  };
}

export interface SubnetOptions {
  /** Its IPv4 range, in place of a carved one. */
  cidr?: pulumi.Input<string>;
  /** Its IPv6 range, in place of a carved one. */
  ipv6Cidr?: pulumi.Input<string>;
  /** The size of a carved IPv4 range. Defaults to 24. */
  prefixLength?: number;
  /** Which block of that size it is in the network's ranges, from 0. By default that follows from its name. */
  index?: number;
  /** Whether it is on the network's router. Defaults to true. */
  routed?: boolean;
  /** Arguments of its resources, over those that the component gives. */
  overrides?: {
    /** Of the IPv4 subnet. */
    ipv4?: Partial<SubnetArgs>;
    /** Of the IPv6 subnet. */
    ipv6?: Partial<SubnetArgs>;
    /** Of each router interface. */
    routerInterface?: Partial<RouterInterfaceArgs>;
  };
}

const VERSIONS = [4, 6] as const;

type Version = (typeof VERSIONS)[number];

/** Undefined where the subnet has none of this version. */
function rangeOf(
  args: NetworkArgs,
  name: string,
  version: Version,
): pulumi.Input<ReturnType<typeof carve>> | undefined {
  const { cidr, ipv6Cidr, prefixLength = 24, index } = args.subnets[name] ?? {};
  const [given, whole] = version === 4 ? [cidr, args.cidr] : [ipv6Cidr, args.ipv6Cidr];
  const carving = { name, index, prefixLength: version === 4 ? prefixLength : 64 };
  return given ?? (whole && whenKnown(whole, (from) => carve(from, carving)));
}

function rangeProblems(args: NetworkArgs): string[] {
  const names = Object.keys(args.subnets);
  const lacking = names.filter((name) => VERSIONS.every((version) => !rangeOf(args, name, version)));
  const clashes = VERSIONS.flatMap((version) => {
    const ranges = names.map((name) => [name, rangeOf(args, name, version)] as const);
    return [
      ...ranges.flatMap(([, range]) => (typeof range === "object" && !isLater(range) ? range.problem : [])),
      ...overlapsAmong(ranges.filter((entry): entry is [string, string] => typeof entry[1] === "string")),
    ];
  });
  return [
    ...new Set([
      ...lacking.map((name) => `subnets.${name} needs a cidr, or the network needs one to carve it from.`),
      ...clashes,
    ]),
  ];
}

const subnetOptions = is.fields<SubnetOptions>(
  {
    cidr: is.range(4),
    ipv6Cidr: is.range(6),
    prefixLength: is.wholeNumber(1, 30),
    index: is.wholeNumber(0, 2 ** 32),
    routed: is.flag,
    overrides: is.fields({
      ipv4: is.argumentsOf(Subnet),
      ipv6: is.argumentsOf(Subnet),
      routerInterface: is.argumentsOf(RouterInterface),
    }),
  },
  is.atMostOne("cidr", "prefixLength"),
);

const networkArgs = is.fields<NetworkArgs>(
  {
    subnets: is.required(is.mapOf(subnetOptions)),
    cidr: is.range(4),
    ipv6Cidr: is.range(6),
    externalNetwork: is.text,
    router: (value, path) => (value instanceof Network ? [] : is.text(value, path)),
    dnsNameservers: is.input(is.listOf(rangeOrAddress)),
    id: is.text,
    overrides: is.fields({ network: is.argumentsOf(NetworkResource), router: is.argumentsOf(Router) }),
  },
  rangeProblems,
  ({ router }) =>
    router instanceof Network &&
    !router.router &&
    "router is a Network that has no router. Give that one an externalNetwork.",
  ({ id, overrides }) => id && overrides?.network && "overrides.network cannot change an existing network.",
  ({ router, overrides }) => router && overrides?.router && "overrides.router cannot change a router that is given.",
);

/** A network with its subnets, and a router to the outside. Adding or removing a subnet moves no other. */
export class Network<Name extends string = string> extends pulumi.ComponentResource implements Connectable {
  /** The network itself. */
  readonly network: NetworkResource;
  /** The network's id. */
  readonly id: pulumi.Output<string>;
  /** The router that its subnets are on. */
  readonly router?: Router;
  /** The name of the network that floating IPs come from. */
  readonly externalNetwork?: pulumi.Input<string>;
  /** The subnets, by name. */
  readonly subnets: Readonly<Record<Name, NetworkSubnet>>;
  /** The ranges of all its subnets. */
  readonly endpoints: readonly Endpoint[];

  constructor(name: string, args: NetworkArgs<Name>, opts?: pulumi.ComponentResourceOptions) {
    is.checkArguments("Network", name, args, networkArgs);
    super("keelson:openstack:Network", name, {}, opts);
    const { id, router, externalNetwork, overrides } = args;
    this.network = id
      ? NetworkResource.get(name, id, undefined, { parent: this })
      : new NetworkResource(name, { ...overrides?.network }, { parent: this });
    this.id = this.network.id;
    this.router = this.routerOf(name, args);
    this.externalNetwork = externalNetwork ?? (router instanceof Network ? router.externalNetwork : undefined);

    const subnets = Object.keys(args.subnets).map((key) => [key, this.subnet(`${name}-${key}`, key, args)] as const);
    this.subnets = Object.fromEntries(subnets) as Record<Name, NetworkSubnet>;
    this.endpoints = subnets.flatMap(([, subnet]) => subnet.endpoints);
    this.registerOutputs({ id: this.id });
  }

  private routerOf(name: string, { router, externalNetwork, overrides }: NetworkArgs): Router | undefined {
    const opts = { parent: this };
    if (router instanceof Network) return router.router;
    if (router) return Router.get(name, router, undefined, opts);
    if (!externalNetwork && !overrides?.router) return undefined;
    const externalNetworkId = externalNetwork && getNetworkOutput({ name: externalNetwork, external: true }, opts).id;
    return new Router(name, { externalNetworkId, ...overrides?.router }, opts);
  }

  private subnet(name: string, key: string, args: NetworkArgs): NetworkSubnet {
    const { routed = true, overrides } = args.subnets[key] ?? {};
    const router = routed ? this.router : undefined;
    const halves = VERSIONS.flatMap((ipVersion) => {
      const range = rangeOf(args, key, ipVersion);
      if (!range) return [];
      const ownName = ipVersion === 4 ? name : `${name}-ipv6`;
      // With SLAAC, Neutron would give every port of the network an address in every subnet.
      const mode = ipVersion === 6 ? "dhcpv6-stateful" : undefined;
      const dnsNameservers =
        args.dnsNameservers &&
        pulumi
          .output(args.dnsNameservers)
          .apply((all) => all.filter((each) => each.includes(":") === (ipVersion === 6)));
      const subnetArgs = {
        networkId: this.id,
        cidr: whenKnown(range, orThrow),
        ipVersion,
        ipv6AddressMode: mode,
        ipv6RaMode: mode,
        dnsNameservers,
        ...overrides?.[`ipv${ipVersion}`],
      };
      const subnet = new Subnet(ownName, subnetArgs, { parent: this });
      const link = router && { routerId: router.id, subnetId: subnet.id, ...overrides?.routerInterface };
      // A subnet has one gateway address, which the old interface holds.
      const interfaces = link ? [new RouterInterface(ownName, link, { parent: this, deleteBeforeReplace: true })] : [];
      const cidr = typeof subnetArgs.cidr === "string" ? subnetArgs.cidr : subnet.cidr;
      return { ipVersion, subnet, interfaces, endpoint: { name: ownName, cidr } };
    });

    const [ipv4, ipv6] = VERSIONS.map((version) => halves.find(({ ipVersion }) => ipVersion === version)?.subnet);
    const { id, cidr } = (ipv4 ?? ipv6) as Subnet;
    return {
      id,
      cidr,
      networkId: this.id,
      ipv4,
      ipv6,
      interfaces: halves.flatMap(({ interfaces }) => interfaces),
      endpoints: halves.map(({ endpoint }) => endpoint),
      externalNetwork: router && this.externalNetwork,
    };
  }
}

function orThrow(range: ReturnType<typeof carve>): string {
  if (typeof range === "object") throw new InputError(range.problem);
  return range;
}
