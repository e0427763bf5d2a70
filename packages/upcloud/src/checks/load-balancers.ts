import { check, type Check, each, repeats } from "@keelson/utilities";
import { Loadbalancer } from "../loadbalancer";
import { LoadbalancerManualCertificateBundle } from "../loadbalancerManualCertificateBundle";
import { plugin } from "./sources";

export const loadBalancers: readonly Check[] = [
  check({
    rule: "upcloud/load-balancer-network",
    severity: "error",
    summary: "A load balancer's private attachments name a network, and its public one does not.",
    fix: 'Give network exactly when type is "private".',
    source: plugin("loadbalancer/planmodifier.go: validateNetworks"),
    of: Loadbalancer,
    find: (balancer, graph) =>
      each(graph, balancer.inputs.networks, ({ type }, at) => {
        const path = `networks[${at}].network`;
        const message =
          type === "private" ? "A private attachment needs a network." : "A public attachment takes no network.";
        return balancer.has(path) !== (type === "private") && { path, message };
      }),
  }),
  check({
    rule: "upcloud/load-balancer-attachments",
    severity: "warning",
    summary: "A load balancer has a private network, and one public network at most.",
    fix: "Attach the network that the backend's servers are on, and the internet no more than once.",
    source: plugin("loadbalancer/loadbalancer.go: networks.type"),
    of: Loadbalancer,
    find: ({ inputs: { networks = [] } }, graph) => [
      networks.length > 0 &&
        networks.every(({ type }) => type === "public") && { path: "networks", message: "None of them is private." },
      repeats(graph, networks, ({ type }) => (type === "public" ? type : undefined)).map((at) => ({
        path: `networks[${at}].type`,
        message: "An earlier attachment is public too.",
      })),
    ],
  }),
  check({
    rule: "upcloud/load-balancer-address",
    severity: "error",
    summary: "A load balancer's floating address is on one of its own networks.",
    fix: "Use the name of an entry in networks.",
    source: plugin("loadbalancer/loadbalancer.go: ip_addresses"),
    of: Loadbalancer,
    find(balancer, graph) {
      const names = balancer.inputs.networks?.map(({ name }) => name);
      return each(graph, balancer.inputs.ipAddresses, ({ networkName }, at) => {
        const path = `ipAddresses[${at}].networkName`;
        return (
          names &&
          !names.includes(networkName) && { path, message: `No entry of networks is named ${balancer.show(path)}.` }
        );
      });
    },
  }),
  check({
    rule: "upcloud/load-balancer-stopped",
    severity: "warning",
    summary: "A load balancer is not declared as stopped.",
    fix: "Leave configuredStatus out.",
    source: plugin("loadbalancer/loadbalancer.go: waitForRunningState"),
    of: Loadbalancer,
    find: ({ inputs }) =>
      inputs.configuredStatus === "stopped" && {
        path: "configuredStatus",
        message:
          "The plugin reads back only a running load balancer, and crashes on creating or updating a stopped one.",
      },
  }),
  check({
    rule: "upcloud/certificate-encoding",
    severity: "error",
    summary: "A certificate bundle holds PEM text that is encoded as base64.",
    fix: 'Pass Buffer.from(pem).toString("base64") of the whole PEM file.',
    source: plugin("loadbalancer/certificate.go: normalizeCertificate"),
    of: LoadbalancerManualCertificateBundle,
    find: ({ inputs }, graph) =>
      each(graph, ["certificate", "intermediates"] as const, (path) => {
        // How every certificate's body starts. Other text is let pass, since tests use stand-ins for secrets.
        const isBody = inputs[path]?.trimStart().startsWith("MI");
        return isBody && { path, message: "It is the body of a PEM file, and the whole file has to be encoded." };
      }),
  }),
];
