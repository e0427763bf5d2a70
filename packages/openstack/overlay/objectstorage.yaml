objectstorage.AccountV1:
  description: The settings and usage of a project's Swift account, under which all its containers live.
  terraform: openstack_objectstorage_account_v1
  id: "{projectId}"
  import: The id of the project.
  example: { metadata: { Temp-Url-Key: "@secret" } }
  properties:
    bytesUsed: The combined size of all objects in the account, in bytes.
    containerCount: How many containers the account holds at present.
    headers:
      description: Swift's raw response headers for the account, which repeat its metadata.
      secret: It includes the account's keys for signing temporary URLs.
    metadata:
      description: Keys and values on the account. `Temp-Url-Key` signs temporary URLs, and only administrators can set `Quota-Bytes`.
      secret: It is where the account's keys for signing temporary URLs are set and read back.
    objectCount: How many objects all the containers hold together.
    projectId: { description: The project whose account is managed. Defaults to the one that the provider works in., idOf: [identity.Project], unverified: true }
    quotaBytes: The account's storage limit in bytes, or 0 when it has none.

objectstorage.Container:
  description: A Swift bucket for objects, with its access lists and versioning.
  terraform: openstack_objectstorage_container_v1
  id: "{name}"
  import: The container's name. Its metadata, content type and sync settings are not read back.
  example: { metadata: { Temp-Url-Key: "@secret" } }
  rules:
    - conflicts: [versioning, versioningLegacy]
  properties:
    containerRead: Who may read objects, as comma-separated entries such as `<project id>:<user id>`. `.r:*` makes them public.
    containerSyncKey:
      description: The password shared by both ends of container synchronisation.
      secret: It authorises writes to the container from its sync partner.
    containerSyncTo: The container that objects are mirrored to, as `//realm/cluster/account/container`.
    containerWrite: Who may add and delete objects, as comma-separated entries such as `<project id>:<user id>`.
    contentType: The `Content-Type` header sent with requests for the container. Objects do not inherit it.
    forceDestroy: { description: "On deletion, first erases every object in the container for good. Otherwise a container with objects cannot be deleted.", default: false }
    metadata: { description: Keys and values on the container. `Temp-URL-Key` signs temporary URLs., secret: It is where the container's keys for signing temporary URLs are set. }
    name: { description: "The container's name in URLs, unique in the account and without a slash. It is also the id.", pattern: "^[^/]+$" }
    storageClass: The Ceph RADOS Gateway storage class for objects. Swift itself has no such setting.
    storagePolicy: The operator's policy for where and how redundantly objects are stored.
    versioning: { description: "Keeps earlier versions of overwritten and deleted objects. It needs Swift 2.24, with the feature enabled by the operator.", default: false }
    versioningLegacy:
      description: The older kind of versioning, which copies earlier versions to a second container.
      deprecated: Use `versioning` where the cloud supports it.
    versioningLegacy.location: { description: The name of the container that receives the earlier versions., idOf: ["objectstorage.Container#name"] }
    versioningLegacy.type:
      description: "What deleting an object does: `versions` brings back the previous version, while `history` archives the current one."
      values: [versions, history]
      ignoreCase: true

objectstorage.ContainerObject:
  description: One object in a Swift container, made from text, a local file, another object or a set of segments.
  terraform: openstack_objectstorage_object_v1
  id: "{containerName}/{name}"
  import: false
  example: { containerName: "@objectstorage.Container#name", name: index.html, content: <h1>Hello</h1>, contentType: text/html }
  rules:
    - exactlyOne: [content, source, copyFrom, objectManifest]
    - conflicts: [copyFrom, contentType]
    - conflicts: [copyFrom, contentEncoding]
    - conflicts: [copyFrom, contentDisposition]
  properties:
    containerName: { description: The container that the object is stored in., idOf: ["objectstorage.Container#name"] }
    content: The object's body, given directly as text.
    contentDisposition: { description: "The `Content-Disposition` header served with the object, such as `attachment` to make browsers save it.", serviceDefault: "" }
    contentEncoding: { description: "The `Content-Encoding` header served with the object, such as `gzip` for a body that is already compressed.", serviceDefault: "" }
    contentLength: The size of the stored object, in bytes.
    contentType: { description: The media type that the object is served with., sample: application/octet-stream }
    copyFrom: An existing object to duplicate, as `container/object` with both names URL-encoded.
    date: { description: The time on Swift's response when the object was last read., format: timestamp }
    deleteAfter: Has Swift delete the object this many seconds after the upload.
    deleteAt: { description: The moment at which Swift deletes the object. A date without a time is refused., format: timestamp, serviceDefault: "" }
    detectContentType: { description: "Lets Swift choose the media type from the name's extension, overriding `contentType`.", default: false }
    etag: { description: The body's MD5 digest in hexadecimal. Set it to the digest of `source` to upload again when the file changes., sample: 5d41402abc4b2a76b9719d911017c592 }
    lastModified: { description: When the object was last written., format: timestamp }
    metadata: Your own keys and values, served as `X-Object-Meta-` headers.
    name: The object's path within the container, which may contain slashes.
    objectManifest: { description: "Makes a dynamic large object, joined from all objects whose paths start with this URL-encoded `container/prefix`.", serviceDefault: "" }
    source: The file to upload, on the machine running Pulumi. A change of its contents is noticed only through `etag`.
    transId: The id of Swift's last request for the object, by which an operator can find it in logs.

objectstorage.TempUrl:
  description: A signed link that gives anyone access to one Swift object for a limited time.
  terraform: openstack_objectstorage_tempurl_v1
  id: <hex:32>
  import: false
  example: { container: "@objectstorage.Container#name", object: "@objectstorage.ContainerObject#name", ttl: 3600, digest: sha256 }
  properties:
    container: { description: The name of the container that holds the object., idOf: ["objectstorage.Container#name"] }
    digest: { description: "The hash in the signature. Defaults to `sha1`, which newer clouds may refuse.", values: [sha1, sha256, sha512] }
    key: The key to sign with. By default, the `Temp-URL-Key` of the container or else of the account is used.
    method: { description: "The HTTP verb that the link permits, in lower case.", values: [get, post], default: get }
    object: { description: The object's path within the container., idOf: ["objectstorage.ContainerObject#name"] }
    regenerate: Makes a new link once a refresh finds that this one has expired.
    split: The text in the object's URL at which the signed path begins. Defaults to `/v1/`.
    ttl: How many seconds the link works for, counted from its creation.
    url:
      description: The finished link, with its signature and expiry time.
      format: url
      sample: https://swift.example.com/v1/AUTH_demo/backups/file?temp_url_sig=0123456789abcdef&temp_url_expires=1893456000
