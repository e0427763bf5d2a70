Server:
  description: A virtual machine with its disks and network interfaces. A new `plan`, or a change to its interfaces or `template`, normally stops and restarts it.
  terraform: upcloud_server
  id: <uuid>
  import: The server's UUID.
  example:
    hostname: web.example.com
    zone: de-fra1
    plan: 1xCPU-1GB
    metadata: true
    firewall: true
    login: { user: deploy, keys: ["@secret"] }
    template: { storage: Ubuntu Server 24.04 LTS (Noble Numbat), size: 25 }
    networkInterfaces: [{ type: public }, { type: private, network: "@Network" }]
  rules:
    - conflicts: [plan, cpu]
    - conflicts: [plan, mem]
    - atLeastOne: [template, storageDevices]
  properties:
    bootOrder:
      description: Which of `disk`, `cdrom` and `network` to boot from, in order and joined by commas.
      sample: disk
      serviceDefault: disk
    cpu: { description: "The count of virtual cores. Give it with `mem` for a custom size, in place of `plan`.", sample: 1 }
    mem: { description: "RAM in megabytes. Give it with `cpu` for a custom size, in place of `plan`.", sample: 1024 }
    firewall: { description: Whether the firewall is switched on. Rules from `ServerFirewallRules` have no effect without it., serviceDefault: false }
    host: The physical machine that runs the server. It can be chosen only in a private cloud, from `getHosts`.
    hostname:
      description: The machine's own domain name, such as `web.example.com`. No DNS record is made for it.
      maxLength: 128
      pattern: ^[A-Za-z0-9_]([A-Za-z0-9_.-]*[A-Za-z0-9_])?$
      sample: web.example.com
    hotResize:
      description: Applies a new `plan` while the server runs, and fails the update if that cannot be done. Enable it in an earlier update than the resize.
      default: false
    login:
      description: The first user account and how to sign in to it, set up when the server is created.
      replaces: The account is set up once.
    login.createPassword:
      description: Has UpCloud generate a password for the user. Without one, only SSH keys work.
      replaces: The account is set up once.
      default: false
    login.keys:
      description: Public keys in OpenSSH format that may sign in as the user.
      notSecret: They are public keys.
      replaces: The account is set up once.
    login.password: The one-time password that UpCloud generates when `createPassword` is on. It cannot be chosen.
    login.passwordDelivery:
      description: The channel over which UpCloud sends the generated password.
      values: [none, email, sms]
      notSecret: It names a delivery channel.
      replaces: The account is set up once.
      default: none
    login.user: { description: The name of the operating system account to create., replaces: The account is set up once. }
    metadata: Whether the server can query UpCloud's metadata service. Templates that use cloud-init need it on.
    networkInterfaces:
      description: The server's network cards. Give each an `index` before you reorder them or remove one from the middle, so that the rest keep their addresses.
      minItems: 1
    networkInterfaces.additionalIpAddresses:
      description: Addresses besides `ipAddress`, which only a `private` interface can have.
      maxItems: 31
      unordered: true
    networkInterfaces.additionalIpAddresses.ipAddress:
      description: The extra address, from the range of the interface's network.
      format: ip
    networkInterfaces.additionalIpAddresses.ipAddressFamily:
      description: The IP version of the extra address.
      values: [IPv4, IPv6]
      default: IPv4
    networkInterfaces.additionalIpAddresses.ipAddressFloating: Reports whether the extra address is a floating one, which can move between servers.
    networkInterfaces.bootable: { description: Lets the server boot over this interface when `bootOrder` includes `network`., default: false }
    networkInterfaces.index:
      description: The interface's slot, counted from 1, by which it is recognised across updates.
      min: 1
    networkInterfaces.ipAddress:
      description: The interface's main address. You may choose it on a private network; otherwise UpCloud assigns it.
      format: ip
    networkInterfaces.ipAddressFamily:
      description: The IP version of the main address.
      values: [IPv4, IPv6]
      default: IPv4
    networkInterfaces.ipAddressFloating: Reports whether the main address is a floating one, which can move between servers.
    networkInterfaces.macAddress:
      description: The hardware address that UpCloud assigns. `FloatingIpAddress` uses it to pick an interface.
      format: mac
    networkInterfaces.network:
      description: The network that the interface is plugged into. It must be given when `type` is `private`.
      idOf: [Network]
    networkInterfaces.sourceIpFiltering:
      description: Drops packets sent from addresses that are not the interface's own. Turn it off on a server that routes for others.
      default: true
    networkInterfaces.type:
      description: Whether the interface faces the internet (`public`), the account's other servers and services (`utility`) or a `Network` of yours (`private`).
      values: [public, utility, private]
    nicModel:
      description: The kind of network card that the guest sees.
      values: [virtio, e1000, rtl8139]
    plan:
      description: A preset size, such as `1xCPU-1GB` or `GPU-8xCPU-64GB-1xL40S`. `upctl server plans` lists them.
      sample: 1xCPU-1GB
    serverGroup:
      description: The group that the server is in. Use either this or the group's `members`, not both.
      idOf: [ServerGroup]
    simpleBackup:
      description: One backup schedule for all attached disks, none of which may then have a `backupRule`. Switch between the two in separate updates.
      rules:
        - together: [plan, time]
    simpleBackup.plan:
      description: The backup tier, which decides how long a history is kept, from `daily` (shortest) to `monthlies` (longest).
      values: [daily, dailies, weeklies, monthlies]
    simpleBackup.time:
      description: When each day's backup starts, as four digits such as `2230`.
      pattern: ^\d{4}$
    storageDevices: { description: "Existing disks and CD-ROMs to attach, besides the disk that `template` creates.", unordered: true }
    storageDevices.address:
      description: The bus that the device is on. Adding or removing an `ide` device restarts the server.
      values: [virtio, scsi, ide]
    storageDevices.addressPosition:
      description: The slot on the bus, such as `3` for `virtio` or `0:1` for `scsi` and `ide`. By default the first free one.
      sample: "1"
    storageDevices.storage:
      description: The disk or CD-ROM image to attach, by UUID. A disk must be in the server's zone.
      idOf: [Storage]
    storageDevices.type:
      description: Whether the guest sees a hard disk or an optical drive.
      values: [disk, cdrom]
    tags:
      description: Access control tags, which only the main account may change. Two may not differ by case alone; for describing servers, use `labels`.
      unordered: true
    template: The system disk, which is cloned from an operating system image and deleted with the server.
    template.address: { like: "Server#storageDevices.address", description: "The bus that the system disk is on, such as `virtio`.", values: false, sample: virtio }
    template.addressPosition: { like: "Server#storageDevices.addressPosition", sample: "0" }
    template.backupRule: { like: "Storage#backupRule" }
    template.deleteAutoresizeBackup: { like: "Storage#deleteAutoresizeBackup" }
    template.encrypt: { like: "Storage#encrypt" }
    template.filesystemAutoresize: { like: "Storage#filesystemAutoresize" }
    template.id: { description: "The UUID that UpCloud gives the system disk, for use in backups and templates.", format: uuid }
    template.size: { description: "The system disk's capacity, in gigabytes.", min: 10, max: 2048, sample: 25 }
    template.storage:
      description: The image to clone, by UUID or by exact title, such as `Ubuntu Server 24.04 LTS (Noble Numbat)`. `upctl storage list --public --template` lists UpCloud's.
      idOf: [StorageTemplate, "StorageTemplate#title", Storage, StorageBackup]
      replaces: The disk is cloned once.
    template.tier: { like: "Storage#tier" }
    template.title:
      description: The system disk's display name. By default it is made from `hostname`.
      maxLength: 255
    timezone: { description: "The time zone that the server is given, as an IANA name such as `Europe/Helsinki`.", sample: UTC }
    title:
      description: The display name in the control panel. By default it is made from `hostname`.
      maxLength: 255
    userData:
      description: A script or cloud-init configuration to run on first boot, or a URL to fetch it from.
      replaces: It is read on first boot only.
    videoModel:
      description: The kind of graphics adapter that the guest sees.
      values: [vga, cirrus]
    zone: { replaces: It cannot move to another zone. }

getServer:
  description: Reads an existing server's size, state and network interfaces, given its UUID.
  like: Server
  terraform: upcloud_server
  example: { id: "@Server" }
  properties:
    id: { description: The UUID of the server to read., idOf: [Server] }
    bootOrder: The devices that the server tries to boot from, in order and joined by commas.
    cpu: How many virtual cores the server has.
    mem: How much RAM the server has, in megabytes.
    host: The number of the physical machine that runs the server.
    networkInterfaces: The server's network cards, with their addresses.
    networkInterfaces.additionalIpAddresses.ipAddressFamily: The IP version of the extra address.
    networkInterfaces.bootable: Whether the interface is offered for booting over the network.
    networkInterfaces.index: The interface's slot, counted from 1.
    networkInterfaces.ipAddress: The main address that the interface answers on.
    networkInterfaces.ipAddressFamily: The IP version of the main address.
    networkInterfaces.network: The UUID of the network that the interface is plugged into.
    networkInterfaces.sourceIpFiltering: Whether packets sent from addresses that are not the interface's own are dropped.
    plan: The preset size, such as `1xCPU-1GB`, or `custom` for a freely chosen one.
    serverGroup: The UUID of the group that the server is in, if any.
    state:
      description: "What the machine is doing: `started`, `stopped`, `maintenance` or `error`."
      sample: started
    tags: The access control tags that the server carries.
    title: The display name in the control panel.

ServerGroup:
  description: A set of servers, which UpCloud can keep on different physical hosts.
  terraform: upcloud_server_group
  id: <uuid>
  import: The group's UUID.
  example: { title: web, antiAffinityPolicy: strict, members: ["@Server"] }
  properties:
    antiAffinityPolicy:
      description: Whether members must be on different hosts (`strict`), should be (`yes`) or need not be (`no`). It takes effect as each server starts.
      values: ["no", "yes", strict]
      default: "no"
    members:
      description: The servers in the group. Leave it out if they join through `Server.serverGroup`.
      idOf: [Server]
      unordered: true
    title: The group's display name in the control panel.
    trackMembers:
      description: Whether this resource manages `members`. Set it to false when servers join through `Server.serverGroup`.
      default: true

ServerFirewallRules:
  description: The whole firewall of one server's public and utility interfaces. Declare one per server, and switch on `Server.firewall`.
  terraform: upcloud_firewall_rules
  id: "{serverId}"
  import: The UUID of the server.
  example:
    serverId: "@Server"
    firewallRules:
      - { action: accept, direction: in, family: IPv4, protocol: tcp, destinationPortStart: "443", destinationPortEnd: "443" }
      - { action: drop, direction: in }
  properties:
    serverId: { description: The server whose traffic is filtered., idOf: [Server], replaces: It is part of the id. }
    firewallRules:
      description: The rules, tried from first to last. End with one that has only `action` and `direction` to set the default.
      maxItems: 1000
      rules:
        - together: [sourceAddressStart, sourceAddressEnd]
        - together: [sourcePortStart, sourcePortEnd]
        - together: [destinationAddressStart, destinationAddressEnd]
        - together: [destinationPortStart, destinationPortEnd]
    firewallRules.action: { description: Whether a matching packet is let through or silently discarded., values: [accept, drop] }
    firewallRules.comment: { description: "A note for readers, with no effect on traffic.", maxLength: 250 }
    firewallRules.direction: { description: Whether the rule is for packets arriving at the server or leaving it., values: [in, out] }
    firewallRules.family: { description: The IP version of the packets to match., values: [IPv4, IPv6] }
    firewallRules.icmpType:
      description: The ICMP message to match, by number, such as 8 for an IPv4 ping. It needs `protocol` to be `icmp`.
      min: 0
      max: 255
    firewallRules.protocol:
      description: The protocol to match, or all of them when left out. Ports need `tcp` or `udp`.
      values: [tcp, udp, icmp]
    firewallRules.sourceAddressStart: { description: "The lowest sender address to match, without a prefix length.", format: ip }
    firewallRules.sourceAddressEnd: { description: "The highest sender address to match. For a single address, repeat the start.", format: ip }
    firewallRules.sourcePortStart: { description: The lowest sending port to match., min: 1, max: 65535 }
    firewallRules.sourcePortEnd: { description: "The highest sending port to match. For a single port, repeat the start.", min: 1, max: 65535 }
    firewallRules.destinationAddressStart: { description: "The lowest recipient address to match, without a prefix length.", format: ip }
    firewallRules.destinationAddressEnd: { description: "The highest recipient address to match. For a single address, repeat the start.", format: ip }
    firewallRules.destinationPortStart: { description: The lowest receiving port to match., min: 1, max: 65535 }
    firewallRules.destinationPortEnd: { description: "The highest receiving port to match. For a single port, repeat the start.", min: 1, max: 65535 }

FirewallRuleset:
  description: A named, ordered list of rules for UpCloud's SDN firewall, which can be bound to a server.
  terraform: upcloud_firewall_ruleset
  id: <uuid>
  import: The ruleset's UUID.
  example:
    name: web
    serverUuid: "@Server"
    defaultDnsRulesEnabled: true
    rules:
      - { action: accept, direction: in, family: IPv4, protocol: tcp, destinationPortStart: 443, destinationPortEnd: 443 }
  properties:
    defaultDnsRulesEnabled: Adds UpCloud's ready-made rules that let DNS traffic through.
    description: A note on what the ruleset is for.
    enabled: Whether the ruleset is in force. False keeps its rules without applying them.
    labels: Your own key-value pairs, for sorting and filtering rulesets.
    name: What the ruleset is called in the control panel and the API.
    rules:
      description: The rules, tried from first to last.
      like: ServerFirewallRules#firewallRules
      maxItems: false
      rules: []
    rules.comment: { maxLength: false }
    rules.destinationAddressCidr: { description: "The recipients to match as a block, an alternative to a start and an end address.", format: cidr }
    rules.sourceAddressCidr: { description: "The senders to match as a block, an alternative to a start and an end address.", format: cidr }
    rules.enabled: Whether this rule is in force. False keeps it in the list but skips it.
    rules.position: The rule's place, counted from 1. It follows from the order of the list and cannot be set.
    rules.protocol: { description: "The protocol to match, such as `tcp`, `udp` or `icmp`.", values: false, sample: tcp }
    serverUuid:
      description: The server to bind the ruleset to.
      idOf: [Server]
      replaces: It is fixed at creation.
    version: { description: The revision number that UpCloud keeps for the ruleset., sample: 1 }
