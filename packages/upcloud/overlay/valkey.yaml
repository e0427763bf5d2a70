ManagedDatabaseValkey:
  description: A Redis-compatible in-memory data store that UpCloud runs and patches.
  like: ManagedDatabasePostgresql
  import: The service's UUID.
  example:
    name: cache
    title: Session cache
    zone: de-fra1
    plan: 1x1xCPU-2GB
    properties: { ipFilters: [10.0.0.0/24], valkeyMaxmemoryPolicy: allkeys-lru }
  properties:
    additionalDiskSpaceGib: Valkey services cannot have extra storage, so leave this out.
    components.component: { description: "Which part of the service answers here, such as `valkey`.", sample: valkey }
    plan: The node count, cores and memory, such as `1x1xCPU-2GB`. `upctl database plans valkey` lists them.
    primaryDatabase: { description: "Empty, since Valkey has no named default database.", sample: "" }
    serviceUri: { sample: "rediss://default:example@db.example.com:11569" }
    serviceUsername: { sample: default }
    type: { description: "The engine's code in UpCloud's API, here `valkey`.", sample: valkey }

    properties: Settings for access, backups and Valkey itself.
    properties.frequentSnapshots: Saves to local disk between backups as well, unless `valkeyPersistence` is `off`. On by default.
    properties.valkeyAclChannelsDefault:
      description: Whether a new user with no channel rules may use every pub/sub channel (`allchannels`, the default) or none.
      values: [allchannels, resetchannels]
    properties.valkeyActiveExpireEffort: { description: "How hard Valkey hunts for expired keys, trading CPU and latency for memory. The default is 1.", min: 1, max: 10 }
    properties.valkeyIoThreads: { description: How many threads handle network traffic. A change restarts the service., min: 1, max: 256 }
    properties.valkeyLfuDecayTime: { description: Minutes after which an unused key's access count drops under the LFU eviction policies. The default is 1., min: 1, max: 120 }
    properties.valkeyLfuLogFactor: { description: "Under the LFU policies, a higher factor takes more hits to fill a key's access count. The default is 10.", min: 0, max: 100 }
    properties.valkeyMaxmemoryPolicy:
      description: Which keys are evicted when memory is full. With the default, `noeviction`, writes fail instead.
      values: [noeviction, allkeys-lru, allkeys-lfu, allkeys-random, volatile-lru, volatile-lfu, volatile-random, volatile-ttl]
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
    properties.valkeySsl: Whether clients must connect over TLS, as they must by default.
    properties.valkeyTimeout: { description: "Seconds of idleness after which a client is disconnected. The default is 300, and 0 means never.", min: 0, max: 2073600 }
    properties.valkeyVersion: { description: "The release series to run, such as `8.1` or `9.0`.", sample: "8.1" }
