ManagedDatabaseMysql:
  description: A MySQL service that UpCloud runs, patches and backs up.
  like: ManagedDatabasePostgresql
  terraform: upcloud_managed_database_mysql
  id: <uuid>
  import: The service's UUID.
  example:
    name: shop
    title: Shop database
    zone: de-fra1
    plan: 1x1xCPU-2GB-25GB
    properties: { ipFilters: [10.0.0.0/24], slowQueryLog: true, longQueryTime: 2 }
  properties:
    components.component: { description: "Which part of the service answers here, such as `mysql`.", sample: mysql }
    plan: The node count, cores, memory and disk, such as `1x1xCPU-2GB-25GB`. `upctl database plans mysql` lists them.
    serviceUri: { sample: "mysql://upadmin:example@db.example.com:11569/defaultdb?ssl-mode=REQUIRED" }
    type: { description: "The engine's code in UpCloud's API, here `mysql`.", sample: mysql }

    properties: Settings for access, backups and MySQL itself.
    properties.binlogRetentionPeriod: { description: "Seconds for which binary logs are kept at least. Lower it in small steps, since a large purge can stall writes.", min: 600 }
    properties.connectTimeout: { description: Seconds that a new client has to complete its handshake., min: 2, max: 3600 }
    properties.defaultTimeZone:
      description: "The zone that sessions start in: a name such as `Europe/Helsinki`, an offset such as `+02:00`, or `SYSTEM`."
      minLength: 2
      maxLength: 100
      pattern: ^([-+][\d:]*|[\w/]*)$
      sample: SYSTEM
    properties.groupConcatMaxLen: { description: The size in bytes at which the result of `GROUP_CONCAT` is cut off., min: 4 }
    properties.informationSchemaStatsExpiry: { description: Seconds for which table statistics in the information schema are reused., min: 900, max: 31536000 }
    properties.innodbAdaptiveHashIndex: Lets InnoDB build hash indexes for hot pages, which helps some lookups but can slow highly concurrent loads.
    properties.innodbChangeBufferMaxSize: { description: The percentage of the buffer pool that may hold pending index changes. The default is 25., min: 0, max: 50 }
    properties.innodbFlushNeighbors: { description: "Which other dirty pages are written along with one: none (0), adjacent ones (1, the default) or its whole extent (2).", min: 0, max: 2 }
    properties.innodbFtMinTokenSize: { description: "The shortest word that full-text indexes hold, in characters. A change restarts the service.", min: 0, max: 16 }
    properties.innodbFtServerStopwordTable: { description: "A table of words that full-text indexes skip, written as `database/table`.", maxLength: 1024, pattern: "^.+/.+$" }
    properties.innodbIoCapacity: { description: "Disk operations per second that InnoDB's background work normally uses, at most `innodbIoCapacityMax`.", min: 100, max: 4294967295 }
    properties.innodbIoCapacityMax: { description: "Disk operations per second that InnoDB may use to catch up. The default is double `innodbIoCapacity`, and no less than 2000.", min: 100, max: 4294967295 }
    properties.innodbLockWaitTimeout: { description: Seconds that a statement may be blocked on a locked row before it fails. The default is 120., min: 1, max: 3600 }
    properties.innodbLogBufferSize: { description: Bytes of redo log held in memory. More lets large transactions run without writing before they commit., min: 1048576, max: 4294967296 }
    properties.innodbOnlineAlterLogMaxSize: { description: Bytes of concurrent writes that an online schema change can absorb before it fails., min: 65536, max: 1099511627776 }
    properties.innodbPrintAllDeadlocks: Writes every deadlock to the error log, rather than keeping only the latest. Off by default.
    properties.innodbReadIoThreads: { description: "How many background threads read from disk, 4 by default. A change restarts the service.", min: 1, max: 64 }
    properties.innodbRollbackOnTimeout: Undoes the whole transaction when a lock wait times out, not just its last statement. A change restarts the service.
    properties.innodbThreadConcurrency: { description: "How many threads may work in InnoDB at once. The default, 0, sets no limit.", min: 0, max: 1000 }
    properties.innodbWriteIoThreads: { description: "How many background threads write to disk, 4 by default. A change restarts the service.", min: 1, max: 64 }
    properties.interactiveTimeout: { description: "Seconds of idleness after which an interactive client, such as the `mysql` shell, is disconnected.", min: 30, max: 604800 }
    properties.internalTmpMemStorageEngine: { description: Which engine holds the intermediate results of queries while they fit in memory., values: [TempTable, MEMORY] }
    properties.logOutput:
      description: "Where `slowQueryLog` writes: the `mysql.slow_log` table, the AI Insights feature, both, or nowhere."
      values: [TABLE, INSIGHTS, "INSIGHTS,TABLE", NONE]
    properties.longQueryTime: { description: The running time in seconds above which `slowQueryLog` records a statement. Fractions are allowed., min: 0, max: 3600 }
    properties.lowerCaseTableNames:
      description: With 1, table and database names ignore case; with 0, the default, they do not. It can be chosen only at creation.
      values: [0, 1]
      replaces: It is sent only at creation.
    properties.maxAllowedPacket: { description: "A cap in bytes on one statement or row that a client sends. The default is 64 MiB.", min: 102400, max: 1073741824 }
    properties.maxHeapTableSize: { description: "Bytes that a table in memory may grow to, 16 MiB by default. Change it along with `tmpTableSize`.", min: 1048576, max: 1073741824 }
    properties.migration.dumpTool: { description: "The program that copies the data, `mysqldump` by default. The choice is experimental.", values: [mysqldump, mydumper] }
    properties.migration.reestablishReplication: Resumes following the source without copying its data again.
    properties.mysqlIncrementalBackup: Replaces some daily full backups with smaller ones that hold only the changes.
    properties.mysqlIncrementalBackup.enabled: Whether backups are incremental on the days that `fullBackupWeekSchedule` leaves out. That schedule must then be set.
    properties.mysqlIncrementalBackup.fullBackupWeekSchedule:
      description: The days that get a full backup, as three-letter names joined by commas, such as `sun,wed`.
      pattern: ^(mon|tue|wed|thu|fri|sat|sun)(,(mon|tue|wed|thu|fri|sat|sun))*$
      sample: sun
    properties.netBufferLength: { description: "Bytes that each client's network buffers begin with, 16384 by default. A change restarts the service.", min: 1024, max: 1048576 }
    properties.netReadTimeout: { description: Seconds that a client may stall while sending before it is dropped., min: 1, max: 3600 }
    properties.netWriteTimeout: { description: Seconds that a client may stall while receiving before it is dropped., min: 1, max: 3600 }
    properties.performanceSchemaEventsStatementsHistorySize: { description: How many recent statements the performance schema remembers for each thread. A change restarts the service., min: 0, max: 1024 }
    properties.relayLogSpaceLimit: { description: "Bytes of unapplied changes that a migration may queue, by default the lesser of 5 GiB and 30% of the disk. A change restarts the service.", min: 134217728 }
    properties.slowQueryLog: Records statements that outlast `longQueryTime`. Turning it off also empties the `mysql.slow_log` table.
    properties.sortBufferSize: { description: Bytes of memory that a session may use for one sort. The default is 256 KiB., min: 32768, max: 1073741824 }
    properties.sqlMode:
      description: SQL mode flags joined by commas, such as `ANSI,TRADITIONAL`. Left out, a strict standard mode applies; an empty string gives MySQL's own default.
      maxLength: 1024
      pattern: ^[A-Z_]*(,[A-Z_]+)*$
      sample: ANSI,TRADITIONAL
    properties.sqlRequirePrimaryKey: Refuses to create or alter a table that has no primary key, since large ones without it can break service features.
    properties.tmpTableSize: { description: "Bytes that a query's temporary table may take in memory, 16 MiB by default. Change it along with `maxHeapTableSize`.", min: 1048576, max: 1073741824 }
    properties.version: { description: The release series to run., sample: "8.4", values: ["8.4"] }
    properties.waitTimeout: { description: Seconds of idleness after which an application's connection is closed., min: 1, max: 2147483 }
    properties.adminPassword: { replaces: It is sent only at creation. }
    properties.adminUsername: { replaces: It is sent only at creation. }
    properties.automaticUtilityNetworkIpFilter: { default: true }
    properties.publicAccess: { default: false }
    properties.publicAccessPrometheus: { default: false }
    name: { replaces: It cannot be renamed. }
    powered: { default: true }
    terminationProtection: { default: false }
    additionalDiskSpaceGib: { serviceDefault: 0 }
    networks: { unordered: true }
