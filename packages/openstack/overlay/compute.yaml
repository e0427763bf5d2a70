compute.Instance:
  description: A Nova server, started from an image or a volume and attached to one or more networks.
  terraform: openstack_compute_instance_v2
  id: "<uuid>"
  import: The server's UUID. Nova does not report everything given at creation, such as the order of networks and the ephemeral disks. Each of its networks must have a unique name.
  example: { imageId: "@images.getImage", flavorId: "@compute.getFlavor", keyPair: "@compute.Keypair#name", networks: [{ uuid: "@networking.Subnet#networkId" }] }
  rules:
    - conflicts: [availabilityZone, availabilityZoneHints]
    - conflicts: [networkMode, networks]
    - conflicts: [hypervisorHostname, personalities]
  properties:
    accessIpV4: { description: "The fixed IPv4 address on the network marked `accessNetwork`, or else the first one found.", format: ipv4 }
    accessIpV6: { description: "The fixed IPv6 address on the network marked `accessNetwork`, or else the first one found.", format: ipv6 }
    adminPass: The password for the guest's root or administrator account. Whether it is applied depends on the hypervisor and image.
    allMetadata: Every metadata entry on the server, including those added outside this program.
    availabilityZone: { description: The zone that the server runs in. Nova chooses one when none is given., sample: nova }
    availabilityZoneHints: A zone that may also name a host or node, as `zone:host:node`. It is used only for placement.
    blockDevices: The disks that the server starts with. Use it to boot from a volume, or to add swap and scratch disks.
    blockDevices.bootIndex: The disk's place in the boot order. The default, 0, is the boot disk; give -1 to data disks.
    blockDevices.deleteOnTermination: { description: Deletes the volume along with the server., default: false }
    blockDevices.destinationType:
      description: Whether the disk is a Cinder volume or lives on the hypervisor. Creation fails without it.
      values: [volume, local]
    blockDevices.deviceType: How the guest sees the device, such as `disk` or `cdrom`. It is rarely needed.
    blockDevices.diskBus: { description: The bus that the disk is plugged into. The hypervisor picks one by default., values: [virtio, scsi, sata, ide, usb, fdc, xen, lxc, uml] }
    blockDevices.guestFormat: The file system put on a blank local disk, such as `ext4`, or `swap` for the single swap disk.
    blockDevices.multiattach: { description: Set it when the volume can be attached to several servers at once. Needs Nova microversion 2.60., default: false }
    blockDevices.sourceType:
      description: Where the disk's contents come from. Every choice but `blank` needs `uuid`.
      values: [image, volume, snapshot, blank]
    blockDevices.uuid: { description: "The id of the image, volume or snapshot that `sourceType` calls for.", idOf: [images.Image, blockstorage.Volume] }
    blockDevices.volumeSize: { description: "The disk's size in GiB. Needed for a blank disk, and for a volume made from an image.", min: 0 }
    blockDevices.volumeType:
      description: The class of storage for a volume that Nova creates. Needs Nova microversion 2.67.
      idOf: [blockstorage.VolumeTypeV3, "blockstorage.VolumeTypeV3#name"]
    configDrive: Hands metadata and user data to the guest on a small attached disk, for networks that lack the metadata service.
    created: { description: "When the server was created, in the form `2025-01-15 09:30:00 +0000 UTC`.", sample: "2025-01-15 09:30:00 +0000 UTC" }
    flavorId: { description: "The server's size, by id, which wins over `flavorName`. A change resizes the server and restarts it.", idOf: [compute.Flavor] }
    flavorName: { description: "The server's size, by name. A change resizes the server and restarts it.", idOf: ["compute.Flavor#name"], sample: m1.small }
    forceDelete: { description: Removes the server at once on clouds that would otherwise keep it for a while as soft-deleted., default: false }
    hypervisorHostname: The hypervisor that must run the server. Needs administrator rights and Nova microversion 2.74.
    imageId: { description: "The image to boot, by id; omit it when booting from a volume. A change rebuilds the server, wiping its root disk.", idOf: [images.Image] }
    imageName:
      description: The image to boot, by name, used when `imageId` is unset. A change rebuilds the server, wiping its root disk.
      idOf: ["images.Image#name"]
      sample: ubuntu-24.04
    keyPair: { description: The name of the key pair whose public key is installed for SSH at first boot., idOf: ["compute.Keypair#name"] }
    metadata: { description: Keys and values that the guest can read from the metadata service or config drive., maxLength: 255 }
    name: { maxLength: 255 }
    networkMode:
      description: Lets Nova pick or allocate a network (`auto`), or starts the server with no interface (`none`).
      values: [auto, none]
      ignoreCase: true
    networks:
      description: The server's network interfaces, in the order that the guest sees them.
      rules: [{ atLeastOne: [uuid, name, port] }, { conflicts: [port, fixedIpV4] }]
    networks.accessNetwork: { description: Makes this interface the source of `accessIpV4` and `accessIpV6`., default: false }
    networks.fixedIpV4: { description: The interface's IPv4 address. Neutron assigns a free one when none is given., format: ipv4 }
    networks.fixedIpV6: { description: "The interface's IPv6 address. A value given here is not sent; to choose one, use a port.", format: ipv6 }
    networks.mac: { description: The hardware address that Neutron gave the interface. It cannot be set., format: mac }
    networks.name: { description: "The network that the interface is on, by name.", idOf: ["networking.Network#name"] }
    networks.port: { description: "An existing port that serves as the interface, with its own addresses and security groups.", idOf: [networking.Port] }
    networks.uuid: { description: "The network that the interface is on, by id.", idOf: [networking.Network] }
    personalities: { description: Small files written into the guest's disk before it boots. Nova has deprecated this in favour of user data., unordered: true }
    personalities.content: The text of the file, within the project's quota for injected files. The plugin does not notice a change to this alone.
    personalities.file: Where the file goes in the guest, as an absolute path.
    powerState:
      description: Whether the server is kept running, stopped, paused or shelved.
      values: [active, shutoff, paused, shelved_offloaded]
      ignoreCase: true
      default: active
    schedulerHints: { description: Constraints on which hypervisor Nova picks for the server., unordered: true }
    schedulerHints.additionalProperties: Further hints, for scheduler filters that have no property here.
    schedulerHints.buildNearHostIp: { description: "Picks a hypervisor whose own address is in this range, such as `192.0.2.1/24`. The plugin does not notice a change to this alone.", format: cidr }
    schedulerHints.differentCells: Nova cells, by name, that the server must stay out of.
    schedulerHints.differentHosts: { description: Ids of servers whose hypervisors must be avoided., idOf: [compute.Instance] }
    schedulerHints.group: { description: "The server group to join, whose policy then governs placement.", idOf: [compute.ServerGroup] }
    schedulerHints.queries: { description: "One comparison for Nova's `JsonFilter`, given as three items such as `[\">=\", \"$free_ram_mb\", \"1024\"]`.", minItems: 3 }
    schedulerHints.sameHosts: { description: Ids of servers with which this one should share a hypervisor., idOf: [compute.Instance] }
    schedulerHints.targetCell: The Nova cell, by name, that the server must be placed in.
    securityGroups:
      description: Security groups for the ports that Nova creates; existing ports keep their own. An id would show as a change on every run.
      idOf: [networking.SecGroup#name]
      sample: default
      unordered: true
    stopBeforeDestroy: { description: "Shuts the guest down cleanly before deleting the server, which goes ahead even if the shutdown times out.", default: false }
    tags: { description: Plain string labels for filtering servers. They cannot contain a comma or a slash., maxLength: 60, maxItems: 50, pattern: "^[^,/]*$", unordered: true }
    updated: { description: "When the server last changed, in the form `2025-01-15 09:30:00 +0000 UTC`.", sample: "2025-01-15 09:30:00 +0000 UTC" }
    userData: A script or cloud-init configuration for the first boot, as plain text or base64. The output is only its SHA-1 hash.
    vendorOptions.detachPortsBeforeDestroy: { description: "Detaches the server's ports before deleting it, so that ports which outlive it can be reused.", default: false }
    vendorOptions.ignoreResizeConfirmation: { description: "Skips the confirming step of a resize, for clouds that confirm it on their own.", default: false }

compute.getInstanceV2:
  description: Reads an existing server's addresses, image, flavor and state, given its id.
  terraform: openstack_compute_instance_v2
  like: compute.Instance
  example: { id: "@compute.Instance" }
  properties:
    accessIpV4: The first fixed IPv4 address found on the server's interfaces.
    accessIpV6: The first fixed IPv6 address found on the server's interfaces.
    availabilityZone: The zone that the server runs in.
    flavorId: The id of the flavor that sets the server's size.
    flavorName: The name of the flavor that sets the server's size.
    id: { description: The UUID of the server to read., idOf: [compute.Instance] }
    imageId: The id of the image that the server was booted from.
    imageName: The name of the image that the server was booted from.
    networks: The server's network interfaces, with their addresses.
    networks.fixedIpV4: The IPv4 address that the interface holds, if any.
    networks.fixedIpV6: The IPv6 address that the interface holds, if any.
    networks.port: The port behind the interface, where it is known.
    powerState: { description: "The server's status in lower case, such as `active` or `shutoff`.", values: false, sample: active }
    securityGroups: The names of the security groups that guard the server.
    tags: The plain string labels on the server.
    userData: Not filled in by the lookup, which does not read the server's user data.

compute.InterfaceAttach:
  description: Adds a network interface to an existing server, from a port or on a network.
  terraform: openstack_compute_interface_attach_v2
  id: "{instanceId}/{portId}"
  import: The server's UUID and the port's UUID, joined by `/`.
  example: { instanceId: "@compute.Instance", portId: "@networking.Port" }
  rules:
    - conflicts: [portId, fixedIp]
    - exactlyOne: [portId, networkId]
  properties:
    fixedIp: { description: "The address for the new port, from a subnet of `networkId`.", format: ip }
    instanceId: { description: The server that gets the extra interface., idOf: [compute.Instance] }
    networkId: { description: The network on which Nova creates a port for the interface., idOf: [networking.Network] }
    portId: { description: An existing port that is plugged into the server., idOf: [networking.Port] }

compute.VolumeAttach:
  description: Attaches a Cinder volume to a server, where it appears as a disk.
  terraform: openstack_compute_volume_attach_v2
  id: "{instanceId}/{volumeId}"
  import: The server's UUID and the volume's UUID, joined by `/`.
  example: { instanceId: "@compute.Instance", volumeId: "@blockstorage.Volume" }
  properties:
    device: { description: "The disk's path in the guest. It is best left unset: a hypervisor that picks another causes endless changes.", sample: /dev/vdb, pattern: "^/dev/x?[a-z]?d?[a-z]+[0-9]*$" }
    instanceId: { description: The server that gets the disk., idOf: [compute.Instance] }
    multiattach: Set it when the volume can be attached to several servers at once. Needs Nova microversion 2.60.
    tag: A label by which the guest can recognise the disk in its device metadata. Needs Nova microversion 2.49.
    vendorOptions.ignoreVolumeConfirmation: { description: "Skips asking Cinder whether the volume is attached, for clouds without the Block Storage v3 API.", default: false }
    volumeId: { description: The volume that the server sees as a disk., idOf: [blockstorage.Volume] }

compute.Keypair:
  description: An SSH public key that Nova installs on new servers. It belongs to a user, not to a project.
  terraform: openstack_compute_keypair_v2
  id: "{name}"
  import: The key pair's name.
  example: { publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f deploy@example.com }
  properties:
    fingerprint: { description: "The public key's MD5 digest, in colon-separated hexadecimal.", sample: "1e:2c:9b:56:79:4b:45:77:f9:ca:7a:98:2c:b0:d5:3c" }
    name: { description: "The name by which servers refer to the key pair, unique for its user. It is also the id.", maxLength: 255 }
    privateKey: The private half, present only when Nova generated the pair. Nova keeps no copy.
    publicKey:
      description: The key in OpenSSH format. When none is given, Nova generates a pair and returns `privateKey`.
      notSecret: It is the public half of the pair.
      sample: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f deploy@example.com
    userId: { description: The user who owns the key pair. Naming another user takes administrator rights., idOf: [identity.User], unverified: true }

compute.getKeypair:
  description: Reads the public key of a key pair, given its name.
  terraform: openstack_compute_keypair_v2
  like: compute.Keypair
  example: { name: "@compute.Keypair#name" }
  properties:
    id: The key pair's name, which serves as its id.
    publicKey: The key as a line for an `authorized_keys` file.

compute.Flavor:
  description: "A server size: a number of virtual CPUs with an amount of memory and disk. Creating one takes administrator rights."
  terraform: openstack_compute_flavor_v2
  id: [<uuid>, <text>]
  import: The flavor's id.
  example: { vcpus: 2, ram: 4096, disk: 40, isPublic: false }
  properties:
    description: Free text that helps users choose a flavor. Needs Nova microversion 2.55.
    disk: { description: "The root disk's size in GiB. A flavor with 0 is meant for servers that boot from a volume.", min: 0, sample: 20 }
    ephemeral: { description: "The size in GiB of a scratch disk that is lost with the server, or 0 for none.", min: 0, serviceDefault: 0 }
    extraSpecs: Settings for the scheduler and hypervisor, such as `hw:cpu_policy`.
    flavorId: { description: An id of your own choosing for the flavor. Nova generates a UUID otherwise., pattern: "^[a-zA-Z0-9._ -]+$" }
    isPublic: { description: Offers the flavor to every project. Otherwise each project needs a `FlavorAccess`., serviceDefault: false }
    name: { maxLength: 255 }
    ram: { description: "The memory that each server gets, in MiB.", min: 1, sample: 2048 }
    rxTxFactor: { description: "A multiplier on network bandwidth, which few drivers honour.", default: 1 }
    swap: { description: "The size in MiB of a swap disk, or 0 for none.", min: 0, serviceDefault: 0 }
    vcpus: { description: How many virtual processors each server gets., min: 1, sample: 2 }

compute.getFlavor:
  description: Finds one flavor by its id, its name or its dimensions.
  terraform: openstack_compute_flavor_v2
  finds: compute.Flavor
  example: { name: m1.small }
  rules:
    - conflicts: [flavorId, name]
    - conflicts: [flavorId, minRam]
    - conflicts: [flavorId, minDisk]
  properties:
    disk: { description: "The root disk's size in GiB, matched exactly.", sample: 20 }
    extraSpecs: { like: "compute.Flavor#extraSpecs" }
    flavorId: { description: Fetches the flavor with this id instead of searching., idOf: [compute.Flavor] }
    isPublic: Whether every project can use the flavor. Unset, both public and private flavors are searched.
    minDisk: Leaves out flavors whose root disk has fewer GiB than this.
    minRam: Leaves out flavors with fewer MiB of memory than this.
    ram: { description: "The memory in MiB, matched exactly.", sample: 2048 }
    rxTxFactor: The multiplier on network bandwidth, matched exactly.
    swap: The swap disk's size in MiB, matched exactly.
    vcpus: { description: "The number of virtual processors, matched exactly.", sample: 2 }

compute.FlavorAccess:
  description: Lets one project use a private flavor. It takes administrator rights.
  terraform: openstack_compute_flavor_access_v2
  id: "{flavorId}/{tenantId}"
  import: The flavor's id and the project's id, joined by `/`.
  example: { flavorId: "@compute.Flavor", tenantId: "@identity.Project" }
  properties:
    flavorId: { description: The private flavor that is opened to the project., idOf: [compute.Flavor] }
    tenantId: { description: The project that may start servers with the flavor., idOf: [identity.Project] }

compute.ServerGroup:
  description: A placement policy that keeps servers together or apart. Servers join through `schedulerHints.group`.
  terraform: openstack_compute_servergroup_v2
  id: "<uuid>"
  import: The server group's UUID.
  example: { policies: anti-affinity }
  properties:
    members: { description: The ids of the servers that have joined the group., idOf: [compute.Instance] }
    name: { maxLength: 255 }
    policies:
      description: Whether members share a hypervisor or avoid each other's. The `soft-` policies give way when they cannot be met.
      values: [anti-affinity, affinity, soft-anti-affinity, soft-affinity]
    rules: Adjustments to the policy, which only `anti-affinity` takes.
    rules.maxServerPerHost: { description: How many members may share one hypervisor. Without it the limit is one., min: 1 }

compute.getServergroupV2:
  description: Finds one server group by its name, with its policy and members.
  terraform: openstack_compute_servergroup_v2
  like: compute.ServerGroup
  example: { name: "@compute.ServerGroup#name" }
  properties:
    metadata: Keys and values reported with the group, which Nova leaves empty.
    userId: { description: The user who created the server group., idOf: [identity.User], unverified: true }

compute.AggregateV2:
  description: A named set of compute hosts, used to steer scheduling or to form an availability zone. It takes administrator rights.
  terraform: openstack_compute_aggregate_v2
  id: "<number>"
  import: The aggregate's numeric id.
  example: { metadata: { gpu: "true" } }
  properties:
    hosts: { description: "The names of the member hosts, each already known to Nova as a compute service.", unordered: true }
    metadata: Keys and values that scheduler filters compare with flavors and images.
    zone: The availability zone that the hosts form. Without one, the aggregate does not change their zone.

compute.getAggregateV2:
  description: Finds one host aggregate by its name. It takes administrator rights.
  terraform: openstack_compute_aggregate_v2
  like: compute.AggregateV2
  example: { name: "@compute.AggregateV2#name" }
  properties:
    hosts: The names of the compute hosts in the aggregate. It does not narrow the search.
    metadata: Keys and values that scheduler filters compare with flavors and images. It does not narrow the search.

compute.getAvailabilityZones:
  description: Lists the zones in which Nova can place servers.
  terraform: openstack_compute_availability_zones_v2
  example: {}
  properties:
    id: A hash of the zone names that were found.
    names: { description: "The zones that were found, by name and in sorted order.", sample: nova }
    state: { description: Whether to list the zones that are in service or those that are not., values: [available, unavailable], ignoreCase: true, default: available }

compute.getHypervisorV2:
  description: Finds one hypervisor and reports its capacity. It takes administrator rights.
  terraform: openstack_compute_hypervisor_v2
  example: {}
  properties:
    disk: { description: "The host's total local storage, in GiB.", sample: 1000 }
    hostIp: { description: The address of the machine that runs the hypervisor., format: ip }
    hostname: The hypervisor's exact host name. It can be omitted when the cloud has only one.
    memory: { description: "The host's total memory, in MiB.", sample: 262144 }
    state: { description: "Whether the host's compute service is reporting in: `up` or `down`.", sample: up }
    status: { description: "Whether the operator lets new servers be placed here: `enabled` or `disabled`.", sample: enabled }
    type: { description: "The virtualisation technology in use, such as `QEMU`.", sample: QEMU }
    vcpus: { description: "The host's total virtual processors, before any overcommit.", sample: 64 }

compute.QuotaSetV2:
  description: A project's compute quotas, set by an administrator. Deleting the resource leaves them as they are.
  terraform: openstack_compute_quotaset_v2
  id: "{projectId}/{region}"
  import: The project's id and the region's name, joined by `/`.
  example: { projectId: "@identity.Project", instances: 20, cores: 64, ram: 131072 }
  properties:
    cores: { description: "How many virtual CPUs all servers together may have, or -1 for no limit.", min: -1, sample: 20 }
    fixedIps: { description: The limit on fixed addresses under the retired nova-network. Neutron does not apply it., min: -1 }
    floatingIps: { description: The limit on floating IPs under the retired nova-network. Neutron's is in `networking.QuotaV2`., min: -1 }
    injectedFileContentBytes: { description: "The size of the largest file that may be injected into a server, in bytes.", min: -1, sample: 10240 }
    injectedFilePathBytes: { description: "The length of the longest path that an injected file may have, in bytes.", min: -1, sample: 255 }
    injectedFiles: { description: How many files may be injected into one server., min: -1, sample: 5 }
    instances: { description: "How many servers the project may have, or -1 for no limit.", min: -1, sample: 10 }
    keyPairs: { description: "How many key pairs each user may have, or -1 for no limit.", min: -1, sample: 100 }
    metadataItems: { description: "How many metadata entries one server may carry, or -1 for no limit.", min: -1, sample: 128 }
    projectId: { description: The project that the quotas apply to., idOf: [identity.Project], unverified: true }
    ram: { description: "The MiB of memory that all servers together may have, or -1 for no limit.", min: -1, sample: 51200 }
    securityGroupRules: { description: The limit on rules per group under the retired nova-network. Neutron's is in `networking.QuotaV2`., min: -1 }
    securityGroups: { description: The limit on security groups under the retired nova-network. Neutron's is in `networking.QuotaV2`., min: -1 }
    serverGroupMembers: { description: "How many servers one server group may hold, or -1 for no limit.", min: -1, sample: 10 }
    serverGroups: { description: "How many server groups the project may have, or -1 for no limit.", min: -1, sample: 10 }

compute.getQuotaSetV2:
  description: Reads the compute quotas that apply to a project.
  terraform: openstack_compute_quotaset_v2
  like: compute.QuotaSetV2
  example: { projectId: "@identity.getAuthScope#projectId" }
  properties:
    id: The project's id and the region's name, joined by `/`.

compute.getLimitsV2:
  description: Reads a project's compute limits, together with how much of them is in use. It normally takes administrator rights.
  terraform: openstack_compute_limits_v2
  example: { projectId: "@identity.getAuthScope#projectId" }
  properties:
    id: The project's id and the region's name, joined by `/`.
    maxImageMeta: { description: How many metadata entries may be put on an image through Nova., sample: 128 }
    maxPersonality: { like: "compute.QuotaSetV2#injectedFiles" }
    maxPersonalitySize: { like: "compute.QuotaSetV2#injectedFileContentBytes" }
    maxSecurityGroupRules: { like: "compute.QuotaSetV2#securityGroupRules" }
    maxSecurityGroups: { like: "compute.QuotaSetV2#securityGroups" }
    maxServerGroupMembers: { like: "compute.QuotaSetV2#serverGroupMembers" }
    maxServerGroups: { like: "compute.QuotaSetV2#serverGroups" }
    maxServerMeta: { like: "compute.QuotaSetV2#metadataItems" }
    maxTotalCores: { like: "compute.QuotaSetV2#cores" }
    maxTotalFloatingIps: { like: "compute.QuotaSetV2#floatingIps" }
    maxTotalInstances: { like: "compute.QuotaSetV2#instances" }
    maxTotalKeypairs: { like: "compute.QuotaSetV2#keyPairs" }
    maxTotalRamSize: { like: "compute.QuotaSetV2#ram" }
    projectId: { description: The project whose limits and usage are read., idOf: [identity.Project], unverified: true }
    totalCoresUsed: How many virtual CPUs the project's servers have now.
    totalFloatingIpsUsed: Floating IPs as counted by Nova, which does not see Neutron's.
    totalInstancesUsed: How many servers the project has now.
    totalRamUsed: The MiB of memory that the project's servers have now.
    totalSecurityGroupsUsed: Security groups as counted by Nova, which does not see Neutron's.
    totalServerGroupsUsed: How many server groups the project has now.
