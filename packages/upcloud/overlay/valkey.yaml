ManagedDatabaseValkey:
  description: A Redis-compatible in-memory data store that UpCloud runs and patches.
  like: ManagedDatabasePostgresql
  terraform: upcloud_managed_database_valkey
  id: <uuid>
  import: The service's UUID.
  example:
    name: cache
    title: Session cache
    zone: de-fra1
    plan: 1x1xCPU-2GB
    properties: { ipFilters: [10.0.0.0/24], valkeyMaxmemoryPolicy: allkeys-lru }
  properties:
    additionalDiskSpaceGib: { description: "Valkey services cannot have extra storage, so leave this out.", serviceDefault: 0 }
    components.component: { description: "Which part of the service answers here, such as `valkey`.", sample: valkey }
    plan: The node count, cores and memory, such as `1x1xCPU-2GB`. `upctl database plans valkey` lists them.
    primaryDatabase: { description: "Empty, since Valkey has no named default database.", sample: "" }
    serviceUri: { sample: "rediss://default:example@db.example.com:11569" }
    serviceUsername: { sample: default }
    type: { description: "The engine's code in UpCloud's API, here `valkey`.", sample: valkey }

    properties: Settings for access, backups and Valkey itself.
    properties.frequentSnapshots: { description: "Saves to local disk between backups as well, unless `valkeyPersistence` is `off`.", default: true }
    properties.valkeyAclChannelsDefault:
      description: Whether a new user with no channel rules may use every pub/sub channel (`allchannels`, the default) or none.
      values: [allchannels, resetchannels]
    properties.valkeyActiveExpireEffort:
      description: How hard Valkey hunts for expired keys, trading CPU and latency for memory.
      min: 1
      max: 10
      serviceDefault: 1
    properties.valkeyIoThreads: { description: How many threads handle network traffic. A change restarts the service., min: 1, max: 256 }
    properties.valkeyLfuDecayTime:
      description: Minutes after which an unused key's access count drops under the LFU eviction policies.
      min: 1
      max: 120
      serviceDefault: 1
    properties.valkeyLfuLogFactor:
      description: Under the LFU policies, a higher factor takes more hits to fill a key's access count.
      min: 0
      max: 100
      serviceDefault: 10
    properties.valkeyMaxmemoryPolicy:
      description: Which keys are evicted when memory is full. With `noeviction`, writes fail instead.
      values: [noeviction, allkeys-lru, allkeys-lfu, allkeys-random, volatile-lru, volatile-lfu, volatile-random, volatile-ttl]
      serviceDefault: noeviction
    properties.valkeyNotifyKeyspaceEvents:
      description: Which key events are published to subscribers, as flag letters such as `Ex` for expiries. By default none are.
      maxLength: 32
      pattern: ^[KEg$lshzxentdmA]*$
      sample: ""
    properties.valkeyNumberOfDatabases: { description: How many numbered databases clients can `SELECT`. A change restarts the service., min: 1, max: 128 }
    properties.valkeyPersistence:
      description: With `rdb`, changed data is saved every ten minutes and backed up. With `off` there are no backups, and any restart loses it all.
      values: [rdb, "off"]
    properties.valkeyPubsubClientOutputBufferLimit: { description: Megabytes of unread messages at which a subscriber is disconnected. The soft limit is a quarter of it., min: 32, max: 262144 }
    properties.valkeySsl: { description: Whether clients must connect over TLS., default: true }
    properties.valkeyTimeout:
      description: Seconds of idleness after which a client is disconnected, or 0 for never.
      min: 0
      max: 2073600
      serviceDefault: 300
    properties.valkeyVersion: { description: The release series to run., sample: "8.1", values: ["8.1", "9.0", "9.1"] }
    properties.automaticUtilityNetworkIpFilter: { default: true }
    properties.publicAccess: { default: false }
    properties.publicAccessPrometheus: { default: false }
    name: { replaces: It cannot be renamed. }
    powered: { default: true }
    terminationProtection: { default: false }
    networks: { unordered: true }
