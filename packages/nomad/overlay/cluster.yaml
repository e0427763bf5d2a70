Namespace:
  description: A partition for jobs, variables and volumes, to which policies and quotas apply. Deleting the one called `default` only resets its description and quota.
  import: The namespace's name.
  terraform: nomad_namespace
  id: "{name}"
  example:
    name: payments
    description: Services of the payments team
    capabilities: { disabledTaskDrivers: [ raw_exec ] }
  properties:
    name:
      description: The unique name by which jobs and ACL rules refer to the namespace.
      pattern: ^[a-zA-Z0-9-]+$
      maxLength: 128
    meta: Your own labels for the namespace, such as an owner. They do not affect scheduling.
    quota:
      description: The name of the quota that caps what the namespace's jobs consume. Needs Nomad Enterprise.
      idOf: [ QuoteSpecification, QuoteSpecification#name ]
    capabilities: Limits which task drivers and network modes the namespace's jobs may use.
    capabilities.disabledNetworkModes: Network modes that groups may not use, such as `host`, even if they are also enabled.
    capabilities.disabledTaskDrivers: Drivers that tasks may not use, such as `raw_exec`, even if they are also enabled.
    capabilities.enabledNetworkModes: The only network modes that groups may use, such as `bridge`. An empty list allows all.
    capabilities.enabledTaskDrivers: The only drivers that tasks may use, such as `docker`. An empty list allows all.
    consulConfig:
      description: Which Consul clusters the namespace's jobs may use. Needs Nomad Enterprise.
      rules:
        - conflicts: [ alloweds, denieds ]
    consulConfig.alloweds:
      description: The only Consul clusters that jobs may name, with `*` as a wildcard.
      unordered: true
    consulConfig.default: The Consul cluster of jobs that name none, which is otherwise the one called `default`.
    consulConfig.denieds:
      description: Consul clusters that jobs may not name, with `*` as a wildcard.
      unordered: true
    nodePoolConfig:
      description: Which node pools the namespace's jobs may run in. Needs Nomad Enterprise.
      rules:
        - conflicts: [ alloweds, denieds ]
    nodePoolConfig.alloweds:
      description: The only pools that jobs may name, with `*` as a wildcard.
      idOf: [ NodePool, NodePool#name ]
      unordered: true
    nodePoolConfig.default:
      description: The pool of jobs that name none, which is otherwise the one called `default`.
      idOf: [ NodePool, NodePool#name ]
    nodePoolConfig.denieds:
      description: Pools that jobs may not name, with `*` as a wildcard.
      idOf: [ NodePool, NodePool#name ]
      unordered: true
    vaultConfig:
      description: Which Vault clusters the namespace's jobs may use. Needs Nomad Enterprise.
      rules:
        - conflicts: [ alloweds, denieds ]
    vaultConfig.alloweds:
      description: The only Vault clusters that jobs may name, with `*` as a wildcard.
      unordered: true
    vaultConfig.default: The Vault cluster of jobs that name none, which is otherwise the one called `default`.
    vaultConfig.denieds:
      description: Vault clusters that jobs may not name, with `*` as a wildcard.
      unordered: true

getNamespace:
  description: Reads one namespace's quota, metadata and restrictions by name.
  like: Namespace
  terraform: nomad_namespace
  example: { name: default }
  properties:
    name: { description: The exact name of the namespace to read., idOf: [ Namespace, Namespace#name ] }
    consulConfigs: { like: Namespace#consulConfig }
    nodePoolConfigs: { like: Namespace#nodePoolConfig }
    vaultConfigs: { like: Namespace#vaultConfig }

getNamespaces:
  description: Lists the namespaces that the provider's token may see.
  terraform: nomad_namespaces
  example: {}
  properties:
    namespaces: { description: "The names of the namespaces, as `getNamespace` takes them.", sample: default }

NodePool:
  description: A named group of client nodes that jobs can target. Nodes join it through `node_pool` in their agent configuration.
  import: The pool's name.
  terraform: nomad_node_pool
  id: "{name}"
  example: { name: gpu, description: Nodes with graphics cards }
  properties:
    name:
      description: The unique name by which clients and jobs choose the pool. `all` and `default` are built in.
      pattern: ^[a-zA-Z0-9_-]+$
      maxLength: 128
    meta: Your own labels for the pool, such as an owner. They do not affect scheduling.
    nodeIdentityTtl:
      description: How long the identity tokens of the pool's nodes stay valid, spelt as Go prints it, such as `12h0m0s`. Needs Nomad 1.11.
      serviceDefault: 24h0m0s
    schedulerConfig: Overrides the cluster's scheduler settings for jobs in this pool. Needs Nomad Enterprise.
    schedulerConfig.memoryOversubscription:
      description: Whether the pool's tasks may use memory beyond their reservation, up to `memory_max`. Unset follows the cluster's setting.
      values: [ enabled, disabled ]
    schedulerConfig.schedulerAlgorithm:
      description: "`binpack` fills as few nodes as it can, and `spread` evens out the load. Unset follows the cluster's setting."
      values: [ binpack, spread ]

getNodePool:
  description: Reads one node pool's metadata and scheduler settings by name.
  like: NodePool
  terraform: nomad_node_pool
  example: { name: default }
  properties:
    name: { description: The exact name of the pool to read., idOf: [ NodePool, NodePool#name ] }
    schedulerConfigs: { like: NodePool#schedulerConfig }

getNodePools:
  description: Lists node pools, including the built-in `all` and `default`.
  terraform: nomad_node_pools
  example: { prefix: gpu }
  properties:
    prefix: Keeps only the pools whose name starts with this text.
    nodePools: { description: The matching pools that the provider's token may see., like: NodePool }
    nodePools.schedulerConfigs: { like: NodePool#schedulerConfig }

QuoteSpecification:
  description: A quota, which caps the resources used by the namespaces that name it in `quota`. Needs Nomad Enterprise.
  import: The quota's name.
  terraform: nomad_quota_specification
  id: "{name}"
  example:
    name: small-team
    limits: [ { region: global, regionLimit: { cpu: 8000, memoryMb: 16384 } } ]
  properties:
    name: The unique name by which namespaces refer to the quota.
    description: { description: A note that tells operators whom or what the quota is for. }
    limits:
      description: The caps, with one entry for each region.
      unordered: true
    limits.region: The name of the region whose usage this entry caps, such as `global`.
    limits.regionLimit: The totals that all namespaces under the quota may use together in the region.
    limits.regionLimit.cores: The cap on whole CPU cores reserved by tasks. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.cpu: The cap on reserved CPU, in MHz. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.memoryMb: The cap on reserved memory, in MiB. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.memoryMaxMb: The cap on the sum of tasks' `memory_max`, in MiB. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.devices: Caps on hardware such as GPUs, with one entry for each kind.
    limits.regionLimit.devices.count: How many of these devices allocations may hold at once.
    limits.regionLimit.devices.name: The kind of device as jobs request it, such as `nvidia/gpu`.
    limits.regionLimit.storage: Caps on the space that variables and dynamic host volumes take.
    limits.regionLimit.storage.hostVolumesMb: The cap on provisioned dynamic host volumes, in MiB. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.storage.variablesMb: The cap on variables' encrypted size, in MiB. The default, 0, sets no cap; a negative number allows none.
    limits.regionLimit.nodePools:
      description: Further caps that each count only the usage within one node pool.
      like: QuoteSpecification#limits.regionLimit
    limits.regionLimit.nodePools.nodePool:
      description: The name of the pool whose usage this entry caps.
      idOf: [ NodePool, NodePool#name ]

SchedulerConfig:
  description: The scheduler settings of a whole region, so declare only one for each. Deleting it leaves the settings as they are.
  import: false
  terraform: nomad_scheduler_config
  id: nomad-scheduler-configuration-<text>
  example:
    schedulerAlgorithm: spread
    memoryOversubscriptionEnabled: true
    preemptionConfig: { system_scheduler_enabled: true, sysbatch_scheduler_enabled: false, service_scheduler_enabled: true, batch_scheduler_enabled: false }
  properties:
    memoryOversubscriptionEnabled:
      description: Whether tasks may use spare memory beyond their reservation, up to their `memory_max`.
      default: false
    preemptionConfig:
      description: Which schedulers may evict lower-priority allocations to make room. A key left out is off, even `system_scheduler_enabled`, which Nomad starts with on.
      keys: [ batch_scheduler_enabled, service_scheduler_enabled, sysbatch_scheduler_enabled, system_scheduler_enabled ]
    schedulerAlgorithm:
      description: "`binpack` fills as few nodes as it can, and `spread` evens out the load."
      values: [ binpack, spread ]
      default: binpack

getSchedulerPolicy:
  description: Reads the region's current scheduler settings, which `SchedulerConfig` manages.
  like: SchedulerConfig
  terraform: nomad_scheduler_config
  finds: false
  example: {}
  properties:
    preemptionConfig: For each scheduler, whether it may evict lower-priority allocations to make room.

getRegions:
  description: Lists the regions that are federated with the provider's agent, including its own.
  terraform: nomad_regions
  example: {}
  properties:
    regions: { description: "The regions' names, as the provider's `region` takes them.", sample: global }

getDatacenters:
  description: Lists the datacenters in which the region has client nodes.
  terraform: nomad_datacenters
  example: { ignoreDownNodes: true }
  properties:
    prefix: Keeps only the datacenters whose name starts with this text.
    ignoreDownNodes: Leaves out datacenters in which every node is `down`. Defaults to false.
    datacenters: { description: "The matching names, sorted and without repeats.", sample: dc1 }
