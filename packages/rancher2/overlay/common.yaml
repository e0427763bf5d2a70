annotations: Kubernetes annotations on the object. Keys that Rancher adds under `cattle.io/` or `rancher.io/` cause no diff.
labels: Kubernetes labels on the object, for selectors. Keys that Rancher adds under `cattle.io/` or `rancher.io/` cause no diff.
description: Free text that Rancher shows beside the name.
id: The id that Rancher knows the object by.
resourceVersion:
  description: The Kubernetes revision of the object, which changes with every write.
  sample: "1024"
clusterId:
  description: The cluster's management id, such as `c-m-abcd1234` or `local`. For a `ClusterV2` this is its `clusterV1Id`, not its `id`.
  idOf: [ClusterV2#clusterV1Id, Cluster, ClusterSync]
  pattern: ^(local|c-[a-z0-9-]+)$
projectId:
  description: The project that it belongs to, as `<cluster id>:<project id>`, such as `c-m-abcd1234:p-xyz12`.
  idOf: [Project, Cluster#defaultProjectId, Cluster#systemProjectId, ClusterSync#defaultProjectId, ClusterSync#systemProjectId]
namespaceId:
  description: Confines it to this namespace. Without one, every namespace of the project gets a copy.
  idOf: [Namespace#name, Namespace]
waitForCluster: Waits for the cluster to turn active before creating this, instead of failing.
defaultPodSecurityAdmissionConfigurationTemplateName:
  description: The Pod Security Admission template that the cluster enforces, such as the built-in `rancher-restricted` or `rancher-privileged`.
  idOf: [PodSecurityAdmissionConfigurationTemplate#name, PodSecurityAdmissionConfigurationTemplate]
defaultProjectId: The id of the cluster's `Default` project, in the form that `projectId` inputs take.
systemProjectId: The id of the cluster's `System` project, which holds the namespaces of Kubernetes and Rancher.
kubeConfig:
  description: A kubeconfig that reaches the cluster as the provider's user. With an authorized endpoint it is empty until the cluster connects.
  format: yaml
  sample: |
    apiVersion: v1
    kind: Config
    clusters:
      - name: example
        cluster:
          server: https://rancher.example.com/k8s/clusters/c-m-abcd1234
    users:
      - name: example
        user:
          token: kubeconfig-u-abcde:example
    contexts:
      - name: example
        context:
          cluster: example
          user: example
    current-context: example
extraArgs: Further command-line flags for the component, keyed by name without the leading dashes.
extraBinds: Further host paths mounted into the component's container, each as `hostPath:containerPath`.
extraEnvs: Further environment variables for the component's container, each as `NAME=value`.
nodeSelector: Labels that a node must carry for these pods to run on it.
