/** Inputs that the plugin tries to update, and that Kubernetes or Rancher holds fixed. */
import { changeCheck, type ChangeCheck, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { CatalogV2 } from "../../catalogV2";
import { CloudCredential } from "../../cloudCredential";
import { ClusterV2 } from "../../clusterV2";
import { ConfigMapV2 } from "../../configMapV2";
import { Namespace } from "../../namespace";
import { Project } from "../../project";
import { SecretV2 } from "../../secretV2";
import { StorageClassV2 } from "../../storageClassV2";
import { DATA_DIRECTORIES } from "../provisioning";
import { kubernetes, plugin, rancher, webhook } from "../sources";

function fixed<Class extends ResourceClass>(
  of: Class,
  source: string,
  pathsOf: (
    before: NodeOf<Class>,
    after: NodeOf<Class>,
    changed: readonly string[],
  ) => readonly (string | false | undefined)[],
): ChangeCheck {
  return changeCheck({
    rule: "rancher2/cannot-change",
    severity: "error",
    summary: "An update changes nothing that is fixed at creation.",
    fix: "Undo the change. If the resource may be created anew, name this input in its replaceOnChanges.",
    source,
    of,
    find: ({ op, before, after, changed }) =>
      op === "update" &&
      after &&
      pathsOf(before, after, changed).map(
        (path) => path && { path, message: "It is fixed once the resource exists, so the update will be refused." },
      ),
  });
}

const among = (changed: readonly string[], ...inputs: string[]): string[] =>
  inputs.filter((input) => changed.includes(input));

export const fixedInputs: readonly ChangeCheck[] = [
  fixed(SecretV2, kubernetes("core/validation/validation.go: ValidateSecretUpdate"), ({ inputs }, _, changed) =>
    among(changed, "name", "type", ...(inputs.immutable ? ["data"] : [])),
  ),
  fixed(ConfigMapV2, kubernetes("core/validation/validation.go: ValidateConfigMapUpdate"), ({ inputs }, _, changed) =>
    inputs.immutable ? among(changed, "data", "immutable") : [],
  ),
  fixed(
    StorageClassV2,
    kubernetes("storage/validation/validation.go: ValidateStorageClassUpdate"),
    (_before, _after, changed) => among(changed, "parameters"),
  ),
  fixed(
    CatalogV2,
    plugin("resource_rancher2_catalog_v2.go: resourceRancher2CatalogV2Update"),
    (_before, _after, changed) => among(changed, "name"),
  ),
  fixed(
    CloudCredential,
    plugin("resource_rancher2_cloud_credential.go: resourceRancher2CloudCredentialUpdate"),
    (before, _, changed) => changed.map((input) => input.endsWith("CredentialConfig") && !before.has(input) && input),
  ),
  fixed(
    ClusterV2,
    webhook("provisioning.cattle.io/v1/cluster/validator.go: validateDataDirectories"),
    (before, after) => {
      const [old, next] = [before, after].map(({ inputs }) => inputs.rkeConfig?.dataDirectories?.[0]);
      // The agent's directory may be set once, where it moves out of a variable.
      const isMoving = before.inputs.agentEnvVars?.some(({ name }) => name === "CATTLE_AGENT_VAR_DIR");
      const keys = DATA_DIRECTORIES.filter((key) => !isMoving || key !== "systemAgent");
      return keys.map((key) => next && old?.[key] !== next[key] && `rkeConfig.dataDirectories[0].${key}`);
    },
  ),
  fixed(
    ClusterV2,
    webhook("provisioning.cattle.io/v1/cluster/validator.go: validateRKEConfigChanged"),
    (before, after) => [
      !before.inputs.rkeConfig && after.has("rkeConfig") && after.inputs.name !== "local" && "rkeConfig",
    ],
  ),
  changeCheck({
    rule: "rancher2/move-into-quota",
    severity: "error",
    summary: "A namespace is not moved into a project that has a quota.",
    fix: "Remove the project's quota for one update, or create a new namespace in it.",
    source: rancher("api/norman/customization/namespace/namespace.go: ActionHandler"),
    of: Namespace,
    find({ op, after, changed }, plan) {
      const project =
        op === "update" && changed.includes("projectId") && plan.after.find(Project, after?.inputs.projectId);
      return (
        project &&
        project.has("resourceQuota") && {
          path: "projectId",
          message: `Rancher refuses the move, since ${project.label} has a quota.`,
        }
      );
    },
  }),
];
