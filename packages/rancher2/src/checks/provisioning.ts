/** The RKE2 and K3s clusters that Rancher provisions. */
import { check, type Check, type CheckInfo, each, type Problems } from "@keelson/utilities";
import { AppV2 } from "../appV2";
import { Cluster } from "../cluster";
import { ClusterV2 } from "../clusterV2";
import { posix } from "node:path";
import { isMapping, readYaml } from "./documents";
import { plugin, rancher, webhook } from "./sources";

const source = (check: string): string => webhook(`provisioning.cattle.io/v1/cluster/validator.go: ${check}`);

const mapping: CheckInfo = {
  rule: "rancher2/yaml-mapping",
  severity: "error",
  summary: "Helm values and machine settings are YAML mappings.",
  fix: 'Write each setting as "key: value", with a space after the colon.',
  source: plugin("schema_cluster_v2_rke_config.go and schema_app_v2.go: ValidateFunc"),
};

const unmapped = (path: string, text: string | undefined): Problems =>
  !isMapping(readYaml(text)) && { path, message: "It is not a YAML mapping." };

const endpoint: CheckInfo = {
  rule: "rancher2/endpoint-without-fqdn",
  severity: "error",
  summary: "An authorized endpoint with certificates has a host name.",
  fix: "Set fqdn, or remove caCerts.",
  source: source("validateACEConfig"),
};

const unnamed = (path: string, access: { enabled?: boolean } = {}): Problems =>
  access.enabled &&
  "caCerts" in access &&
  !("fqdn" in access) && { path: `${path}.fqdn`, message: "It is needed with caCerts." };

const isPlainPath = (path: string): boolean =>
  /^\/[^"'`*?#~=%$|&;<>{}[\]()]*$/.test(path) && posix.resolve(path) === path;

export const DATA_DIRECTORIES = ["k8sDistro", "provisioning", "systemAgent"] as const;

export const provisioning: readonly Check[] = [
  check({
    rule: "rancher2/reserved-cluster-name",
    severity: "error",
    summary: 'Only Rancher\'s own cluster is named "local".',
    fix: "Choose another name.",
    source: source("isValidName"),
    of: ClusterV2,
    find: ({ inputs }) =>
      inputs.name === "local" &&
      inputs.fleetNamespace !== "fleet-local" && { path: "name", message: "The name is reserved." },
  }),
  check({
    rule: "rancher2/cluster-name-like-id",
    severity: "warning",
    summary: "A new cluster's name does not look like a management id.",
    fix: "Choose another name.",
    source: source("isValidName"),
    of: ClusterV2,
    find: ({ inputs }) =>
      /^c-[a-z0-9]{5}$/.test(inputs.name ?? "") && {
        path: "name",
        message: "Rancher refuses it unless a cluster has that id.",
      },
  }),
  check({
    rule: "rancher2/kubernetes-version",
    severity: "warning",
    summary: "A cluster's version names its distribution.",
    fix: 'Write it as in "v1.33.4+rke2r1" or "v1.33.4+k3s1".',
    source: webhook("provisioning.cattle.io/v1/cluster/mutator.go: getRuntime"),
    of: ClusterV2,
    find: (cluster) =>
      cluster.has("rkeConfig") &&
      !/^v\d+\.\d+\.\d+.*(rke2|k3s)/.test(cluster.inputs.kubernetesVersion) && {
        path: "kubernetesVersion",
        message: `${cluster.show("kubernetesVersion")} is a release of neither RKE2 nor K3s.`,
      },
  }),
  check({ ...mapping, of: AppV2, find: ({ inputs }) => unmapped("values", inputs.values) }),
  check({
    ...mapping,
    of: ClusterV2,
    find: ({ inputs: { rkeConfig } }, graph) => [
      each(graph, ["chartValues", "machineGlobalConfig"] as const, (key) =>
        unmapped(`rkeConfig.${key}`, rkeConfig?.[key]),
      ),
      each(graph, rkeConfig?.machineSelectorConfigs, ({ config }, at) =>
        unmapped(`rkeConfig.machineSelectorConfigs[${at}].config`, config),
      ),
    ],
  }),
  check({
    ...endpoint,
    of: ClusterV2,
    find: (cluster) => cluster.has("rkeConfig") && unnamed("localAuthEndpoint", cluster.inputs.localAuthEndpoint),
  }),
  check({
    ...endpoint,
    source: rancher("api/norman/customization/cluster/validator.go: validateLocalClusterAuthEndpoint"),
    of: Cluster,
    find: ({ inputs }) => unnamed("clusterAuthEndpoint", inputs.clusterAuthEndpoint),
  }),
  check({
    rule: "rancher2/agent-variable",
    severity: "error",
    summary: "The agents' NO_PROXY has no spaces, and their directory is not set through a variable.",
    fix: "Join hosts with commas alone, and set the directory in rkeConfig.dataDirectories.",
    source: source("validateHTTPNoProxyVariable, validateDataDirectories"),
    of: ClusterV2,
    find: ({ inputs }, graph) =>
      each(graph, inputs.agentEnvVars, (variable, at) => [
        variable.name === "CATTLE_AGENT_VAR_DIR" && {
          path: `agentEnvVars[${at}].name`,
          message: "Rancher refuses this variable.",
        },
        variable.name === "NO_PROXY" &&
          variable.value.includes(" ") && {
            path: `agentEnvVars[${at}].value`,
            message: "NO_PROXY cannot contain a space.",
          },
      ]),
  }),
  check({
    rule: "rancher2/data-directory",
    severity: "error",
    summary: "Data directories are plain absolute paths, and none is in another.",
    fix: "Give each a path of its own, with no variables and no slash at the end.",
    source: source("validateDataDirectoryFormat, validateDataDirectoryHierarchy"),
    of: ClusterV2,
    find(cluster) {
      const directories = cluster.inputs.rkeConfig?.dataDirectories?.[0] ?? {};
      return DATA_DIRECTORIES.map((key, at) => {
        const [own, path] = [directories[key], `rkeConfig.dataDirectories[0].${key}`];
        if (!own) return undefined;
        if (!isPlainPath(own)) return { path, message: `${cluster.show(path)} is not a plain absolute path.` };
        const other = DATA_DIRECTORIES.find(
          (one, place) => directories[one] === posix.dirname(own) || (place < at && directories[one] === own),
        );
        return other && { path, message: `It is the directory of ${other}, or lies in it.` };
      });
    },
  }),
];
