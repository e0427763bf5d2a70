import { type Cloud, simulate, type Simulation } from "@keelson/utilities";
import { Loadbalancer } from "../loadbalancer";
import { LoadbalancerDynamicCertificateBundle } from "../loadbalancerDynamicCertificateBundle";
import { LoadbalancerManualCertificateBundle } from "../loadbalancerManualCertificateBundle";
import { privateAddress, publicAddress } from "./addresses";

const validity = (cloud: Cloud): Record<"notBefore" | "notAfter", string> => ({
  notBefore: cloud.guess("2026-01-01T00:00:00Z"),
  notAfter: cloud.guess("2026-04-01T00:00:00Z"),
});

export const loadBalancers: readonly Simulation[] = [
  simulate(LoadbalancerDynamicCertificateBundle, (_, cloud) => validity(cloud)),
  simulate(LoadbalancerManualCertificateBundle, ({ intermediates = "" }, cloud) => ({
    ...validity(cloud),
    intermediates,
  })),
  simulate(Loadbalancer, ({ id, plan, network, networks }, cloud) => {
    const hostAt = (place: number): string => cloud.guess(`lb-${id.replaceAll("-", "")}-${place + 1}.upcloudlb.com`);
    // The deprecated `network` stands for a public and a private attachment.
    const attached = networks ?? [
      { name: "public-IPv4", type: "public", network: undefined },
      { name: "private-IPv4", type: "private", network },
    ];
    const publicPlace = attached.findIndex(({ type }) => type === "public");
    return {
      dnsName: hostAt(Math.max(publicPlace, 0)),
      ...(networks && {
        networks: networks.map(({ name }, place) => ({ id: `${id}/${name}`, dnsName: hostAt(place) })),
      }),
      nodes: Array.from({ length: plan.startsWith("production") ? 2 : 1 }, () => ({
        networks: attached.map(({ name, type, network }) => ({
          name,
          type,
          ipAddresses: [
            { address: type === "public" ? publicAddress(cloud) : privateAddress(cloud, network), listen: true },
          ],
        })),
      })),
    };
  }),
];
