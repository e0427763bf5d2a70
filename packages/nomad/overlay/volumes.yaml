CsiVolume:
  description: Storage that a CSI plugin creates and Nomad offers to jobs. Deleting it destroys the data, so consider the `protect` option.
  import: The volume's id and namespace, as `<volumeId>@<namespace>`.
  terraform: nomad_csi_volume
  id: "{volumeId}"
  importId: "{volumeId}@{namespace}"
  example:
    volumeId: postgres
    name: postgres
    pluginId: cinder
    capacityMin: 10GiB
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
    mountOptions: { fsType: ext4 }
  rules:
    - conflicts: [ snapshotId, cloneId ]
  properties:
    volumeId: The id that you choose for the volume, unique in its namespace. Jobs give it as `source` to claim the volume.
    name: The name that the storage system is asked to give the volume. Jobs use `volumeId`, not this.
    pluginId: The `id` in the `csi_plugin` block of the job that runs the storage driver.
    capabilities:
      description: Every combination of modes in which jobs will claim the volume. The CSI plugin must support each.
      minItems: 1
      unordered: true
    capabilities.accessMode:
      description: How many nodes may use the volume at once, and how many of them may write.
      values:
        - single-node-writer
        - single-node-reader-only
        - multi-node-reader-only
        - multi-node-single-writer
        - multi-node-multi-writer
    capabilities.attachmentMode:
      description: Whether tasks see the volume as a mounted directory or as a raw device.
      values: [ file-system, block-device ]
    capacity: { description: "The volume's actual size in bytes, as the CSI plugin reports it.", sample: 10737418240 }
    capacityMin:
      description: The smallest acceptable size, such as `10GiB`. Raising it above `capacity` grows the volume, if the CSI plugin can.
      pattern: &size ^[\d.,]+\s*([kKmMgGtTpPeE][iI]?)?[bB]?\s*$
    capacityMax:
      description: The largest acceptable size, such as `20GiB`, and no less than `capacityMin`. Some storage systems ignore it.
      pattern: *size
    cloneId: A volume to copy the data from, by its id in the storage system (`externalId`), not in Nomad.
    snapshotId: A snapshot to fill the new volume from, by its id in the storage system.
    context: Details that the CSI plugin returned on creation, and gets back whenever it mounts the volume.
    externalId: The id under which the storage system itself knows the volume.
    mountOptions: How to mount the volume in `file-system` mode. A job's own file system type or flags override those set here.
    mountOptions.fsType: The file system to mount the volume as, such as `ext4` or `xfs`.
    mountOptions.mountFlags:
      description: Options for the mount, such as `noatime`. Nomad redacts them, so changes made elsewhere go unnoticed.
      secret: Network file systems take passwords as mount options, and Nomad redacts the flags as sensitive.
    parameters: Settings that only the CSI plugin interprets, such as a disk type. Its documentation lists the keys.
    schedulable:
      description: Whether the CSI plugin is healthy enough for Nomad to place jobs that claim the volume.
      sample: true
    secrets: Credentials that Nomad hands to the CSI plugin for operations on the volume. They are never read back.
    topologies: The locations from which the storage system says that the volume can be reached.
    topologyRequest: The zones, racks or other locations from which nodes need to reach the volume.
    topologyRequest.preferred: Locations for the storage system to try first, without failing if it cannot use them.
    topologyRequest.preferred.topologies: The favored locations, with the best first.
    topologyRequest.required: Locations that the storage system must choose among, so that at least one of them reaches the volume.
    topologyRequest.required.topologies: The locations, with one entry for each zone, rack or the like.
    namespace: { default: default }

CsiVolumeRegistration:
  description: Makes storage that already exists available to jobs through a CSI plugin. Deleting the registration keeps the data.
  like: CsiVolume
  import: The volume's id and namespace, as `<volumeId>@<namespace>`.
  terraform: nomad_csi_volume_registration
  id: "{volumeId}"
  importId: "{volumeId}@{namespace}"
  example:
    volumeId: uploads
    name: uploads
    pluginId: nfs
    externalId: uploads
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
    context: { server: nfs.example.com, share: /exports/uploads }
  rules:
    - requires: [ externalId, capabilities ]
  properties:
    name: The name that Nomad shows for the volume. Jobs use `volumeId`, not this.
    context: Details that the CSI plugin needs to validate and mount the volume, such as an NFS server and share.
    deregisterOnDestroy:
      description: Whether deleting the resource makes Nomad forget the volume. The data stays either way.
      default: true
    topologyRequest.required: The locations from which the existing volume can be reached.
    namespace: { default: default }
    capabilities: { unordered: true }

ExternalVolume:
  description: The older form of `CsiVolume`, which new programs should use. Deleting it destroys the data.
  like: CsiVolume
  import: false
  terraform: nomad_external_volume
  id: "{volumeId}"
  example:
    volumeId: cache
    name: cache
    pluginId: cinder
    capacityMin: 10GiB
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
  properties:
    capacityMin: The smallest acceptable size, such as `10GiB`. Only `CsiVolume` can grow a volume in place.
    type:
      description: The kind of volume, for which `csi` is the only choice.
      values: [ csi ]
      default: csi
    namespace: { default: default }
    capabilities: { unordered: true }

Volume:
  description: The older form of `CsiVolumeRegistration`, which new programs should use. Deleting it keeps the data.
  like: CsiVolumeRegistration
  import: false
  terraform: nomad_volume
  id: "{volumeId}"
  example:
    volumeId: archive
    name: archive
    pluginId: nfs
    externalId: archive
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
    context: { server: nfs.example.com, share: /exports/archive }
  rules:
    - atLeastOne: [ capabilities, accessMode, attachmentMode ]
    - conflicts: [ capabilities, accessMode ]
    - conflicts: [ capabilities, attachmentMode ]
  properties:
    accessMode: { like: CsiVolume#capabilities.accessMode, deprecated: Set `accessMode` in an entry of `capabilities`. }
    attachmentMode:
      like: CsiVolume#capabilities.attachmentMode
      deprecated: Set `attachmentMode` in an entry of `capabilities`.
    type: { like: ExternalVolume#type, default: csi }
    deregisterOnDestroy: { default: true }
    namespace: { default: default }
    capabilities: { unordered: true }

getVolumes:
  description: Lists the CSI volumes of one namespace. Host volumes are never included.
  terraform: nomad_volumes
  example: { pluginId: cinder }
  properties:
    namespace:
      description: The namespace whose volumes to list. Defaults to `default`.
      idOf: [ Namespace, Namespace#name ]
    nodeId: Keeps only the volumes that allocations use on the node with this UUID.
    pluginId: Keeps only the volumes that this CSI plugin serves.
    type: { description: The kind of volume to list. The result is always that of the default `csi`., values: [ csi ] }
    volumes: One map for each volume, with keys such as `id`, `name`, `external_id`, `plugin_id`, `schedulable` and the misspelled `attachement_mode`.

getPlugin:
  description: Reads the health of one CSI plugin, and can wait for it before volumes are created. Fails if the plugin is missing.
  terraform: nomad_plugin
  example: { pluginId: cinder, waitForHealthy: true }
  properties:
    pluginId: { like: CsiVolume#pluginId }
    waitForHealthy: Keeps trying until the CSI plugin is registered and all its expected controllers and nodes are healthy. Defaults to false.
    waitForRegistration: Keeps trying while Nomad does not know the CSI plugin yet. Defaults to false.
    nodes: The CSI plugin's instance on each client node, in no fixed order.
    nodes.healthy: { description: Whether the instance on this node passes its health probe., sample: true }
    nodes.healthyDescription: { description: The instance's health in words or the reason for its failure., sample: healthy }
    nodes.name: { description: "The UUID of the client node, despite the field's name.", format: uuid }

getPlugins:
  description: Lists the CSI plugins that are registered in the cluster, with their health.
  terraform: nomad_plugins
  example: {}
  properties:
    type: { description: The kind of plugin to list. The result is always that of the default `csi`., values: [ csi ] }
    plugins: One map for each plugin, with keys such as `id`, `provider`, `controllers_healthy` and `nodes_healthy`.

DynamicHostVolume:
  description: Storage that a host volume plugin creates on one client node. Deleting it destroys the data, so consider the `protect` option.
  import: The volume's UUID and namespace, as `<id>@<namespace>`.
  terraform: nomad_dynamic_host_volume
  id: <uuid>
  importId: <uuid>@{namespace}
  example:
    name: scratch
    pluginId: mkdir
    nodePool: default
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
  rules:
    - requires: [ capacityMin, capacityMax ]
  properties:
    name: The name that jobs give as `source` to claim the volume. It is unique on its node, and visible across namespaces.
    pluginId:
      description: The host volume plugin that provisions the storage, such as the built-in `mkdir`.
      sample: mkdir
    capabilities: Every combination of modes in which jobs may claim the volume.
    capabilities.accessMode:
      description: Whether allocations on the node may write to the volume, and whether several may do so at once.
      values: [ single-node-writer, single-node-reader-only, single-node-single-writer, single-node-multi-writer ]
    capabilities.attachmentMode: { like: CsiVolume#capabilities.attachmentMode }
    capacity:
      description: The provisioned size with a unit, such as `10 GiB`. Empty if the plugin reports none.
      sample: 10 GiB
    capacityMin:
      description: The smallest acceptable size, such as `10GiB`. Plugins such as `mkdir` ignore sizes.
      pattern: *size
    capacityMax:
      description: The largest acceptable size, such as `20GiB`, and no less than `capacityMin`. Plugins such as `mkdir` ignore sizes.
      pattern: *size
    constraints: Conditions that a node must meet to be chosen for the volume. They are not checked when `nodeId` is given.
    constraints.attribute: The node property to test, such as `${attr.kernel.name}` or `${meta.rack}`.
    constraints.operator:
      description: How `attribute` is compared with `value`.
      values:
        - "="
        - "=="
        - is
        - "!="
        - not
        - "<"
        - "<="
        - ">"
        - ">="
        - regexp
        - version
        - semver
        - set_contains
        - set_contains_all
        - set_contains_any
        - is_set
        - is_not_set
      default: =
    constraints.value: What the node property is compared with. The operators `is_set` and `is_not_set` take none.
    hostPath: { description: Where the volume is in the node's file system., sample: /opt/nomad/data/host_volumes/example }
    nodeId:
      description: The UUID of the node that holds the volume. If left out, Nomad picks one by `nodePool` and `constraints`.
      format: uuid
    nodePool:
      description: The pool from which the volume's node is chosen. With `nodeId`, it is that node's pool.
      idOf: [ NodePool, NodePool#name ]
      sample: default
    parameters: Settings that only the host volume plugin interprets, such as `mode`, `uid` and `gid` for `mkdir`.
    state:
      description: "`pending` until the node reports the volume, then `ready` for jobs to claim, or else `unavailable`."
      sample: ready
    namespace: { default: default }

DynamicHostVolumeRegistration:
  description: Offers a path that already exists on a client node to jobs as a host volume. Deleting the registration keeps the data.
  like: DynamicHostVolume
  import: The volume's UUID and namespace, as `<id>@<namespace>`.
  terraform: nomad_dynamic_host_volume_registration
  id: <uuid>
  importId: <uuid>@{namespace}
  example:
    name: media
    nodeId: "@getNodes#nodes.id"
    hostPath: /srv/media
    capabilities: [ { accessMode: single-node-writer, attachmentMode: file-system } ]
  rules: []
  properties:
    capacity:
      description: The size to record for the existing storage, such as `100GiB`. Nomad does not enforce it.
      pattern: *size
    constraints: The conditions by which a node was chosen. Empty unless a plugin created the volume and it was imported.
    nodeId: The UUID of the node on which `hostPath` exists.
    nodePool: The pool that the volume's node belongs to.
    parameters: Settings stored with the volume for a host volume plugin. Registering runs no plugin.
    pluginId: { description: The plugin that created an imported volume. Empty for one that was only registered., sample: "" }
    namespace: { default: default }

getDynamicHostVolume:
  description: Reads one dynamic host volume, whether created or registered, by UUID.
  like: DynamicHostVolume
  terraform: nomad_dynamic_host_volume
  example: { id: "@DynamicHostVolume" }
  properties:
    id:
      description: The UUID of the volume to read, not its name.
      idOf: [ DynamicHostVolume, DynamicHostVolumeRegistration ]
    capacityMin:
      description: The smallest size that was asked for, with its unit. Empty without a lower bound.
      sample: 10 GiB
    capacityMax:
      description: The largest size that was asked for, with its unit. Empty without an upper bound.
      sample: 20 GiB
    constraints: The conditions by which the volume's node was chosen.
    nodeId: The UUID of the node that holds the volume.
    nodePool: The pool that the volume's node belongs to.
