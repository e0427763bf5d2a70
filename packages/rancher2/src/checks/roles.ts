import {
  check,
  type Check,
  type CheckInfo,
  each,
  type Graph,
  type InputsOf,
  type Node,
  type Problems,
  repeats,
  unique,
} from "@keelson/utilities";
import { ClusterRoleTemplateBinding } from "../clusterRoleTemplateBinding";
import { GlobalRole } from "../globalRole";
import { PodSecurityAdmissionConfigurationTemplate } from "../podSecurityAdmissionConfigurationTemplate";
import { ProjectRoleTemplateBinding } from "../projectRoleTemplateBinding";
import { RoleTemplate } from "../roleTemplate";
import { webhook } from "./sources";

type Context = "cluster" | "project";
type Rule = NonNullable<InputsOf<typeof GlobalRole>["rules"]>[number];

/** Of the templates that ship with Rancher. */
const BUILT_IN: Record<Context, RegExp> = {
  cluster:
    /^(cluster-(admin|owner|member)|projects-(create|view)|(nodes|clusterroletemplatebindings|clustercatalogs)-(manage|view)|(storage|backups|navlinks)-manage)$/,
  project:
    /^(admin|edit|view|project-(owner|member)|read-only|create-ns|(workloads|ingress|services|secrets|configmaps|persistentvolumeclaims|serviceaccounts|projectroletemplatebindings)-(manage|view))$/,
};

const granting = (context: Context, info: CheckInfo, judge: Judge): Check[] =>
  context === "project"
    ? [
        check({
          ...info,
          of: ProjectRoleTemplateBinding,
          find: (node, graph) => judge(node, "roleTemplateId", node.inputs.roleTemplateId, graph),
        }),
      ]
    : [
        check({
          ...info,
          of: ClusterRoleTemplateBinding,
          find: (node, graph) => judge(node, "roleTemplateId", node.inputs.roleTemplateId, graph),
        }),
        check({
          ...info,
          of: GlobalRole,
          find: (node, graph) =>
            each(graph, node.inputs.inheritedClusterRoles, (id, at) =>
              judge(node, `inheritedClusterRoles[${at}]`, id, graph),
            ),
        }),
      ];

type Judge = (node: Node<unknown>, path: string, templateId: string, graph: Graph) => Problems;

function faultOf({ verbs, apiGroups, resources, resourceNames, nonResourceUrls }: Rule): string | undefined {
  if (!verbs?.length) return "A rule needs verbs.";
  if (nonResourceUrls?.length) {
    return [apiGroups, resources, resourceNames].some((list) => list?.length)
      ? "A rule covers either resources or URLs."
      : undefined;
  }
  if (!apiGroups?.length) return 'A rule for resources needs apiGroups. The core group is "".';
  return resources?.length ? undefined : "A rule needs resources.";
}

const incomplete = (list: string, rules: Rule[] | undefined, graph: Graph): Problems =>
  each(graph, rules, (rule, at) => {
    const message = faultOf(rule);
    return message && { path: `${list}[${at}]`, message };
  });

const policyRule: CheckInfo = {
  rule: "rancher2/policy-rule",
  severity: "error",
  summary: "A role's rule has verbs, and either API groups with resources, or URLs.",
  fix: "Complete the rule, or split it in two.",
  source: webhook("common/validation.go: ValidateRules"),
};

export const roles: readonly Check[] = [
  ...(["cluster", "project"] as const).flatMap((context) => [
    ...granting(
      context,
      {
        rule: "rancher2/role-context",
        severity: "error",
        summary: "A cluster role is granted on clusters, and a project role on projects.",
        fix: 'Use a role of the right context. That of a RoleTemplate is "cluster" unless it is set.',
        source: webhook("management.cattle.io/v3/clusterroletemplatebinding and projectroletemplatebinding"),
      },
      (node, path, id, graph) => {
        const other = context === "cluster" ? "project" : "cluster";
        const template = graph.find(RoleTemplate, id);
        const isOther = template ? template.inputs.context === other : BUILT_IN[other].test(id);
        return (
          isOther && {
            path,
            message: `${template?.label ?? node.show(path)} is a ${other} role, and a ${context} role is needed.`,
          }
        );
      },
    ),
    // Only a warning, since what was granted before the role was locked stays.
    ...granting(
      context,
      {
        rule: "rancher2/role-locked",
        severity: "warning",
        summary: "A role that is being granted is not locked.",
        fix: "Lock it in a later update.",
        source: webhook("management.cattle.io/v3/clusterroletemplatebinding and projectroletemplatebinding"),
      },
      (_, path, id, graph) => {
        const template = graph.find(RoleTemplate, id);
        return (
          template?.inputs.locked && {
            path,
            message: `${template.label} is locked, so Rancher refuses to grant it anew.`,
          }
        );
      },
    ),
  ]),
  check({ ...policyRule, of: GlobalRole, find: ({ inputs }, graph) => incomplete("rules", inputs.rules, graph) }),
  check({
    ...policyRule,
    of: RoleTemplate,
    find: ({ inputs }, graph) =>
      each(graph, ["rules", "externalRules"] as const, (list) => incomplete(list, inputs[list], graph)),
  }),
  check({
    rule: "rancher2/role-setting",
    severity: "error",
    summary: "Only a cluster role is administrative, and only an external role has externalRules.",
    fix: "Remove the setting, or change the kind of role.",
    source: webhook("management.cattle.io/v3/roletemplate/validator.go"),
    of: RoleTemplate,
    find: ({ inputs }) => [
      inputs.administrative &&
        inputs.context === "project" && { path: "administrative", message: "A project role cannot be administrative." },
      inputs.externalRules?.length &&
        !inputs.external && { path: "externalRules", message: "They need external to be true." },
    ],
  }),
  unique(
    {
      rule: "rancher2/duplicate-binding",
      severity: "error",
      summary: "A user or group is granted a role on a cluster once.",
      fix: "Remove one of the two.",
      source: webhook("management.cattle.io/v3/clusterroletemplatebinding"),
    },
    {
      of: ClusterRoleTemplateBinding,
      path: "roleTemplateId",
      where: "for the same user or group on that cluster",
      identity: ({ inputs }) => [
        inputs.clusterId,
        inputs.roleTemplateId,
        inputs.userId ?? inputs.userPrincipalId ?? inputs.groupId ?? inputs.groupPrincipalId,
      ],
    },
  ),
  check({
    rule: "rancher2/exemption-repeated",
    severity: "error",
    summary: "A Pod Security Admission template lists each exemption once.",
    fix: "Remove the repeat.",
    source: webhook("management.cattle.io/v3/podsecurityadmissionconfigurationtemplate/validator.go"),
    of: PodSecurityAdmissionConfigurationTemplate,
    find: ({ inputs }, graph) =>
      each(graph, ["namespaces", "runtimeClasses", "usernames"] as const, (list) =>
        repeats(graph, inputs.exemptions?.[list], (name) => name).map((at) => ({
          path: `exemptions.${list}[${at}]`,
          message: "It is listed already.",
        })),
      ),
  }),
];
