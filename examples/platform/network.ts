import * as openstack from "@keelson/openstack";
import * as pulumi from "@pulumi/pulumi";
import { settings } from "./settings";

/** A private OpenStack network whose members reach each other and the outside, and take no outside traffic. */
export class PrivateNetwork extends pulumi.ComponentResource {
  /** The address that the outside sees. */
  readonly egressAddress: pulumi.Output<string | undefined>;
  private readonly subnet: openstack.networking.Subnet;
  private readonly securityGroup: openstack.networking.SecGroup;
  private readonly uplink: openstack.networking.RouterInterface;

  constructor(name: string, cidr: string, opts?: pulumi.ComponentResourceOptions) {
    super("platform:index:PrivateNetwork", name, {}, opts);
    const child = { parent: this };

    const external = openstack.networking.getNetworkOutput({ name: settings.externalNetwork, external: true }, child);
    const network = new openstack.networking.Network(name, { adminStateUp: true }, child);
    const router = new openstack.networking.Router(name, { externalNetworkId: external.id }, child);

    this.subnet = new openstack.networking.Subnet(
      name,
      { networkId: network.id, cidr, ipVersion: 4, dnsNameservers: ["9.9.9.9", "149.112.112.112"] },
      child,
    );
    this.uplink = new openstack.networking.RouterInterface(
      name,
      { routerId: router.id, subnetId: this.subnet.id },
      child,
    );

    this.securityGroup = new openstack.networking.SecGroup(name, { description: "Traffic between members" }, child);
    new openstack.networking.SecGroupRule(
      `${name}-members`,
      {
        securityGroupId: this.securityGroup.id,
        remoteGroupId: this.securityGroup.id,
        direction: "ingress",
        ethertype: "IPv4",
      },
      child,
    );

    this.egressAddress = router.externalFixedIps.apply((addresses) => addresses[0]?.ipAddress);
    this.registerOutputs({ egressAddress: this.egressAddress });
  }

  addPort(name: string, parent: pulumi.Resource): openstack.networking.Port {
    return new openstack.networking.Port(
      name,
      {
        networkId: this.subnet.networkId,
        fixedIps: [{ subnetId: this.subnet.id }],
        securityGroupIds: [this.securityGroup.id],
      },
      { parent, dependsOn: [this.uplink] },
    );
  }
}
