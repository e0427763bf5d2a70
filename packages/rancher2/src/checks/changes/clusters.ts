import { changeCheck, type ChangeCheck, type InputsOf, type NodeOf } from "@keelson/utilities";
import { ClusterV2 } from "../../clusterV2";
import { MachineConfigV2 } from "../../machineConfigV2";
import { rancher } from "../sources";

type Pool = NonNullable<NonNullable<InputsOf<typeof ClusterV2>["rkeConfig"]>["machinePools"]>[number];

const poolsOf = ({ assumed }: NodeOf<typeof ClusterV2>): Pool[] => assumed.rkeConfig?.machinePools ?? [];
const minorOf = (version: string): number => Number(/^v1\.(\d+)/.exec(version)?.[1]);
const distributionOf = (version: string): string | undefined => /rke2|k3s/.exec(version)?.[0];

const source = rancher("controllers/provisioningv2/provisioningcluster/template.go: machineDeployments");

export const clusterChanges: readonly ChangeCheck[] = [
  changeCheck({
    rule: "rancher2/version-jump",
    severity: "warning",
    summary: "A cluster keeps its distribution, and goes up by one minor version at a time.",
    fix: "Upgrade in steps. To go back, restore an etcd snapshot.",
    source: rancher("capr/planner/planner.go: Process"),
    of: ClusterV2,
    find({ op, before, after }) {
      if (op !== "update" || !after) return undefined;
      const [old, next, path] = [before.inputs.kubernetesVersion, after.inputs.kubernetesVersion, "kubernetesVersion"];
      const step = minorOf(next) - minorOf(old);
      const isJump = step < 0 || step > 1 || distributionOf(old) !== distributionOf(next);
      return (
        isJump && {
          path,
          message: `Rancher will try to go from ${before.show(path)} to ${after.show(path)}, which Kubernetes does not support.`,
        }
      );
    },
  }),
  changeCheck({
    rule: "rancher2/machines-lost",
    severity: "warning",
    summary: "An update keeps a cluster's machine pools.",
    fix: "Add the new pool in an earlier update, and remove the old one when it is ready.",
    source,
    of: ClusterV2,
    find({ op, before, after }) {
      if (op !== "update" || !after?.has("rkeConfig")) return undefined;
      const kept = new Map(poolsOf(after).map((pool) => [pool.name, pool]));
      return poolsOf(before).map(({ name, quantity, etcdRole }, at) => {
        const isLost = quantity !== 0 && (!kept.has(name) || kept.get(name)?.quantity === 0);
        const pool = before.show(`rkeConfig.machinePools[${at}].name`);
        return (
          isLost && {
            path: "rkeConfig.machinePools",
            message: `All machines of the pool ${pool} will be deleted${etcdRole ? ", and they hold etcd" : ""}.`,
          }
        );
      });
    },
  }),
  changeCheck({
    rule: "rancher2/machines-rebuilt",
    severity: "warning",
    summary: "A machine config keeps its settings.",
    fix: "Deploy it when the machines may be replaced, with drainBeforeDelete on their pools.",
    source,
    of: MachineConfigV2,
    find({ op, changed }) {
      const path = op !== "delete" && changed.find((input) => input.endsWith("Config"));
      return (
        path && {
          path,
          message: "Rancher will rebuild every machine of the pools that use it, and their local data is lost.",
        }
      );
    },
  }),
];
