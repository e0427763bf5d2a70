database.Instance:
  description: A database server that Trove runs, with its data on a Cinder volume.
  terraform: openstack_db_instance_v1
  id: "<uuid>"
  import: false
  example: { name: orders, flavorId: "@compute.getFlavor", size: 20, volumeType: ssd, datastore: { type: mysql, version: "8.0" }, networks: [{ uuid: "@networking.Subnet#networkId" }] }
  rules:
    - requires: [size, volumeType]
  properties:
    addresses: { description: The IP addresses at which clients reach the database server., format: ip }
    configurationId: { description: A group of engine settings to apply. Taking it away restarts the instance., idOf: [database.Configuration] }
    databases: Databases that are created together with the instance.
    databases.charset: The default text encoding of the database, such as `utf8mb4`.
    databases.collate: The default rules for sorting and comparing text, such as `utf8mb4_general_ci`.
    databases.name: The name that clients use to select the database.
    datastore: The database engine and its version, from those that the cloud offers.
    datastore.type: The engine's name in Trove, such as `mysql`, `mariadb` or `postgresql`.
    datastore.version: The name that the operator gave a version of the engine, such as `8.0`.
    flavorId: { description: The compute flavor that sets the server's CPUs and memory. The plugin falls back on `OS_FLAVOR_ID`., idOf: [compute.Flavor] }
    networks: The networks on which the database server gets an interface.
    networks.fixedIpV4: { description: A particular IPv4 address to ask for on this network., format: ipv4 }
    networks.fixedIpV6: { description: A particular IPv6 address to ask for on this network., format: ipv6 }
    networks.port: { description: An existing port that serves as the interface., idOf: [networking.Port] }
    networks.uuid: { description: "The network that the interface is on, by id.", idOf: [networking.Network] }
    size: { description: "The capacity of the data volume, in GiB.", min: 1 }
    users: Database accounts that are created together with the instance.
    users.databases: { like: "database.User#databases", unordered: true }
    users.host: { like: "database.User#host" }
    users.name: { like: "database.User#name" }
    users.password: { like: "database.User#password" }
    volumeType: { description: The Cinder class of storage for the data volume., idOf: [blockstorage.VolumeTypeV3, "blockstorage.VolumeTypeV3#name"] }

database.Configuration:
  description: A group of engine settings that can be applied to Trove instances with the same engine and version.
  terraform: openstack_db_configuration_v1
  id: "<uuid>"
  import: false
  example: { name: busy, description: More connections, datastore: { type: mysql, version: "8.0" }, configurations: [{ name: max_connections, value: "500" }] }
  properties:
    configurations: The engine parameters that the group overrides.
    configurations.name: The parameter as the engine spells it, such as `max_connections`.
    configurations.stringType: Sends `value` as text even when it looks like an integer or a boolean.
    configurations.value: The setting. Text that reads as an integer or a boolean is sent as one, unless `stringType` is true.
    datastore: { like: "database.Instance#datastore" }

database.Database:
  description: One database inside a Trove instance.
  terraform: openstack_db_database_v1
  id: "{instanceId}/{name}"
  import: The instance's UUID and the database's name, joined by `/`.
  example: { name: orders, instanceId: "@database.Instance" }
  properties:
    instanceId: { description: The Trove instance that holds the database., idOf: [database.Instance] }
    name: The name that clients use to select the database.

database.User:
  description: An account inside a Trove instance, with access to some of its databases.
  terraform: openstack_db_user_v1
  id: "{instanceId}/{name}"
  import: false
  example: { name: app, instanceId: "@database.Instance", password: "@secret", databases: ["@database.Database#name"] }
  properties:
    databases: { description: The names of the databases that the account is granted access to., idOf: ["database.Database#name"], unordered: true }
    host: The client address from which the account may connect, or `%` for any.
    instanceId: { description: The Trove instance in which the account exists., idOf: [database.Instance] }
    name: The login that clients give to the database engine.
    password: The password that clients give to the database engine.
