import { type Cloud, simulate, type Simulation } from "@keelson/utilities";
import { ClusterRoleTemplateBinding } from "../clusterRoleTemplateBinding";
import { getPrincipal } from "../getPrincipal";
import { GlobalRoleBinding } from "../globalRoleBinding";
import { ProjectRoleTemplateBinding } from "../projectRoleTemplateBinding";
import { User } from "../user";

type Subject = Partial<Record<"userId" | "userPrincipalId" | "groupId" | "groupPrincipalId", string>>;

/** Rancher fills in a user's id from the principal and the other way round, and leaves the rest empty. */
function subject({ userId, userPrincipalId, groupId = "", groupPrincipalId = "" }: Subject, cloud: Cloud): Subject {
  const userOf = (principal: string): string =>
    /^local:\/\/(.*)/.exec(principal)?.[1] ?? cloud.shared(`user ${principal}`, "u-<chars:10>");
  return {
    groupId,
    groupPrincipalId,
    userId: userId ?? (userPrincipalId ? userOf(userPrincipalId) : ""),
    userPrincipalId: userPrincipalId ?? (userId ? `local://${userId}` : ""),
  };
}

export const access: readonly Simulation[] = [
  simulate(User, ({ id }) => ({ principalIds: [`local://${id}`] })),
  simulate(GlobalRoleBinding, ({ userId = "", groupPrincipalId = "" }) => ({ userId, groupPrincipalId })),
  simulate(ClusterRoleTemplateBinding, subject),
  simulate(ProjectRoleTemplateBinding, (binding, cloud) => ({
    ...subject(binding, cloud),
    id: `${binding.projectId.replace(":", "-")}:${binding.name}`,
  })),
  simulate(getPrincipal, ({ name, type }, cloud) => ({
    id: cloud.shared(`principal ${type} ${name}`, type === "group" ? "github_team://<number>" : "local://u-<chars:5>"),
  })),
];
