ManagedDatabasePostgresql:
  description: A PostgreSQL service that UpCloud runs, patches and backs up.
  terraform: upcloud_managed_database_postgresql
  id: <uuid>
  import: The service's UUID.
  example:
    name: orders
    title: Orders database
    zone: de-fra1
    plan: 1x1xCPU-2GB-25GB
    maintenanceWindowDow: sunday
    maintenanceWindowTime: "03:00:00"
    properties: { version: "17", ipFilters: [10.0.0.0/24] }
  rules:
    - together: [maintenanceWindowDow, maintenanceWindowTime]
  properties:
    additionalDiskSpaceGib:
      description: Storage on top of the plan's, in GiB. A change may queue disk maintenance, which holds up version upgrades until it has run.
      serviceDefault: 0
    components: Every endpoint of the service, such as the primary, a replica or a public route.
    components.component: { description: "Which part of the service answers here, such as the engine or its connection pooler.", sample: pg }
    components.host: { description: The name to connect to for this endpoint., format: hostname, sample: db.example.com }
    components.port: { description: The TCP port on which this endpoint listens., sample: 11569 }
    components.route: { description: "How the endpoint is reached, such as `dynamic`, or `public` from the internet.", sample: dynamic }
    components.usage: { description: Whether the endpoint leads to the `primary` or to a `replica`., sample: primary }
    maintenanceWindowDow:
      description: The weekday on which UpCloud may apply updates.
      values: [sunday, monday, tuesday, wednesday, thursday, friday, saturday]
    maintenanceWindowTime: { description: "When updates may start on that day, in UTC, such as `03:00:00`.", format: timeOfDay }
    name:
      description: The start of the service's host name, which no other service in the account may share.
      minLength: 3
      maxLength: 30
      replaces: It cannot be renamed.
    networks: { description: Your own networks from which the service can be reached., unordered: true }
    networks.family: { description: The IP version that the service uses on the network., values: [IPv4] }
    networks.name:
      description: Your own name for this attachment, different from the service's others.
      maxLength: 65
      pattern: ^[a-zA-Z0-9_-]+$
    networks.type: { description: "The kind of attachment. For the internet, set `properties.publicAccess` instead.", values: [private] }
    networks.uuid: { description: "The network to join, in the service's zone.", idOf: [Network] }
    nodeStates: The machines that run the service, and what each is doing.
    nodeStates.name: The service's name followed by a number, which grows as nodes are replaced.
    nodeStates.role: { description: "The node's part in replication, such as `master` or `standby`.", sample: master }
    nodeStates.state: { description: "What the node is doing, such as `running`.", sample: running }
    plan: The node count, cores, memory and disk, such as `1x1xCPU-2GB-25GB`. `upctl database plans pg` lists them.
    powered: { description: "Whether the service runs. It cannot be false at creation, since a first backup must exist.", default: true }
    primaryDatabase: { description: The logical database that comes with the service., sample: defaultdb }
    serviceHost: { description: The host name that clients connect to., format: hostname, sample: db.example.com }
    servicePassword: The password of the administrator that `serviceUsername` names.
    servicePort: { description: "The port that clients connect to, which is not the engine's usual one.", sample: "11569" }
    serviceUri:
      description: A complete connection string, with the administrator's name and password in it.
      sample: postgres://upadmin:example@db.example.com:11569/defaultdb?sslmode=require
    serviceUsername: { description: The administrator account that comes with the service., sample: upadmin }
    sslmode: { description: "The `sslmode` that clients should connect with, such as `require`.", sample: require }
    state: { description: "What the service is doing, such as `rebuilding`, `running` or `stopped`.", sample: running }
    terminationProtection: { description: Makes UpCloud refuse to delete the service or power it down., default: false }
    title: The service's display name in the control panel.
    type: { description: "The engine's code in UpCloud's API, here `pg`.", sample: pg }

    properties: Settings for access, backups and PostgreSQL itself.
    properties.adminPassword:
      description: The administrator's password, which can be chosen only at creation. By default it is random.
      minLength: 8
      maxLength: 256
      pattern: ^[a-zA-Z0-9_-]+$
      replaces: It is sent only at creation.
    properties.adminUsername:
      description: The administrator's name, which can be chosen only at creation.
      pattern: ^[_A-Za-z0-9][-._A-Za-z0-9]{0,63}$
      sample: upadmin
      replaces: It is sent only at creation.
    properties.automaticUtilityNetworkIpFilter:
      description: Admits your servers in the same zone over the utility network, without listing them in `ipFilters`.
      default: true
    properties.autovacuumAnalyzeScaleFactor: { description: "The fraction of a table's rows that must change, on top of `autovacuumAnalyzeThreshold`, before it is analyzed.", min: 0, max: 1 }
    properties.autovacuumAnalyzeThreshold: { description: The base count of changed rows after which a table is analyzed. The default is 50., min: 0, max: 2147483647 }
    properties.autovacuumFreezeMaxAge: { description: "How many transactions old a table may get before it is vacuumed against id wraparound. A change restarts the service.", min: 200000000, max: 1500000000 }
    properties.autovacuumMaxWorkers: { description: "How many tables autovacuum may work on at once, 3 by default. A change restarts the service.", min: 1, max: 20 }
    properties.autovacuumNaptime: { description: Seconds that autovacuum rests before it returns to a database. The default is 60., min: 1, max: 86400 }
    properties.autovacuumVacuumCostDelay: { description: "Milliseconds that autovacuum pauses on reaching its cost limit, 2 by default. With -1 it pauses as a manual vacuum does.", min: -1, max: 100 }
    properties.autovacuumVacuumCostLimit: { description: "How much work autovacuum does between pauses. The default, -1, takes the limit of a manual vacuum.", min: -1, max: 10000 }
    properties.autovacuumVacuumScaleFactor: { description: "The fraction of a table's rows that must be dead, on top of `autovacuumVacuumThreshold`, before it is vacuumed. The default is 0.2.", min: 0, max: 1 }
    properties.autovacuumVacuumThreshold: { description: The base count of dead rows after which a table is vacuumed. The default is 50., min: 0, max: 2147483647 }
    properties.backupHour: { description: "The UTC hour at which the backup starts, provided that the last one has finished.", min: 0, max: 23 }
    properties.backupIntervalHours: { description: "Hours from one automatic backup to the next, on ACU plans only.", values: [24, 12, 8, 6, 4, 3] }
    properties.backupMinute: { description: Minutes past `backupHour` at which the backup starts., min: 0, max: 59 }
    properties.backupRetentionDays: { description: "How many days each automatic backup is kept, on ACU plans only.", min: 1, max: 30 }
    properties.bgwriterDelay: { description: Milliseconds that the background writer sleeps between rounds. The default is 200., min: 10, max: 10000 }
    properties.bgwriterFlushAfter: { description: "Kilobytes that the background writer writes before it asks the system to flush them. The default is 512, and 0 never asks.", min: 0, max: 2048 }
    properties.bgwriterLruMaxpages: { description: "The most buffers that the background writer cleans per round. The default is 100, and 0 stops it.", min: 0, max: 1073741823 }
    properties.bgwriterLruMultiplier: { description: "How many buffers the background writer cleans ahead, as a multiple of recent demand. The default is 2.", min: 0, max: 10 }
    properties.deadlockTimeout: { description: Milliseconds that a session is blocked before PostgreSQL looks for a deadlock. The default is 1000., min: 500, max: 1800000 }
    properties.defaultToastCompression: { description: How large column values are compressed unless the column says otherwise. The default is `lz4`., values: [lz4, pglz] }
    properties.enableHaReplicaDns:
      description: Adds a host name for reads that leads to a standby, or to the primary while no standby is up.
      default: false
    properties.idleInTransactionSessionTimeout: { description: "Milliseconds that a session may sit idle inside a transaction before it is ended, or 0 for no limit.", min: 0, max: 604800000 }
    properties.ioCombineLimit:
      description: The most 8 kB blocks merged into one I/O request. Experimental, from PostgreSQL 17.
      min: 1
      max: 32
      serviceDefault: 16
    properties.ioMaxCombineLimit:
      description: A ceiling on `ioCombineLimit` in 8 kB blocks. Experimental, from PostgreSQL 18; a change restarts the service.
      min: 1
      max: 128
      serviceDefault: 16
    properties.ioMaxConcurrency:
      description: How many I/O requests a process may have in flight; -1 is automatic. Experimental, from PostgreSQL 18; a change restarts the service.
      min: -1
      max: 1024
      serviceDefault: -1
    properties.ioMethod:
      description: How asynchronous I/O is carried out. Experimental, from PostgreSQL 18; a change restarts the service.
      values: [worker, sync, io_uring]
      serviceDefault: worker
    properties.ioWorkers:
      description: How many processes do I/O when `ioMethod` is `worker`. Experimental, from PostgreSQL 18.
      min: 1
      max: 32
      serviceDefault: 3
    properties.ipFilters: { description: "The addresses and blocks that clients may connect from, such as `10.0.0.0/24`.", format: ipOrCidr }
    properties.jit: Whether costly queries may be compiled to machine code as they run.
    properties.logAutovacuumMinDuration: { description: "Logs autovacuum runs that take this many milliseconds or more, 1000 by default. Use 0 for all and -1 for none.", min: -1, max: 2147483647 }
    properties.logErrorVerbosity: { description: "How much each log entry says, from the bare message up to its error code and source location.", values: [DEFAULT, TERSE, VERBOSE] }
    properties.logLinePrefix:
      description: What starts each log line, out of four fixed formats. The single quotes and the final space are part of the value.
      values:
        - "'pid=%p,user=%u,db=%d,app=%a,client=%h '"
        - "'pid=%p,user=%u,db=%d,app=%a,client=%h,txid=%x,qid=%Q '"
        - "'%t [%p]: [%l-1] user=%u,db=%d,app=%a,client=%h '"
        - "'%m [%p] %q[user=%u,db=%d,app=%a] '"
    properties.logMinDurationStatement: { description: "The running time in milliseconds from which a statement is logged as slow, or -1 to log none.", min: -1, max: 86400000 }
    properties.logTempFiles: { description: "The size in kilobytes from which a temporary file is logged, or -1 to log none.", min: -1, max: 2147483647 }
    properties.maxConnections: { description: "How many clients may be connected at once. Raise it on read replicas first; a change restarts the service.", min: 25, max: 60000 }
    properties.maxFilesPerProcess: { description: "How many files each server process may hold open, 1000 by default. A change restarts the service.", min: 1000, max: 4096 }
    properties.maxLocksPerTransaction: { description: "Sizes the shared lock table, as the average count of objects that a transaction locks. A change restarts the service.", min: 64, max: 6400 }
    properties.maxLogicalReplicationWorkers: { description: "How many of `maxWorkerProcesses` may serve subscriptions, 4 by default. A change restarts the service.", min: 4, max: 256 }
    properties.maxParallelWorkers: { description: How many helper processes all parallel queries may use between them. The default is 8., min: 0, max: 96 }
    properties.maxParallelWorkersPerGather: { description: "How many helper processes one step of a query may use. The default is 2, and 0 turns parallel queries off.", min: 0, max: 96 }
    properties.maxPredLocksPerTransaction: { description: "Sizes the lock table for serializable transactions, at 64 objects each by default. A change restarts the service.", min: 64, max: 5120 }
    properties.maxPreparedTransactions: { description: "How many two-phase commits may be pending; the default, 0, forbids them. A change restarts the service.", min: 0, max: 10000 }
    properties.maxReplicationSlots: { description: "How many replication slots may exist, 20 by default. A change restarts the service.", min: 8, max: 256 }
    properties.maxSlotWalKeepSize: { description: "Megabytes of write-ahead log that a lagging replication slot may hold back. The default, -1, sets no limit.", min: -1, max: 2147483647 }
    properties.maxStackDepth: { description: "Bytes of stack that a session may use, which bounds recursion. The default is 2 MiB.", min: 2097152, max: 6291456 }
    properties.maxStandbyArchiveDelay: { description: Milliseconds that a standby lets queries hold up archived changes before it cancels them. The default is 30000., min: 1, max: 43200000 }
    properties.maxStandbyStreamingDelay: { description: Milliseconds that a standby lets queries hold up streamed changes before it cancels them. The default is 30000., min: 1, max: 43200000 }
    properties.maxSyncWorkersPerSubscription: { description: How many tables a new subscription copies at once. The default is 2., min: 2, max: 8 }
    properties.maxWalSenders: { description: "How many standbys and other replication clients may stream at once, 20 by default. A change restarts the service.", min: 20, max: 256 }
    properties.maxWorkerProcesses: { description: "The pool of background processes for parallel queries, replication and extensions, 8 by default. A change restarts the service.", min: 8, max: 288 }
    properties.migration: Another server whose data is copied into this service.
    properties.migration.dbname: { description: The database on the source that the first connection opens., maxLength: 63 }
    properties.migration.host: { description: "Where the source server is, by name or address.", maxLength: 255 }
    properties.migration.ignoreDbs: { description: "Databases to leave behind, joined by commas. Only MySQL and PostgreSQL honour it.", maxLength: 2048 }
    properties.migration.ignoreRoles: { description: "Roles to leave behind, joined by commas. Only PostgreSQL honours it.", maxLength: 2048 }
    properties.migration.method: { description: Whether to copy once (`dump`) or keep following the source (`replication`)., values: [dump, replication] }
    properties.migration.password: { description: The password of `username` on the source., maxLength: 256 }
    properties.migration.port: { description: The TCP port on which the source listens., min: 1, max: 65535 }
    properties.migration.ssl: Whether the connection to the source uses TLS.
    properties.migration.username: { description: The account that reads the data from the source., maxLength: 256 }
    properties.nodeCount: { description: "How many machines run the service, counting the primary and its standbys.", min: 1, max: 100 }
    properties.passwordEncryption: { description: "How role passwords are hashed when they are set. Prefer `scram-sha-256` unless clients are too old for it.", values: [scram-sha-256, md5] }
    properties.pgPartmanBgwInterval: { description: Seconds between the partition maintenance runs of `pg_partman`. The default is 3600., min: 3600, max: 604800 }
    properties.pgPartmanBgwRole: { description: The role under which `pg_partman` maintains partitions., pattern: "^[_A-Za-z0-9][-._A-Za-z0-9]{0,63}$" }
    properties.pgStatMonitorEnable:
      description: Loads `pg_stat_monitor`, which makes the figures of `pg_stat_statements` for utility commands unreliable. A change restarts the service.
      default: false
    properties.pgStatMonitorPgsmEnableQueryPlan: Whether `pg_stat_monitor` also records each query's plan.
    properties.pgStatMonitorPgsmMaxBuckets: { description: How many time slices of statistics `pg_stat_monitor` keeps. A change restarts the service., min: 1, max: 10 }
    properties.pgStatStatementsTrack: { description: "What `pg_stat_statements` records: only what clients send (`top`, the default), nested statements too, or nothing.", values: [top, all, none] }
    properties.pgaudit: Audit logging through the pgAudit extension, for all databases of the service.
    properties.pgaudit.featureEnabled: Installs the extension. Turning it off removes the extension but keeps these settings.
    properties.pgaudit.logCatalog: Whether statements that touch only the system catalog are audited too.
    properties.pgaudit.logClient: Whether audit entries are also sent to the connected client.
    properties.pgaudit.logLevel: { description: The severity that audit entries are written with., values: [log, warning, notice, info, debug1, debug2, debug3, debug4, debug5] }
    properties.pgaudit.logMaxStringLength: { description: "The length at which audited statements and parameters are cut off. The default, -1, keeps them whole.", min: -1, max: 102400 }
    properties.pgaudit.logNestedStatements: Whether statements that run inside others, as in a function, are audited too.
    properties.pgaudit.logParameter: Whether entries show the values bound to a statement, which may be sensitive.
    properties.pgaudit.logParameterMaxSize: The size in bytes above which a bound value is replaced by a placeholder.
    properties.pgaudit.logRelation: Writes one entry for every table or view that a statement reads or changes.
    properties.pgaudit.logRows: Whether entries say how many rows the statement returned or affected.
    properties.pgaudit.logStatement: Whether entries show the SQL that was run.
    properties.pgaudit.logStatementOnce: Shows a statement's SQL and parameters in its first entry only, rather than in each.
    properties.pgaudit.logs: The kinds of statement to audit, such as `read`, `write`, `ddl`, `role` or `all`.
    properties.pgaudit.role: { description: The role whose grants mark the tables and columns to audit., like: "ManagedDatabasePostgresql#properties.pgPartmanBgwRole" }
    properties.pgbouncer: Settings of the PgBouncer pooler that all the service's connection pools share.
    properties.pgbouncer.autodbIdleTimeout: { description: "Seconds without use after which an automatic pool is dropped, or 0 to keep it.", min: 0, max: 86400 }
    properties.pgbouncer.autodbMaxDbConnections: { description: "A cap on the pooler's connections to one database across all users, or 0 for none.", min: 0, max: 2147483647 }
    properties.pgbouncer.autodbPoolMode: { description: How long a client of an automatic pool keeps its server connection., values: [transaction, session, statement] }
    properties.pgbouncer.autodbPoolSize: { description: "The size of the pool made automatically for a user who has none, or 0 to make no such pools.", min: 0, max: 10000 }
    properties.pgbouncer.ignoreStartupParameters: Connection options from clients that the pooler disregards rather than refuses, such as `extra_float_digits`.
    properties.pgbouncer.maxPreparedStatements: { description: "How many prepared statements the pooler keeps per connection outside `session` mode. The default is 100, and 0 turns that off.", min: 0, max: 3000 }
    properties.pgbouncer.minPoolSize: { description: "How many server connections each pool keeps ready for a sudden load, up to its size.", min: 0, max: 10000 }
    properties.pgbouncer.serverIdleTimeout: { description: "Seconds without use after which the pooler closes a server connection, or 0 to keep it.", min: 0, max: 86400 }
    properties.pgbouncer.serverLifetime: { description: "The age in seconds at which a server connection is retired, once it is free.", min: 60, max: 86400 }
    properties.pgbouncer.serverResetQueryAlways: Clears a connection's session state between clients in every pool mode, not only in `session`.
    properties.pglookout: Settings of the monitor that promotes a standby when the primary fails.
    properties.pglookout.maxFailoverReplicationTimeLag: { description: Seconds that the primary may be unreachable before a standby takes over. The default is 60., min: 10 }
    properties.publicAccess: { description: "Gives the service an endpoint on the internet, still subject to `ipFilters`.", default: false }
    properties.publicAccessPrometheus: { description: Lets Prometheus scrape the service's metrics over the internet., default: false }
    properties.serviceLog: Whether UpCloud keeps the service's logs for reading in the control panel and the API.
    properties.sharedBuffersPercentage: { description: "The part of a node's RAM given to PostgreSQL's page cache, in percent. A change restarts the service.", min: 20, max: 60 }
    properties.synchronousCommit:
      description: How durable a change must be before its commit returns, `off` by default. It overrides `synchronousReplication`.
      values: ["off", local, remote_write, "on", remote_apply]
    properties.synchronousReplication:
      description: An older switch for waiting on standbys, where the plan has them. Prefer `synchronousCommit`, which `quorum` sets to `remote_write`.
      values: ["off", quorum]
    properties.tempFileLimit: { description: "KiB of temporary files that one process may use, or -1 for no limit.", min: -1, max: 2147483647 }
    properties.timescaledb: Settings of the TimescaleDB extension, for all databases of the service.
    properties.timescaledb.maxBackgroundWorkers: { description: "Processes for TimescaleDB's jobs: allow one per database and one per concurrent job. A change restarts the service.", min: 1, max: 4096 }
    properties.timezone: { description: "The zone in which sessions show and read times, such as `Europe/Helsinki`.", maxLength: 64, pattern: '^[\w/]*$', sample: UTC }
    properties.trackActivityQuerySize: { description: How many bytes of each session's query `pg_stat_activity` shows. A change restarts the service., min: 1024, max: 10240 }
    properties.trackCommitTimestamp: { description: Whether PostgreSQL remembers when each transaction committed. A change restarts the service., values: ["off", "on"] }
    properties.trackFunctions: { description: "Which functions get call statistics: none, those in procedural languages (`pl`), or SQL and C ones too.", values: [none, pl, all] }
    properties.trackIoTiming: { description: "Whether statistics include time spent on disk, at the cost of many clock reads. The default is `off`.", values: ["off", "on"] }
    properties.variant: { description: "The flavour of the service, which can change the features that are on from the start.", values: [aiven, timescale] }
    properties.version:
      description: The major release to run. Raising it upgrades the service in place.
      sample: "17"
      values: ["15", "16", "17", "18"]
    properties.walSenderTimeout: { description: "Milliseconds of silence after which a replication client is dropped. Use 0 for never, or else at least 5000.", min: 0, max: 10800000 }
    properties.walWriterDelay: { description: "Milliseconds between flushes of the write-ahead log. The default is 200, and less can slow the service.", min: 10, max: 200 }
    properties.workMem: { description: "Megabytes that one sort or hash may use before it spills to disk. The default grows with RAM, up to 32.", min: 1, max: 1024 }

ManagedDatabaseConnectionPool:
  description: A PgBouncer pool, which lets many clients share a few connections to one PostgreSQL database.
  terraform: upcloud_managed_database_connection_pool
  id: "{service}/{name}"
  import: "`<service UUID>/<pool name>`."
  example: { service: "@ManagedDatabasePostgresql", name: app-pool, database: defaultdb, mode: transaction, size: 20 }
  properties:
    connectionUri:
      description: The connection string that leads through the pool, which can have a user's password in it.
      secret: A connection URI can embed the password of the pool's user.
      sample: postgres://upadmin:example@db.example.com:11570/app-pool?sslmode=require
    database:
      description: The logical database that the pool connects to, by name, such as `defaultdb`.
      idOf: ["ManagedDatabaseLogicalDatabase#name", "ManagedDatabasePostgresql#primaryDatabase"]
    mode:
      description: Whether a client keeps its server connection for a transaction, a whole session or a single statement.
      values: [transaction, session, statement]
    name: { description: What the pool is called. Clients give it in place of the database's name., replaces: It cannot be renamed. }
    service: { description: The PostgreSQL service that runs the pool., idOf: [ManagedDatabasePostgresql], replaces: It is part of the id. }
    size: { description: How many server connections the pool may hold at once., min: 1, max: 10000 }
    username:
      description: The one user that the pool is for. Without it, any user of the service may connect.
      idOf: ["ManagedDatabaseUser#username", "ManagedDatabasePostgresql#serviceUsername"]
