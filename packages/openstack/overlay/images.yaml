images.Image:
  description: A disk image in Glance, uploaded from a local file or a URL, from which servers and volumes are made.
  terraform: openstack_images_image_v2
  id: "<uuid>"
  import: The image's UUID. Its source is not read back, so ignore changes to `localFilePath` and `imageSourceUrl`, or the image is replaced.
  example: { localFilePath: appliance.raw, containerFormat: bare, diskFormat: raw, visibility: shared }
  rules:
    - conflicts: [localFilePath, imageSourceUrl]
    - conflicts: [localFilePath, imageSourceUsername]
    - conflicts: [localFilePath, imageSourcePassword]
    - conflicts: [localFilePath, webDownload]
    - conflicts: [webDownload, verifyChecksum]
    - conflicts: [webDownload, decompress]
    - atLeastOne: [localFilePath, imageSourceUrl]
  properties:
    checksum: { description: "The MD5 digest of the stored data, in hexadecimal.", sample: 443b7623e27ecf03dc9e01ee93f67afe }
    containerFormat:
      description: The wrapper around the disk data. Most images have none, which is `bare`.
      values: [bare, ovf, ova, aki, ari, ami, docker, compressed]
    decompress: Unpacks a gzip, bzip2, xz or zstd download before uploading it, going by the response's headers.
    diskFormat:
      description: How the disk data is laid out, which must match the file.
      values: [qcow2, raw, iso, vhd, vhdx, vmdk, vdi, ploop, aki, ari, ami]
    file: { description: The path under Glance's endpoint from which the data can be downloaded., sample: /v2/images/89c60255-9bd6-460c-822a-e2b959ede9d2/file }
    hidden: { description: "Leaves the image out of default listings, while it can still be booted by id.", default: false }
    imageCachePath: The local directory that keeps downloads from `imageSourceUrl`. Defaults to `.terraform/image_cache` in the home directory.
    imageId: { description: A UUID of your own choosing for the image. Glance generates one otherwise., format: uuid }
    imageSourcePassword: The password for HTTP basic authentication at `imageSourceUrl`.
    imageSourceUrl: { description: "Where the data is fetched from: by the machine running Pulumi, or by Glance with `webDownload`.", format: url }
    imageSourceUsername: The login for HTTP basic authentication at `imageSourceUrl`.
    localFilePath: The file to upload, on the machine running Pulumi.
    metadata: Metadata that Glance reports for the image. Custom attributes are in `properties` instead.
    minDiskGb: { description: "The smallest root disk that the image can boot on, in GiB. 0 means no minimum.", min: 0, default: 0 }
    minRamMb: { description: "The least memory that the image can boot with, in MiB. 0 means no minimum.", min: 0, default: 0 }
    name: { maxLength: 255 }
    owner: { description: The id of the project that the image belongs to., idOf: [identity.Project], unverified: true }
    properties: Custom attributes, some of which steer Nova, such as `os_distro` or `hw_disk_bus`.
    protected: { description: "While this is true, Glance refuses to delete the image.", default: false }
    schema: { description: The path under Glance's endpoint of the JSON Schema for images., sample: /v2/schemas/image }
    sizeBytes: { description: "The size of the stored file, which can be less than that of the disk inside it.", sample: 614400000 }
    status: { description: "How far the upload has got, such as `queued` or `saving`. Only an `active` image can be used.", sample: active }
    tags: { unordered: true }
    verifyChecksum: Compares Glance's checksum with the local file's after the upload. On by default, except with `webDownload`.
    visibility:
      description: Who can use the image. `shared` is needed for `ImageAccess`, and `public` normally takes administrator rights.
      values: [private, shared, community, public]
      default: private
    webDownload: Has Glance fetch `imageSourceUrl` itself, so that the data does not pass through the machine running Pulumi.

images.getImage:
  description: Finds one active image by its name, tags, properties or owner.
  terraform: openstack_images_image_v2
  like: images.Image
  example: { name: ubuntu-24.04, mostRecent: true }
  rules:
    - conflicts: [name, nameRegex]
  properties:
    containerFormat: { description: "The wrapper around the disk data, such as `bare` for none.", values: false, sample: bare }
    diskFormat: { description: "How the disk data is laid out, such as `qcow2` or `raw`.", values: false, sample: qcow2 }
    hidden: { description: Searches among hidden images instead of listed ones., default: false }
    memberStatus: { description: Matches images shared with your project by how it has answered the offer., values: [accepted, pending, rejected, all] }
    mostRecent: { default: false }
    properties: Custom attributes that the image must all have. They are not checked when the other filters leave just one image.
    sizeMax: Leaves out images whose file has more bytes than this.
    sizeMin: Leaves out images whose file has fewer bytes than this.
    sort: { description: "The order of the matches, as comma-separated `key:direction` pairs such as `created_at:desc`.", default: name:asc }
    tag: One tag that matches must carry, on top of those in `tags`.
    tags: { like: "networking.getNetwork#tags" }
    visibility: Who can use the image, from its owner alone (`private`) to everyone (`public`).

images.getImageIds:
  description: Lists the ids of all active images that match, in the order set by `sort`.
  terraform: openstack_images_image_ids_v2
  like: images.getImage
  example: { nameRegex: ^ubuntu-, sort: "created_at:desc" }
  rules:
    - conflicts: [name, nameRegex]
  properties:
    hidden: { default: false }
    id: A hash of `ids`, which refers to nothing in OpenStack.
    properties: Custom attributes that each image must all have, with these values.
    sort: { default: name:asc }

images.ImageAccess:
  description: Offers an image whose visibility is `shared` to another project, which answers with an `ImageAccessAccept`.
  terraform: openstack_images_image_access_v2
  id: "{imageId}/{memberId}"
  import: The image's UUID and the receiving project's id, joined by `/`.
  example: { imageId: "@images.Image", memberId: "@identity.Project" }
  properties:
    imageId: { description: The image that is on offer., idOf: [images.Image] }
    memberId: { description: The id of the project that receives the offer., idOf: [identity.Project], unverified: true }
    schema: { description: The path under Glance's endpoint of the JSON Schema for image members., sample: /v2/schemas/member }
    status:
      description: The receiving project's answer, at first `pending`. Only administrators can set it from this side.
      values: [pending, accepted, rejected]
      serviceDefault: pending

images.ImageAccessAccept:
  description: The receiving project's answer to the offer of a shared image. Deleting the resource rejects the offer.
  terraform: openstack_images_image_access_accept_v2
  id: "{imageId}/{memberId}"
  import: The image's UUID, optionally followed by `/` and the receiving project's id.
  importId: ["{imageId}/{memberId}", <uuid>]
  like: images.ImageAccess
  example: { imageId: "@images.ImageAccess#imageId", status: accepted }
  properties:
    memberId: The id of the project that answers. It is detected when the image has only one member that you can see.
    status: The answer to give. Only an `accepted` image shows up in the project's listings.
