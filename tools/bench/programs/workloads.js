// Each workload makes `count` calls through whichever SDKs it is given. They use only members that both sides have.
const pulumi = require("@pulumi/pulumi");

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const machinePool = (index) => ({
  name: `pool-${index}`,
  quantity: 3,
  workerRole: true,
  labels: { tier: "web", zone: `zone-${index % 3}` },
  machineConfig: { kind: "OpenstackConfig", name: `config-${index}` },
  taints: [{ key: "dedicated", value: "web", effect: "NoSchedule" }],
});

exports.instance = (load, count) => {
  const { compute } = load("openstack");
  times(count, (index) => {
    new compute.Instance(`web-${index}`, {
      imageName: "debian-12",
      flavorName: "m1.small",
      keyPair: "deploy",
      securityGroups: ["default", "web"],
      metadata: { role: "web", index: String(index) },
      networks: [{ name: "private" }],
    });
  });
};

exports.clusterV2 = (load, count) => {
  const rancher2 = load("rancher2");
  times(count, (index) => {
    new rancher2.ClusterV2(`cluster-${index}`, {
      kubernetesVersion: "v1.31.4+rke2r1",
      labels: { team: "platform" },
      rkeConfig: { machineGlobalConfig: "cni: cilium", machinePools: [machinePool(0)] },
    });
  });
};

/** Groups of ten resources that depend on each other, under a component. */
exports.mixed = (load, count) => {
  const { blockstorage, compute, networking } = load("openstack");
  const rancher2 = load("rancher2");
  times(count / 10, (index) => {
    const opts = { parent: new pulumi.ComponentResource("bench:index:Site", `site-${index}`) };
    const name = (kind) => `${kind}-${index}`;
    const network = new networking.Network(name("network"), { adminStateUp: true }, opts);
    const subnet = new networking.Subnet(name("subnet"), { networkId: network.id, cidr: "10.0.0.0/24" }, opts);
    const group = new networking.SecGroup(name("group"), { description: "Web servers" }, opts);
    const rule = { direction: "ingress", ethertype: "IPv4", protocol: "tcp", portRangeMin: 443, portRangeMax: 443 };
    new networking.SecGroupRule(
      name("https"),
      { ...rule, securityGroupId: group.id, remoteIpPrefix: subnet.cidr },
      opts,
    );
    const wiring = { networkId: network.id, fixedIps: [{ subnetId: subnet.id }], securityGroupIds: [group.id] };
    const port = new networking.Port(name("port"), wiring, opts);
    const userData = pulumi.interpolate`#cloud-config\nbootcmd: [echo ${subnet.cidr}]`;
    const machine = { imageName: "debian-12", flavorName: "m1.small", networks: [{ port: port.id }], userData };
    const server = new compute.Instance(name("server"), machine, opts);
    const volume = new blockstorage.Volume(name("volume"), { size: 20 }, opts);
    new compute.VolumeAttach(name("attach"), { instanceId: server.id, volumeId: volume.id }, opts);
    const project = new rancher2.Project(name("project"), { clusterId: "local" }, { ...opts, dependsOn: [server] });
    new rancher2.Namespace(name("namespace"), { projectId: project.id, labels: { server: server.id } }, opts);
  });
};

/** On Rancher2, because the older OpenStack peer's Output form is a plain `apply`, unlike today's official SDKs. */
exports.functions = (load, count) => {
  const rancher2 = load("rancher2");
  times(count / 2, (index) => {
    void rancher2.getUser({ username: `user-${index}`, isExternal: false });
    rancher2.getProjectOutput({ name: pulumi.output(`project-${index}`), clusterId: "local" });
  });
};

exports.get = (load, count) => {
  const { networking } = load("openstack");
  times(count, (index) => networking.Network.get(`network-${index}`, `id-${index}`));
};

exports.providers = (load, count) => {
  const rancher2 = load("rancher2");
  times(count, (index) => {
    new rancher2.Provider(`rancher-${index}`, {
      apiUrl: "https://rancher.example.com",
      tokenKey: "token",
      insecure: true,
    });
  });
};

/** One resource, with `count` objects in its input. */
exports.nested = (load, count) => {
  const rancher2 = load("rancher2");
  const rkeConfig = { machinePools: times(count, machinePool) };
  new rancher2.ClusterV2("cluster", { kubernetesVersion: "v1.31.4+rke2r1", rkeConfig });
};
