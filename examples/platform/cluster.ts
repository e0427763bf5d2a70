import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import type { PrivateNetwork } from "./network";
import { settings } from "./settings";

/** An RKE2 cluster that Rancher manages, on OpenStack servers that register themselves at first boot. */
export class KubernetesCluster extends pulumi.ComponentResource {
  /** Resolves once the cluster is active. */
  readonly clusterId: pulumi.Output<string>;
  readonly kubeconfig: pulumi.Output<string>;

  constructor(name: string, network: PrivateNetwork, opts?: pulumi.ComponentResourceOptions) {
    super("platform:index:KubernetesCluster", name, {}, opts);
    const child = { parent: this };

    const cluster = new rancher2.ClusterV2(
      name,
      {
        kubernetesVersion: settings.kubernetesVersion,
        rkeConfig: {
          machineGlobalConfig: pulumi.jsonStringify({ cni: "calico" }),
          etcd: { snapshotScheduleCron: "0 */6 * * *", snapshotRetention: 8 },
        },
      },
      child,
    );

    const image = openstack.images.getImageOutput({ name: settings.image, mostRecent: true }, child);
    const keypair = new openstack.compute.Keypair(name, {}, child);

    const node = (nodeName: string, roles: string): openstack.compute.Instance =>
      new openstack.compute.Instance(
        nodeName,
        {
          imageId: image.id,
          flavorName: settings.flavor,
          keyPair: keypair.name,
          networks: [{ port: network.addPort(nodeName, this).id }],
          userData: pulumi.interpolate`#!/bin/sh\n${cluster.clusterRegistrationToken.nodeCommand} ${roles}\n`,
        },
        // Both matter only at first boot, and a change to either would wipe the node.
        { ...child, ignoreChanges: ["imageId", "userData"] },
      );

    const nodes = [
      node(`${name}-control`, "--etcd --controlplane"),
      ...Array.from({ length: settings.workerCount }, (_, index) => node(`${name}-worker-${index + 1}`, "--worker")),
    ];

    const active = new rancher2.ClusterSync(name, { clusterId: cluster.clusterV1Id }, { ...child, dependsOn: nodes });

    this.clusterId = active.clusterId;
    this.kubeconfig = active.kubeConfig;
    this.registerOutputs({ clusterId: this.clusterId });
  }
}
