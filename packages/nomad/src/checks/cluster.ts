import { check } from "@keelson/utilities";
import { Job } from "../job";
import { Namespace } from "../namespace";
import { NodePool } from "../nodePool";
import { SchedulerConfig } from "../schedulerConfig";
import { named } from "./order";
import { summaryAt } from "./summary";

const refused = (used: (string | undefined)[], enabled: string[] = [], disabled: string[] = []): string[] =>
  [...new Set(used)].flatMap((each) =>
    each && (disabled.includes(each) || (enabled.length > 0 && !enabled.includes(each))) ? [each] : [],
  );

export const clusterChecks = [
  check({
    of: Job,
    rule: "nomad/namespace-forbids",
    severity: "error",
    summary: "A job uses only the drivers and network modes that its namespace allows.",
    fix: "Change the job, or the namespace's capabilities.",
    source: "hashicorp/nomad, nomad/job_endpoint_validators.go, jobNamespaceConstraintCheckHook.Validate",
    find(node, graph) {
      const { Namespace: name, TaskGroups: groups = [] } = summaryAt(node);
      const namespace = named(graph, Namespace, node, name);
      const allowed = namespace?.inputs.capabilities;
      if (!allowed) return undefined;
      const drivers = groups.flatMap(({ Tasks = [] }) => Tasks.map(({ Driver }) => Driver));
      const modes = groups.flatMap(({ Networks = [] }) => Networks.map(({ Mode }) => Mode || "host"));
      return [
        ...refused(drivers, allowed.enabledTaskDrivers, allowed.disabledTaskDrivers),
        ...refused(modes, allowed.enabledNetworkModes, allowed.disabledNetworkModes),
      ].map(
        (each) =>
          !node.isGuess(each) && {
            path: "jobspec",
            message: `${namespace.label} does not allow ${node.show("jobspec", each)}.`,
          },
      );
    },
  }),
  check({
    of: NodePool,
    rule: "nomad/built-in-pool",
    severity: "error",
    summary: "The node pools all and default are Nomad's own.",
    fix: "Choose another name. Jobs can use the built-in pools without a resource.",
    source: "hashicorp/nomad, nomad/node_pool_endpoint.go, NodePool.UpsertNodePools",
    find: (node) =>
      /^(all|default)$/.test(node.inputs.name ?? "") && { path: "name", message: `${node.show("name")} is built in.` },
  }),
  check({
    of: SchedulerConfig,
    rule: "nomad/partial-preemption",
    severity: "warning",
    summary: "preemptionConfig has all four keys, since the plugin turns off the missing ones and reads them all back.",
    fix: "Set all four keys. Nomad starts with only system_scheduler_enabled on.",
    source: "hashicorp/terraform-provider-nomad, nomad/resource_scheduler_config.go",
    find({ inputs, descriptor }) {
      const missing = descriptor.properties.preemptionConfig?.keys?.filter(
        (key) => !(key in (inputs.preemptionConfig ?? {})),
      );
      const message = `It lacks ${missing?.join(", ")}, which turns that preemption off and shows as a change.`;
      return missing?.length && { path: "preemptionConfig", message };
    },
  }),
];
