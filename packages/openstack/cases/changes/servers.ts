import { blockstorage, compute, loadbalancer, networking } from "@keelson/openstack";

function server(name: string, args: Partial<compute.InstanceArgs> = {}) {
  return new compute.Instance(name, { flavorName: "m1.tiny", imageName: "ubuntu-24.04", networkMode: "none", ...args });
}

export default {
  "openstack/volume-shrinks"(after, mistake) {
    new blockstorage.Volume("data", { size: !after ? 2 : mistake ? 1 : 3 });
  },
  "openstack/attached-volume-grows"(after, mistake) {
    const volume = new blockstorage.Volume("data", { size: after ? 2 : 1, enableOnlineResize: !mistake });
    new compute.VolumeAttach("data", { instanceId: server("db").id, volumeId: volume.id });
  },
  "openstack/data-loss"(after, mistake) {
    new blockstorage.Volume(after ? "db" : "data", { size: 1 }, { aliases: mistake ? [] : [{ name: "data" }] });
  },
  "openstack/server-rebuilt"(after, mistake) {
    server("web", after && mistake ? { imageName: "debian-12" } : {});
  },
  "openstack/pool-replaced-at-once"(after, mistake) {
    const network = new networking.Network("lan");
    const subnet = new networking.Subnet("lan", { networkId: network.id, cidr: "10.0.0.0/24" });
    const balancer = new loadbalancer.LoadBalancer("web", { vipSubnetId: subnet.id });
    const pool = new loadbalancer.Pool("web", {
      loadbalancerId: balancer.id,
      protocol: "TCP",
      lbMethod: "ROUND_ROBIN",
    });
    for (const name of ["a", "b"]) {
      const port = new networking.Port(name, { networkId: network.id, fixedIps: [{ subnetId: subnet.id }] });
      const flavorName = after && (mistake || name === "a") ? "m1.small" : "m1.tiny";
      server(name, { flavorName, networkMode: undefined, networks: [{ port: port.id }] });
      new loadbalancer.Member(name, { poolId: pool.id, address: port.allFixedIps[0], protocolPort: 80 });
    }
  },
};
