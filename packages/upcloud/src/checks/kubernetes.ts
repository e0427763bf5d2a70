import { check, type Check, type NodeOf } from "@keelson/utilities";
import { Gateway } from "../gateway";
import { KubernetesCluster } from "../kubernetesCluster";
import { KubernetesNodeGroup } from "../kubernetesNodeGroup";
import { Network } from "../network";
import { Router } from "../router";
import { plugin } from "./sources";

const natRouter = ({ inputs }: NodeOf<typeof Gateway>): string | undefined =>
  inputs.features.includes("nat") ? inputs.router?.id : undefined;

export const kubernetes: readonly Check[] = [
  check({
    rule: "upcloud/node-group-plan",
    severity: "error",
    summary: "A node group has the plan settings that go with its plan.",
    fix: 'Give customPlan exactly with the plan "custom", gpuPlan only with a GPU- plan, and cloudNativePlan only with a CLOUDNATIVE- plan.',
    source: plugin("kubernetes/planmodifier.go: validateCustomPlan, validateGPUPlan, validateCloudNativePlan"),
    of: KubernetesNodeGroup,
    find(group) {
      const { plan } = group.inputs;
      const fits = {
        customPlan: plan === "custom",
        gpuPlan: plan.startsWith("GPU-"),
        cloudNativePlan: plan.startsWith("CLOUDNATIVE-"),
      };
      return [
        fits.customPlan && !group.has("customPlan") && { path: "customPlan", message: "A custom plan needs its size." },
        Object.entries(fits).map(
          ([path, fit]) =>
            !fit && group.has(path) && { path, message: `It does not go with the plan ${group.show("plan")}.` },
        ),
      ];
    },
  }),
  check({
    rule: "upcloud/node-memory",
    severity: "error",
    summary: "A custom plan's memory is a whole number of gigabytes.",
    fix: "Use a multiple of 1024.",
    source: plugin("kubernetes/node_group.go: memory"),
    of: KubernetesNodeGroup,
    find(group) {
      const path = "customPlan.memory";
      return (
        (group.inputs.customPlan?.memory ?? 0) % 1024 !== 0 && {
          path,
          message: `${group.show(path)} is not a multiple of 1024.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/node-group-name-prefix",
    severity: "warning",
    summary: "A node group has no namePrefix.",
    fix: "Leave out both name and namePrefix. Pulumi then adds a random ending to the logical name.",
    source: "pulumi-terraform-bridge, pkg/pf/internal/defaults/defaults.go: extendPropertyMapWithDefaults",
    of: KubernetesNodeGroup,
    find: (group) =>
      group.has("namePrefix") && {
        path: "namePrefix",
        message: "Pulumi fills in name as well, and the plugin refuses the two together.",
      },
  }),
  check({
    rule: "upcloud/private-nodes-without-nat",
    severity: "warning",
    summary: "The network of a cluster with private nodes is routed through a NAT gateway that exists first.",
    fix: "Give the network a router with a NAT gateway, set ipNetwork.dhcpDefaultRoute, and put the gateway in the cluster's dependsOn.",
    source: plugin("kubernetes/kubernetes.go: privateNodeGroupsDescription"),
    of: KubernetesCluster,
    find(cluster, graph) {
      const network = cluster.inputs.privateNodeGroups && graph.find(Network, cluster.inputs.network);
      if (!network) return undefined;
      const { router, ipNetwork } = network.inputs;
      const path = "privateNodeGroups";
      if (!router) return { path, message: `${network.label} has no router, so the nodes cannot reach the internet.` };
      if (!ipNetwork.dhcpDefaultRoute) return { path, message: `${network.label} gives the nodes no default route.` };
      const [gateway] = graph.allHaving(Gateway, natRouter, router);
      if (gateway)
        return !cluster.waitsFor(gateway) && { path, message: `Nothing makes the cluster wait for ${gateway.label}.` };
      return graph.find(Router, router) && { path, message: `The router of ${network.label} has no NAT gateway.` };
    },
  }),
];
