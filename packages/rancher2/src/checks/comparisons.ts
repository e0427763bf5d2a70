/** Differences that the plugin overlooks. */
import { comparison, type Comparison, type InputsOf, type ResourceClass } from "@keelson/utilities";
import { AppV2 } from "../appV2";
import { CatalogV2 } from "../catalogV2";
import { Certificate } from "../certificate";
import { Cluster } from "../cluster";
import { ClusterV2 } from "../clusterV2";
import { ConfigMapV2 } from "../configMapV2";
import { Namespace } from "../namespace";
import { Project } from "../project";
import { SecretV2 } from "../secretV2";
import { StorageClassV2 } from "../storageClassV2";
import { isDeepStrictEqual } from "node:util";
import { LOGIN_PROVIDERS } from "./auth";
import { readYaml } from "./documents";

/** No change if both sides mean the same. */
function meaning<Class extends ResourceClass>(
  of: Class,
  input: string,
  read: (inputs: InputsOf<Class>) => unknown,
): Comparison {
  return comparison({
    of,
    input,
    effect: (before, after) => (isDeepStrictEqual(read(before), read(after)) ? "same" : undefined),
  });
}

type Texts = Record<string, string | undefined>;

const TRIMMED = ["certificate", "privateKey", "idpMetadataContent", "spCert", "spKey"];

/** The plugin keeps Rancher's own keys when a program stops giving them, and all keys when it gives no map. */
function keepsOwnKeys(of: ResourceClass, input: "annotations" | "labels"): Comparison {
  const isRanchers = (key: string): boolean =>
    /(cattle|rancher)\.io\//.test(key) && !key.endsWith("imported-cluster-version-management");
  return comparison({
    of,
    input,
    effect({ [input]: old = {} }: Record<string, Texts>, { [input]: next }: Record<string, Texts>) {
      const kept = Object.entries(old).filter(([key]) => isRanchers(key));
      return !next || isDeepStrictEqual({ ...old }, { ...Object.fromEntries(kept), ...next }) ? "same" : undefined;
    },
  });
}

export const inputComparisons: readonly Comparison[] = [
  meaning(AppV2, "values", ({ values }) => readYaml(values)),
  meaning(ClusterV2, "rkeConfig", ({ rkeConfig = {} }) => ({
    ...rkeConfig,
    chartValues: readYaml(rkeConfig.chartValues),
    machineGlobalConfig: readYaml(rkeConfig.machineGlobalConfig),
    machineSelectorConfigs: rkeConfig.machineSelectorConfigs?.map((entry) => ({
      ...entry,
      config: readYaml(entry.config),
    })),
  })),
  ...(["certs", "key"] as const).map((input) =>
    meaning(Certificate, input, (inputs) => Buffer.from(inputs[input], "base64").toString().trim()),
  ),
  ...LOGIN_PROVIDERS.flatMap((of) =>
    TRIMMED.map((input) => meaning(of, input, (inputs) => (inputs as unknown as Texts)[input]?.trim())),
  ),
  comparison({ of: SecretV2, input: "immutable", effect: (_, after) => (after.immutable ? "update" : "replace") }),
  // A namespace cannot move to another cluster, and the plugin shows no change for it.
  comparison({
    of: Namespace,
    input: "projectId",
    effect(before, after) {
      const [old, next] = [before, after].map(({ projectId }) => /^(local|c-[a-z0-9-]+):/.exec(projectId)?.[1]);
      return old && next && old !== next ? "same" : undefined;
    },
  }),
  ...[Cluster, ClusterV2, Project, Namespace, AppV2, CatalogV2, ConfigMapV2, SecretV2, StorageClassV2].flatMap((of) => [
    keepsOwnKeys(of, "annotations"),
    keepsOwnKeys(of, "labels"),
  ]),
];
