import { jobRule, say, unlessMadeUp } from "./rule";

export const claimChecks = [
  jobRule({
    rule: "nomad/job-volume",
    severity: "error",
    summary: "A CSI volume is claimed with both modes, and by no more allocations than its access mode allows.",
    fix: "Correct the group's volume. perAlloc gives each allocation a volume of its own.",
    source: "hashicorp/nomad, nomad/structs/volumes.go, VolumeRequest.Validate",
    group: ({ Volumes = {}, Count, Update }) =>
      Object.entries(Volumes).map(([name, volume]) => {
        const { Type, ReadOnly, PerAlloc, AccessMode: access = "", AttachmentMode: attachment, MountOptions } = volume;
        const isExclusive = /^single-node-(writer|reader-only)$/.test(access);
        const hasOneWriter = access === "multi-node-single-writer" && !ReadOnly;
        return [
          unlessMadeUp(() => !volume.Source) && say`claims the volume ${name} without a source.`,
          PerAlloc && Update?.Canary && say`has canaries, which rule out the perAlloc volume ${name}.`,
          MountOptions &&
            (Type === "host" || attachment === "block-device") &&
            say`has mountOptions for ${name}, which is a host volume or a block device.`,
          access.endsWith("reader-only") && !ReadOnly && say`claims ${name} in a reader's mode without readOnly.`,
          Type === "host" && access.startsWith("multi-node") && say`claims the host volume ${name} for several nodes.`,
          Type === "csi" && [
            (!access || !attachment) && say`claims the CSI volume ${name} without both accessMode and attachmentMode.`,
            (isExclusive || hasOneWriter) &&
              Count > 1 &&
              !PerAlloc &&
              say`has a count above 1, but claims ${name} in a mode that only one allocation can hold.`,
          ],
        ];
      }),
  }),
];
