KubernetesCluster:
  description: A managed Kubernetes control plane. Add workers with `KubernetesNodeGroup`, and read its credentials with `getKubernetesCluster`.
  terraform: upcloud_kubernetes_cluster
  id: <uuid>
  import: The cluster's UUID.
  example: { name: production, zone: de-fra1, network: "@Network", controlPlaneIpFilters: [203.0.113.0/24] }
  properties:
    controlPlaneIpFilters:
      description: "Who may reach the Kubernetes API: `0.0.0.0/0` admits everyone, and an empty list no one. Nodes and services are not affected."
      format: ipOrCidr
      unordered: true
    name:
      description: What the cluster is called, which no other in the account may be.
      maxLength: 63
      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
      replaces: It cannot be renamed.
    network: { description: "The private network that the nodes join, in the cluster's zone.", idOf: [Network], replaces: It is fixed at creation. }
    networkCidr: { description: "The address block of `network`, from which nodes get their addresses.", format: cidr }
    nodeGroups: The names of its node groups when it was last read. Newer ones appear after a refresh.
    plan:
      description: The control plane's size and price tier, such as `prod-md`. `upctl kubernetes plans` lists them.
      sample: prod-md
      replaces: It is fixed at creation.
    privateNodeGroups:
      description: Gives nodes no public addresses, so `network` needs a route through a NAT `Gateway`.
      replaces: It is fixed at creation.
      default: false
    state: { description: "What the cluster is doing, such as `pending`, `running` or `failed`.", sample: running }
    storageEncryption:
      description: With `data-at-rest`, node disks are encrypted unless their group says otherwise. For no encryption, leave it out.
      values: [data-at-rest]
      replaces: Encryption is chosen at creation.
    upgradeStrategyType:
      description: Whether a new `version` replaces nodes gradually (`rolling-update`) or leaves you to replace the node groups (`manual`, the default).
      values: [manual, rolling-update]
    version:
      description: The Kubernetes minor release, such as `1.31`; `upctl kubernetes versions` lists them. Raising it follows `upgradeStrategyType`.
      sample: "1.31"
    zone: { replaces: It cannot move to another zone. }

KubernetesNodeGroup:
  description: A pool of identical worker nodes in a managed Kubernetes cluster.
  terraform: upcloud_kubernetes_node_group
  id: "{cluster}/{name}"
  import: "`<cluster UUID>/<group name>`."
  example: { cluster: "@KubernetesCluster", name: workers, plan: 2xCPU-4GB, nodeCount: 3 }
  rules:
    - conflicts: [name, namePrefix]
    - conflicts: [customPlan, gpuPlan, cloudNativePlan]
  properties:
    antiAffinity:
      description: Tries to spread the nodes over different physical hosts, with no guarantee.
      replaces: Only the node count can change.
      default: false
    cloudNativePlan: { description: "Disk settings for each node, allowed only when `plan` starts with `CLOUDNATIVE-`.", like: "KubernetesNodeGroup#customPlan" }
    gpuPlan: { description: "Disk settings for each node, allowed only when `plan` starts with `GPU-`.", like: "KubernetesNodeGroup#customPlan" }
    cluster: { description: The cluster that the nodes join., idOf: [KubernetesCluster], replaces: It is part of the id. }
    customPlan: { description: The size of each node. Give it exactly when `plan` is `custom`., replaces: Only the node count can change. }
    customPlan.cores: { description: How many virtual cores each node has., min: 1, max: 20, replaces: Only the node count can change. }
    customPlan.memory:
      description: Each node's RAM in megabytes, in steps of 1024.
      min: 2048
      max: 131072
      replaces: Only the node count can change.
    customPlan.storageSize:
      description: The capacity of each node's disk, in gigabytes.
      min: 1
      max: 4096
      sample: 50
      replaces: Only the node count can change.
    customPlan.storageTier:
      description: The performance class of each node's disk, of which `maxiops` is the fastest.
      values: [maxiops, standard, hdd]
      replaces: Only the node count can change.
      default: maxiops
    kubeletArgs:
      description: Extra command-line flags for each node's kubelet. Nothing checks that kubelet accepts them, and a wrong one can break the cluster.
      replaces: Only the node count can change.
      unordered: true
    kubeletArgs.key:
      description: The flag's name without the leading dashes, such as `max-pods`.
      pattern: ^[a-zA-Z0-9-]+$
      notSecret: It names a command-line flag.
      replaces: Only the node count can change.
    kubeletArgs.value: { description: "What the flag is set to, passed on unchanged.", maxLength: 255, replaces: Only the node count can change. }
    labels:
      description: Your own key-value pairs for the group. Keys are printable ASCII and cannot start with an underscore.
      maxLength: 255
      replaces: Only the node count can change.
    name: { description: "What the group is called, which no other in the cluster may be.", like: "KubernetesCluster#name" }
    namePrefix:
      description: The start of a name that gets a random ending, for Terraform. In Pulumi, leave both this and `name` out for the same effect.
      like: KubernetesCluster#name
      maxLength: 57
    nodeCount: { description: How many workers to run. Changing it scales the group in place., min: 0 }
    plan:
      description: The server size of each node, such as `2xCPU-4GB`, or `custom` with `customPlan`. `upctl server plans` lists them.
      replaces: Only the node count can change.
    sshKeys:
      description: Public keys in OpenSSH format that may sign in to the nodes.
      notSecret: They are public keys.
      replaces: Only the node count can change.
      unordered: true
    storageEncryption:
      description: Whether the nodes' disks are encrypted. By default the cluster's setting applies.
      values: [none, data-at-rest]
      replaces: Only the node count can change.
    taints:
      description: Marks on every node that keep away pods without a matching toleration.
      replaces: Only the node count can change.
      unordered: true
    taints.effect:
      description: Whether pods without a toleration are kept off, kept off where possible, or also evicted.
      values: [NoSchedule, PreferNoSchedule, NoExecute]
      replaces: Only the node count can change.
    taints.key:
      description: The name that a toleration must match, such as `dedicated`.
      pattern: ^[ -^`-~][ -~]*$
      notSecret: It names a taint.
      replaces: Only the node count can change.
    taints.value:
      description: The text that a toleration with the `Equal` operator must match.
      maxLength: 255
      replaces: Only the node count can change.
    utilityNetworkAccess:
      description: Whether the nodes also join UpCloud's utility network.
      replaces: Only the node count can change.
      default: true

getKubernetesCluster:
  description: Reads the address and credentials of a managed Kubernetes cluster, for use with a Kubernetes provider.
  terraform: upcloud_kubernetes_cluster
  example: { id: "@KubernetesCluster" }
  properties:
    id: { description: The UUID of the cluster to read., idOf: [KubernetesCluster] }
    clientCertificate: The certificate that identifies the client to the API server, as PEM text.
    clientKey: The private key that goes with `clientCertificate`, as PEM text.
    clusterCaCertificate: The authority to trust for the API server's certificate, as PEM text.
    host:
      description: The API server's URL, with its scheme and port.
      format: url
      sample: https://kubernetes.example.com:6443
    kubeconfig:
      description: A complete kubeconfig file with the address and credentials, as YAML text.
      format: yaml
      sample: |
        apiVersion: v1
        kind: Config
        current-context: admin@example
        clusters:
          - name: example
            cluster:
              server: https://kubernetes.example.com:6443
        contexts:
          - name: admin@example
            context:
              cluster: example
              user: admin
        users:
          - name: admin
            user: {}
    name: { description: "The cluster's name, as the kubeconfig's current context gives it.", sample: example }
