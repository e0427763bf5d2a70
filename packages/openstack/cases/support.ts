/** What the cases build on. A name that must be unique in a whole cloud contains "acme". */
import { compute, images, loadbalancer, networking } from "@keelson/openstack";
import type { CustomResourceOptions } from "@pulumi/pulumi";

/** A subnet on a network of its own. */
export function lan(name = "lan", args: Partial<networking.SubnetArgs> = {}): networking.Subnet {
  const network = new networking.Network(name);
  return new networking.Subnet(name, { networkId: network.id, cidr: "10.0.0.0/24", ...args });
}

export function portOn(subnet: networking.Subnet, name = "port", ipAddress?: string): networking.Port {
  return new networking.Port(name, { networkId: subnet.networkId, fixedIps: [{ subnetId: subnet.id, ipAddress }] });
}

/** Attaches the subnet to a new router with a gateway on the network "public". */
export function uplink(subnet: networking.Subnet, name = "uplink"): networking.RouterInterface {
  const router = new networking.Router(name, { externalNetworkId: networking.getNetworkOutput({ name: "public" }).id });
  return new networking.RouterInterface(name, { routerId: router.id, subnetId: subnet.id });
}

/** Attaches the subnet to a new router with no gateway. */
export function routed(subnet: networking.Subnet, name = "router"): networking.RouterInterface {
  return new networking.RouterInterface(name, { routerId: new networking.Router(name).id, subnetId: subnet.id });
}

/** A small server, with no network unless it is given one. */
export function server(name: string, args: compute.InstanceArgs = {}, opts?: CustomResourceOptions): compute.Instance {
  const networkMode = args.networks ? undefined : "none";
  return new compute.Instance(name, { flavorName: "m1.tiny", imageName: "ubuntu-24.04", networkMode, ...args }, opts);
}

export const ubuntu = () => images.getImageOutput({ name: "ubuntu-24.04" });

export const upload = { containerFormat: "bare", diskFormat: "raw", localFilePath: "disk.img" };

export const balancer = (name = "web") =>
  new loadbalancer.LoadBalancer(name, { vipNetworkId: networking.getNetworkOutput({ name: "public" }).id });

export const listener = (protocol = "HTTP") =>
  new loadbalancer.Listener("web", { loadbalancerId: balancer().id, protocol, protocolPort: 80 });

export const pool = (protocol = "HTTP") =>
  new loadbalancer.Pool("web", { loadbalancerId: balancer().id, protocol, lbMethod: "ROUND_ROBIN" });
