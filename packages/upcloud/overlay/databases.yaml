ManagedDatabaseLogicalDatabase:
  description: A named database inside a managed PostgreSQL or MySQL service, which must be powered on.
  terraform: upcloud_managed_database_logical_database
  id: "{service}/{name}"
  import: "`<service UUID>/<database name>`."
  example: { service: "@ManagedDatabasePostgresql", name: orders }
  properties:
    characterSet:
      description: The locale that classifies characters, such as `en_US.UTF-8`. Only PostgreSQL lets it be set.
      pattern: ^[a-z]{2}_[A-Z]{2}\.[A-z0-9-]+$
      sample: en_US.UTF-8
    collation:
      description: The locale that orders text, such as `en_US.UTF-8`. Only PostgreSQL lets it be set.
      like: ManagedDatabaseLogicalDatabase#characterSet
    name: The database name that clients give when they connect.
    service: { description: The service that holds the database., idOf: [ManagedDatabasePostgresql, ManagedDatabaseMysql] }

ManagedDatabaseUser:
  description: A login for a managed database of any engine, with that engine's access rules.
  terraform: upcloud_managed_database_user
  id: "{service}/{username}"
  import: "`<service UUID>/<username>`."
  example: { service: "@ManagedDatabasePostgresql", username: app, pgAccessControl: { allowReplication: false } }
  rules:
    - conflicts: [pgAccessControl, valkeyAccessControl, opensearchAccessControl]
  properties:
    authentication:
      description: The plugin that checks the password on MySQL. Choose `mysql_native_password` only for old clients.
      values: [caching_sha2_password, mysql_native_password]
    opensearchAccessControl: What the user may do in OpenSearch. It is enforced only while the service's `accessControl` is on.
    opensearchAccessControl.rules: One grant or denial for each index pattern.
    opensearchAccessControl.rules.index: "What the rule covers: an index, a pattern such as `logs-*`, or a top-level API such as `_bulk`."
    opensearchAccessControl.rules.permission:
      description: What the user may do with whatever `index` matches.
      values: [read, write, readwrite, admin, deny]
    password: { description: What the user signs in with. UpCloud generates one if it is left out., minLength: 8, maxLength: 256 }
    pgAccessControl: The user's privileges on a PostgreSQL service.
    pgAccessControl.allowReplication:
      description: Lets the user open replication connections.
      default: true
    service:
      description: The service that the user signs in to.
      idOf: [ManagedDatabasePostgresql, ManagedDatabaseMysql, ManagedDatabaseValkey, ManagedDatabaseOpensearch]
      replaces: It is part of the id.
    type: { description: "`normal` for users that you create, or `primary` for the service's own administrator.", sample: normal }
    username: { description: "The name that the user signs in with, unique in the service.", replaces: The user is part of its id. }
    valkeyAccessControl: The commands, keys and channels that the user may use on a Valkey service.
    valkeyAccessControl.categories: Groups of commands to allow or deny, such as `+@read` or `-@dangerous`.
    valkeyAccessControl.channels: Patterns for the pub/sub channels that the user may use, such as `events.*`.
    valkeyAccessControl.commands: Single commands to allow or deny, such as `+get` or `-flushall`.
    valkeyAccessControl.keys:
      description: Patterns for the keys that the user may touch, such as `cache:*`.
      notSecret: They are patterns for the names of stored keys.

getManagedDatabasePostgresqlSessions:
  description: Lists the connections that a managed PostgreSQL service has open, and what each is running.
  terraform: upcloud_managed_database_postgresql_sessions
  example: { service: "@ManagedDatabasePostgresql", limit: 20 }
  properties:
    id: A copy of `service`, the UUID that was asked about.
    limit: The most sessions to return. The default is 10.
    offset: How many sessions to skip, for paging. The default is 0.
    order: The field and direction to sort by. The default, `query_duration:desc`, puts the longest-running first.
    service: { description: The PostgreSQL service to inspect., idOf: [ManagedDatabasePostgresql] }
    sessions: The connections that were found. It is a result, so leave it out of the arguments.
    sessions.applicationName: What the client program calls itself, if it says.
    sessions.backendStart: { description: When the connection was opened., format: timestamp }
    sessions.backendType: { description: "The kind of server process, such as `client backend` or `autovacuum worker`.", sample: client backend }
    sessions.backendXid: The id of the session's outermost transaction, once that has written something.
    sessions.backendXmin: The oldest transaction whose rows the session may still need, which holds back vacuuming.
    sessions.clientAddr: { description: Where the client connects from. It is empty for local sockets and internal processes., sample: 192.0.2.10 }
    sessions.clientHostname: The name that reverse DNS gives for `clientAddr`, if it was looked up.
    sessions.clientPort: { description: "The port at the client's end, or -1 for a local socket.", sample: 54321 }
    sessions.datid: The object id of the database that `datname` names.
    sessions.datname: { description: The logical database that the session uses., sample: defaultdb }
    sessions.id: { description: The number by which the server knows the session., sample: "1234" }
    sessions.query: { description: "The statement that is running, or the last one if the session is idle.", sample: SELECT 1 }
    sessions.queryDuration: { description: "How long the statement has been running, such as `1m30s`.", format: duration }
    sessions.queryStart: { description: When the statement in `query` began., format: timestamp }
    sessions.state: { description: "What the session is doing, such as `active` or `idle`.", sample: active }
    sessions.stateChange: { description: When the session entered its present `state`., format: timestamp }
    sessions.usename: { description: The account that the session signed in as., sample: upadmin }
    sessions.usesysid: The object id of the role that `usename` names.
    sessions.waitEvent: Exactly what the session is blocked on, if anything, such as `ClientRead`.
    sessions.waitEventType: The class that `waitEvent` belongs to, such as `Lock`, `IO` or `Client`.
    sessions.xactStart: { description: "When the open transaction began, if there is one.", format: timestamp }

getManagedDatabaseMysqlSessions:
  description: Lists the connections that a managed MySQL service has open, and what each is running.
  like: getManagedDatabasePostgresqlSessions
  terraform: upcloud_managed_database_mysql_sessions
  example: { service: "@ManagedDatabaseMysql" }
  properties:
    service: { description: The MySQL service to inspect., idOf: [ManagedDatabaseMysql] }
    sessions.clientAddr: The address that the client connects from.
    sessions.query: The statement that is running. It is empty unless the session is active.

getManagedDatabaseValkeySessions:
  description: Lists the clients that are connected to a managed Valkey service, with their buffers and subscriptions.
  like: getManagedDatabasePostgresqlSessions
  terraform: upcloud_managed_database_valkey_sessions
  example: { service: "@ManagedDatabaseValkey" }
  properties:
    service: { description: The Valkey service to inspect., idOf: [ManagedDatabaseValkey] }
    sessions.activeChannelSubscriptions: How many channels the client listens to by exact name.
    sessions.activeDatabase: { description: The number of the database that the client has selected., sample: "0" }
    sessions.activePatternMatchingChannelSubscriptions: How many channel patterns the client listens to.
    sessions.clientAddr: The address that the client connects from.
    sessions.connectionAge: Nanoseconds since the client connected.
    sessions.connectionIdle: Nanoseconds since the client last did anything.
    sessions.flags: The meaning of each letter in `flagsRaw`, in words.
    sessions.flagsRaw: { description: "The client's state as the letters that `CLIENT LIST` shows, such as `N` for nothing special.", sample: "N" }
    sessions.multiExecCommands: How many commands are queued in the client's open transaction, or -1 outside one.
    sessions.outputBuffer: Bytes of replies waiting in the client's fixed-size buffer.
    sessions.outputBufferMemory: Bytes of memory taken by replies that the client has yet to read.
    sessions.outputListLength: How many reply blocks are queued because the fixed-size buffer is full.
    sessions.query: { description: The command that the client ran most recently., sample: ping }
    sessions.queryBuffer: Bytes received from the client and not yet processed.
    sessions.queryBufferFree: Bytes of room left for input from the client.

getManagedDatabaseOpensearchIndices:
  description: Lists the indices of a managed OpenSearch service, with their size and health.
  terraform: upcloud_managed_database_opensearch_indices
  example: { service: "@ManagedDatabaseOpensearch" }
  properties:
    id: { like: "getManagedDatabasePostgresqlSessions#id" }
    service: { description: The OpenSearch service to inspect., idOf: [ManagedDatabaseOpensearch] }
    indices: The indices that were found. It is a result, so leave it out of the arguments.
    indices.createTime: { description: When the index was made., format: timestamp }
    indices.docs: How many documents the index holds.
    indices.health: { description: "`green` when every shard is placed, `yellow` when a replica is not, and `red` when a primary is not.", sample: green }
    indices.indexName: The name by which requests address the index.
    indices.numberOfReplicas: How many extra copies each shard should have.
    indices.numberOfShards: How many primary shards the index is split into.
    indices.readOnlyAllowDelete: Whether writes are blocked while the index can still be deleted, as happens when a disk is nearly full.
    indices.size: The disk space that the index takes, in bytes.
    indices.status: { description: Whether the index is `open` for reads and writes or has been closed., sample: open }
