/** What a server and a group of servers have in common. */
import type * as pulumi from "@pulumi/pulumi";
import type { InstanceArgs } from "../compute/instance";
import type { KeypairArgs } from "../compute/keypair";
import type { PortArgs } from "../networking/port";
import type { BootVolumeArgs, DataVolumeArgs } from "./disks";
import type { FloatingIpOptions } from "./floating-ip";
import type { SecurityGroup, SecurityGroupArgs } from "./security-group";
import type { ExistingSubnet, NetworkSubnet } from "./subnet";

export interface MachineArgs {
  /** The subnet of its port, such as `network.subnets.web`. */
  subnet: NetworkSubnet | ExistingSubnet;
  /** The name of the flavor. */
  flavor: pulumi.Input<string>;
  /**
   * The name of the image. A server gets the newest of that name when it is created, and keeps it when a newer one
   * appears. Another name replaces the server.
   */
  image?: pulumi.Input<string>;
  /** The id of the image, in place of its name. */
  imageId?: pulumi.Input<string>;
  /** Boots from a volume, and not from the flavor's own disk. */
  bootVolume?: BootVolumeArgs;
  /** Data volumes, by name. They outlive a replacement of the server. */
  volumes?: Record<string, DataVolumeArgs>;
  /** An SSH public key, for which a key pair is made. A change replaces the server. */
  publicKey?: pulumi.Input<string>;
  /** The name of an existing key pair, in place of `publicKey`. */
  keyPair?: pulumi.Input<string>;
  /** Text as it is, or an object that becomes `#cloud-config` and may hold Outputs. A change replaces the server. */
  userData?: pulumi.Input<string | object>;
  /**
   * The seconds that a new server needs until its application answers. It joins its load balancers only then, and the
   * servers that it succeeds stay that long. Defaults to 0.
   */
  warmUp?: pulumi.Input<number>;
  /** Gives it a public address. */
  floatingIp?: boolean | FloatingIpOptions;
  /** The group that `allowFrom` adds rules to, or the arguments of the one that is made by default. */
  securityGroup?: SecurityGroup | SecurityGroupArgs;
  /** The ids of more security groups for its port. */
  securityGroupIds?: pulumi.Input<pulumi.Input<string>[]>;
  /** The compute availability zone. Defaults to the cloud's. */
  availabilityZone?: pulumi.Input<string>;
  /** The server's metadata. The key `keelsonImage` records the image that was asked for. */
  metadata?: Record<string, pulumi.Input<string>>;
  /** Arguments of its children, over those that the component gives. */
  overrides?: {
    /** Of the server. */
    instance?: Partial<InstanceArgs>;
    /** Of its port. */
    port?: Partial<PortArgs>;
    /** Of the key pair. */
    keypair?: Partial<KeypairArgs>;
  };
}
