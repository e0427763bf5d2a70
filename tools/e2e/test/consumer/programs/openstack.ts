import * as openstack from "@pulumi/openstack";
import { Instance } from "@pulumi/openstack/compute";
import { Keypair } from "@pulumi/openstack/compute/keypair";
import * as config from "@pulumi/openstack/config";
import * as inputs from "@pulumi/openstack/types/input";
import * as pulumi from "@pulumi/pulumi";
import { Same } from "./same";

const network = new openstack.networking.Network("network");
const key = new Keypair("key", { name: "deploy", region: config.region });
const image = openstack.images.getImageOutput({ name: "debian" });
const attachment: inputs.compute.InstanceNetwork = { uuid: network.id };
export const server = new Instance("server", { keyPair: key.name, imageName: image.name, networks: [attachment] });

export const typed: [
  Same<typeof network.mtu, pulumi.Output<number>>,
  Same<typeof key.fingerprint, pulumi.Output<string>>,
  Same<typeof server.accessIpV4, pulumi.Output<string>>,
  Same<typeof config.region, string | undefined>,
  Same<Extract<typeof attachment.uuid, string>, string>,
] = [true, true, true, true, true];
