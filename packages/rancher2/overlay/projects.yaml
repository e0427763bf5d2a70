Project:
  description: A group of namespaces in one cluster that share members and quotas.
  terraform: rancher2_project
  id: ["{clusterId}:p-<chars:5>", "{clusterId}:<text>", "{clusterId}:"]
  import: The project's id, as `<cluster id>:<project id>`, such as `c-m-abcd1234:p-xyz12`.
  example:
    name: shop
    clusterId: "@getCluster"
    resourceQuota:
      projectLimit: { limitsCpu: "8000m", limitsMemory: "16Gi" }
      namespaceDefaultLimit: { limitsCpu: "2000m", limitsMemory: "4Gi" }
  properties:
    containerResourceLimit: CPU and memory settings for containers that declare none, handed to namespaces created in the project.
    containerResourceLimit.limitsCpu: The CPU ceiling of such a container, such as `500m`.
    containerResourceLimit.limitsMemory: The memory ceiling of such a container, such as `512Mi`.
    containerResourceLimit.requestsCpu: The CPU reserved for such a container, such as `100m`.
    containerResourceLimit.requestsMemory: The memory reserved for such a container, such as `128Mi`.
    name: The project's display name. Rancher generates the id separately.
    resourceQuota: Caps on what the project may use. Its two limits must name the same resources.
    resourceQuota.namespaceDefaultLimit:
      description: The share of the project's quota that a namespace gets unless it sets its own.
      like: Project#resourceQuota.projectLimit
    resourceQuota.projectLimit: The total that all of the project's namespaces may be given together.
    resourceQuota.projectLimit.configMaps: How many ConfigMaps may exist at once.
    resourceQuota.projectLimit.extended: Caps on further resources, keyed by their Kubernetes quota name, such as `requests.nvidia.com/gpu`.
    resourceQuota.projectLimit.limitsCpu: The most that all containers' CPU limits may add up to, such as `2000m`.
    resourceQuota.projectLimit.limitsMemory: The most that all containers' memory limits may add up to, such as `4Gi`.
    resourceQuota.projectLimit.persistentVolumeClaims: How many PersistentVolumeClaims may exist at once.
    resourceQuota.projectLimit.pods: How many pods may exist at once, not counting finished ones.
    resourceQuota.projectLimit.replicationControllers: How many ReplicationControllers may exist at once.
    resourceQuota.projectLimit.requestsCpu: The most that all containers' CPU requests may add up to, such as `1000m`.
    resourceQuota.projectLimit.requestsMemory: The most that all containers' memory requests may add up to, such as `2Gi`.
    resourceQuota.projectLimit.requestsStorage: The most that all volume claims may ask for together, such as `100Gi`.
    resourceQuota.projectLimit.secrets:
      description: How many Kubernetes Secrets may exist at once.
      notSecret: A count of objects.
    resourceQuota.projectLimit.services: How many Services of any type may exist at once.
    resourceQuota.projectLimit.servicesLoadBalancers: How many Services of type `LoadBalancer` may exist at once.
    resourceQuota.projectLimit.servicesNodePorts: How many node ports Services may occupy at once.
    waitForCluster: { default: false }

getProject:
  description: Finds one project of a cluster by its display name.
  like: Project
  terraform: rancher2_project
  example: { clusterId: "@getCluster", name: Default }
  properties:
    id: The project's id as `<cluster id>:<project id>`, which `projectId` inputs take.
    uuid:
      description: The Kubernetes UID of the project's object.
      format: uuid

Namespace:
  description: A Kubernetes namespace that belongs to a Rancher project.
  terraform: rancher2_namespace
  id: "{name}"
  import: "`<cluster id>:<project id>.<namespace name>`, such as `c-m-abcd1234:p-xyz12.shop`. The project must be the one that the namespace is in."
  importId: ["{projectId}.{name}", "<text>.{name}"]
  example: { name: shop, projectId: "@Project" }
  properties:
    containerResourceLimit:
      description: CPU and memory settings for containers in the namespace that declare none.
      like: Project#containerResourceLimit
    name: { description: "The Kubernetes name of the namespace, which is also its id.", maxLength: 63, pattern: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$" }
    projectId:
      description: The owning project, as `<cluster id>:<project id>`. Changing to another project of the same cluster moves the namespace.
      idOf: [Project, Cluster#defaultProjectId, Cluster#systemProjectId, ClusterSync#defaultProjectId, ClusterSync#systemProjectId]
    resourceQuota: The namespace's own share of the project's quota, in place of the project's default.
    resourceQuota.limit:
      description: The caps, which must fit into what the project has left.
      like: Project#resourceQuota.projectLimit
    waitForCluster: { default: false }

getNamespace:
  description: Finds one namespace of a project by its name.
  like: Namespace
  terraform: rancher2_namespace
  example: { name: shop, projectId: "@getProject" }
  properties:
    projectId: The project to search, as `<cluster id>:<project id>`.

Certificate:
  description: A TLS certificate with its key, stored as a Kubernetes Secret in a whole project or in one namespace.
  terraform: rancher2_certificate
  id: ["p-<chars:5>:{name}", "<text>:{name}"]
  import: false
  example: { name: shop-tls, projectId: "@Project", certs: "@secret", key: "@secret" }
  properties:
    certs:
      description: The certificate followed by its chain, as PEM that is then base64-encoded.
      format: base64
    key:
      description: The certificate's private key, as PEM that is then base64-encoded.
      format: base64
    name: The name of the Secret, by which ingresses refer to the certificate.

getCertificate:
  description: Finds a TLS certificate of a project or namespace by name. The private key is not returned.
  like: Certificate
  terraform: rancher2_certificate
  example: { name: shop-tls, projectId: "@getProject" }
  properties:
    namespaceId:
      description: The namespace to search. Omit it to find a project-wide certificate.
      idOf: [Namespace#name, Namespace]

Registry:
  description: Logins for container registries, stored as an image pull secret in a whole project or in one namespace.
  terraform: rancher2_registry
  id: ["p-<chars:5>:{name}", "<text>:{name}"]
  import: "`<project id>.<id>`, or `<namespace>.<project id>.<id>` for a namespaced one. The project id includes its cluster, and the last part is the id in Rancher's API."
  importId: ["{projectId}.<text>:{name}", "{namespaceId}.{projectId}.<text>:{name}"]
  example:
    name: pull-secret
    projectId: "@Project"
    registries:
      - address: registry.example.com
        username: deployer
        password: "@secret"
  properties:
    name: The name of the Secret, which pods list in `imagePullSecrets`.
    registries: One login for each registry host.
    registries.address: The registry's host with any port, such as `registry.example.com:5000`.
    registries.password: The password or access token of `username`.
    registries.username: The account as which images are pulled.

getRegistry:
  description: Finds the registry logins of a project or namespace by the name of their pull secret.
  like: Registry
  terraform: rancher2_registry
  example: { name: pull-secret, projectId: "@getProject" }
  properties:
    namespaceId:
      description: The namespace to search. Omit it to find project-wide logins.
      idOf: [Namespace#name, Namespace]

Secret:
  description: An opaque Kubernetes Secret in a whole project or in one namespace. `SecretV2` takes plain values and other secret types.
  terraform: rancher2_secret
  id: ["p-<chars:5>:{name}", "<text>:{name}"]
  import: "`<project id>.<id>`, or `<namespace>.<project id>.<id>` for a namespaced one. The project id includes its cluster, and the last part is the id in Rancher's API."
  importId: ["{projectId}.<text>:{name}", "{namespaceId}.{projectId}.<text>:{name}"]
  example: { name: database, projectId: "@Project", data: { password: "@secret" } }
  properties:
    data:
      description: The entries by key, with each value base64-encoded.
      format: base64
    name: The Kubernetes name by which workloads refer to the Secret.

getSecret:
  description: Reads a secret of a project or namespace, with its contents.
  like: Secret
  terraform: rancher2_secret
  example: { name: database, projectId: "@getProject" }
  properties:
    data: { secret: The contents of a Kubernetes Secret. }
    namespaceId:
      description: The namespace to search. Omit it to find a project-wide secret.
      idOf: [Namespace#name, Namespace]
