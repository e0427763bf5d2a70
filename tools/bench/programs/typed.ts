import * as pulumi from "@pulumi/pulumi";
import * as openstack from "sdk/openstack";
import * as rancher2 from "sdk/rancher2";

// Never called: only its types are checked.
export function declare(): pulumi.Output<string> {
  const network = new openstack.networking.Network("network");
  const subnet = new openstack.networking.Subnet("subnet", { networkId: network.id, dnsNameservers: ["192.0.2.53"] });
  const port = new openstack.networking.Port("port", { networkId: network.id, fixedIps: [{ subnetId: subnet.id }] });
  const server = new openstack.compute.Instance("server", {
    flavorId: openstack.compute.getFlavorOutput({ vcpus: 2 }).id,
    blockDevices: [{ sourceType: "image", uuid: "image", volumeSize: 20 }],
    networks: [{ port: port.id }],
  });
  const cluster = new rancher2.ClusterV2("cluster", {
    kubernetesVersion: "v1.31.4+rke2r1",
    rkeConfig: { machinePools: [{ name: "all", machineConfig: { kind: "OpenstackConfig", name: server.name } }] },
  });
  const project = new rancher2.Project("project", { clusterId: cluster.clusterV1Id });

  return pulumi.interpolate`${project.id} on ${server.networks[0].fixedIpV4}`;
}
