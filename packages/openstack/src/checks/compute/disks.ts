/** What a server boots from, and its other block devices. */
import type { Graph, NodeOf, Problems } from "@keelson/utilities";
import { Volume } from "../../blockstorage/volume";
import { Flavor } from "../../compute/flavor";
import { Instance } from "../../compute/instance";
import { Image } from "../../images/image";
import { named } from "../support/names";
import { error, on, warning } from "../support/rules";

type Server = NodeOf<typeof Instance>;
type Device = NonNullable<Server["inputs"]["blockDevices"]>[number];

const plugin = "terraform-provider-openstack, resource_openstack_compute_instance_v2.go";
const validateBdm = "nova, compute/api.py, _validate_bdm";

const devicesOf = (server: Server): Device[] => server.inputs.blockDevices ?? [];
const isLocalImage = (device: Device): boolean => device.sourceType === "image" && device.destinationType === "local";
/** The plugin sends 0 for an index that is left out. */
const bootIndexOf = (device: Device): number => device.bootIndex ?? 0;
const rootOf = (server: Server): Device | undefined => devicesOf(server).find((device) => bootIndexOf(device) === 0);

/** The plugin ignores imageId and imageName beside block devices, unless one of them is that image. */
const needsImage = (server: Server): boolean => devicesOf(server).length === 0 || devicesOf(server).some(isLocalImage);

const flavorOf = (server: Server, graph: Graph): NodeOf<typeof Flavor> | undefined =>
  server.has("flavorId")
    ? graph.find(Flavor, server.assumed.flavorId)
    : named(graph, Flavor, server, server.assumed.flavorName);

function imageOf(server: Server, graph: Graph): NodeOf<typeof Image> | undefined {
  if (!needsImage(server)) return graph.find(Image, rootOf(server)?.uuid);
  return server.has("imageId")
    ? graph.find(Image, server.inputs.imageId)
    : named(graph, Image, server, server.assumed.imageName);
}

const lacksBoth = (server: Server, input: "image" | "flavor"): boolean =>
  !server.has(`${input}Id`) &&
  !server.has(`${input}Name`) &&
  !["ID", "NAME"].some((kind) => process.env[`OS_${input.toUpperCase()}_${kind}`]);

function deviceFault(server: Server, device: Device, path: string, graph: Graph): Problems {
  const { sourceType, destinationType } = device;
  const isNew = sourceType === "blank" || (sourceType === "image" && destinationType === "volume");
  const source = graph.find(Volume, device.uuid) ?? graph.find(Image, device.uuid);
  const message =
    (!destinationType && "It has no destinationType.") ||
    (sourceType === "blank" && device.uuid && "A blank device has no uuid.") ||
    (sourceType !== "blank" && !device.uuid && `It has no uuid to say which ${sourceType}.`) ||
    (source &&
      sourceType !== (graph.find(Volume, source.id) ? "volume" : "image") &&
      `Its sourceType does not suit ${source.label}.`) ||
    (isNew && !device.volumeSize && "It has no volumeSize.") ||
    (isLocalImage(device) && bootIndexOf(device) !== 0 && "Only the boot device can be a local copy of an image.") ||
    (server.has(`${path}.volumeType`) &&
      (destinationType === "local" || sourceType === "volume") &&
      "Only a new volume has a volumeType.");
  return message && { path, message };
}

const isBlankLocal = (device: Device): boolean => device.sourceType === "blank" && device.destinationType === "local";

export const disks = [
  error(
    {
      rule: "openstack/server-without-image",
      summary: "A server has an image, or a block device to boot from.",
      fix: "Set imageName or imageId, or add a block device with bootIndex 0.",
      source: `${plugin}, getImageIDFromConfig`,
    },
    on(
      Instance,
      (server) => needsImage(server) && lacksBoth(server, "image") && { message: "It has no image to boot." },
    ),
  ),
  error(
    {
      rule: "openstack/server-without-flavor",
      summary: "A server has a flavor.",
      fix: "Set flavorName or flavorId.",
      source: `${plugin}, getFlavorID`,
    },
    on(Instance, (server) => lacksBoth(server, "flavor") && { message: "It has no flavor." }),
  ),
  error(
    {
      rule: "openstack/block-device-settings",
      summary: "A block device has the settings that its source and destination call for, and no others.",
      fix: "Give it a destinationType, a uuid unless it is blank, and a volumeSize if it is blank or a volume from an image.",
      source: `${plugin}, checkBlockDeviceConfig; nova, block_device.py, BlockDeviceDict.from_api`,
    },
    on(Instance, (server, graph) =>
      devicesOf(server).map((device, index) => deviceFault(server, device, `blockDevices[${index}]`, graph)),
    ),
  ),
  error(
    {
      rule: "openstack/boot-order",
      summary: "A server's block devices have the boot indexes 0, 1 and so on, once each. One that is left out is 0.",
      fix: "Give the boot device bootIndex 0, and data disks -1. To boot an image beside them, list it as a local device.",
      source: validateBdm,
    },
    on(Instance, (server) => {
      if (devicesOf(server).length === 0) return false;
      const order = devicesOf(server)
        .map(bootIndexOf)
        .filter((index) => index >= 0)
        .sort((a, b) => a - b);
      const message =
        order[0] !== 0
          ? "None of them has bootIndex 0."
          : order.some((index, place) => index !== place) && "Their boot indexes repeat or have a gap.";
      return message && { path: "blockDevices", message };
    }),
  ),
  error(
    {
      rule: "openstack/image-id-beside-boot-volume",
      summary:
        "A server that boots from a volume has no imageId. The plugin overwrites it, and every refresh shows a change.",
      fix: "Remove imageId. The block device's uuid names the image.",
      source: `${plugin}, setImageInformation`,
    },
    on(
      Instance,
      (server) =>
        server.has("imageId") &&
        !needsImage(server) && { path: "imageId", message: "The server boots from a block device." },
    ),
  ),
  error(
    {
      rule: "openstack/boot-volume-empty",
      summary: "A volume that a server boots from is made from an image, a snapshot, a backup or another volume.",
      fix: "Give the volume an imageId, or attach it as a data disk with bootIndex -1.",
      source: "nova, block_device.py, get_bdm_image_metadata",
    },
    on(Instance, (server, graph) => {
      const root = rootOf(server);
      const volume = root?.sourceType === "volume" && !needsImage(server) && graph.find(Volume, root.uuid);
      const isEmpty =
        volume &&
        !["imageId", "snapshotId", "sourceVolId", "backupId", "sourceReplica"].some((path) => volume.has(path));
      return isEmpty && { path: "blockDevices", message: `${volume.label} is not bootable.` };
    }),
  ),
  warning(
    {
      rule: "openstack/boots-blank-disk",
      summary: "A server does not boot from a blank disk, with its image ignored.",
      fix: 'List the image as a block device with destinationType "local" and bootIndex 0, and give the blank disk bootIndex -1.',
      source: `${plugin}, getImageIDFromConfig`,
    },
    on(
      Instance,
      (server) =>
        server.has("imageName") &&
        !needsImage(server) &&
        rootOf(server)?.sourceType === "blank" && { path: "blockDevices", message: "Its boot device is blank." },
    ),
  ),
  error(
    {
      rule: "openstack/local-disks-over-flavor",
      summary:
        "A server has at most one swap disk, and its blank local disks fit its flavor's swap and ephemeral space.",
      fix: 'Choose a flavor with room for them, or use destinationType "volume".',
      source: validateBdm,
    },
    on(Instance, (server, graph) => {
      const local = devicesOf(server).filter(isBlankLocal);
      const swap = local.filter(({ guestFormat }) => guestFormat === "swap");
      if (swap.length > 1) return { path: "blockDevices", message: "Several are swap disks." };
      const flavor = local.length > 0 && flavorOf(server, graph);
      const size = (devices: Device[]): number => devices.reduce((sum, { volumeSize = 0 }) => sum + volumeSize, 0);
      const isOver =
        flavor && (size(swap) > (flavor.inputs.swap ?? 0) || size(local) - size(swap) > (flavor.inputs.ephemeral ?? 0));
      return isOver && { path: "blockDevices", message: `${flavor.label} has no room for the local disks.` };
    }),
  ),
  error(
    {
      rule: "openstack/too-small-for-image",
      summary: "A server or volume has the memory and disk that its image asks for.",
      fix: "Choose a larger flavor or size.",
      source:
        "nova, compute/api.py, _validate_flavor_image_nostatus; cinder, volume/volume_utils.py, check_image_metadata",
    },
    on(Instance, (server, graph) => {
      const image = imageOf(server, graph);
      if (!image) return false;
      const flavor = flavorOf(server, graph)?.inputs;
      // A flavor's disk of 0 grows to fit.
      const disk = (needsImage(server) ? flavor?.disk : rootOf(server)?.volumeSize) || Infinity;
      return [
        flavor &&
          flavor.ram < (image.inputs.minRamMb ?? 0) && {
            message: `${image.label} needs ${image.show("minRamMb")} MB of memory.`,
          },
        disk < (image.inputs.minDiskGb ?? 0) && {
          message: `${image.label} needs a disk of ${image.show("minDiskGb")} GB.`,
        },
      ];
    }),
    on(Volume, ({ inputs }, graph) => {
      const image = graph.find(Image, inputs.imageId);
      return (
        image &&
        inputs.size < (image.inputs.minDiskGb ?? 0) && {
          path: "size",
          message: `${image.label} needs ${image.show("minDiskGb")} GB.`,
        }
      );
    }),
  ),
].flat();
