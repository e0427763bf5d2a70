ManagedDatabaseOpensearch:
  description: An OpenSearch cluster with OpenSearch Dashboards, which UpCloud runs, patches and backs up.
  like: ManagedDatabasePostgresql
  terraform: upcloud_managed_database_opensearch
  id: <uuid>
  import: The service's UUID.
  example:
    name: logs
    title: Log search
    zone: de-fra1
    plan: 1x2xCPU-4GB-80GB-1D
    accessControl: true
    properties: { ipFilters: [10.0.0.0/24] }
  properties:
    accessControl: Enforces each user's `opensearchAccessControl` rules, which are ignored without it.
    components.component: { description: "Which part of the service answers here, such as the search API or Dashboards.", sample: opensearch }
    extendedAccessControl: Opens `_bulk`, `_mget` and `_msearch` to users, while still holding them to their index rules.
    plan: The node count, cores, memory and disk, such as `1x2xCPU-4GB-80GB-1D`. `upctl database plans opensearch` lists them.
    primaryDatabase: { description: "Empty, since OpenSearch has no named default database.", sample: "" }
    serviceUri: { sample: "https://upadmin:example@db.example.com:11569" }
    type: { description: "The engine's code in UpCloud's API, here `opensearch`.", sample: opensearch }

    properties: Settings for access, sign-in and OpenSearch itself.
    properties.actionAutoCreateIndexEnabled: Whether writing to an index that does not exist creates it, as it does by default.
    properties.actionDestructiveRequiresName: Refuses to delete indices by wildcard or `_all`, so that each must be named.
    properties.authFailureListeners: Defences against repeated failed sign-ins.
    properties.authFailureListeners.internalAuthenticationBackendLimiting: Locks out a name in the internal user database after too many wrong passwords.
    properties.authFailureListeners.internalAuthenticationBackendLimiting.allowedTries: { description: Failures within `timeWindowSeconds` that bring on a lockout., min: 1, max: 32767 }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.authenticationBackend: { description: The user store whose sign-ins are watched., values: [internal] }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.blockExpirySeconds: { description: "How long a lockout lasts, in seconds.", min: 0, max: 2147483647 }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.maxBlockedClients: { description: "How many lockouts are held at once, which bounds the memory they take.", min: 0, max: 2147483647 }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.maxTrackedClients: { description: "How many clients' failures are counted at once, which bounds the memory they take.", min: 0, max: 2147483647 }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.timeWindowSeconds: { description: "The period over which failures count towards `allowedTries`, in seconds.", min: 0, max: 2147483647 }
    properties.authFailureListeners.internalAuthenticationBackendLimiting.type: { description: What failures are counted against., values: [username] }
    properties.clusterFilecacheRemoteDataRatio: { description: "How much remote data the cluster may refer to, as a multiple of its file cache. The default, 0, sets no cap.", min: 0, max: 100 }
    properties.clusterMaxShardsPerNode: { description: "The cluster's budget of open shards for each data node, beyond which new indices are refused.", min: 10, max: 10000 }
    properties.clusterRemoteStore: Timings and limits for uploading cluster state and transaction logs to remote-backed storage.
    properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout:
      description: How long an upload of the cluster's global metadata may take. The default is `20s`.
      pattern: ^\d+\s*(?:[dhms]|ms|micros|nanos)$
      sample: 20s
    properties.clusterRemoteStore.stateMetadataManifestUploadTimeout:
      description: How long an upload of the file that lists a cluster state's parts may take. The default is `20s`.
      like: ManagedDatabaseOpensearch#properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout
    properties.clusterRemoteStore.translogBufferInterval:
      description: How long transaction log writes are gathered before upload, unless an index sets its own. The default is `650ms`.
      like: ManagedDatabaseOpensearch#properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout
      sample: 650ms
    properties.clusterRemoteStore.translogMaxReaders: { description: How many transaction log files a shard may have open before they are flushed. The default is 1000., min: 100, max: 2147483647 }
    properties.clusterRoutingAllocationBalancePreferPrimary: Tries to give every node a like share of primary shards. Off by default, and turning it off moves nothing.
    properties.clusterRoutingAllocationNodeConcurrentRecoveries: { description: How many shards a node may be sending or receiving at once. The default is two per core., min: 2, max: 16 }
    properties.clusterSearchRequestSlowlog: Logging of searches that are slow from start to finish, across all their shards.
    properties.clusterSearchRequestSlowlog.level: { description: The least severe of the thresholds that still produces entries., values: [trace, debug, info, warn] }
    properties.clusterSearchRequestSlowlog.threshold: How slow a search must be to be logged at each level.
    properties.clusterSearchRequestSlowlog.threshold.debug: The time from which a search is logged at debug level, such as `2s`. The default, `-1`, logs none.
    properties.clusterSearchRequestSlowlog.threshold.info: The time from which a search is logged at info level, such as `5s`. The default, `-1`, logs none.
    properties.clusterSearchRequestSlowlog.threshold.trace: The time from which a search is logged at trace level, such as `500ms`. The default, `-1`, logs none.
    properties.clusterSearchRequestSlowlog.threshold.warn: The time from which a search is logged as a warning, such as `10s`. The default, `-1`, logs none.
    properties.customDomain: { description: "A host name of yours for the web interface, with a CNAME record that points at the service.", maxLength: 255 }
    properties.customKeystores: Keystores of your own for OpenSearch to load.
    properties.customRepos: Object storage of your own for OpenSearch to use as snapshot repositories.
    properties.diskWatermarks: The levels of disk use at which OpenSearch starts to protect a node.
    properties.diskWatermarks.floodStage: The percentage of disk use at which indices on the node become read-only.
    properties.diskWatermarks.high: The percentage of disk use at which shards are moved off the node.
    properties.diskWatermarks.low: The percentage of disk use at which the node gets no more shards.
    properties.emailSenderName: { description: "The email sender that the SMTP login is for, exactly as Dashboards names it.", maxLength: 40, pattern: "^[a-zA-Z0-9_-]+$" }
    properties.emailSenderPassword: { description: The password with which alerts sign in to the mail server., maxLength: 1024 }
    properties.emailSenderUsername: { description: The account with which alerts sign in to the mail server., maxLength: 320 }
    properties.enableRemoteBackedStorage: Keeps a copy of index data and transaction logs in remote storage as they are written.
    properties.enableSearchableSnapshots: Lets indices be searched where they lie in a snapshot, without a restore.
    properties.enableSecurityAudit: Turns on the security plugin's log of sign-ins and access.
    properties.enableSnapshotApi: Lets you call the snapshot API on `customRepos`. It needs security management to be on.
    properties.httpMaxContentLength: { description: "The largest request body that is accepted, in bytes.", min: 1, max: 2147483647 }
    properties.httpMaxHeaderSize: { description: How many bytes a request's headers may total., min: 1024, max: 262144 }
    properties.httpMaxInitialLineLength: { description: "How many bytes the request line, and so the URL, may take.", min: 1024, max: 65536 }
    properties.indexPatterns: Patterns of index names by which the service prunes old indices.
    properties.indexRollup: Settings for the jobs that condense old data into summary indices.
    properties.indexRollup.rollupDashboardsEnabled: Whether Dashboards offers rollups, as it does by default.
    properties.indexRollup.rollupEnabled: Whether rollup jobs can run at all, as they can by default.
    properties.indexRollup.rollupSearchBackoffCount: { description: How often a rollup job repeats a failed search. The default is 5., min: 1 }
    properties.indexRollup.rollupSearchBackoffMillis: { description: Milliseconds that a rollup job waits before it repeats a failed search. The default is 1000., min: 1 }
    properties.indexRollup.rollupSearchSearchAllJobs: Makes a search draw on every rollup job that fits it, not just one. Off by default.
    properties.indexTemplate: Defaults for new indices. They are deprecated in favour of index templates made in OpenSearch.
    properties.indexTemplate.mappingNestedObjectsLimit: { description: "How many nested objects one document may hold, 10000 by default. Prefer an OpenSearch index template.", min: 0, max: 100000 }
    properties.indexTemplate.numberOfReplicas: { description: How many extra copies each shard of a new index gets. Prefer an OpenSearch index template., min: 0, max: 29 }
    properties.indexTemplate.numberOfShards: { description: How many parts a new index is split into. Prefer an OpenSearch index template., min: 1, max: 1024 }
    properties.indicesFielddataCacheSize: { description: The percentage of the heap that may cache field data for sorting and aggregations., min: 3, max: 100 }
    properties.indicesMemoryIndexBufferSize: { description: The percentage of the heap that holds new documents until they are written out. The default is 10., min: 3, max: 40 }
    properties.indicesMemoryMaxIndexBufferSize: { description: A ceiling in megabytes on what `indicesMemoryIndexBufferSize` comes to. By default there is none., min: 3, max: 2048 }
    properties.indicesMemoryMinIndexBufferSize: { description: A floor in megabytes under what `indicesMemoryIndexBufferSize` comes to. The default is 48., min: 3, max: 2048 }
    properties.indicesQueriesCacheSize: { description: The percentage of the heap that may cache the results of filters. The default is 10., min: 3, max: 40 }
    properties.indicesQueryBoolMaxClauseCount: { description: "How many clauses a query may expand to. The default is 1024, and more can slow the cluster.", min: 64, max: 4096 }
    properties.indicesRecoveryMaxBytesPerSec: { description: "Each node's bandwidth for copying and restoring shards, in megabytes per second despite the name. The default is 40.", min: 40, max: 400 }
    properties.indicesRecoveryMaxConcurrentFileChunks: { description: How many pieces of a shard are in transit at once while it is copied. The default is 2., min: 2, max: 5 }
    properties.ismEnabled: Turns on Index State Management, which rolls over and deletes indices by policy.
    properties.ismHistoryEnabled: Whether Index State Management records what it does in a history index.
    properties.ismHistoryMaxAge: { description: Hours after which Index State Management starts a new history index., min: 1, max: 2147483647 }
    properties.ismHistoryMaxDocs: { description: The count of entries at which Index State Management starts a new history index., min: 1 }
    properties.ismHistoryRolloverCheckPeriod: { description: Hours between looks at whether a new history index is due., min: 1, max: 2147483647 }
    properties.ismHistoryRolloverRetentionPeriod: { description: Days after which an old history index is deleted., min: 1, max: 2147483647 }
    properties.jwt: Sign-in with JSON Web Tokens that an issuer of yours signs.
    properties.jwt.enabled: Whether such tokens are accepted.
    properties.jwt.jwtClockSkewToleranceSeconds: { description: Seconds of leeway on a token's validity times for clocks that disagree., min: 0, max: 300 }
    properties.jwt.jwtHeader: { description: "The request header that carries the token, usually `Authorization`.", maxLength: 256 }
    properties.jwt.jwtUrlParameter: { description: "The query parameter that carries the token, for clients that cannot send a header.", maxLength: 256 }
    properties.jwt.requiredAudience: { description: Refuses tokens whose `aud` claim does not hold this., maxLength: 1024 }
    properties.jwt.requiredIssuer: { description: Refuses tokens whose `iss` claim is anything else., maxLength: 1024 }
    properties.jwt.rolesKey: { description: The claim that lists the user's roles., maxLength: 256, notSecret: It names a claim. }
    properties.jwt.signingKey:
      description: "What signatures are checked with: a shared HMAC secret, or an RSA or ECDSA public key."
      maxLength: 1024
      secret: With an HMAC key, whoever holds it can sign tokens for any user.
    properties.jwt.subjectKey: { description: The claim that names the user. The default is `sub`., maxLength: 256, notSecret: It names a claim. }
    properties.keepIndexRefreshInterval: Leaves the refresh interval that you set on an index alone. Otherwise the service puts the default back.
    properties.knnMemoryCircuitBreakerEnabled: Whether `knnMemoryCircuitBreakerLimit` is enforced on vector indexes, as it is by default.
    properties.knnMemoryCircuitBreakerLimit: { description: "The percentage of memory that vector indexes may take, 50 by default. With 0 the setting is cleared.", min: 0, max: 100 }
    properties.mlCommonsModelAccessControlEnabled: Subjects the use of machine learning models to security permissions. Off by default.
    properties.mlCommonsNativeMemoryThreshold: { description: The percentage of native memory in use above which machine learning tasks are refused. The default is 90., min: 1, max: 100 }
    properties.mlCommonsOnlyRunOnMlNode: Keeps machine learning tasks off nodes that are not set aside for them. On by default.
    properties.nodeSearchCacheSize:
      description: Disk space on each node for caching searchable snapshots, `5gb` by default. A change restarts every node.
      pattern: \d+(?:b|kb|mb|gb|tb)
      sample: 5gb
    properties.openid: Single sign-on through an OpenID Connect provider.
    properties.openid.clientId: { description: The id under which the provider knows this service. Sign-on needs it., maxLength: 1024 }
    properties.openid.clientSecret:
      description: The secret that the provider issued with `clientId`. Sign-on needs it.
      maxLength: 1024
      secret: It authenticates the service to the identity provider.
    properties.openid.connectUrl: { description: "The provider's discovery document, usually ending in `/.well-known/openid-configuration`.", maxLength: 2048, format: url }
    properties.openid.enabled: Whether users may sign in through the provider.
    properties.openid.header: { description: The name of the header in which the token is sent. The default is `Authorization`., maxLength: 1024 }
    properties.openid.jwtHeader: { description: The request header that OpenSearch reads the bearer token from. The default is `Authorization`., maxLength: 1024 }
    properties.openid.jwtUrlParameter: { like: "ManagedDatabaseOpensearch#properties.jwt.jwtUrlParameter", maxLength: 1024 }
    properties.openid.refreshRateLimitCount: { description: How many unfamiliar signing keys may be fetched from the provider per window. The default is 10., min: 10 }
    properties.openid.refreshRateLimitTimeWindowMs: { description: "The window for `refreshRateLimitCount`, in milliseconds. The default is 10000.", min: 10000 }
    properties.openid.rolesKey: { like: "ManagedDatabaseOpensearch#properties.jwt.rolesKey", maxLength: 1024 }
    properties.openid.scope: { description: "The scopes to ask for, joined by spaces. The default is `openid profile email address phone`.", maxLength: 1024 }
    properties.openid.subjectKey: { like: "ManagedDatabaseOpensearch#properties.jwt.subjectKey", maxLength: 1024 }
    properties.opensearchDashboards: Settings for the web interface that runs beside the cluster.
    properties.opensearchDashboards.enabled: Whether the web interface runs at all.
    properties.opensearchDashboards.maxOldSpaceSize: { description: "The heap of Dashboards in MiB, which is taken from what OpenSearch can use.", min: 64, max: 4096 }
    properties.opensearchDashboards.multipleDataSourceEnabled: Lets Dashboards query other clusters besides this one.
    properties.opensearchDashboards.opensearchRequestTimeout: { description: Milliseconds that Dashboards waits for the cluster to answer., min: 5000, max: 120000 }
    properties.opensearchDashboards.sessionKeepalive: Counts `sessionTtl` from a user's latest action rather than from sign-in. On by default.
    properties.opensearchDashboards.sessionTtl:
      description: How long a user stays signed in, such as `30m` or `3d`. The default is `1h`.
      like: ManagedDatabaseOpensearch#properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout
      sample: 1h
    properties.overrideMainResponseVersion: Makes the cluster pose as version 7.10 for Elasticsearch clients. Off by default, and without effect from OpenSearch 3.3.
    properties.pluginsAlertingFilterByBackendRoles: Shows users only the monitors of those who share a backend role with them. Off by default.
    properties.reindexRemoteWhitelists: The clusters that a reindex may read from, each as `host:port`. A change restarts every node.
    properties.remoteStore: When writes are refused because uploads to remote-backed storage have fallen behind.
    properties.remoteStore.segmentPressureBytesLagVarianceFactor: { description: How many times its moving average the backlog in bytes may reach before writes are refused. The default is 10., min: 1 }
    properties.remoteStore.segmentPressureConsecutiveFailuresLimit: { description: How many uploads may fail in a row before writes are refused. The default is 5., min: 1, max: 2147483647 }
    properties.remoteStore.segmentPressureEnabled: Whether lagging uploads hold back writes at all, as they do by default.
    properties.remoteStore.segmentPressureTimeLagVarianceFactor: { description: How many times its moving average the upload delay may reach before writes are refused. The default is 10., min: 1 }
    properties.saml: Single sign-on through a SAML identity provider.
    properties.saml.enabled: Whether users may sign in through the provider.
    properties.saml.idpEntityId: { description: "The name by which the provider identifies itself, as its metadata gives it.", maxLength: 1024 }
    properties.saml.idpMetadataUrl: { description: Where the provider publishes the XML that describes its endpoints and keys., maxLength: 2048, format: url }
    properties.saml.idpPemtrustedcasContent: { description: "The authority to trust for the provider's TLS certificate, as PEM text.", maxLength: 16384 }
    properties.saml.rolesKey: { description: "The assertion attribute that lists the user's roles, if there is one.", maxLength: 256, notSecret: It names an attribute. }
    properties.saml.spEntityId: { description: The name under which the provider knows this service., maxLength: 1024 }
    properties.saml.subjectKey: { description: The assertion attribute that names the user. By default `NameID` does., maxLength: 256, notSecret: It names an attribute. }
    properties.scriptMaxCompilationsRate:
      description: How many scripts may be compiled in a period, such as `75/5m`. The default, `use-context`, has a limit for each script context.
      maxLength: 1024
      sample: use-context
    properties.searchBackpressure: Cancels the most costly searches while a node is overloaded.
    properties.searchBackpressure.mode:
      description: Whether costly searches are only counted (`monitor_only`, the default), really cancelled, or not tracked.
      values: [monitor_only, enforced, disabled]
    properties.searchBackpressure.nodeDuress: When a node counts as overloaded.
    properties.searchBackpressure.nodeDuress.cpuThreshold: { description: The fraction of CPU in use that counts as a breach. The default is 0.9., min: 0, max: 1 }
    properties.searchBackpressure.nodeDuress.heapThreshold: { description: The fraction of the heap in use that counts as a breach. The default is 0.7., min: 0, max: 1 }
    properties.searchBackpressure.nodeDuress.numSuccessiveBreaches: { description: How many breaches in a row mark the node as overloaded. The default is 3., min: 1 }
    properties.searchBackpressure.searchTask: Limits for whole searches, on the node that coordinates them.
    properties.searchBackpressure.searchTask.cancellationBurst: { description: How many searches one round of checks may cancel. The default is 5., min: 1 }
    properties.searchBackpressure.searchTask.cancellationRate: { description: How many cancellations each passing millisecond allows. The default is 0.003., min: 0 }
    properties.searchBackpressure.searchTask.cancellationRatio: { description: How many cancellations each task that finishes allows. The default is 0.1., min: 0, max: 1 }
    properties.searchBackpressure.searchTask.cpuTimeMillisThreshold: { description: Milliseconds of CPU after which a search may be cancelled. The default is 30000., min: 0 }
    properties.searchBackpressure.searchTask.elapsedTimeMillisThreshold: { description: Milliseconds on the clock after which a search may be cancelled. The default is 45000., min: 0 }
    properties.searchBackpressure.searchTask.heapMovingAverageWindowSize: { description: How many finished tasks make up the average that `heapVariance` refers to., min: 0 }
    properties.searchBackpressure.searchTask.heapPercentThreshold: { description: The fraction of the heap that one task must use before it may be cancelled., min: 0, max: 1 }
    properties.searchBackpressure.searchTask.heapVariance: { description: How many times the average heap use a task must reach before it may be cancelled. The default is 2., min: 0 }
    properties.searchBackpressure.searchTask.totalHeapPercentThreshold: { description: The fraction of the heap that all these tasks must use together before any is cancelled., min: 0, max: 1 }
    properties.searchBackpressure.searchShardTask:
      description: Limits for the part of a search that runs on one shard.
      like: ManagedDatabaseOpensearch#properties.searchBackpressure.searchTask
    properties.searchBackpressure.searchShardTask.cancellationBurst: How many shard tasks one round of checks may cancel. The default is 10.
    properties.searchBackpressure.searchShardTask.cpuTimeMillisThreshold: Milliseconds of CPU after which a shard task may be cancelled. The default is 15000.
    properties.searchBackpressure.searchShardTask.elapsedTimeMillisThreshold: Milliseconds on the clock after which a shard task may be cancelled. The default is 30000.
    properties.searchInsightsTopQueries: Keeps lists of the most costly queries, by three measures.
    properties.searchInsightsTopQueries.cpu: The list of queries that used the most processor time.
    properties.searchInsightsTopQueries.cpu.enabled: { description: Whether this list is collected., default: false }
    properties.searchInsightsTopQueries.cpu.topNSize: { description: How many queries the list holds., min: 1 }
    properties.searchInsightsTopQueries.cpu.windowSize:
      description: The period that each list covers, such as `5m` or `1h`.
      like: ManagedDatabaseOpensearch#properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout
      sample: 5m
    properties.searchInsightsTopQueries.latency:
      description: The list of queries that took longest to answer.
      like: ManagedDatabaseOpensearch#properties.searchInsightsTopQueries.cpu
    properties.searchInsightsTopQueries.memory:
      description: The list of queries that used the most heap.
      like: ManagedDatabaseOpensearch#properties.searchInsightsTopQueries.cpu
    properties.searchMaxBuckets: { description: How many buckets the aggregations of one search may produce before it fails., min: 1, max: 1000000 }
    properties.segrep: When writes are refused because replicas lag under segment replication.
    properties.segrep.pressureCheckpointLimit: { description: "How many checkpoints a replica may lag before it is stale, if past `pressureTimeLimit` too. The default is 4.", min: 0 }
    properties.segrep.pressureEnabled: Whether stale replicas hold back writes at all. Off by default.
    properties.segrep.pressureReplicaStaleLimit: { description: The fraction of a shard's replicas that may be stale before writes are refused. The default is 0.5., min: 0, max: 1 }
    properties.segrep.pressureTimeLimit:
      description: How long a replica may take to catch up before it is stale, if past `pressureCheckpointLimit` too. The default is `5m`.
      like: ManagedDatabaseOpensearch#properties.clusterRemoteStore.stateGlobalMetadataUploadTimeout
      sample: 5m
    properties.shardIndexingPressure: Refuses writes to single overloaded shards, so that the rest of the node keeps working.
    properties.shardIndexingPressure.enabled: Whether the memory that indexing takes is tracked for each shard. Off by default.
    properties.shardIndexingPressure.enforced: Really refuses the writes. By default they are only counted.
    properties.shardIndexingPressure.operatingFactor: How full a shard's memory quota gets before it is adjusted.
    properties.shardIndexingPressure.operatingFactor.lower: { description: The fraction in use below which the quota shrinks. The default is 0.75., min: 0 }
    properties.shardIndexingPressure.operatingFactor.optimal: { description: The fraction in use that an adjustment aims for. The default is 0.85., min: 0 }
    properties.shardIndexingPressure.operatingFactor.upper: { description: The fraction in use above which the quota grows. The default is 0.95., min: 0 }
    properties.shardIndexingPressure.primaryParameter: The memory thresholds that give the first sign of strain.
    properties.shardIndexingPressure.primaryParameter.node: The threshold for a node as a whole.
    properties.shardIndexingPressure.primaryParameter.node.softLimit: { description: The fraction of the node's indexing memory in use at which it counts as strained. The default is 0.7., min: 0 }
    properties.shardIndexingPressure.primaryParameter.shard: The starting quota for each shard.
    properties.shardIndexingPressure.primaryParameter.shard.minLimit: { description: The fraction of the node's indexing memory that a shard starts with. The default is 0.001., min: 0 }
    properties.threadPoolAnalyzeQueueSize: { description: How many `_analyze` requests may wait on a node before more are refused., min: 10, max: 2000 }
    properties.threadPoolAnalyzeSize: { description: Threads per node for `_analyze` requests. The service lowers a count too high for the cores., min: 1, max: 128 }
    properties.threadPoolForceMergeSize: { description: Threads per node for forced segment merges. The service lowers a count too high for the cores., min: 1, max: 128 }
    properties.threadPoolGetQueueSize: { description: How many fetches by document id may wait on a node before more are refused., min: 10, max: 2000 }
    properties.threadPoolGetSize: { description: Threads per node for fetches by document id. The service lowers a count too high for the cores., min: 1, max: 128 }
    properties.threadPoolSearchQueueSize: { description: How many searches may wait on a node before more are refused., min: 10, max: 2000 }
    properties.threadPoolSearchSize: { description: Threads per node for searches and counts. The service lowers a count too high for the cores., min: 1, max: 128 }
    properties.threadPoolSearchThrottledQueueSize: { description: How many searches of throttled indices may wait on a node before more are refused., min: 10, max: 2000 }
    properties.threadPoolSearchThrottledSize: { description: Threads per node for searches of throttled indices. The service lowers a count too high for the cores., min: 1, max: 128 }
    properties.threadPoolWriteQueueSize: { description: How many writes may wait on a node before more are refused., min: 10, max: 2000 }
    properties.threadPoolWriteSize: { description: "Threads per node for indexing, updates and deletes. The service lowers a count too high for the cores.", min: 1, max: 128 }
    properties.version: { description: The release series to run., sample: "2.19", values: ["1", "2", "2.19", "3.3", "3.6"] }
    properties.automaticUtilityNetworkIpFilter: { default: true }
    properties.publicAccess: { default: false }
    properties.publicAccessPrometheus: { default: false }
    name: { replaces: It cannot be renamed. }
    powered: { default: true }
    terminationProtection: { default: false }
    additionalDiskSpaceGib: { serviceDefault: 0 }
    networks: { unordered: true }
