import type { Graph, NodeOf } from "@keelson/utilities";
import { Volume } from "../../blockstorage/volume";
import { VolumeTypeV3 } from "../../blockstorage/volumeTypeV3";
import { Instance } from "../../compute/instance";
import { VolumeAttach } from "../../compute/volumeAttach";
import { named } from "../support/names";
import { type Claim, claim, error, exclusive, on, warning } from "../support/rules";

/** Undefined unless the stack makes both the volume and its type. */
function isMultiattach(graph: Graph, volumeId: string | undefined): boolean | undefined {
  const volume = graph.find(Volume, volumeId);
  const type = volume && named(graph, VolumeTypeV3, volume, volume.assumed.volumeType);
  return type && type.inputs.extraSpecs?.multiattach === "<is> True";
}

const soleUse = ({ inputs }: NodeOf<typeof VolumeAttach>): string | undefined =>
  inputs.multiattach ? undefined : inputs.volumeId;

/** A volume that can be shared is taken only within the one server. */
function attachment(
  graph: Graph,
  path: string,
  volumeId: string | undefined,
  serverId: string,
  asksToShare: boolean | undefined,
): Claim {
  const canBeShared =
    asksToShare &&
    isMultiattach(graph, volumeId) !== false &&
    graph.having(VolumeAttach, soleUse, volumeId).length === 0;
  return claim(path, volumeId, canBeShared ? serverId : "");
}

export const volumes = [
  exclusive(
    {
      rule: "openstack/volume-in-use",
      summary: "A volume is attached to one server, unless its type and every attachment are multiattach.",
      fix: "Make a volume for each server, or use a multiattach volume type and set multiattach on each attachment.",
      source: "nova, compute/api.py, _check_volume_already_attached",
      clash: true,
      taken: "attaches this volume",
    },
    on(VolumeAttach, ({ inputs }, graph) => [
      attachment(graph, "volumeId", inputs.volumeId, inputs.instanceId, inputs.multiattach),
    ]),
    on(Instance, (server, graph) => {
      const devices = server.inputs.blockDevices ?? [];
      // Each of these makes the plugin use a version of the API that knows shared volumes.
      const asksToShare =
        server.has("hypervisorHostname") || devices.some((device) => device.multiattach || device.volumeType);
      return devices.flatMap((device, index) =>
        device.sourceType === "volume"
          ? attachment(graph, `blockDevices[${index}].uuid`, device.uuid, server.id, asksToShare)
          : [],
      );
    }),
  ),
  warning(
    {
      rule: "openstack/multiattach-not-asked",
      summary: "Every attachment of a multiattach volume says so, even the first.",
      fix: "Set multiattach: true on the attachment.",
      source: "nova, compute/api.py, _check_attach_and_reserve_volume",
    },
    on(
      VolumeAttach,
      ({ inputs }, graph) =>
        !inputs.multiattach &&
        isMultiattach(graph, inputs.volumeId) && { path: "volumeId", message: "The volume's type is multiattach." },
    ),
  ),
  exclusive(
    {
      rule: "openstack/device-taken",
      summary: "A server has one volume at each device name.",
      fix: "Leave device out, since most hypervisors choose it themselves.",
      source: "nova, compute/utils.py, get_next_device_name",
      clash: true,
      taken: "has this device name on the server",
    },
    on(VolumeAttach, ({ inputs }) => [claim("device", inputs.instanceId, inputs.device)]),
  ),
  error(
    {
      rule: "openstack/clone-too-small",
      summary: "A volume is no smaller than the one that it is cloned from.",
      fix: "Raise size to that of the source.",
      source: "cinder, volume/flows/api/create_volume.py, _extract_size",
    },
    on(Volume, ({ inputs }, graph) => {
      const source = graph.find(Volume, inputs.sourceVolId);
      return (
        source &&
        inputs.size < source.inputs.size && { path: "size", message: `${source.label} has ${source.show("size")} GB.` }
      );
    }),
  ),
].flat();
