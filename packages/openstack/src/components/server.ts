import * as pulumi from "@pulumi/pulumi";
import type { Volume } from "../blockstorage/volume";
import { Instance } from "../compute/instance";
import type { InstanceArgs } from "../compute/instance";
import type { Keypair } from "../compute/keypair";
import type { FloatingIp } from "../networking/floatingIp";
import type { FloatingIpAssociate } from "../networking/floatingIpAssociate";
import { Port } from "../networking/port";
import * as is from "./arguments";
import { addBootVolume, addDataVolume } from "./disks";
import type { DataVolume } from "./disks";
import { equip, machineChecks, machineRelations } from "./equipment";
import type { Equipment } from "./equipment";
import { addFloatingIp } from "./floating-ip";
import { Guarded } from "./guarded";
import { whenKnown } from "./inputs";
import type { MachineArgs } from "./machine";
import { managed, uplinksOf } from "./placing";
import type { SecurityGroup } from "./security-group";
import type { ExistingSubnet, NetworkSubnet } from "./subnet";
import { warmedUp } from "./warm-up";

export interface ServerArgs extends MachineArgs {
  /** Its address in the subnet. By default Neutron chooses one. */
  address?: pulumi.Input<string>;
}

/** @internal */
export interface Membership {
  readonly equipment: Equipment;
  readonly placementId: pulumi.Output<string>;
  /** Whether it is replaced, port and all, whenever its placement is, while the old server still runs. */
  readonly followsPlacement: boolean;
  /** The server whose turn comes first. */
  readonly after?: Server;
}

/**
 * @internal
 * How a group tells its servers what it has made for them, by their arguments.
 */
export const memberships = new WeakMap<ServerArgs, Membership>();

const serverArgs = is.fields<ServerArgs>({ ...machineChecks, address: is.text }, ...machineRelations);

/**
 * A server on a port of its own. When it must be replaced, the old one goes first, and the new one takes over its
 * addresses and data volumes.
 */
export class Server extends Guarded {
  /** The server itself. */
  readonly instance: Instance;
  /** Its port. */
  readonly port: Port;
  /** The subnet of its port. */
  readonly subnet: NetworkSubnet | ExistingSubnet;
  /** Its port's IPv4 address, or else its IPv6 one. It stays when the server is replaced. */
  readonly address: pulumi.Output<string>;
  /** Its port's IPv6 address. */
  readonly ipv6Address: pulumi.Output<string | undefined>;
  /** The address of its floating IP. */
  readonly publicAddress?: pulumi.Output<string>;
  /** Its floating IP, or the association with an existing one. */
  readonly floatingIp?: FloatingIp | FloatingIpAssociate;
  /** The group of its port. */
  readonly securityGroup: SecurityGroup;
  /** The key pair that was made for `publicKey`. */
  readonly keypair?: Keypair;
  /** The volume that it boots from. */
  readonly bootVolume?: Volume;
  /** Its data volumes, by name. */
  readonly volumes: Readonly<Record<string, DataVolume>>;
  /** For `dependsOn`: the server, once it has warmed up and has its data volumes. */
  readonly ready: pulumi.Input<pulumi.Resource[]>;
  /** @internal */
  readonly logicalName: string;

  constructor(name: string, args: ServerArgs, opts?: pulumi.ComponentResourceOptions) {
    is.checkArguments("Server", name, args, serverArgs);
    super("keelson:openstack:Server", name, {}, opts);
    const membership = memberships.get(args);
    const equipment = membership?.equipment ?? equip(this, name, args);
    const placement = membership?.followsPlacement
      ? pulumi.interpolate`placement ${membership.placementId}`
      : undefined;
    this.logicalName = name;
    this.subnet = args.subnet;
    this.securityGroup = equipment.securityGroup;
    this.keypair = equipment.keypair;

    this.port = this.addPort(name, args, placement);
    this.ipv6Address = this.port.allFixedIps.apply((all) => all.find((each) => each.includes(":")));
    this.address = this.port.allFixedIps.apply((all) => all.find((each) => !each.includes(":")) ?? all[0] ?? "");

    const origin = pulumi.interpolate`image ${equipment.image}${placement ? ", " : ""}${placement ?? ""}`;
    this.bootVolume =
      args.bootVolume && addBootVolume(this, `${name}-boot`, args.bootVolume, equipment.imageId, origin);
    this.instance = this.addInstance(name, args, equipment, membership);
    const volumes = Object.entries(args.volumes ?? {}).map(([key, volume]) => {
      const protect = volume.protect ?? opts?.protect;
      return [key, addDataVolume(this, `${name}-${key}`, { ...volume, protect }, this.instance.id)] as const;
    });
    this.volumes = Object.fromEntries(volumes);
    const parts = [this.instance, ...volumes.map(([, { attachment }]) => attachment)];
    this.ready =
      args.warmUp && !pulumi.runtime.isDryRun() ? warmedUp(this.instance, args.warmUp).apply(() => parts) : parts;

    const { floatingIp, publicAddress } = addFloatingIp(this, name, args, this.port.id);
    this.floatingIp = floatingIp;
    this.publicAddress = publicAddress;
    this.registerOutputs({ address: this.address, publicAddress });
  }

  private addPort(name: string, args: ServerArgs, placement: pulumi.Output<string> | undefined): Port {
    const { subnet, address, securityGroupIds = [], overrides } = args;
    const { ipv4, ipv6 } = managed(subnet) ?? {};
    const portArgs = {
      networkId: subnet.networkId,
      fixedIps: [{ subnetId: subnet.id, ipAddress: address }, ...(ipv4 && ipv6 ? [{ subnetId: ipv6.id }] : [])],
      securityGroupIds: pulumi.all([this.securityGroup.id, securityGroupIds]).apply(([own, more]) => [own, ...more]),
      ...overrides?.port,
    };
    if (!placement) return new Port(name, portArgs, { parent: this });
    // The new server needs a port of its own, and only a changed input can replace one.
    const description = pulumi.interpolate`${overrides?.port?.description ?? name} (${placement})`;
    const opts = { parent: this, replaceOnChanges: ["description"], deleteBeforeReplace: false };
    return new Port(name, { ...portArgs, description }, opts);
  }

  private addInstance(name: string, args: ServerArgs, equipment: Equipment, membership?: Membership): Instance {
    const { metadata = args.metadata, ...overrides } = args.overrides?.instance ?? {};
    const { bootVolume } = this;
    const { image, imageId } = equipment;
    const boot = bootVolume
      ? {
          blockDevices: [{ sourceType: "volume", destinationType: "volume", uuid: bootVolume.id, bootIndex: 0 }],
          metadata,
        }
      : { imageId, metadata: whenKnown(metadata, (given) => ({ ...given, keelsonImage: image })) };
    const instanceArgs = {
      ...equipment.instance,
      ...boot,
      networks: [{ port: this.port.id }],
      schedulerHints: membership && [{ group: membership.placementId }],
      ...overrides,
    };
    return new Instance(name, instanceArgs as InstanceArgs, {
      parent: this,
      // cloud-init needs the route at the first boot.
      dependsOn: whenKnown(membership?.after?.ready ?? [], (turn) => [...uplinksOf(args.subnet), ...turn]),
      // The image that was asked for decides, and not the one that is found. A replacement gets the one that is found.
      ignoreChanges: overrides.imageId ? [] : ["imageId"],
      replaceOnChanges: ["metadata.keelsonImage"],
      // A port is on one server at a time.
      deleteBeforeReplace: !membership?.followsPlacement,
    });
  }
}
