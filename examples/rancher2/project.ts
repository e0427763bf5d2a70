import * as rancher2 from "@keelson/rancher2";
import { settings } from "./settings";

export const cluster = rancher2.getClusterOutput({ name: settings.cluster });

export const project = new rancher2.Project("team", {
  name: settings.team,
  clusterId: cluster.id,
  resourceQuota: {
    projectLimit: { limitsCpu: "8000m", limitsMemory: "8192Mi" },
    namespaceDefaultLimit: { limitsCpu: "2000m", limitsMemory: "2048Mi" },
  },
});

const operator = new rancher2.RoleTemplate("operator", {
  context: "project",
  description: "Restart and scale workloads",
  roleTemplateIds: ["read-only"],
  rules: [
    { apiGroups: ["apps"], resources: ["deployments", "deployments/scale"], verbs: ["get", "list", "patch", "update"] },
    { apiGroups: [""], resources: ["pods"], verbs: ["delete"] },
  ],
});

if (settings.deployerPassword) {
  const user = new rancher2.User("deployer", {
    username: `${settings.team}-deployer`,
    password: settings.deployerPassword,
  });
  new rancher2.GlobalRoleBinding("deployer", { globalRoleId: "user-base", userId: user.id });
  new rancher2.ProjectRoleTemplateBinding("deployer", {
    projectId: project.id,
    roleTemplateId: operator.id,
    userId: user.id,
  });
}
