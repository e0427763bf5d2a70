/** Valid resources, of which a case changes what it is about. */
import * as rancher2 from "@keelson/rancher2";

export const VERSION = "v1.33.4+rke2r1";
export const ALL_ROLES = { etcdRole: true, controlPlaneRole: true, workerRole: true };

export function project(name = "shop", args: Partial<rancher2.ProjectArgs> = {}) {
  return new rancher2.Project(name, { clusterId: "local", ...args });
}

export function projectWithQuota(
  name = "shop",
  projectLimit: object = { pods: "20" },
  namespaceDefaultLimit: object = { pods: "10" },
) {
  return project(name, { resourceQuota: { projectLimit, namespaceDefaultLimit } });
}

export function cluster(args: Partial<rancher2.ClusterV2Args> = {}, name = "main") {
  return new rancher2.ClusterV2(name, { kubernetesVersion: VERSION, rkeConfig: {}, ...args });
}

export function machines(name = "small", args: Partial<rancher2.MachineConfigV2Args> = {}) {
  const config = new rancher2.MachineConfigV2(name, {
    generateName: name,
    digitaloceanConfig: { size: "s-2vcpu-4gb" },
    ...args,
  });
  return { kind: config.kind, name: config.name };
}

export function credential() {
  return new rancher2.CloudCredential("cloud", {
    amazonec2CredentialConfig: { accessKey: "access", secretKey: "secret" },
  }).id;
}

export function eks(args = {}) {
  return { cloudCredentialId: credential(), publicAccess: true, nodeGroups: [{ name: "main" }], ...args };
}

export function gke(args = {}) {
  return { name: "main", projectId: "shop", zone: "europe-north1-a", googleCredentialSecret: credential(), ...args };
}

export function user(name = "deployer", args: Partial<rancher2.UserArgs> = {}) {
  return new rancher2.User(name, { username: name, password: "a-long-enough-password", ...args });
}

export function github(args: Partial<rancher2.AuthConfigGithubArgs> = {}) {
  return new rancher2.AuthConfigGithub("github", { clientId: "client", clientSecret: "secret", ...args });
}

export function app(args: Partial<rancher2.AppV2Args> = {}) {
  return new rancher2.AppV2("shop", {
    clusterId: "local",
    namespace: "shop",
    repoName: "charts",
    chartName: "shop",
    ...args,
  });
}
