import * as rancher2 from "@keelson/rancher2";
import { github, project, user } from "./support";

export default {
  "rancher2/role-context"(mistake) {
    const role = new rancher2.RoleTemplate("reader", { context: mistake ? undefined : "project" });
    new rancher2.ProjectRoleTemplateBinding("reader", {
      projectId: project().id,
      roleTemplateId: role.id,
      userId: user().id,
    });
  },
  "rancher2/role-context: a built-in role"(mistake) {
    new rancher2.ClusterRoleTemplateBinding("member", {
      clusterId: "local",
      roleTemplateId: mistake ? "read-only" : "cluster-member",
      userId: user().id,
    });
  },
  "rancher2/role-locked"(mistake) {
    new rancher2.GlobalRole("auditor", {
      inheritedClusterRoles: [new rancher2.RoleTemplate("reader", { locked: mistake }).id],
    });
  },
  "rancher2/policy-rule"(mistake) {
    new rancher2.RoleTemplate("reader", {
      rules: [{ apiGroups: mistake ? undefined : [""], resources: ["pods"], verbs: ["get"] }],
    });
  },
  "rancher2/role-setting"(mistake) {
    new rancher2.RoleTemplate("owner", { administrative: true, context: mistake ? "project" : "cluster" });
  },
  "rancher2/duplicate-binding"(mistake) {
    const member = { clusterId: "local", userId: user().id };
    new rancher2.ClusterRoleTemplateBinding("one", { ...member, roleTemplateId: "cluster-member" });
    new rancher2.ClusterRoleTemplateBinding("two", {
      ...member,
      roleTemplateId: mistake ? "cluster-member" : "nodes-manage",
    });
  },
  "rancher2/exemption-repeated"(mistake) {
    const exemptions = { namespaces: ["kube-system", mistake ? "kube-system" : "cattle-system"] };
    new rancher2.PodSecurityAdmissionConfigurationTemplate("strict", {
      defaults: { enforce: "restricted" },
      exemptions,
    });
  },
  "rancher2/nobody-allowed"(mistake) {
    github({ accessMode: "required", allowedPrincipalIds: mistake ? [] : ["github_org://1234"] });
  },
  "rancher2/two-login-providers"(mistake) {
    github({ enabled: mistake });
    new rancher2.AuthConfigGenericOidc("oidc", {
      clientId: "client",
      clientSecret: "secret",
      issuer: "https://login.example.com",
      rancherUrl: "https://rancher.example.com/verify-auth",
    });
  },
  "rancher2/password-is-username"(mistake) {
    user("deployment-account", { password: mistake ? "deployment-account" : "something-else-entirely" });
  },
  "rancher2/short-password"(mistake) {
    user("deployer", { password: mistake ? "changeme" : "something-else-entirely" });
  },
};
