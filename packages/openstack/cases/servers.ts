import { blockstorage, compute, images, networking } from "@keelson/openstack";
import { lan, portOn, server, ubuntu, upload } from "./support";

const bootVolume = () => ({
  sourceType: "image",
  destinationType: "volume",
  uuid: ubuntu().id,
  volumeSize: 1,
  bootIndex: 0,
});
const localImage = () => ({ sourceType: "image", destinationType: "local", uuid: ubuntu().id, bootIndex: 0 });
const dataDisk = { sourceType: "blank", destinationType: "volume", volumeSize: 1 };

export default {
  "openstack/server-without-image"(mistake: boolean) {
    server("web", { imageName: mistake ? undefined : "ubuntu-24.04" });
  },
  "openstack/server-without-flavor"(mistake: boolean) {
    server("web", { flavorName: mistake ? undefined : "m1.tiny" });
  },
  "openstack/block-device-settings"(mistake: boolean) {
    server("web", { blockDevices: [{ ...bootVolume(), volumeSize: mistake ? undefined : 1 }] });
  },
  "openstack/block-device-settings: no destination"(mistake: boolean) {
    server("web", { blockDevices: [{ ...bootVolume(), destinationType: mistake ? undefined : "volume" }] });
  },
  "openstack/boot-order"(mistake: boolean) {
    server("web", { blockDevices: [bootVolume(), { ...dataDisk, bootIndex: mistake ? undefined : -1 }] });
  },
  "openstack/boot-order: only a data disk"(mistake: boolean) {
    server("web", { blockDevices: [...(mistake ? [] : [localImage()]), { ...dataDisk, bootIndex: -1 }] });
  },
  "openstack/image-id-beside-boot-volume"(mistake: boolean) {
    server("web", { imageName: undefined, imageId: mistake ? ubuntu().id : undefined, blockDevices: [bootVolume()] });
  },
  "openstack/boot-volume-empty"(mistake: boolean) {
    const root = new blockstorage.Volume("root", { size: 1, imageId: mistake ? undefined : ubuntu().id });
    server("web", { blockDevices: [{ sourceType: "volume", destinationType: "volume", uuid: root.id, bootIndex: 0 }] });
  },
  "openstack/boots-blank-disk"(mistake: boolean) {
    server("web", { blockDevices: mistake ? [dataDisk] : [localImage(), { ...dataDisk, bootIndex: -1 }] });
  },
  "openstack/local-disks-over-flavor"(mistake: boolean) {
    const flavor = new compute.Flavor("small", { vcpus: 1, ram: 512, disk: 1, ephemeral: mistake ? 0 : 1 });
    const scratch = { sourceType: "blank", destinationType: "local", volumeSize: 1, bootIndex: -1 };
    server("web", { flavorName: undefined, flavorId: flavor.id, blockDevices: [localImage(), scratch] });
  },
  "openstack/too-small-for-image"(mistake: boolean) {
    const image = new images.Image("base", { ...upload, minDiskGb: 2 });
    new blockstorage.Volume("root", { imageId: image.id, size: mistake ? 1 : 2 });
  },
  "openstack/too-small-for-image: memory"(mistake: boolean) {
    const flavor = new compute.Flavor("small", { vcpus: 1, ram: mistake ? 256 : 512, disk: 1 });
    const image = new images.Image("base", { ...upload, minRamMb: 512 });
    server("web", { flavorName: undefined, flavorId: flavor.id, imageName: undefined, imageId: image.id });
  },

  "openstack/server-groups-and-ports"(mistake: boolean) {
    const group = new networking.SecGroup("web");
    const port = new networking.Port("web", {
      networkId: lan().networkId,
      securityGroupIds: mistake ? [] : [group.id],
    });
    server("web", { networks: [{ port: port.id }], securityGroups: mistake ? [group.name] : undefined });
  },
  "openstack/server-groups-and-ports: a second interface"(mistake: boolean) {
    const { networkId } = lan();
    const securityGroups = [new networking.SecGroup("web").name, ...(mistake ? [] : ["default"])];
    new compute.InterfaceAttach("second", {
      instanceId: server("web", { networks: [{ uuid: networkId }], securityGroups }).id,
      networkId,
    });
  },
  "openstack/server-network-mismatch"(mistake: boolean) {
    // The network's own name has a random suffix.
    server("web", { networks: [{ uuid: lan("private").networkId, name: mistake ? "private" : undefined }] });
  },
  "openstack/server-fixed-ipv6"(mistake: boolean) {
    const subnet = lan("lan", { cidr: "fd00:1::/64", ipVersion: 6 });
    const address = "fd00:1::9:9";
    server("web", {
      networks: [
        mistake ? { uuid: subnet.networkId, fixedIpV6: address } : { port: portOn(subnet, "web", address).id },
      ],
    });
  },
  "openstack/server-without-network"(mistake: boolean) {
    const [web, db] = [lan("web"), lan("db")];
    server(
      "web",
      { networkMode: undefined, networks: mistake ? undefined : [{ uuid: web.networkId }] },
      { dependsOn: [web, db] },
    );
  },
  "openstack/server-without-network: with tags"(mistake: boolean) {
    server("web", { tags: ["web"], networkMode: mistake ? undefined : "none" });
  },
  "openstack/ambiguous-name"(mistake: boolean) {
    const groups = [
      new networking.SecGroup("a", { name: "acme" }),
      new networking.SecGroup("b", { name: mistake ? "acme" : "acme-db" }),
    ];
    server("web", { networks: [{ uuid: lan().networkId }], securityGroups: ["acme"] }, { dependsOn: groups });
  },
  "openstack/races-name"(mistake: boolean) {
    const pair = new compute.Keypair("deploy", { name: "deploy" });
    server("web", { keyPair: mistake ? "deploy" : pair.name });
  },
  "openstack/user-data-size"(mistake: boolean) {
    server("web", { userData: "#cloud-config\n".padEnd(mistake ? 49_150 : 49_149, "#") });
  },
  "openstack/metadata-key"(mistake: boolean) {
    server("web", { metadata: { [mistake ? "example.org/role" : "example.org:role"]: "web" } });
  },
  "openstack/server-group-policy"(mistake: boolean) {
    new compute.ServerGroup("web", {
      policies: mistake ? "soft-anti-affinity" : "anti-affinity",
      rules: { maxServerPerHost: 2 },
    });
  },
  "openstack/key-pair-form"(mistake: boolean) {
    new compute.Keypair(mistake ? "deploy@example.org" : "deploy");
  },
  "openstack/key-pair-form: a path for a key"(mistake: boolean) {
    const key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB deploy";
    new compute.Keypair("deploy", { publicKey: mistake ? "~/.ssh/id_ed25519.pub" : key });
  },

  "openstack/volume-in-use"(mistake: boolean) {
    const volume = (name: string) => new blockstorage.Volume(name, { size: 1 }).id;
    const first = new compute.VolumeAttach("web", { instanceId: server("web").id, volumeId: volume("web") });
    new compute.VolumeAttach("db", { instanceId: server("db").id, volumeId: mistake ? first.volumeId : volume("db") });
  },
  "openstack/multiattach-not-asked"(mistake: boolean) {
    const type = new blockstorage.VolumeTypeV3("shared", {
      isPublic: true,
      extraSpecs: mistake ? { multiattach: "<is> True" } : {},
    });
    const volume = new blockstorage.Volume("data", { size: 1, volumeType: type.name });
    new compute.VolumeAttach("data", { instanceId: server("web").id, volumeId: volume.id });
  },
  "openstack/device-taken"(mistake: boolean) {
    const volume = (name: string) => new blockstorage.Volume(name, { size: 1 }).id;
    const { instanceId } = new compute.VolumeAttach("data", {
      instanceId: server("web").id,
      volumeId: volume("data"),
      device: "/dev/sdb",
    });
    new compute.VolumeAttach("logs", {
      instanceId,
      volumeId: volume("logs"),
      device: mistake ? "/dev/sdb" : "/dev/sdc",
    });
  },
  "openstack/clone-too-small"(mistake: boolean) {
    new blockstorage.Volume("copy", {
      sourceVolId: new blockstorage.Volume("data", { size: 2 }).id,
      size: mistake ? 1 : 2,
    });
  },
};
