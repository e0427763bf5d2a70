import type { Problems } from "@keelson/utilities";
import { Network } from "../../networking/network";
import { SegmentV2 } from "../../networking/segmentV2";
import { Subnet } from "../../networking/subnet";
import { type Claim, claim, error, exclusive, on } from "../support/rules";
import { areDifferentNetworks, type SubnetNode } from "./layout";

interface Segment {
  readonly networkType?: string;
  readonly physicalNetwork?: string;
  readonly segmentationId?: number;
}

const highestId = new Map(
  Object.entries({ flat: 0, local: 0, vlan: 4094, vxlan: 2 ** 24 - 1, geneve: 2 ** 24 - 1, gre: 2 ** 32 - 1 }),
);

function misfit({ networkType = "", physicalNetwork, segmentationId = 0 }: Segment, path: string): Problems {
  const highest = highestId.get(networkType);
  if (highest === undefined) return false;
  const isPhysical = networkType === "flat" || networkType === "vlan";
  const message =
    (!isPhysical && physicalNetwork && "This type of segment has no physical network.") ||
    (!physicalNetwork &&
      (networkType === "flat" || (isPhysical && segmentationId)) &&
      "The segment needs a physical network.") ||
    (segmentationId > highest &&
      (highest ? `The segmentation id is over ${highest}.` : "This type of segment has no segmentation id."));
  return message && { path, message };
}

const wireOf = ({ networkType, physicalNetwork = "", segmentationId }: Segment, path: string): Claim =>
  claim(path, networkType, physicalNetwork, networkType === "flat" ? "" : segmentationId || undefined);

/** Subnets for routed floating IPs stand apart from the segments. */
const networkOf = ({ inputs }: SubnetNode): string | undefined =>
  inputs.serviceTypes?.includes("network:routed") ? undefined : inputs.networkId;

export const segments = [
  error(
    {
      rule: "openstack/segment-settings",
      summary: "A segment's physical network and segmentation id suit its type.",
      fix: "Give flat and VLAN segments a physicalNetwork, and only VLANs and tunnels a segmentationId.",
      source: "neutron, plugins/ml2/drivers/type_*.py, validate_provider_segment",
    },
    on(Network, ({ inputs }) => inputs.segments?.map((segment, index) => misfit(segment, `segments[${index}]`))),
    on(SegmentV2, ({ inputs }) => misfit(inputs, "networkType")),
  ),
  exclusive(
    {
      rule: "openstack/segment-taken",
      summary: "A VLAN, a tunnel id or a flat physical network carries one segment.",
      fix: "Choose another segmentationId or physicalNetwork.",
      source: "neutron, plugins/ml2/drivers/type_*.py, reserve_provider_segment",
      clash: true,
      taken: "has this segment",
    },
    on(Network, ({ inputs }) => inputs.segments?.map((segment, index) => wireOf(segment, `segments[${index}]`))),
    on(SegmentV2, ({ inputs }) => [wireOf(inputs, "networkType")]),
  ),
  error(
    {
      rule: "openstack/subnet-segment",
      summary: "All of a network's subnets are on segments of that network, or none is on a segment.",
      fix: "Give each subnet the segmentId of one of its network's segments.",
      source: "neutron, db/ipam_backend_mixin.py, _validate_segment",
    },
    on(Subnet, (subnet, graph) => {
      const segment = graph.find(SegmentV2, subnet.inputs.segmentId);
      if (areDifferentNetworks(graph, segment?.inputs.networkId, subnet.inputs.networkId))
        return { path: "segmentId", message: `${segment?.label} is on another network.` };
      const first = graph.earlier(subnet, networkOf);
      return (
        first &&
        first.has("segmentId") !== subnet.has("segmentId") && {
          path: "segmentId",
          message: `Of this and ${first.label}, only one is on a segment.`,
        }
      );
    }),
  ),
].flat();
