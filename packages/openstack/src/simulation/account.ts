/** What all of a provider's resources have in common. */
import { type Cloud, simulateAll } from "@keelson/utilities";
import { ApplicationCredential } from "../identity/applicationCredential";
import { Project } from "../identity/project";
import { User } from "../identity/user";

export function setting(cloud: Cloud, name: string): string | undefined {
  return (cloud.settings[name] as string | undefined) || undefined;
}

export function projectOf(cloud: Cloud): string {
  const name = setting(cloud, "tenantName");
  return (
    setting(cloud, "tenantId") ??
    cloud.find(ApplicationCredential, setting(cloud, "applicationCredentialId"))?.projectId ??
    (name && cloud.where(Project, "name", name)[0]?.id) ??
    cloud.shared(`project ${name ?? setting(cloud, "cloud")}`, "<hex:32>")
  );
}

export function userOf(cloud: Cloud): string {
  const name = setting(cloud, "userName");
  return (
    setting(cloud, "userId") ??
    (name && cloud.where(User, "name", name)[0]?.id) ??
    cloud.shared(`user ${name ?? setting(cloud, "cloud")}`, "<hex:32>")
  );
}

export const account = simulateAll(({ tags = [], metadata = {} }, cloud) => {
  const project = projectOf(cloud);
  return {
    region: setting(cloud, "region") ?? cloud.guess("RegionOne"),
    tenantId: project,
    projectId: project,
    owner: project,
    creatorId: userOf(cloud),
    allTags: tags,
    allMetadata: metadata,
  };
});
