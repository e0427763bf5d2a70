/** Valid resources, of which a case changes what it is about. */
import * as upcloud from "@keelson/upcloud";

export const ZONE = "fi-hel1";
export const UBUNTU = "Ubuntu Server 24.04 LTS (Noble Numbat)";

export function network(name = "lan", address = "10.0.0.0/24", args = {}) {
  return new upcloud.Network(name, { zone: ZONE, ipNetwork: { address, family: "IPv4", dhcp: true }, ...args });
}

export function server(name = "web", args: Partial<upcloud.ServerArgs> = {}) {
  return new upcloud.Server(name, {
    hostname: name,
    zone: ZONE,
    plan: "1xCPU-1GB",
    metadata: true,
    template: { storage: UBUNTU },
    networkInterfaces: [{ type: "public" }],
    ...args,
  });
}

export function storage(name = "data", args: Partial<upcloud.StorageArgs> = {}) {
  return new upcloud.Storage(name, { title: name, zone: ZONE, size: 50, ...args });
}

export function firewall(...firewallRules: upcloud.types.input.ServerFirewallRulesFirewallRule[]) {
  return new upcloud.ServerFirewallRules("web", { serverId: server("web", { firewall: true }).id, firewallRules });
}

export function vpnGateway(args: Partial<upcloud.GatewayArgs> = {}) {
  const router = { id: new upcloud.Router("edge").id };
  const gateway = new upcloud.Gateway("edge", { zone: ZONE, plan: "advanced", features: ["vpn"], router, ...args });
  const remoteRoutes = [{ name: "office", staticNetwork: "192.168.0.0/24" }];
  return new upcloud.GatewayConnection("office", { gateway: gateway.id, remoteRoutes });
}

export function cluster(args: Partial<upcloud.KubernetesClusterArgs> = {}, options = {}) {
  return new upcloud.KubernetesCluster(
    "main",
    { zone: ZONE, network: args.network ?? network().id, controlPlaneIpFilters: [], ...args },
    options,
  );
}

export function nodeGroup(args: Partial<upcloud.KubernetesNodeGroupArgs>) {
  return new upcloud.KubernetesNodeGroup("workers", {
    cluster: cluster().id,
    plan: "2xCPU-4GB",
    nodeCount: 3,
    ...args,
  });
}

export function balancer(args: Partial<upcloud.LoadbalancerArgs> = {}) {
  const networks = args.networks ?? [
    { name: "public", type: "public", family: "IPv4" },
    { name: "private", type: "private", family: "IPv4", network: network().id },
  ];
  return new upcloud.Loadbalancer("web", { zone: ZONE, plan: "development", networks, ...args });
}

export function backend(args: Partial<upcloud.LoadbalancerBackendArgs> = {}) {
  return new upcloud.LoadbalancerBackend("app", {
    name: "app",
    loadbalancer: args.loadbalancer ?? balancer().id,
    ...args,
  });
}

export function member(name: string, pool: upcloud.LoadbalancerBackend, args = {}) {
  return new upcloud.LoadbalancerStaticBackendMember(name, {
    backend: pool.id,
    ip: "10.0.0.10",
    port: 80,
    weight: 100,
    maxSessions: 1000,
    ...args,
  });
}

export function frontend(name: string, pool: upcloud.LoadbalancerBackend, args = {}) {
  return new upcloud.LoadbalancerFrontend(name, {
    loadbalancer: pool.loadbalancer,
    defaultBackendName: pool.name,
    mode: "http",
    port: 80,
    networks: [{ name: "public" }],
    ...args,
  });
}

export function database(args = {}) {
  return { title: "Shop", zone: ZONE, plan: "1x1xCPU-2GB-25GB", ...args };
}

export function objectStorage(args: Partial<upcloud.ManagedObjectStorageArgs> = {}) {
  return new upcloud.ManagedObjectStorage("assets", { region: "europe-1", configuredStatus: "started", ...args });
}
