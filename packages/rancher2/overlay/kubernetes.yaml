AppV2:
  description: A Helm release that Rancher installs on a cluster from one of that cluster's chart repositories.
  terraform: rancher2_app_v2
  id: "{clusterId}.{namespace}/{name}"
  import: "`<cluster id>.<namespace>/<release name>`, such as `c-m-abcd1234.cattle-monitoring-system/rancher-monitoring`."
  example:
    clusterId: "@getCluster"
    name: rancher-monitoring
    namespace: cattle-monitoring-system
    repoName: rancher-charts
    chartName: rancher-monitoring
    values: "grafana:\n  enabled: false\n"
  properties:
    chartName: The chart to install, as listed in the index of `repoName`.
    chartVersion: The version of the chart to install. Without it, the repository's newest is taken.
    cleanupOnFail: { description: Removes the objects that a failed upgrade had newly created., default: false }
    clusterName: The display name of the cluster that runs the release.
    deploymentValues:
      description: "The values as deployed: `values` plus the global ones that the plugin adds, such as the cluster's id."
      format: yaml
    disableHooks: { description: Runs none of the chart's Helm hooks., default: false }
    disableOpenApiValidation: { description: Skips checking the rendered manifests against the cluster's OpenAPI schema., default: false }
    forceUpgrade: { description: Has Helm replace objects on upgrade instead of patching them., default: false }
    name:
      description: The Helm release name. A chart certified by Rancher may impose its own.
      maxLength: 53
      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$
    namespace:
      description: Where the release is installed. A chart certified by Rancher may impose its own namespace.
      idOf: [Namespace#name, Namespace]
    projectId:
      description: The project that the release's namespace is put in, as `<cluster id>:<project id>`.
      idOf: [Project, Cluster#defaultProjectId, Cluster#systemProjectId, ClusterSync#defaultProjectId, ClusterSync#systemProjectId]
    repoName:
      description: The `name` of a `CatalogV2` on the same cluster, or a built-in repository such as `rancher-charts`.
      idOf: [CatalogV2#name]
    systemDefaultRegistry: The registry from which Rancher's charts pull their images. Defaults to the server's `system-default-registry` setting.
    values:
      description: Helm values that override the chart's defaults.
      format: yaml
    wait: { description: Has Helm wait until the release's workloads are ready., default: true }

CatalogV2:
  description: A Helm chart repository on one cluster, served over HTTP, from Git or from an OCI registry.
  terraform: rancher2_catalog_v2
  id: "{clusterId}.{name}"
  import: "`<cluster id>.<name>`, such as `local.my-charts`."
  example: { clusterId: "@getCluster", name: my-charts, url: "https://charts.example.com" }
  rules:
    - conflicts: [url, gitRepo]
  properties:
    caBundle:
      description: The CA to trust for the repository's TLS, in DER form and then base64-encoded.
      format: base64
    enabled: { description: False stops updates of the index and installs from it., default: true }
    exponentialBackoffMaxRetries: How often a failed fetch is tried again before Rancher reports an error.
    exponentialBackoffMaxWait: The longest pause between attempts to fetch, in seconds.
    exponentialBackoffMinWait: The shortest pause between attempts to fetch, in seconds.
    gitBranch: The branch of `gitRepo` that holds the charts. Defaults to `master`.
    gitRepo: The clone address, HTTPS or SSH, of a Git repository that holds charts.
    insecure: { description: Skips verification of the repository's TLS certificate., default: false }
    insecurePlainHttp: { description: Reaches an `oci://` registry over unencrypted HTTP., default: false }
    name: { description: What apps give as `repoName` to install from this repository., maxLength: 253, pattern: "^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$" }
    refreshInterval: Seconds between downloads of the repository's index.
    secretName:
      description: A Secret with the login for the repository, of type `kubernetes.io/basic-auth`, `kubernetes.io/ssh-auth` or `kubernetes.io/tls`.
      notSecret: The name of a Secret.
      idOf: [SecretV2#name]
    secretNamespace:
      description: The namespace in which `secretName` is found.
      notSecret: The name of a namespace.
      idOf: [Namespace#name, Namespace]
    serviceAccount: A service account whose permissions install the charts, in place of the user's own.
    serviceAccountNamespace:
      description: The namespace in which `serviceAccount` is found.
      idOf: [Namespace#name, Namespace]
    url:
      description: The address of a Helm repository that serves an `index.yaml`, or an `oci://` reference.
      sample: https://charts.example.com

getCatalogV2:
  description: Reads the settings of one of a cluster's Helm chart repositories.
  like: CatalogV2
  terraform: rancher2_catalog_v2
  example: { clusterId: local, name: rancher-charts }

ConfigMapV2:
  description: A Kubernetes ConfigMap, created through Rancher on any cluster that it manages.
  terraform: rancher2_config_map_v2
  id: "{clusterId}.{namespace}/{name}"
  import: "`<cluster id>.<namespace>/<name>`, such as `local.default/settings`."
  example: { clusterId: "@getCluster", name: settings, data: { LOG_LEVEL: info } }
  properties:
    data: The entries by key, with plain-text values.
    immutable: { description: Has Kubernetes refuse all later edits to `data`., default: false }
    name: { description: The Kubernetes name by which workloads refer to it., maxLength: 253, pattern: "^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$" }
    namespace:
      description: The Kubernetes namespace that holds it.
      idOf: [Namespace#name, Namespace]
      default: default

getConfigMapV2:
  description: Reads a Kubernetes ConfigMap from a cluster that Rancher manages.
  like: ConfigMapV2
  terraform: rancher2_config_map_v2
  example: { clusterId: local, namespace: default, name: settings }
  properties:
    immutable: True when Kubernetes refuses edits to the data.

SecretV2:
  description: A Kubernetes Secret of any type, created through Rancher on any cluster that it manages.
  like: ConfigMapV2
  terraform: rancher2_secret_v2
  id: "{clusterId}.{namespace}/{name}"
  import: "`<cluster id>.<namespace>/<name>`, such as `local.default/database`."
  example: { clusterId: "@getCluster", name: database, data: { password: "@secret" } }
  properties:
    data: The entries by key. Values are plain text, not base64.
    immutable: { description: Has Kubernetes refuse all later edits to `data`., default: false, replaces: { when: it is turned off } }
    type:
      description: Decides which keys Kubernetes expects, such as `kubernetes.io/tls` or `kubernetes.io/basic-auth`.
      default: Opaque
    namespace: { default: default }

getSecretV2:
  description: Reads a Kubernetes Secret, with its contents, from a cluster that Rancher manages.
  like: SecretV2
  terraform: rancher2_secret_v2
  example: { clusterId: local, namespace: default, name: database }
  properties:
    data: { secret: The contents of a Kubernetes Secret. }
    immutable: True when Kubernetes refuses edits to the data.

StorageClassV2:
  description: A Kubernetes StorageClass, which tells a cluster how to provision volumes for claims.
  terraform: rancher2_storage_class_v2
  id: "{clusterId}.{name}"
  import: "`<cluster id>.<name>`, such as `local.fast`."
  example:
    clusterId: "@getCluster"
    name: fast
    k8sProvisioner: driver.longhorn.io
    reclaimPolicy: Retain
    parameters: { numberOfReplicas: "3" }
  properties:
    allowVolumeExpansion: Lets a volume grow when the size of its claim is raised.
    k8sProvisioner: The driver that creates the volumes, such as `driver.longhorn.io` or `ebs.csi.aws.com`.
    mountOptions: { description: "Flags used when the volumes are mounted, such as `noatime`.", unordered: true }
    name: { description: What claims give as `storageClassName` to use this class., maxLength: 253, pattern: "^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$" }
    parameters: Settings handed to the provisioner, which defines their keys.
    reclaimPolicy:
      description: What becomes of a volume once its claim is deleted.
      values: [Delete, Retain, Recycle]
      ignoreCase: true
      default: Delete
    volumeBindingMode:
      description: Whether a volume is made as soon as it is claimed (`Immediate`) or once a pod needs it.
      values: [Immediate, WaitForFirstConsumer]
      ignoreCase: true
      default: Immediate

getStorageClassV2:
  description: Reads a Kubernetes StorageClass from a cluster that Rancher manages.
  like: StorageClassV2
  terraform: rancher2_storage_class_v2
  example: { clusterId: local, name: fast }
