import {
  check,
  type Check,
  type CheckInfo,
  each,
  type Graph,
  type InputsOf,
  type Node,
  type NodeOf,
  type Problems,
} from "@keelson/utilities";
import { Namespace } from "../namespace";
import { Project } from "../project";
import { thousandths } from "./quantities";
import { rancher, webhook } from "./sources";

type Limit = NonNullable<InputsOf<typeof Project>["resourceQuota"]>["projectLimit"];
type Amounts = Map<string, string>;

/** Keyed by the path inside the limit. */
function amountsOf(limit: Limit | undefined): Amounts {
  const { extended = {}, ...named } = limit ?? {};
  const more = Object.entries(extended).map(([key, amount]) => [`extended[${JSON.stringify(key)}]`, amount] as const);
  return new Map([...Object.entries(named), ...more]);
}

/** Rancher compares which resources are named, and takes all the extended ones as one. */
function unmatched(limit: Limit, path: string, other: Limit, otherName: string): Problems {
  const named = (one: Limit): string[] =>
    Object.keys(one).filter((key) => key !== "extended" || Object.keys(one.extended ?? {}).length > 0);
  const [own, others] = [named(limit), named(other)];
  return [
    others.map(
      (key) => !own.includes(key) && { path: `${path}.${key}`, message: `It is missing, and ${otherName} has it.` },
    ),
    own.map((key) => !others.includes(key) && { path: `${path}.${key}`, message: `It is not in ${otherName}.` }),
  ];
}

function malformed(node: Node<unknown>, limits: Record<string, Limit | undefined>, graph: Graph): Problems {
  return each(graph, Object.entries(limits), ([place, limit]) =>
    [...amountsOf(limit)].map(([key, amount]) => {
      const path = `${place}.${key}`;
      return Number.isNaN(thousandths(amount)) && { path, message: `${node.show(path)} is not a quantity.` };
    }),
  );
}

/** For each namespace that no longer fits into its project, the resource that runs out. */
function overdrawn(graph: Graph): Map<Node<unknown>, { project: NodeOf<typeof Project>; key: string }> {
  const used = new Map<string, number>();
  const found: ReturnType<typeof overdrawn> = new Map();
  for (const namespace of graph.all(Namespace)) {
    graph.known(() => {
      const project = graph.find(Project, namespace.inputs.projectId);
      const quota = project?.inputs.resourceQuota;
      if (!project || !quota) return;
      const limits = amountsOf(quota.projectLimit);
      for (const [key, amount] of amountsOf(namespace.inputs.resourceQuota?.limit ?? quota.namespaceDefaultLimit)) {
        const total = (used.get(`${project.id} ${key}`) ?? 0) + thousandths(amount);
        used.set(`${project.id} ${key}`, total);
        if (total > thousandths(limits.get(key))) found.set(namespace, { project, key });
      }
    });
  }
  return found;
}

const quantity: CheckInfo = {
  rule: "rancher2/quantity",
  severity: "error",
  summary: "Quotas and container limits are Kubernetes quantities.",
  fix: 'Write a number with an optional unit, such as "500m", "2" or "4Gi". There is no "GB".',
  source: webhook("management.cattle.io/v3/project/quota_validate.go: convertLimitToResourceList"),
};

const sameResources: CheckInfo = {
  rule: "rancher2/quota-resources",
  severity: "error",
  summary: "A project's limit and the limits of its namespaces name the same resources.",
  fix: "Name the same resources in both.",
  source: webhook("management.cattle.io/v3/project/validator.go: checkQuotaFields"),
};

const exceeded: CheckInfo = {
  rule: "rancher2/quota-exceeded",
  severity: "error",
  summary: "The namespaces of a project fit into its limit.",
  fix: "Raise the project's limit, or lower those of its namespaces.",
  source: rancher("api/norman/store/namespace/store.go: validateResourceQuota"),
};

export const quotas: readonly Check[] = [
  check({
    ...quantity,
    of: Project,
    find(project, graph) {
      const { resourceQuota, containerResourceLimit } = project.inputs;
      const limits = {
        containerResourceLimit,
        "resourceQuota.projectLimit": resourceQuota?.projectLimit,
        "resourceQuota.namespaceDefaultLimit": resourceQuota?.namespaceDefaultLimit,
      };
      return malformed(project, limits, graph);
    },
  }),
  check({
    ...quantity,
    of: Namespace,
    find(namespace, graph) {
      const { resourceQuota, containerResourceLimit } = namespace.inputs;
      return malformed(namespace, { containerResourceLimit, "resourceQuota.limit": resourceQuota?.limit }, graph);
    },
  }),
  ...[Project, Namespace].map((of) =>
    check({
      rule: "rancher2/request-above-limit",
      severity: "error",
      summary: "A container's default request is no more than its default limit.",
      fix: "Lower the request, or raise the limit.",
      source: webhook("management.cattle.io/v3/project/validator.go: validateContainerDefaultResourceLimit"),
      of,
      find: (node, graph) =>
        each(graph, ["Cpu", "Memory"] as const, (kind) => {
          const limits = node.inputs.containerResourceLimit;
          const [path, limit] = [`containerResourceLimit.requests${kind}`, `containerResourceLimit.limits${kind}`];
          const isAbove = thousandths(limits?.[`requests${kind}`]) > thousandths(limits?.[`limits${kind}`]);
          return isAbove && { path, message: `${node.show(path)} is more than the limit of ${node.show(limit)}.` };
        }),
    }),
  ),
  check({
    ...sameResources,
    of: Project,
    find: ({ inputs: { resourceQuota: quota } }) =>
      quota &&
      unmatched(quota.namespaceDefaultLimit, "resourceQuota.namespaceDefaultLimit", quota.projectLimit, "projectLimit"),
  }),
  check({
    ...sameResources,
    of: Namespace,
    find({ inputs }, graph) {
      const project = graph.find(Project, inputs.projectId);
      const [own, shared] = [inputs.resourceQuota?.limit, project?.inputs.resourceQuota?.projectLimit];
      return own && shared && unmatched(own, "resourceQuota.limit", shared, `the limit of ${project?.label}`);
    },
  }),
  check({
    ...exceeded,
    of: Project,
    find(project) {
      const { resourceQuota } = project.inputs;
      const limits = amountsOf(resourceQuota?.projectLimit);
      return [...amountsOf(resourceQuota?.namespaceDefaultLimit)].map(([key, amount]) => {
        const path = `resourceQuota.namespaceDefaultLimit.${key}`;
        const message = `${project.show(path)} is more than the whole project's ${project.show(`resourceQuota.projectLimit.${key}`)}.`;
        return thousandths(amount) > thousandths(limits.get(key)) && { path, message };
      });
    },
  }),
  check({
    ...exceeded,
    of: Namespace,
    find(namespace, graph) {
      const excess = graph.once(overdrawn).get(namespace);
      if (!excess) return undefined;
      const limit = excess.project.show(`resourceQuota.projectLimit.${excess.key}`);
      return {
        path: "resourceQuota",
        message: `With it, the namespaces of ${excess.project.label} need more ${excess.key} than its ${limit}.`,
      };
    },
  }),
  check({
    rule: "rancher2/quota-without-project-quota",
    severity: "warning",
    summary: "A namespace has a quota only in a project that has one.",
    fix: "Give the project a resourceQuota.",
    source: rancher("api/norman/store/namespace/store.go: validateResourceQuota"),
    of: Namespace,
    find(namespace, graph) {
      const project = namespace.has("resourceQuota") && graph.find(Project, namespace.inputs.projectId);
      return (
        project &&
        !project.has("resourceQuota") && {
          path: "resourceQuota",
          message: `It is a share of nothing, since ${project.label} has no quota.`,
        }
      );
    },
  }),
];
