import * as pulumi from "@pulumi/pulumi";
import { LoadBalancer as Balancer } from "../loadbalancer/loadBalancer";
import type { LoadBalancerArgs as BalancerArgs } from "../loadbalancer/loadBalancer";
import type { FloatingIp } from "../networking/floatingIp";
import type { FloatingIpAssociate } from "../networking/floatingIpAssociate";
import * as is from "./arguments";
import { addFloatingIp, floatingIpOptions, floatingIpProblem } from "./floating-ip";
import type { FloatingIpOptions } from "./floating-ip";
import { addListener, keyOf, listenerOptions, membersOf, sourceFor } from "./listener";
import type { ListenerOptions, ListenerResources } from "./listener";
import type { Connectable, Endpoint } from "./peers";
import { anySubnet, endpointOf } from "./placing";
import { Server } from "./server";
import type { ExistingSubnet, NetworkSubnet } from "./subnet";

export interface LoadBalancerArgs {
  /** The subnet of its address, such as `network.subnets.web`. */
  subnet: NetworkSubnet | ExistingSubnet;
  /** Its listeners. Each has a pool of its own. */
  listeners: readonly ListenerOptions[];
  /** Gives it a public address. */
  floatingIp?: boolean | FloatingIpOptions;
  /** The id of an existing load balancer in that subnet, to add the listeners to. */
  id?: pulumi.Input<string>;
  /** Arguments of its child, over those that the component gives. */
  overrides?: {
    /** Of the load balancer. */
    loadBalancer?: Partial<BalancerArgs>;
  };
}

const balancerArgs = is.fields<LoadBalancerArgs>(
  {
    subnet: is.required(anySubnet),
    listeners: is.required(is.listOf(listenerOptions)),
    floatingIp: floatingIpOptions,
    id: is.text,
    overrides: is.fields({ loadBalancer: is.argumentsOf(Balancer) }),
  },
  is.atMostOne("id", "overrides"),
  floatingIpProblem,
  ({ listeners }) => new Set(listeners.map(keyOf)).size < listeners.length && "Two listeners have the same port.",
);

/** An Octavia load balancer with its listeners, pools and health checks, and the rules that let it reach its members. */
export class LoadBalancer extends pulumi.ComponentResource implements Connectable {
  /** The load balancer itself. */
  readonly loadBalancer: Balancer;
  /** Its address in the subnet. */
  readonly address: pulumi.Output<string>;
  /** The address of its floating IP. */
  readonly publicAddress?: pulumi.Output<string>;
  /** Its floating IP, or the association with an existing one. */
  readonly floatingIp?: FloatingIp | FloatingIpAssociate;
  /** The resources of each listener, in the order given. */
  readonly listeners: readonly ListenerResources[];
  private readonly findEndpoints: () => Endpoint[];

  constructor(name: string, args: LoadBalancerArgs, opts?: pulumi.ComponentResourceOptions) {
    is.checkArguments("LoadBalancer", name, args, balancerArgs);
    super("keelson:openstack:LoadBalancer", name, {}, opts);
    const { id, subnet, listeners, overrides } = args;
    this.loadBalancer = id
      ? Balancer.get(name, id, undefined, { parent: this })
      : new Balancer(name, { vipSubnetId: subnet.id, ...overrides?.loadBalancer }, { parent: this });
    this.address = this.loadBalancer.vipAddress;
    this.listeners = listeners.map((each) => addListener(this, `${name}-${keyOf(each)}`, this.loadBalancer.id, each));

    const { floatingIp, publicAddress } = addFloatingIp(this, name, args, this.loadBalancer.vipPortId);
    this.floatingIp = floatingIp;
    this.publicAddress = publicAddress;
    this.findEndpoints = () => {
      const servers = listeners.flatMap(membersOf).filter((member) => member instanceof Server);
      return [endpointOf(subnet, name, this), ...servers.map(sourceFor)];
    };
    this.registerOutputs({ address: this.address, publicAddress });
  }

  /** The ranges of its own subnet and of its servers', in which it has its addresses. */
  get endpoints(): readonly Endpoint[] {
    return this.findEndpoints();
  }
}
