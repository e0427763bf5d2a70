import * as openstack from "@keelson/openstack";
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

function webServer(name: string): openstack.compute.Instance {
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
    // A newer image of the same name must not rebuild a running server.
    { dependsOn: [uplink], ignoreChanges: ["imageId"] },
  );

  const volume = new openstack.blockstorage.Volume(name, { size: settings.volumeSize, enableOnlineResize: true });
  new openstack.compute.VolumeAttach(
    name,
    { instanceId: instance.id, volumeId: volume.id },
    // A volume is attached to one server at a time.
    { deleteBeforeReplace: true },
  );

  return instance;
}

export const servers = Array.from({ length: settings.serverCount }, (_, index) => webServer(`web-${index + 1}`));
