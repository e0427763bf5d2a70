import * as pulumi from "@pulumi/pulumi";
import { Volume } from "../blockstorage/volume";
import type { VolumeArgs } from "../blockstorage/volume";
import { VolumeAttach } from "../compute/volumeAttach";
import type { VolumeAttachArgs } from "../compute/volumeAttach";
import * as is from "./arguments";

export interface BootVolumeArgs {
  /** The size in GiB of a new volume, made from the image. It can grow in place. Another image replaces it. */
  size?: pulumi.Input<number>;
  /** The volume type. Defaults to the cloud's. */
  type?: pulumi.Input<string>;
  /** The id of an existing bootable volume, in place of an image. */
  id?: pulumi.Input<string>;
  /** Arguments of the volume, over those that the component gives. */
  overrides?: Partial<VolumeArgs>;
}

export interface DataVolumeArgs {
  /** The size in GiB of a new volume. It can grow while it is attached. */
  size?: pulumi.Input<number>;
  /** The volume type. Defaults to the cloud's. */
  type?: pulumi.Input<string>;
  /** The id of an existing volume, to attach in place of a new one. */
  id?: pulumi.Input<string>;
  /** Whether Pulumi refuses to delete it. Defaults to the server's own `protect` option, or else to true. */
  protect?: boolean;
  /** Arguments of its resources, over those that the component gives. */
  overrides?: {
    /** Of the volume. */
    volume?: Partial<VolumeArgs>;
    /** Of the attachment. */
    attachment?: Partial<VolumeAttachArgs>;
  };
}

/** A server's data volume. */
export interface DataVolume {
  /** The volume, which outlives a replacement of the server. */
  readonly volume: Volume;
  /** Its attachment to the server. */
  readonly attachment: VolumeAttach;
}

type VolumeChoice = Pick<BootVolumeArgs, "size" | "type" | "id">;

const choice = { size: is.input(is.wholeNumber(1, 2 ** 31 - 1)), type: is.text, id: is.text };

const newOrExisting: is.Relation<VolumeChoice> = ({ size, type, id }) =>
  (id ? (size ?? type) !== undefined : size === undefined) &&
  "Give either a size, with any type, or the id of an existing volume.";

/** @internal */
export const bootVolumeArgs = is.fields<BootVolumeArgs>(
  { ...choice, overrides: is.argumentsOf(Volume) },
  newOrExisting,
);

/** @internal */
export const dataVolumeArgs = is.fields<DataVolumeArgs>(
  {
    ...choice,
    protect: is.flag,
    overrides: is.fields({ volume: is.argumentsOf(Volume), attachment: is.argumentsOf(VolumeAttach) }),
  },
  newOrExisting,
);

function volumeOf(
  name: string,
  { size = 0, type, id }: VolumeChoice,
  more: Partial<VolumeArgs>,
  opts: pulumi.CustomResourceOptions,
): Volume {
  if (id) return Volume.get(name, id, undefined, { parent: opts.parent });
  return new Volume(name, { size, volumeType: type, enableOnlineResize: true, ...more }, opts);
}

/**
 * @internal
 * `origin` says what it is made from, and a change to that alone replaces it.
 */
export function addBootVolume(
  parent: pulumi.Resource,
  name: string,
  args: BootVolumeArgs,
  imageId: pulumi.Input<string> | undefined,
  origin: pulumi.Input<string>,
): Volume {
  const ignoreChanges = args.overrides?.imageId ? [] : ["imageId"];
  // The server must go before the volume does, whatever the volume's name.
  const opts = { parent, ignoreChanges, replaceOnChanges: ["description"], deleteBeforeReplace: false };
  const description = pulumi.interpolate`${args.overrides?.description ?? "Boot volume"} (${origin})`;
  return volumeOf(name, args, { imageId, ...args.overrides, description }, opts);
}

/** @internal */
export function addDataVolume(
  parent: pulumi.Resource,
  name: string,
  args: DataVolumeArgs,
  instanceId: pulumi.Input<string>,
): DataVolume {
  const volume = volumeOf(name, args, { ...args.overrides?.volume }, { parent, protect: args.protect ?? true });
  const link = { instanceId, volumeId: volume.id, ...args.overrides?.attachment };
  // A volume is attached to one server at a time.
  return { volume, attachment: new VolumeAttach(name, link, { parent, deleteBeforeReplace: true }) };
}
