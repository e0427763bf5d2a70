/** The customization of Rancher's agents, which both kinds of cluster have. */
import { check, type Check, each } from "@keelson/utilities";
import { Cluster } from "../cluster";
import { ClusterV2 } from "../clusterV2";
import { plugin, webhook } from "./sources";

const AGENTS = ["clusterAgentDeploymentCustomizations", "fleetAgentDeploymentCustomizations"] as const;

const isAmount = (text: string): boolean => /^(\d+|([1-9]?\d|100)%)?$/.test(text);
const isZero = (text: string): boolean => text === "" || text === "0";

export const agents: readonly Check[] = [Cluster, ClusterV2].flatMap((of) => [
  check({
    rule: "rancher2/agent-customized-twice",
    severity: "warning",
    summary: "An agent has one customization.",
    fix: "Merge the entries into one.",
    source: plugin("structure_agent_deployment_customization.go: expandAgentDeploymentCustomization"),
    of,
    find: ({ inputs }, graph) =>
      each(
        graph,
        AGENTS,
        (list) =>
          (inputs[list]?.length ?? 0) > 1 && { path: `${list}[1]`, message: "The plugin sends only the first entry." },
      ),
  }),
  check({
    rule: "rancher2/disruption-budget",
    severity: "error",
    summary: "An agent's disruption budget has one amount, which is a whole number or a percentage.",
    fix: 'Set either minAvailable or maxUnavailable, as in "1" or "50%".',
    source: webhook("provisioning.cattle.io/v1/cluster/validator.go: validateSinglePodDisruptionBudget"),
    of,
    find: ({ inputs }, graph) =>
      each(graph, AGENTS, (list) => {
        const budget = inputs[list]?.[0]?.schedulingCustomizations?.[0]?.podDisruptionBudgets?.[0];
        const { minAvailable = "", maxUnavailable = "" } = budget ?? {};
        const path = `${list}[0].schedulingCustomizations[0].podDisruptionBudgets[0]`;
        if (!isAmount(minAvailable) || !isAmount(maxUnavailable))
          return { path, message: "An amount is neither a whole number nor a percentage." };
        const isUndecided =
          (!isZero(minAvailable) && !isZero(maxUnavailable)) || (minAvailable === "0" && maxUnavailable === "0");
        return isUndecided && { path, message: "Exactly one of its two amounts may be other than zero." };
      }),
  }),
]);
