blockstorage.Volume:
  description: A Cinder disk that outlives the servers it is attached to. It starts empty, or as a copy of an image, snapshot, backup or volume.
  terraform: openstack_blockstorage_volume_v3
  id: "<uuid>"
  import: The volume's UUID.
  example: { size: 50 }
  rules:
    - conflicts: [snapshotId, sourceVolId, imageId, backupId]
  properties:
    attachments: The servers that the volume is attached to at present.
    attachments.device: { description: The device path that was reported for the volume on that server., sample: /dev/vdb }
    attachments.id: The id that Cinder reports with this attachment.
    attachments.instanceId: { description: The server that has the volume attached., idOf: [compute.Instance] }
    availabilityZone: { description: The storage zone that holds the volume. Some clouds attach volumes only to servers in the same zone., sample: nova }
    backupId: Restores this backup into the new volume. Needs Cinder microversion 3.47.
    consistencyGroupId: Adds the volume to a group whose members are snapshotted at the same instant.
    description: { maxLength: 255 }
    enableOnlineResize: Lets `size` grow while the volume is attached, which needs Cinder microversion 3.42 and a backend that supports it.
    imageId: { description: "Fills the new volume with this image, which makes it bootable.", idOf: [images.Image] }
    metadata: { description: "Your own keys and values, stored with the volume.", maxLength: 255 }
    name: { maxLength: 255 }
    schedulerHints: { description: Constraints on which storage backend Cinder picks for the volume., unordered: true }
    schedulerHints.additionalProperties: Further hints, for scheduler filters that have no property here.
    schedulerHints.differentHosts: { description: Ids of volumes whose backends must be avoided., idOf: [blockstorage.Volume] }
    schedulerHints.localToInstance: { description: Puts the volume on the physical host that runs this server., idOf: [compute.Instance] }
    schedulerHints.query: One comparison, written for Cinder's `JsonFilter`, that the backend has to satisfy.
    schedulerHints.sameHosts: { description: Ids of volumes with which this one should share a backend., idOf: [blockstorage.Volume] }
    size: { description: The capacity in GiB. It can be raised later but never lowered., min: 1, sample: 10 }
    snapshotId: Starts the volume with the contents of this volume snapshot.
    sourceReplica: Clones the replica of this replicated volume. Only old Cinder releases support it.
    sourceVolId: { description: An existing volume that is cloned to make this one., idOf: [blockstorage.Volume] }
    volumeRetypePolicy:
      description: Whether a change of `volumeType` may move the data to another backend.
      values: [never, on-demand]
      ignoreCase: true
      default: never
    volumeType:
      description: The class of storage, by name. A change converts the volume in place, as far as `volumeRetypePolicy` allows.
      idOf: [blockstorage.VolumeTypeV3#name]
      sample: __DEFAULT__

blockstorage.VolumeAttach:
  description: Exports a volume to a host outside Nova and returns the connection details, which takes administrator rights. To attach one to a server, use `compute.VolumeAttach`.
  terraform: openstack_blockstorage_volume_attach_v3
  id: "{volumeId}/<uuid>"
  import: false
  example: { volumeId: "@blockstorage.Volume", hostName: backup-1, device: auto, ipAddress: 192.0.2.10, initiator: "iqn.2024-01.com.example:backup-1" }
  properties:
    attachMode: { description: "Whether the host may write (`rw`, the default) or only read (`ro`).", values: [rw, ro] }
    data: What the host needs to connect, such as the iSCSI target, portal and CHAP credentials.
    device: The device path recorded in Cinder, or `auto`. Cinder refuses the attachment without it, although it has no effect on the host.
    driverVolumeType: { description: The transport by which the backend exports the volume., sample: iscsi }
    hostName: The name of the machine that will connect to the volume.
    initiator: The connecting host's iSCSI qualified name (IQN).
    ipAddress: { description: The address from which the host reaches the storage network., format: ip }
    mountPointBase: For file-based backends, the directory under which the export is mounted.
    multipath: Asks the backend for several paths to the volume, for hosts that run multipath I/O.
    osType: The connecting host's operating system as reported to the driver, such as `linux2`.
    platform: The connecting host's processor architecture, such as `x86_64`.
    volumeId: { description: The volume that is exported to the host., idOf: [blockstorage.Volume] }
    wwnn: The host's World Wide Node Name, for Fibre Channel.
    wwpns: The World Wide Port Names of the host's Fibre Channel adapters.

blockstorage.VolumeTypeV3:
  description: A class of storage that users choose for their volumes. Creating one normally takes administrator rights.
  terraform: openstack_blockstorage_volume_type_v3
  id: "<uuid>"
  import: The volume type's UUID.
  example: { isPublic: false, extraSpecs: { volume_backend_name: ceph-ssd } }
  properties:
    description: { serviceDefault: "" }
    extraSpecs: Requirements that steer volumes of this type to a backend, such as `volume_backend_name`.
    isPublic: { description: Offers the type to every project. Otherwise each project needs a `VolumeTypeAccessV3`., serviceDefault: true }

blockstorage.VolumeTypeAccessV3:
  description: Lets one project use a private volume type. It normally takes administrator rights.
  terraform: openstack_blockstorage_volume_type_access_v3
  id: "{volumeTypeId}/{projectId}"
  import: The volume type's UUID and the project's id, joined by `/`.
  example: { volumeTypeId: "@blockstorage.VolumeTypeV3", projectId: "@identity.Project" }
  properties:
    projectId: { description: The project that may create volumes of the type., idOf: [identity.Project], unverified: true }
    volumeTypeId: { description: The private volume type that is opened to the project., idOf: [blockstorage.VolumeTypeV3] }

blockstorage.QosV3:
  description: A set of I/O limits for volumes, which takes effect once a `QosAssociationV3` ties it to a volume type.
  terraform: openstack_blockstorage_qos_v3
  id: "<uuid>"
  import: The QoS specification's UUID.
  example: { consumer: front-end, specs: { total_iops_sec: "2000" } }
  properties:
    consumer: { description: "Who enforces the limits: the hypervisor (`front-end`), the storage system (`back-end`), or both.", values: [back-end, front-end, both] }
    specs: The limits themselves, under keys such as `read_iops_sec` or `total_bytes_sec`.

blockstorage.QosAssociationV3:
  description: Applies a set of I/O limits to the volumes of one type. It normally takes administrator rights.
  terraform: openstack_blockstorage_qos_association_v3
  id: "{qosId}/{volumeTypeId}"
  import: The QoS specification's UUID and the volume type's UUID, joined by `/`.
  example: { qosId: "@blockstorage.QosV3", volumeTypeId: "@blockstorage.VolumeTypeV3" }
  properties:
    qosId: { description: The QoS specification that holds the limits., idOf: [blockstorage.QosV3] }
    volumeTypeId: { description: The volume type that gets the limits. A type can have only one specification., idOf: [blockstorage.VolumeTypeV3] }

blockstorage.QuoteSetV3:
  description: A project's block storage quotas, set by an administrator. Deleting the resource leaves them as they are.
  terraform: openstack_blockstorage_quotaset_v3
  id: "{projectId}/{region}"
  import: The project's id and the region's name, joined by `/`.
  example: { projectId: "@identity.Project", volumes: 20, gigabytes: 2000 }
  properties:
    backupGigabytes: { description: "The GiB that all backups together may take, or -1 for no limit.", min: -1, sample: 1000 }
    backups: { description: "How many volume backups the project may keep, or -1 for no limit.", min: -1, sample: 10 }
    gigabytes: { description: "The GiB that volumes and snapshots together may take, or -1 for no limit.", min: -1, sample: 1000 }
    groups: { description: "How many volume groups the project may have, or -1 for no limit.", min: -1, sample: 10 }
    perVolumeGigabytes: { description: "The size of the largest volume allowed, in GiB, or -1 for no limit.", min: -1, sample: -1 }
    projectId: { description: The project that the quotas apply to., idOf: [identity.Project], unverified: true }
    snapshots: { description: "How many volume snapshots the project may keep, or -1 for no limit.", min: -1, sample: 10 }
    volumeTypeQuota: Limits for single volume types. For a type named `ssd`, the keys are `volumes_ssd`, `snapshots_ssd` and `gigabytes_ssd`.
    volumes: { description: "How many volumes the project may have, or -1 for no limit.", min: -1, sample: 10 }

blockstorage.getQuotasetV3:
  description: Reads the block storage quotas that apply to a project.
  terraform: openstack_blockstorage_quotaset_v3
  like: blockstorage.QuoteSetV3
  example: { projectId: "@identity.getAuthScope#projectId" }
  properties:
    id: The project's id and the region's name, joined by `/`.

blockstorage.getAvailabilityZonesV3:
  description: Lists the zones in which Cinder can place volumes.
  terraform: openstack_blockstorage_availability_zones_v3
  like: compute.getAvailabilityZones
  example: {}
  properties:
    state: { default: available }

blockstorage.getSnapshotV3:
  description: Finds one volume snapshot by its name, status or source volume.
  terraform: openstack_blockstorage_snapshot_v3
  example: { name: nightly, mostRecent: true }
  properties:
    metadata: The keys and values stored with the snapshot.
    size: { description: "The size in GiB, which a volume made from the snapshot must at least have.", sample: 10 }
    status: { description: "Where the snapshot is in its life, such as `creating`, `available` or `error`.", sample: available }
    volumeId: { description: The volume that the snapshot was taken of., idOf: [blockstorage.Volume] }

blockstorage.getVolumeV3:
  description: Finds one volume by its name, status or metadata.
  terraform: openstack_blockstorage_volume_v3
  like: blockstorage.Volume
  example: { name: "@blockstorage.Volume#name" }
  properties:
    bootable: { description: "Whether a server can start from the volume, as the text `true` or `false`. It does not narrow the search.", sample: "false" }
    host: { description: "The storage backend that holds the volume, shown to administrators. It does not narrow the search.", sample: "cinder@ceph#ceph" }
    metadata: Keys and values that the volume must carry. The result holds all of its metadata.
    size: The volume's capacity, in GiB.
    sourceVolumeId: The volume that this one was cloned from, if any.
    status: { description: "Where the volume is in its life, such as `available`, `in-use` or `error`.", sample: available }
    volumeType: The name of the volume's class of storage. It does not narrow the search.
