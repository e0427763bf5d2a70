import { simulate } from "@keelson/utilities";
import { CsiVolume } from "../csiVolume";
import { CsiVolumeRegistration } from "../csiVolumeRegistration";
import { DynamicHostVolume } from "../dynamicHostVolume";
import { DynamicHostVolumeRegistration } from "../dynamicHostVolumeRegistration";
import { parseSize, printSize } from "../syntax/size";

interface Range {
  capacityMin?: string;
  capacityMax?: string;
}

const bytesOf = ({ capacityMin, capacityMax }: Range): { capacityMinBytes: number; capacityMaxBytes: number } => ({
  capacityMinBytes: parseSize(capacityMin) ?? 0,
  capacityMaxBytes: parseSize(capacityMax) ?? 0,
});

export const volumeSimulations = [
  ...[CsiVolume, CsiVolumeRegistration].map((of) =>
    simulate(of, (inputs) => {
      const bytes = bytesOf(inputs);
      return {
        ...bytes,
        capacity: bytes.capacityMinBytes || bytes.capacityMaxBytes || undefined,
        capacityMin: inputs.capacityMin && printSize(bytes.capacityMinBytes),
        capacityMax: inputs.capacityMax && printSize(bytes.capacityMaxBytes),
        topologies: inputs.topologyRequest?.required?.topologies.slice(0, 1),
      };
    }),
  ),
  simulate(DynamicHostVolume, (inputs, cloud) => {
    const bytes = bytesOf(inputs);
    // The built-in plugin makes a folder, which has no size.
    const capacityBytes = inputs.pluginId === "mkdir" ? 0 : bytes.capacityMinBytes;
    return {
      ...bytes,
      capacityBytes,
      capacity: capacityBytes > 0 ? printSize(capacityBytes) : "",
      hostPath: cloud.guess(`/opt/nomad/data/host_volumes/${inputs.id}`),
    };
  }),
  simulate(DynamicHostVolumeRegistration, ({ capacity }) => ({
    ...bytesOf({}),
    capacityBytes: parseSize(capacity) ?? 0,
  })),
];
