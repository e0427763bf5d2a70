/** What is made once for a server, or once for all the servers of a group. */
import type * as pulumi from "@pulumi/pulumi";
import { Instance, type InstanceArgs } from "../compute/instance";
import { Keypair } from "../compute/keypair";
import { getImageOutput } from "../images/getImage";
import { Port } from "../networking/port";
import * as is from "./arguments";
import { bootVolumeArgs, dataVolumeArgs } from "./disks";
import { floatingIpOptions, floatingIpProblem } from "./floating-ip";
import type { MachineArgs } from "./machine";
import { anySubnet } from "./placing";
import { SecurityGroup, securityGroupArgs } from "./security-group";
import { renderUserData, userDataCheck } from "./user-data";

export interface Equipment {
  readonly securityGroup: SecurityGroup;
  readonly keypair?: Keypair;
  /** The image as it was asked for. */
  readonly image?: pulumi.Input<string>;
  /** The image as it is found today. */
  readonly imageId?: pulumi.Input<string>;
  readonly instance: Pick<InstanceArgs, "flavorName" | "keyPair" | "userData" | "availabilityZone">;
}

export const machineOverrides = {
  instance: is.argumentsOf(Instance),
  port: is.argumentsOf(Port),
  keypair: is.argumentsOf(Keypair),
};

export const machineChecks = {
  subnet: is.required(anySubnet),
  flavor: is.required(is.text),
  image: is.text,
  imageId: is.text,
  bootVolume: bootVolumeArgs,
  volumes: is.mapOf(dataVolumeArgs),
  publicKey: is.text,
  keyPair: is.text,
  userData: userDataCheck,
  warmUp: is.input(is.wholeNumber(0, 3600)),
  floatingIp: floatingIpOptions,
  securityGroup: ((value, path) => (value instanceof SecurityGroup ? [] : securityGroupArgs(value, path))) as is.Check,
  securityGroupIds: is.input(is.listOf(is.text)),
  availabilityZone: is.text,
  metadata: is.mapOf(is.ofType("string")),
  overrides: is.fields(machineOverrides),
};

export const machineRelations: is.Relation<MachineArgs>[] = [
  ({ image, imageId, bootVolume }) =>
    [image, imageId, bootVolume?.id].filter(Boolean).length !== 1 &&
    "Give exactly one of image, imageId and bootVolume.id.",
  is.atMostOne("publicKey", "keyPair"),
  ({ volumes }) => volumes?.boot && "volumes.boot has the name of the boot volume. Give it another.",
  floatingIpProblem,
];

export function equip(parent: pulumi.Resource, name: string, args: MachineArgs): Equipment {
  const { image, imageId, publicKey, userData, securityGroup, overrides } = args;
  // Its automatic name changes with the key, which is what replaces the servers.
  const keypair = publicKey ? new Keypair(name, { publicKey, ...overrides?.keypair }, { parent }) : undefined;
  return {
    securityGroup:
      securityGroup instanceof SecurityGroup ? securityGroup : new SecurityGroup(name, securityGroup, { parent }),
    keypair,
    image: image ?? imageId,
    imageId: image ? getImageOutput({ name: image, mostRecent: true }, { parent }).id : imageId,
    instance: {
      flavorName: args.flavor,
      keyPair: keypair?.name ?? args.keyPair,
      userData: userData ? renderUserData(userData) : undefined,
      availabilityZone: args.availabilityZone,
    },
  };
}
