Storage:
  description: A block storage disk that starts empty, as a clone or from an imported image. Attach it through `Server.storageDevices`.
  terraform: upcloud_storage
  id: <uuid>
  import: The disk's UUID.
  example:
    title: data
    zone: de-fra1
    size: 50
    tier: maxiops
    backupRule: { interval: daily, time: "0130", retention: 7 }
  rules:
    - conflicts: [clone, import]
  properties:
    backupRule: A backup schedule for this disk alone, not allowed on a server with `simpleBackup`. Switch between the two in separate updates.
    backupRule.interval:
      description: Whether to back up every day, or weekly on the named day.
      values: [daily, mon, tue, wed, thu, fri, sat, sun]
    backupRule.retention: { description: How many days each backup is kept., min: 1 }
    backupRule.time:
      description: When the backup starts in UTC, as four digits such as `0430`.
      pattern: ^\d{4}$
    clone: Starts the disk as a copy of another, which may be no larger than `size`.
    clone.id:
      description: The disk, backup or template to copy, by UUID.
      idOf: [Storage, StorageTemplate, StorageBackup, "Server#template.id"]
      replaces: The disk is cloned once.
    deleteAutoresizeBackup:
      description: Discards the safety backup of `filesystemAutoresize` once the resize has worked. Otherwise it is kept, and billed.
      default: false
    encrypt:
      description: Whether the data is stored encrypted.
      replaces: Encryption is chosen at creation.
      serviceDefault: false
    filesystemAutoresize:
      description: Grows the partition and filesystem along with `size`, after taking a billed backup that is restored on failure.
      default: false
    import: { description: Fills the new disk from an image at a URL or in a local file., replaces: The image is imported once. }
    import.sha256sum: The checksum that UpCloud computed over the data it received.
    import.source:
      description: Whether UpCloud downloads the image (`http_import`) or it is sent from the machine that runs Pulumi (`direct_upload`).
      values: [http_import, direct_upload]
      replaces: The image is imported once.
    import.sourceHash:
      description: The SHA-256 checksum that you expect, compared with `sha256sum` afterwards. A file name after the digest is ignored.
      replaces: The image is imported once.
    import.sourceLocation:
      description: The image's URL, or its local path for `direct_upload`. A local file that ends in `.gz` or `.xz` is sent as compressed.
      replaces: The image is imported once.
    import.writtenBytes: Reports how much data the import put on the disk, in bytes.
    size:
      description: The disk's capacity in gigabytes. Resizing it while it is attached may stop the server for a while.
      min: 1
      max: 4096
      sample: 50
    tier:
      description: The performance class, from the fastest, `maxiops`, through `standard` to `hdd` for archives.
      values: [maxiops, standard, hdd]
      replaces: A disk cannot change its tier.
    title: { description: The display name in the control panel., maxLength: 255 }
    type: { description: "The kind of storage, which is `normal` for an ordinary disk.", sample: normal }
    zone: { replaces: It cannot move to another zone. }

StorageBackup:
  description: A one-off backup of a disk, taken when the resource is created.
  like: Storage
  terraform: upcloud_storage_backup
  id: <uuid>
  import: The backup's UUID.
  example: { title: before-upgrade, sourceStorage: "@Storage" }
  rules: []
  properties:
    createdAt: { description: The moment at which the backup was taken., format: timestamp }
    encrypt: Whether the backup's data is stored encrypted.
    size: The capacity of the disk that was backed up, in gigabytes.
    sourceStorage:
      description: The disk to copy. For a server's system disk, use its `template.id`.
      idOf: [Storage, "Server#template.id"]
      replaces: The copy is made once.
    tier: The performance class that UpCloud reports for the backup.
    title: { maxLength: false }
    type: { description: "The kind of storage, which here is `backup`.", sample: backup }

StorageTemplate:
  description: A private image made from a disk, for new servers to clone through `template.storage`.
  like: Storage
  terraform: upcloud_storage_template
  id: <uuid>
  import: The template's UUID.
  example: { title: web-base, sourceStorage: "@Storage" }
  rules: []
  properties:
    encrypt: Whether the image's data is stored encrypted.
    size: The image's size in gigabytes, and so the least that a clone of it needs.
    sourceStorage:
      description: The disk to make the image from. For a server's system disk, use its `template.id`.
      idOf: [Storage, StorageBackup, "Server#template.id"]
      replaces: The copy is made once.
    tier: The performance class that UpCloud reports for the image.
    type: { description: "The kind of storage, which here is `template`.", sample: template }

getStorage:
  description: Finds one disk, backup, CD-ROM image or template by its UUID or title, among yours and UpCloud's public ones.
  like: Storage
  terraform: upcloud_storage
  finds: false
  example: { type: template, title: Ubuntu Server 24.04 LTS (Noble Numbat) }
  rules:
    - exactlyOne: [id, title, name, nameRegex]
  properties:
    accessType:
      description: Whether the storage is the account's own (`private`) or one that UpCloud offers to all (`public`).
      values: [private, public]
    encrypt: Whether the data is stored encrypted.
    id:
      description: The storage's UUID, which tells apart two with the same title.
      idOf: [Storage, StorageBackup, StorageTemplate, "Server#template.id"]
    mostRecent:
      description: Picks the newest of several matches instead of failing. It is unreliable for public storages.
      deprecated: Narrow the search with `id` or an exact `title`.
    name: { description: An older name for `title`., deprecated: Use `title`. }
    nameRegex: { description: A regular expression that the title must match., deprecated: Use `id` or an exact `title`. }
    size: The storage's capacity, in gigabytes.
    state: { description: "`online` when ready for use; otherwise a state such as `maintenance`, `cloning` or `error`.", sample: online }
    title: { description: "The display name, which must match in full.", maxLength: false }
    type:
      description: "The kind of storage: `normal` for a disk, or `backup`, `cdrom` or `template`."

FileStorage:
  description: A managed NFS server on a private network. Export directories from it with `FileStorageShare`.
  terraform: upcloud_file_storage
  id: <uuid>
  import: The service's UUID.
  example:
    name: shared-files
    zone: de-fra1
    size: 250
    configuredStatus: started
    networks: [{ name: private, family: IPv4, uuid: "@Network" }]
  properties:
    configuredStatus:
      description: Whether you want the service running or shut down.
      values: [started, stopped]
    encrypt:
      description: Whether the files are stored encrypted.
      replaces: Encryption is chosen at creation.
      serviceDefault: false
    name:
      description: What the service is called in the control panel and the API.
      maxLength: 64
      pattern: ^[a-zA-Z0-9_-]+$
    networks: { description: The private network from which clients mount the shares., maxItems: 1, unordered: true }
    networks.family: { description: The IP version that the service uses on the network., values: [IPv4, IPv6] }
    networks.ipAddress: { description: The address that clients mount from. UpCloud picks one if it is left out., format: ip }
    networks.name: { description: Your own name for this attachment., like: "FileStorage#name" }
    networks.uuid: { description: The private network to join., idOf: [Network] }
    size: { description: "The capacity that all shares draw on, in gigabytes.", min: 250, max: 25000 }
    zone: { replaces: It cannot move to another zone. }

FileStorageShare:
  description: A directory that a `FileStorage` exports. Clients are admitted to it by `FileStorageShareAcl`.
  terraform: upcloud_file_storage_share
  id: "{fileStorage}/{name}"
  import: "`<file storage UUID>/<share name>`."
  example: { fileStorage: "@FileStorage", name: uploads, path: /uploads }
  properties:
    fileStorage: { description: The file storage service that exports the share., idOf: [FileStorage], replaces: It is part of the id. }
    name: { description: "The name by which access entries refer to the share, unique in the service.", like: "FileStorage#name" }
    path:
      description: The directory that clients mount, from the root and in lower case, such as `/uploads`.
      maxLength: 512
      pattern: ^/[a-z0-9/_-]*$
      replaces: It is fixed at creation.

FileStorageShareAcl:
  description: Grants an address or a range of addresses access to one file share.
  like: FileStorageShare
  terraform: upcloud_file_storage_share_acl
  id: "{fileStorage}/{shareName}/{name}"
  import: "`<file storage UUID>/<share name>/<entry name>`."
  example:
    fileStorage: "@FileStorage"
    shareName: "@FileStorageShare#name"
    name: app-servers
    target: 10.0.0.0/24
    permission: rw
  properties:
    name: What this entry is called, which no other entry of the share may be.
    permission: { description: Whether the clients may only read (`ro`) or also write (`rw`)., values: [ro, rw] }
    shareName:
      description: The share to open, by its name rather than its id.
      like: FileStorage#name
      idOf: ["FileStorageShare#name"]
      replaces: It is part of the id.
    target: { description: "The clients to admit: one address, a CIDR block, or `*` for all.", maxLength: 255 }
    fileStorage: { replaces: It is part of the id. }
