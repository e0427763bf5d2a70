import { check, type Check, each, type NodeOf, repeats } from "@keelson/utilities";
import { ClusterV2 } from "../clusterV2";
import { MachineConfigV2 } from "../machineConfigV2";
import { rancher } from "./sources";

const ROLES = ["etcdRole", "controlPlaneRole", "workerRole"] as const;

const source = (place: string): string =>
  rancher(`controllers/provisioningv2/provisioningcluster/template.go: ${place}`);

/** Rancher generates a config's name, so it can only be told from others. */
const configsOf = ({ assumed, provider }: NodeOf<typeof ClusterV2>): string[] =>
  (assumed.rkeConfig?.machinePools ?? []).map(
    ({ machineConfig }) => `${provider} ${assumed.fleetNamespace} ${machineConfig.kind} ${machineConfig.name}`,
  );

const nameOf = ({ outputs }: NodeOf<typeof MachineConfigV2>): string | undefined => outputs.name;

export const machinePools: readonly Check[] = [
  check({
    rule: "rancher2/machine-pool",
    severity: "error",
    summary: "Each machine pool has a role, and a name of its own.",
    fix: "Set etcdRole, controlPlaneRole or workerRole, and name the pools apart.",
    source: source("machineDeployments"),
    of: ClusterV2,
    find: ({ inputs: { rkeConfig } }, graph) => [
      each(
        graph,
        rkeConfig?.machinePools,
        (pool, at) =>
          !ROLES.some((role) => pool[role]) && {
            path: `rkeConfig.machinePools[${at}]`,
            message: "The pool has no role.",
          },
      ),
      repeats(graph, rkeConfig?.machinePools, ({ name }) => name).map((at) => ({
        path: `rkeConfig.machinePools[${at}].name`,
        message: "An earlier pool has the same name.",
      })),
    ],
  }),
  check({
    rule: "rancher2/role-without-machines",
    severity: "warning",
    summary: "A cluster's pools have a machine for each role.",
    fix: "Give some pool that role and at least one machine.",
    source: rancher("capr/planner/planner.go: Process"),
    of: ClusterV2,
    find({ inputs }) {
      const pools = inputs.rkeConfig?.machinePools ?? [];
      const missing = ROLES.filter((role) => !pools.some((pool) => pool[role] && pool.quantity !== 0));
      const message = `No machine has ${missing.join(" or ")}, so the cluster waits until a node with it is registered.`;
      return pools.length > 0 && missing.length > 0 && { path: "rkeConfig.machinePools", message };
    },
  }),
  check({
    rule: "rancher2/machine-config-shared",
    severity: "error",
    summary: "A machine config serves one cluster.",
    fix: "Declare a MachineConfigV2 for each cluster.",
    source: source("takeOwnership"),
    of: ClusterV2,
    clash: true,
    find(cluster, graph) {
      const other = graph.earlier(cluster, configsOf);
      return (
        other && {
          path: "rkeConfig.machinePools",
          message: `One of its machine configs belongs to ${other.label}, which took it first.`,
        }
      );
    },
  }),
  check({
    rule: "rancher2/machine-config-not-found",
    severity: "error",
    summary: "A pool's machine config is of the stated kind, and in the cluster's Fleet namespace.",
    fix: "Pass the config's kind output, and give both the same fleetNamespace.",
    source: source("machineDeployments"),
    of: ClusterV2,
    find: (cluster, graph) =>
      each(graph, cluster.assumed.rkeConfig?.machinePools, ({ machineConfig: { name, kind } }, at) => {
        const [config] = graph.having(MachineConfigV2, nameOf, name);
        const path = `rkeConfig.machinePools[${at}].machineConfig`;
        if (!config) return undefined;
        if (config.inputs.fleetNamespace !== cluster.inputs.fleetNamespace) {
          return {
            path,
            message: `${config.label} is in ${config.show("fleetNamespace")}, and the cluster in ${cluster.show("fleetNamespace")}.`,
          };
        }
        const actual = config.outputs.kind ?? kind;
        return (
          actual.toLowerCase() !== kind.toLowerCase() && {
            path: `${path}.kind`,
            message: `It is not the kind of ${config.label}.`,
          }
        );
      }),
  }),
];
