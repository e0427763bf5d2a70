Provider:
  description: The credentials and HTTP settings with which resources reach one UpCloud account.
  example: { token: "@secret", requestTimeoutSec: 300 }
  properties:
    username: The account or subaccount to sign in as, which must be allowed API access. The plugin falls back on `UPCLOUD_USERNAME`.
    password:
      description: The password that goes with `username`. The plugin falls back on `UPCLOUD_PASSWORD`.
      secret: It signs in to the UpCloud account.
    token:
      description: An API token, in place of a username and password. The plugin falls back on `UPCLOUD_TOKEN` or the one saved by `upctl account login`.
      secret: It is a bearer token for the UpCloud API.
    requestTimeoutSec: Seconds that one API call may take before it is abandoned. The default is 120.
    retryMax: A limit on repeats of a failed API call. The default is 4.
    retryWaitMaxSec: The longest pause before a failed API call is repeated, in seconds. The default is 30.
    retryWaitMinSec: The shortest pause before a failed API call is repeated, in seconds. The default is 1.

Tag:
  description: An account-wide tag, which controls the servers that subaccounts can reach. Prefer `Server.tags` for that, and labels for describing resources.
  terraform: upcloud_tag
  id: "{name}"
  import: The tag's name.
  example: { name: production, description: Servers that take live traffic, servers: ["@Server"] }
  properties:
    name: The text of the tag, which also serves as its id.
    description: { description: A note that explains what the tag stands for., maxLength: 255 }
    servers: { description: The UUIDs of the servers that carry the tag., idOf: [Server], unordered: true }

getTags:
  description: Lists the account's access control tags with the servers that carry them. To describe or filter resources, prefer labels.
  terraform: upcloud_tags
  example: {}
  properties:
    id: The time of the lookup, which identifies nothing in UpCloud.
    tags: { description: One entry for each tag in the account., like: Tag }

getZone:
  description: Looks up one zone by its id, to learn whether it is public or a private cloud.
  terraform: upcloud_zone
  example: { id: de-fra1 }
  rules:
    - atLeastOne: [id, name]
  properties:
    id: { description: "The zone's short code, such as `de-fra1`.", sample: de-fra1 }
    name:
      description: The same short code as `id`, which wins if both are given.
      deprecated: Use `id`.
      sample: de-fra1
    description: { description: "The zone's display name, such as `Frankfurt #1`.", sample: "Frankfurt #1" }
    parentZone: { description: "For a private cloud, the public zone that it belongs to. Otherwise empty.", sample: "" }
    public: { description: "True for a zone open to all customers, and false for a private cloud.", sample: true }

getZones:
  description: Lists the ids of the zones that the account can use.
  terraform: upcloud_zones
  example: { filterType: public }
  properties:
    id: The time of the lookup, which identifies nothing in UpCloud.
    filterType:
      description: Whether to list public zones, private clouds or both. The default is `public`.
      values: [public, private, all]
    zoneIds: { description: "The short codes of the matching zones, such as `de-fra1`.", sample: de-fra1 }

getHosts:
  description: Lists the physical machines in the private clouds that the account can reach. Hosts of the public cloud never appear.
  terraform: upcloud_hosts
  example: {}
  properties:
    id: The time of the lookup, which identifies nothing in UpCloud.
    hosts: The machines that were found. It is a result, so leave it out of the arguments.
    hosts.description: The note that the account has written about the machine.
    hosts.hostId: The number to give as `Server.host` to run a server on this machine.
    hosts.statistics: Measurements of the machine, such as idle CPU and free memory.
    hosts.statistics.name: { description: "What was measured, such as `cpu_idle` or `memory_free`.", sample: cpu_idle }
    hosts.statistics.timestamp: When the measurement was taken.
    hosts.statistics.value: The reading, whose unit depends on `name`.
    hosts.windowsEnabled: Whether Windows servers may run on this machine.
