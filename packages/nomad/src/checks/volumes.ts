import { check } from "@keelson/utilities";
import { DynamicHostVolume } from "../dynamicHostVolume";
import { parseSize } from "../syntax/size";
import { CSI_CLASSES, SIZED_CLASSES } from "./classes";

export const volumeChecks = [
  ...SIZED_CLASSES.map((of) =>
    check({
      of,
      rule: "nomad/capacity-range",
      severity: "error",
      summary: "A volume's capacityMax is no less than its capacityMin.",
      fix: "Raise capacityMax. GB is 1000 MB, and GiB is 1024 MiB.",
      source: "hashicorp/terraform-provider-nomad, nomad/resource_csi_volume_registration.go, parseCapacity",
      find(node) {
        const [least = 0, most] = [node.inputs.capacityMin, node.inputs.capacityMax].map(parseSize);
        const message = `${node.show("capacityMax")} is less than the capacityMin of ${node.show("capacityMin")}.`;
        return most && most < least && { path: "capacityMax", message };
      },
    }),
  ),
  ...CSI_CLASSES.map((of) =>
    check({
      of,
      rule: "nomad/empty-topology",
      severity: "error",
      summary: "Each topology that a volume asks for has segments.",
      fix: "Give it segments, such as a zone, or remove it.",
      source: "hashicorp/nomad, nomad/structs/csi.go, CSIVolume.Validate",
      find: ({ inputs }) =>
        Object.entries<{ topologies: { segments: object }[] }>(inputs.topologyRequest ?? {}).map(
          ([kind, { topologies }]) =>
            topologies.map(
              ({ segments }, index) =>
                Object.keys(segments).length === 0 && {
                  path: `topologyRequest.${kind}.topologies[${index}].segments`,
                  message: "It is empty.",
                },
            ),
        ),
    }),
  ),
  check({
    of: DynamicHostVolume,
    rule: "nomad/volume-constraint",
    severity: "error",
    summary: "A host volume's constraint has a value exactly when its operator compares.",
    fix: "Add or remove the value.",
    source: "hashicorp/nomad, nomad/structs/host_volumes.go, HostVolume.Validate",
    find: (node) =>
      node.inputs.constraints?.map(({ operator = "=" }, index) => {
        const path = `constraints[${index}].value`;
        const takesNone = operator.endsWith("_set");
        const message = `The operator ${node.show(path, operator)} ${takesNone ? "takes no" : "needs a"} value.`;
        return operator !== "regexp" && takesNone === node.has(path) && { path, message };
      }),
  }),
];
