/** The official SDK here is 13.0.0, one major version ahead of the plugin that the package drives. */
import path from "node:path";
import { expect, test } from "vitest";
import { compareTypes } from "./support/compare-types";

const { missing, refused, wider, compared, errors } = compareTypes(
  path.join(import.meta.dirname, "programs/both-sdks.cts"),
);

test("nothing of the official SDK is missing but what plugin 13 added", () => {
  // Each once, for all the types of its resource and function.
  const added = missing.map((name) =>
    name.replace(/^types\.\w+\./, "").replace(/^Get|(Output)?Args|State|Result/g, ""),
  );
  expect([...new Set(added)].sort()).toEqual([
    "AppV2.skipSchemaValidation",
    "AuthConfigCognito.pkceMethod",
    "AuthConfigGenericOidc.pkceMethod",
    "AuthConfigKeycloakOidc.pkceMethod",
    "Cluster.generateKubeConfig",
    "ClusterV2.generateKubeConfig",
    "ClusterV2RkeConfigEtcdS3Config.retention",
    "GlobalRole.inheritedNamespacedRules",
    "GlobalRoleBinding.userPrincipalId",
    "GlobalRoleInheritedNamespacedRule",
    "GlobalRoleInheritedNamespacedRuleRule",
    "OidcClient",
  ]);
});

test("each member is assignable both ways", () => {
  // Plugin 13 removed three fields from the type inside this one.
  expect({ refused, wider }).toEqual({ refused: ["ClusterSync.nodes"], wider: [] });
  expect(compared).toBeGreaterThan(4000);
});

test("a program that mixes both SDKs, readonly arrays and suggested values compiles", () => {
  expect(errors).toEqual([]);
});
