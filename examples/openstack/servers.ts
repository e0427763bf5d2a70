import * as openstack from "@keelson/openstack";
import * as pulumi from "@pulumi/pulumi";
import { network, securityGroup, subnet, uplink } from "./network";
import { settings } from "./settings";

const CLOUD_CONFIG = `#cloud-config
package_update: true
packages: [nginx]
`;

const image = openstack.images.getImageOutput({ name: settings.image, mostRecent: true });
const flavor = openstack.compute.getFlavorOutput({ name: settings.flavor });

// Without a public key, OpenStack makes a pair and returns its private half.
export const keypair = new openstack.compute.Keypair("web", { publicKey: settings.sshPublicKey });

/** Declares a server with a volume, and returns its address. */
function webServer(name: string): pulumi.Output<string> {
  const port = new openstack.networking.Port(name, {
    networkId: network.id,
    fixedIps: [{ subnetId: subnet.id }],
    securityGroupIds: [securityGroup.id],
  });

  const instance = new openstack.compute.Instance(
    name,
    {
      imageId: image.id,
      flavorId: flavor.id,
      keyPair: keypair.name,
      networks: [{ port: port.id }],
      metadata: { role: "web" },
      userData: CLOUD_CONFIG,
    },
    {
      dependsOn: [uplink],
      // A newer image of the same name must not rebuild a running server.
      ignoreChanges: ["imageId"],
      // A port serves one server at a time.
      deleteBeforeReplace: true,
    },
  );

  const volume = new openstack.blockstorage.Volume(name, { size: settings.volumeSize, enableOnlineResize: true });
  new openstack.compute.VolumeAttach(
    name,
    { instanceId: instance.id, volumeId: volume.id },
    // A volume is attached to one server at a time.
    { deleteBeforeReplace: true },
  );

  // The server's own `accessIpV4` would stay as it was when the port moves to another subnet.
  return port.allFixedIps.apply((addresses) => addresses[0]!);
}

export const serverAddresses = Array.from({ length: settings.serverCount }, (_, index) =>
  webServer(`web-${index + 1}`),
);
