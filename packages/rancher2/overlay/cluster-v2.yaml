ClusterV2:
  description: An RKE2 or K3s cluster that Rancher provisions, on machines that it creates or that you register. Other resources take its `clusterV1Id`.
  terraform: rancher2_cluster_v2
  id: "{fleetNamespace}/{name}"
  import: "`<fleet namespace>/<name>`, such as `fleet-default/production`."
  example:
    name: production
    kubernetesVersion: v1.33.4+rke2r1
    cloudCredentialSecretName: "@CloudCredential"
    rkeConfig:
      machineGlobalConfig: "cni: cilium\n"
      machinePools:
        - name: main
          quantity: 3
          controlPlaneRole: true
          etcdRole: true
          workerRole: true
          machineConfig: { kind: "@MachineConfigV2#kind", name: "@MachineConfigV2#name" }
  properties:
    agentEnvVars: Environment variables for Rancher's agents on the cluster, such as proxy settings.
    agentEnvVars.name: What the variable is called, such as `HTTPS_PROXY`.
    agentEnvVars.value: What the variable is set to. A `NO_PROXY` list may not contain spaces.
    cloudCredentialSecretName:
      description: The id, despite the name, of the `CloudCredential` for machine pools that have none of their own.
      notSecret: The id of a cloud credential.
      idOf: [CloudCredential, SecretV2#name]
    clusterAgentDeploymentCustomizations: Scheduling and resources for `cattle-cluster-agent`, which links the cluster to Rancher. Only the first entry is used.
    clusterAgentDeploymentCustomizations.appendTolerations: Taints that the agent tolerates on top of its defaults.
    clusterAgentDeploymentCustomizations.appendTolerations.effect:
      description: The effect that a taint must have to be tolerated.
      values: [NoSchedule, PreferNoSchedule, NoExecute]
      ignoreCase: true
      default: NoSchedule
    clusterAgentDeploymentCustomizations.appendTolerations.key:
      description: The key of the taint to tolerate.
      notSecret: The key of a taint.
    clusterAgentDeploymentCustomizations.appendTolerations.operator:
      description: With `Equal` the taint must have `value`; with `Exists`, any value matches.
      values: [Equal, Exists]
      ignoreCase: true
      default: Equal
    clusterAgentDeploymentCustomizations.appendTolerations.seconds: How long a pod may stay after a `NoExecute` taint appears, in seconds. Without it, the pod stays for good.
    clusterAgentDeploymentCustomizations.appendTolerations.value: The value that the taint must have. It has no use with `Exists`.
    clusterAgentDeploymentCustomizations.overrideAffinity:
      description: A Kubernetes `Affinity` that replaces the agent's default one altogether.
      format: json
    clusterAgentDeploymentCustomizations.overrideResourceRequirements: CPU and memory for the agent's container, in place of the defaults. Only the first entry is used.
    clusterAgentDeploymentCustomizations.overrideResourceRequirements.cpuLimit: The CPU at which the agent is throttled, such as `500m`.
    clusterAgentDeploymentCustomizations.overrideResourceRequirements.cpuRequest: The CPU reserved for the agent, such as `100m`.
    clusterAgentDeploymentCustomizations.overrideResourceRequirements.memoryLimit: The memory above which the agent is killed, such as `1Gi`.
    clusterAgentDeploymentCustomizations.overrideResourceRequirements.memoryRequest: The memory reserved for the agent, such as `256Mi`.
    clusterAgentDeploymentCustomizations.schedulingCustomizations: Protects the agent from preemption and eviction. Needs the feature flag `cluster-agent-scheduling-customization`.
    clusterAgentDeploymentCustomizations.schedulingCustomizations.podDisruptionBudgets: Limits how many agent pods a drain may evict at once. Only one of its two bounds may be other than zero.
    clusterAgentDeploymentCustomizations.schedulingCustomizations.podDisruptionBudgets.maxUnavailable: How many agent pods may be missing, as a count or a percentage such as `50%`.
    clusterAgentDeploymentCustomizations.schedulingCustomizations.podDisruptionBudgets.minAvailable: How many agent pods must stay up, as a count or a percentage such as `50%`.
    clusterAgentDeploymentCustomizations.schedulingCustomizations.priorityClasses: A PriorityClass that Rancher creates and assigns to the agent's pods.
    clusterAgentDeploymentCustomizations.schedulingCustomizations.priorityClasses.preemptionPolicy:
      description: Whether the agent may push out pods of lower priority to get scheduled.
      values: [PreemptLowerPriority, Never]
    clusterAgentDeploymentCustomizations.schedulingCustomizations.priorityClasses.value:
      description: The agent's priority. Pods with higher numbers are scheduled first and evicted last.
      min: -1000000000
      max: 1000000000
    clusterRegistrationToken: The token and ready-made commands with which nodes or an existing cluster join Rancher.
    clusterRegistrationToken.annotations: Kubernetes annotations on the token's own object.
    clusterRegistrationToken.clusterId: The management id of the cluster that the token joins.
    clusterRegistrationToken.command:
      description: A `kubectl` command that installs Rancher's agent on an existing cluster, to import it.
      secret: Embeds the registration token.
      sample: kubectl apply -f https://rancher.example.com/v3/import/example.yaml
    clusterRegistrationToken.id: The token object's id, as `<cluster id>:<name>`.
    clusterRegistrationToken.insecureCommand:
      description: Does what `command` does, without verifying Rancher's TLS certificate.
      secret: Embeds the registration token.
      sample: curl --insecure -sfL https://rancher.example.com/v3/import/example.yaml | kubectl apply -f -
    clusterRegistrationToken.insecureNodeCommand:
      description: Does what `nodeCommand` does, without verifying Rancher's TLS certificate.
      secret: Embeds the registration token.
      sample: curl --insecure -fL https://rancher.example.com/system-agent-install.sh | sudo sh -s - --server https://rancher.example.com --token example
    clusterRegistrationToken.insecureWindowsNodeCommand:
      description: Does what `windowsNodeCommand` does, without verifying Rancher's TLS certificate.
      secret: Embeds the registration token.
    clusterRegistrationToken.labels: Kubernetes labels on the token's own object.
    clusterRegistrationToken.manifestUrl:
      description: Where the agent's manifest for importing a cluster is downloaded.
      secret: Embeds the registration token.
      format: url
      sample: https://rancher.example.com/v3/import/example.yaml
    clusterRegistrationToken.name:
      description: The name of the token object, usually `default-token`.
      sample: default-token
    clusterRegistrationToken.nodeCommand:
      description: A shell command that joins a Linux machine to a custom cluster. Append `--etcd`, `--controlplane` or `--worker` for its roles.
      secret: Embeds the registration token.
      sample: curl -fL https://rancher.example.com/system-agent-install.sh | sudo sh -s - --server https://rancher.example.com --token example
    clusterRegistrationToken.token: The bare secret that the commands contain, for use in scripts of your own.
    clusterRegistrationToken.windowsNodeCommand:
      description: A PowerShell command that joins a Windows machine to a custom cluster as a worker.
      secret: Embeds the registration token.
    clusterV1Id: The management id, such as `c-m-abcd1234`, which every `clusterId` input takes.
    defaultClusterRoleForProjectMembers:
      description: The id of a cluster role that members of the cluster's projects get by default.
      idOf: [RoleTemplate]
    enableNetworkPolicy:
      description: Isolates projects from each other with network policies, which the CNI must support.
      serviceDefault: false
    fleetAgentDeploymentCustomizations:
      description: Scheduling and resources for `fleet-agent`, which deploys GitOps bundles. Only the first entry is used.
      like: ClusterV2#clusterAgentDeploymentCustomizations
    fleetNamespace:
      description: The Fleet workspace, a namespace of the `local` cluster, that holds the cluster's object.
      default: fleet-default
    kubernetesVersion:
      description: The release to run, such as `v1.33.4+rke2r1` or `v1.33.4+k3s1`. Its suffix chooses between RKE2 and K3s.
      sample: v1.33.4+rke2r1
    localAuthEndpoint: The authorized cluster endpoint, through which clients reach the Kubernetes API directly, even while Rancher is down.
    localAuthEndpoint.caCerts: PEM certificates that clients should trust for `fqdn`, when a private CA signed it.
    localAuthEndpoint.enabled: { description: "Turns direct access on, and adds contexts for it to kubeconfigs.", default: false }
    localAuthEndpoint.fqdn: The name of a load balancer in front of the control plane. Without it, kubeconfigs list each control plane node.
    name:
      description: The cluster's name in lower-case letters, digits and hyphens, unique within `fleetNamespace`.
      maxLength: 63
      pattern: ^[a-z0-9][-a-z0-9]*[a-z0-9]$
    rkeConfig: "How RKE2 or K3s is set up: machines, components, registries, snapshots and upgrades."
    rkeConfig.additionalManifest:
      description: Kubernetes manifests, separated by `---`, that the control plane nodes apply as add-ons.
      format: yaml
    rkeConfig.chartValues:
      description: Helm values for the distribution's bundled charts, keyed by chart name such as `rke2-cilium`.
      format: yaml
    rkeConfig.dataDirectories: Moves state on the nodes out of `/var/lib/rancher`. The paths may not overlap, nor change after creation.
    rkeConfig.dataDirectories.k8sDistro:
      description: The absolute path where RKE2 or K3s keeps its state. Defaults to `/var/lib/rancher/rke2` or `/var/lib/rancher/k3s`.
      pattern: "^/"
    rkeConfig.dataDirectories.provisioning:
      description: The absolute path for Rancher's provisioning scripts and their state. Defaults to `/var/lib/rancher/provisioning`.
      pattern: "^/"
    rkeConfig.dataDirectories.systemAgent:
      description: The absolute path where `rancher-system-agent` keeps its state. Defaults to `/var/lib/rancher/agent`.
      pattern: "^/"
    rkeConfig.etcd: When etcd snapshots are taken, and where they are kept.
    rkeConfig.etcd.disableSnapshots: { description: Stops the scheduled snapshots from being taken., default: false }
    rkeConfig.etcd.s3Config: Also uploads each snapshot to S3-compatible storage.
    rkeConfig.etcd.s3Config.bucket: The existing bucket that receives the snapshots.
    rkeConfig.etcd.s3Config.cloudCredentialName:
      description: The id, despite the name, of a `CloudCredential` with an `s3CredentialConfig`.
      notSecret: The id of a cloud credential.
      idOf: [CloudCredential, SecretV2#name]
    rkeConfig.etcd.s3Config.endpoint: The storage's host with any port, such as `s3.eu-west-1.amazonaws.com`.
    rkeConfig.etcd.s3Config.endpointCa: The CA certificate to trust for the storage's TLS.
    rkeConfig.etcd.s3Config.folder: A path prefix for the snapshots inside the bucket.
    rkeConfig.etcd.s3Config.region: Where the bucket is located, such as `eu-west-1`.
    rkeConfig.etcd.s3Config.skipSslVerify: { description: Skips verification of the storage's TLS certificate., default: false }
    rkeConfig.etcd.snapshotRetention: How many scheduled snapshots are kept before the oldest is deleted. The distribution's default is 5.
    rkeConfig.etcd.snapshotScheduleCron: When snapshots are taken, as a cron expression such as `0 */5 * * *`.
    rkeConfig.etcdSnapshotCreate: Takes one etcd snapshot outside the schedule.
    rkeConfig.etcdSnapshotCreate.generation: "A counter: raise it to take another snapshot."
    rkeConfig.etcdSnapshotRestore: Rolls the cluster back to an etcd snapshot, losing all later changes.
    rkeConfig.etcdSnapshotRestore.generation: "A counter: raise it to run the restore again."
    rkeConfig.etcdSnapshotRestore.name: The snapshot to restore, by the name of its `ETCDSnapshot` object in Rancher.
    rkeConfig.etcdSnapshotRestore.restoreRkeConfig:
      description: "What is rolled back besides etcd: nothing, the Kubernetes version, or all of the cluster's configuration."
      values: [none, kubernetesVersion, all]
    rkeConfig.localAuthEndpoint:
      like: ClusterV2#localAuthEndpoint
      deprecated: Use the top-level `localAuthEndpoint`.
    rkeConfig.machineGlobalConfig:
      description: Options of the RKE2 or K3s `config.yaml` for every node, such as `cni` or `disable`.
      format: yaml
    rkeConfig.machinePoolDefaults: Settings for the pools that do not make their own. Only the first entry is used.
    rkeConfig.machinePoolDefaults.hostnameLengthLimit:
      description: Shortens generated host names to this many characters, such as 15 for NetBIOS.
      min: 10
      max: 63
    rkeConfig.machinePools: Groups of identical machines that Rancher creates. A custom cluster, whose nodes you register yourself, has none.
    rkeConfig.machinePools.annotations: Annotations on the pool's MachineDeployment, not on its nodes.
    rkeConfig.machinePools.cloudCredentialSecretName:
      description: The id of the `CloudCredential` that creates this pool's machines, in place of the cluster's.
      notSecret: The id of a cloud credential.
      idOf: [CloudCredential, SecretV2#name]
    rkeConfig.machinePools.controlPlaneRole: Runs the API server, scheduler and controller manager on these machines.
    rkeConfig.machinePools.drainBeforeDelete: { description: Evicts a node's pods before its machine is removed., default: false }
    rkeConfig.machinePools.etcdRole: Runs etcd on these machines. The cluster's number of etcd nodes should be odd.
    rkeConfig.machinePools.hostnameLengthLimit: { like: ClusterV2#rkeConfig.machinePoolDefaults.hostnameLengthLimit }
    rkeConfig.machinePools.labels: Labels on the pool's MachineDeployment. The nodes get `machineLabels` instead.
    rkeConfig.machinePools.machineConfig: Points to the `MachineConfigV2` from which the machines are built.
    rkeConfig.machinePools.machineConfig.apiVersion: The API group and version of the config. Defaults to `rke-machine-config.cattle.io/v1`.
    rkeConfig.machinePools.machineConfig.kind:
      description: The `kind` output of the `MachineConfigV2`, such as `Amazonec2Config`.
      idOf: [MachineConfigV2#kind]
    rkeConfig.machinePools.machineConfig.name:
      description: The generated `name` output of the `MachineConfigV2`, not its id.
      idOf: [MachineConfigV2#name]
    rkeConfig.machinePools.machineLabels: Kubernetes labels put on each node of the pool.
    rkeConfig.machinePools.machineOs: { description: "The machines' operating system, `linux` or `windows`.", default: linux }
    rkeConfig.machinePools.maxUnhealthy: Stops automatic replacement while more machines than this are unhealthy. A count, or a percentage such as `40%`.
    rkeConfig.machinePools.name: { description: "Tells the pool from the cluster's others, and becomes part of its machines' names.", maxLength: 63 }
    rkeConfig.machinePools.nodeDrainTimeout:
      description: Seconds that `drainBeforeDelete` may take before the machine is removed anyway. 0 sets no limit.
      default: 0
    rkeConfig.machinePools.nodeStartupTimeoutSeconds: How long a new machine may take to join before Rancher replaces it.
    rkeConfig.machinePools.paused: Suspends rollouts of the pool, so that changes do not replace its machines.
    rkeConfig.machinePools.quantity:
      description: How many machines the pool should have.
      min: 0
      default: 1
    rkeConfig.machinePools.rollingUpdate: How fast machines are replaced when the pool's configuration changes.
    rkeConfig.machinePools.rollingUpdate.maxSurge: How many machines may exist above `quantity` during a rollout, as a count or a percentage.
    rkeConfig.machinePools.rollingUpdate.maxUnavailable: How many machines may be missing during a rollout, as a count or a percentage.
    rkeConfig.machinePools.taints: Kubernetes taints put on each node, which repel pods that do not tolerate them.
    rkeConfig.machinePools.taints.effect:
      description: Whether other pods are kept off (`NoSchedule`), only discouraged, or also evicted.
      values: [NoSchedule, PreferNoSchedule, NoExecute]
      ignoreCase: true
      default: NoSchedule
    rkeConfig.machinePools.taints.key:
      description: The name by which tolerations match the taint.
      notSecret: The key of a taint.
    rkeConfig.machinePools.taints.value: The value that tolerations with the `Equal` operator must repeat.
    rkeConfig.machinePools.unhealthyNodeTimeoutSeconds: How long a node may stay unready before Rancher replaces its machine.
    rkeConfig.machinePools.unhealthyRange: Replaces machines only while the number of unhealthy ones is in this range, such as `[1-3]`. Wins over `maxUnhealthy`.
    rkeConfig.machinePools.workerRole: Lets ordinary workloads run on these machines.
    rkeConfig.machineSelectorConfigs: Options for just the machines that match a selector. They win over `machineGlobalConfig`.
    rkeConfig.machineSelectorConfigs.config:
      description: Options of the RKE2 or K3s `config.yaml` for those machines.
      format: yaml
      default: "protect-kernel-defaults: false"
    rkeConfig.machineSelectorConfigs.machineLabelSelector: Picks machines by label; all of its conditions must hold. An empty selector picks every machine.
    rkeConfig.machineSelectorConfigs.machineLabelSelector.matchExpressions: Conditions that test a label for presence or against a set of values.
    rkeConfig.machineSelectorConfigs.machineLabelSelector.matchExpressions.key:
      description: The label that the condition tests.
      notSecret: The key of a label.
    rkeConfig.machineSelectorConfigs.machineLabelSelector.matchExpressions.operator:
      description: "How the label is tested: against `values`, or only for being there."
      values: [In, NotIn, Exists, DoesNotExist]
    rkeConfig.machineSelectorConfigs.machineLabelSelector.matchExpressions.values: The candidates for `In` and `NotIn`. The other operators take none.
    rkeConfig.machineSelectorConfigs.machineLabelSelector.matchLabels: Labels that a machine must have, with exactly these values.
    rkeConfig.machineSelectorFiles: Files put on matching machines before RKE2 or K3s starts, such as an audit policy.
    rkeConfig.machineSelectorFiles.machineLabelSelector:
      like: ClusterV2#rkeConfig.machineSelectorConfigs.machineLabelSelector
    rkeConfig.machineSelectorFiles.fileSources:
      description: Where the files come from. Each source needs the annotation `rke.cattle.io/object-authorized-for-clusters` naming this cluster.
      rules:
        - conflicts: [secret, configmap]
    rkeConfig.machineSelectorFiles.fileSources.configmap: Takes the files from a ConfigMap in the cluster's `fleetNamespace` on the `local` cluster.
    rkeConfig.machineSelectorFiles.fileSources.configmap.defaultPermissions: The octal mode, such as `644`, for items without `permissions`.
    rkeConfig.machineSelectorFiles.fileSources.configmap.items: Which entries become files, and where they go.
    rkeConfig.machineSelectorFiles.fileSources.configmap.items.dynamic: Lets a change to this file reach a node without draining it.
    rkeConfig.machineSelectorFiles.fileSources.configmap.items.hash:
      description: A base64 SHA-256 digest that the content must match before it is delivered.
      format: base64
    rkeConfig.machineSelectorFiles.fileSources.configmap.items.key:
      description: The entry of the source's data that supplies the content.
      notSecret: The name of an entry.
    rkeConfig.machineSelectorFiles.fileSources.configmap.items.path: The absolute location of the file on the node.
    rkeConfig.machineSelectorFiles.fileSources.configmap.items.permissions: The file's octal mode, such as `600`, which wins over `defaultPermissions`.
    rkeConfig.machineSelectorFiles.fileSources.configmap.name:
      description: The ConfigMap to read, by its Kubernetes name.
      idOf: [ConfigMapV2#name]
    rkeConfig.machineSelectorFiles.fileSources.secret:
      description: Takes the files from a Secret in the cluster's `fleetNamespace` on the `local` cluster.
      like: ClusterV2#rkeConfig.machineSelectorFiles.fileSources.configmap
    rkeConfig.machineSelectorFiles.fileSources.secret.name:
      description: The Secret to read, by its Kubernetes name.
      idOf: [SecretV2#name, Secret#name]
    rkeConfig.networking: The IP families that the cluster's own components use.
    rkeConfig.networking.stackPreference:
      description: "The loopback address for probes and other local calls: `127.0.0.1` with `ipv4`, `[::1]` with `ipv6`, `localhost` with `dual`."
      values: [ipv4, ipv6, dual]
    rkeConfig.registries: How containerd on the nodes reaches image registries.
    rkeConfig.registries.configs: Logins and TLS settings, one entry for each registry host.
    rkeConfig.registries.configs.authConfigSecretName:
      description: A Secret in the cluster's `fleetNamespace` that holds the registry's `username` and `password`.
      notSecret: The name of a Secret.
      idOf: [SecretV2#name, Secret#name, Registry#name]
    rkeConfig.registries.configs.caBundle: PEM certificates to trust for the registry's TLS, not base64-encoded.
    rkeConfig.registries.configs.hostname: The registry host, with any port, that these settings are for.
    rkeConfig.registries.configs.insecure: Skips verification of the registry's TLS certificate.
    rkeConfig.registries.configs.tlsSecretName:
      description: A `kubernetes.io/tls` Secret in the cluster's `fleetNamespace`, with a client certificate for the registry.
      notSecret: The name of a Secret.
      idOf: [SecretV2#name, Certificate#name]
    rkeConfig.registries.mirrors: Redirects image pulls from one registry to others.
    rkeConfig.registries.mirrors.endpoints: The URLs of the mirrors, which are tried in order.
    rkeConfig.registries.mirrors.hostname: The registry named in image references, such as `docker.io`, or `*` for all.
    rkeConfig.registries.mirrors.rewrites: "Changes image names on the way to the mirror: each key is a regular expression, each value its replacement."
    rkeConfig.rotateCertificates: Reissues the certificates of the cluster's components.
    rkeConfig.rotateCertificates.generation: "A counter: raise it to start another rotation."
    rkeConfig.rotateCertificates.services: The components to rotate, such as `api-server`, `etcd` or `kubelet`. Without any, all are rotated.
    rkeConfig.upgradeStrategy: How many nodes are upgraded together, and whether they are drained first.
    rkeConfig.upgradeStrategy.controlPlaneConcurrency: The control plane nodes to upgrade together, as a count or a percentage. `0` means all at once.
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions: How a control plane node is emptied before its upgrade.
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.deleteEmptyDirData:
      description: Also evicts pods with `emptyDir` volumes, whose data is lost.
      default: false
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.disableEviction:
      description: Deletes pods instead of evicting them, which bypasses disruption budgets.
      default: false
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.enabled:
      description: Drains each node before upgrading it.
      default: true
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.force: { description: Also removes pods that no controller would recreate., default: false }
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.gracePeriod: Seconds that a pod gets to shut down. A negative number leaves that to the pod's own setting.
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.ignoreDaemonSets:
      description: Goes ahead although DaemonSet pods remain on the node.
      default: true
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.ignoreErrors:
      description: Carries on with the other nodes when one fails to drain.
      default: false
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.skipWaitForDeleteTimeoutSeconds: Stops waiting for pods that have been terminating longer than this. With 0, they are always awaited.
    rkeConfig.upgradeStrategy.controlPlaneDrainOptions.timeout: Seconds that one attempt to drain may take.
    rkeConfig.upgradeStrategy.workerConcurrency: The worker nodes to upgrade together, as a count or a percentage such as `10%`.
    rkeConfig.upgradeStrategy.workerDrainOptions:
      description: How a worker node is emptied before its upgrade.
      like: ClusterV2#rkeConfig.upgradeStrategy.controlPlaneDrainOptions

getClusterV2:
  description: Finds a cluster by name through Rancher's provisioning API, with its kubeconfig and registration commands.
  like: ClusterV2
  terraform: rancher2_cluster_v2
  example: { name: production }
  properties:
    id: The cluster as `<fleet namespace>/<name>`. Inputs named `clusterId` take `clusterV1Id` instead.
    name:
      description: The name of the cluster's object within `fleetNamespace`.
      maxLength: false
      pattern: false

ClusterSync:
  description: Waits until a cluster is active, and creates nothing. Its id is the cluster's, so resources that use it wait too.
  terraform: rancher2_cluster_sync
  id: "{clusterId}"
  import: false
  example: { clusterId: "@ClusterV2#clusterV1Id", stateConfirm: 3 }
  properties:
    nodePoolIds:
      description: The node pools of an RKE1 cluster, listed so that they outlive whatever depends on this resource.
      idOf: [NodePool]
    nodes: The machines that make up the cluster.
    nodes.annotations: The Kubernetes annotations found on the node.
    nodes.capacity: What the node has in total, under keys such as `cpu`, `memory` and `pods`.
    nodes.clusterId: The management id of the node's cluster.
    nodes.externalIpAddress:
      description: The node's public address, where it reports one.
      format: ip
    nodes.hostname:
      description: The host name that the node reports.
      sample: node-1
    nodes.id: Rancher's id for the node, as `<cluster id>:<machine name>`.
    nodes.ipAddress:
      description: The node's address on the cluster's internal network.
      format: ip
    nodes.labels: The Kubernetes labels found on the node.
    nodes.name:
      description: What the node is called in Kubernetes.
      sample: node-1
    nodes.nodePoolId: The RKE1 pool that created the node, if any.
    nodes.nodeTemplateId: The RKE1 template from which the node was built, if any.
    nodes.providerId: The cloud provider's identifier for the machine, from the node's `spec.providerID`.
    nodes.requestedHostname: The host name asked for when the node was created or registered.
    nodes.roles:
      description: "What the node runs: any of `control_plane`, `etcd` and `worker`."
      sample: worker
    nodes.sshUser: The account with which Rancher logs in to the machine.
    nodes.systemInfo: Software versions, under `kubelet_version`, `kube_proxy_version`, `container_runtime_version`, `kernel_version` and `operating_system`.
    stateConfirm:
      description: How many checks, five seconds apart, must find the cluster active. Raise it for clusters that flap while installing.
      min: 1
      default: 1
    synced:
      description: Leave this unset. A refresh turns it false when the cluster is not active, so that the next update waits again.
      default: true
    waitCatalogs: { description: Also waits for the cluster's chart repositories to be downloaded., default: false }

ClusterProxyConfigV2:
  description: Decides whether Rancher's proxy accepts a downstream cluster's own service account tokens.
  terraform: rancher2_cluster_proxy_config_v2
  id: "{clusterId}/clusterproxyconfig"
  import: "`<cluster id>/clusterproxyconfig`, such as `c-m-abcd1234/clusterproxyconfig`."
  example: { clusterId: "@ClusterV2#clusterV1Id", enabled: true }
  properties:
    enabled: Lets the cluster's service accounts authenticate through Rancher with their JWTs.

getClusterProxyConfigV2:
  description: Meant to tell whether Rancher's proxy accepts a cluster's service account tokens. The plugin offers no argument to choose the cluster.
  like: ClusterProxyConfigV2
  terraform: rancher2_cluster_proxy_config_v2
  finds: false
  example: {}
  properties:
    clusterId: The management id of the cluster that the setting belongs to.
