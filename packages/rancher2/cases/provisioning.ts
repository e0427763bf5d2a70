import { ALL_ROLES, app, cluster, machines } from "./support";

export default {
  "rancher2/reserved-cluster-name"(mistake) {
    cluster({ name: mistake ? "local" : "local-test" });
  },
  "rancher2/cluster-name-like-id"(mistake) {
    cluster({ name: mistake ? "c-stage" : "stage" });
  },
  "rancher2/kubernetes-version"(mistake) {
    cluster({ kubernetesVersion: mistake ? "1.33.4" : "v1.33.4+k3s1" });
  },
  "rancher2/yaml-mapping"(mistake) {
    cluster({ rkeConfig: { machineGlobalConfig: mistake ? "cni:cilium" : "cni: cilium" } });
  },
  "rancher2/yaml-mapping: an app's values"(mistake) {
    app({ values: mistake ? "- replicas: 2" : "# Nothing is overridden." });
  },
  "rancher2/endpoint-without-fqdn"(mistake) {
    cluster({
      localAuthEndpoint: {
        enabled: true,
        caCerts: "-----BEGIN CERTIFICATE-----",
        fqdn: mistake ? undefined : "k8s.example.com",
      },
    });
  },
  "rancher2/agent-variable"(mistake) {
    cluster({ agentEnvVars: [{ name: "NO_PROXY", value: ["localhost", "10.0.0.0/8"].join(mistake ? ", " : ",") }] });
  },
  "rancher2/data-directory"(mistake) {
    cluster({
      rkeConfig: { dataDirectories: [{ k8sDistro: mistake ? "/data" : "/data/rke2", systemAgent: "/data/agent" }] },
    });
  },
  "rancher2/machine-pool"(mistake) {
    const machineConfig = machines();
    cluster({
      rkeConfig: {
        machinePools: [
          { name: "main", machineConfig, ...ALL_ROLES },
          { name: "extra", machineConfig, workerRole: !mistake },
        ],
      },
    });
  },
  "rancher2/role-without-machines"(mistake) {
    cluster({
      rkeConfig: { machinePools: [{ name: "main", machineConfig: machines(), ...ALL_ROLES, etcdRole: !mistake }] },
    });
  },
  "rancher2/machine-config-shared"(mistake) {
    const first = machines("first");
    cluster({ rkeConfig: { machinePools: [{ name: "main", machineConfig: first, ...ALL_ROLES }] } }, "staging");
    cluster(
      {
        rkeConfig: {
          machinePools: [{ name: "main", machineConfig: mistake ? first : machines("second"), ...ALL_ROLES }],
        },
      },
      "production",
    );
  },
  "rancher2/machine-config-not-found"(mistake) {
    const machineConfig = machines("small", { fleetNamespace: mistake ? undefined : "team" });
    cluster({ fleetNamespace: "team", rkeConfig: { machinePools: [{ name: "main", machineConfig, ...ALL_ROLES }] } });
  },
  "rancher2/machine-config-not-found: of another kind"(mistake) {
    const machineConfig = { name: machines().name, kind: mistake ? "Amazonec2Config" : "DigitaloceanConfig" };
    cluster({ rkeConfig: { machinePools: [{ name: "main", machineConfig, ...ALL_ROLES }] } });
  },
};
