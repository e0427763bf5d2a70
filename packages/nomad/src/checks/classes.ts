import { CsiVolume } from "../csiVolume";
import { CsiVolumeRegistration } from "../csiVolumeRegistration";
import { DynamicHostVolume } from "../dynamicHostVolume";
import { DynamicHostVolumeRegistration } from "../dynamicHostVolumeRegistration";
import { ExternalVolume } from "../externalVolume";
import { Volume } from "../volume";

export const CSI_CLASSES = [CsiVolume, CsiVolumeRegistration, ExternalVolume, Volume];
export const HOST_CLASSES = [DynamicHostVolume, DynamicHostVolumeRegistration];
/** Those that ask for a range of sizes. */
export const SIZED_CLASSES = [CsiVolume, CsiVolumeRegistration, ExternalVolume, DynamicHostVolume];
