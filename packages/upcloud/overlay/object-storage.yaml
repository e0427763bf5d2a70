ManagedObjectStorage:
  description: An S3-compatible storage service in one region, with its own buckets, users and policies.
  terraform: upcloud_managed_object_storage
  id: <uuid>
  import: The service's UUID.
  example:
    name: assets
    region: europe-1
    configuredStatus: started
    networks: [{ name: public, type: public, family: IPv4 }]
  properties:
    configuredStatus: { description: Whether you want the service running or shut down., values: [started, stopped] }
    endpoints: The addresses at which clients reach the service, for public and for private access.
    endpoints.domainName: { description: The host to give S3 clients as their endpoint., format: hostname, sample: objects.example.com }
    endpoints.iamUrl:
      description: Where the AWS-compatible API for users and policies answers.
      format: url
      sample: https://objects.example.com:4443/iam
    endpoints.stsUrl:
      description: Where the AWS-compatible API for temporary credentials answers.
      format: url
      sample: https://objects.example.com:4443/sts
    endpoints.type: { description: "`public` for the internet, or `private` for the attached private networks.", sample: public }
    name: What the service is called, which no other in the account may be.
    networks:
      description: Where clients may connect from. Private networks must be in the service's region, and each needs its own router if there are several.
      maxItems: 8
      unordered: true
    networks.family: { description: The IP version that the service uses on the network., values: [IPv4] }
    networks.name:
      description: Your own name for this attachment, different from the service's others.
      maxLength: 64
      pattern: ^[a-zA-Z0-9_-]+$
    networks.type: { description: Whether this opens the service to the internet or to one of your networks., values: [public, private] }
    networks.uuid: { description: The network to join when `type` is `private`. Leave it out for `public`., idOf: [Network] }
    operationalState: { description: "What the service is really doing, such as `setup-service`, `running` or `stopped`.", sample: running }
    region:
      description: The group of zones that holds the data, such as `europe-1`. `getManagedObjectStorageRegions` lists them.
      replaces: It cannot move to another region.

ManagedObjectStorageBucket:
  description: A bucket in an object storage service. Unlike in S3, deleting it succeeds when it is not empty, and its objects are lost.
  terraform: upcloud_managed_object_storage_bucket
  id: "{serviceUuid}/{name}"
  import: "`<service UUID>/<bucket name>`."
  example: { serviceUuid: "@ManagedObjectStorage", name: website }
  properties:
    name: { description: "What S3 clients call the bucket, unique in the service.", replaces: It cannot be renamed. }
    totalObjects: How many objects the bucket held when it was last read.
    totalSizeBytes: How many bytes its objects took up when it was last read.
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStorageCustomDomain:
  description: Serves an object storage service under a domain of yours. First point CNAME records at its public endpoint and at `getLoadBalancerDnsChallengeDomain`.
  terraform: upcloud_managed_object_storage_custom_domain
  id: "{serviceUuid}/{domainName}"
  import: "`<service UUID>/<domain name>`."
  example: { serviceUuid: "@ManagedObjectStorage", domainName: objects.example.com }
  properties:
    domainName:
      description: Your host name, with three to five labels, so `objects.example.com` but not `example.com`.
      pattern: ^[^.]+(\.[^.]+){2,4}$
    mode:
      description: Whether the domain answers S3 calls (`api`) or serves a `ManagedObjectStorageStaticSite`.
      values: [api, static-website]
      replaces: It is fixed at creation.
      default: api
    type:
      description: The endpoint that the domain stands for.
      values: [public]
      default: public
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStorageStaticSite:
  description: Publishes the files in a bucket as a website.
  terraform: upcloud_managed_object_storage_static_site
  id: "{serviceUuid}/{domainName}"
  import: "`<service UUID>/<domain name>`."
  example:
    serviceUuid: "@ManagedObjectStorage"
    bucketName: "@ManagedObjectStorageBucket#name"
    errorPages: [{ statusCode: 404, errorDocument: 404.html }]
  properties:
    bucketName:
      description: The bucket that holds the site's files. Its policy must let anyone read them.
      idOf: ["ManagedObjectStorageBucket#name"]
    bucketPrefix: The folder that acts as the site's root, such as `dist/`. By default the whole bucket is served.
    domainName:
      description: The site's host name, from a custom domain whose `mode` is `static-website`. By default the service's own website domain.
      idOf: ["ManagedObjectStorageCustomDomain#domainName"]
      sample: www.example.com
      replaces: It is fixed at creation.
    enabled: { description: Whether the site is online., serviceDefault: true }
    errorPages:
      description: Pages of your own to show for errors, each for one HTTP status or a range of them.
      maxItems: 25
      rules:
        - exactlyOne: [statusCode, statusRangeStart]
        - together: [statusRangeStart, statusRangeEnd]
    errorPages.errorDocument: The object to show, by its path in the bucket, such as `404.html`.
    errorPages.statusCode: The one status that the page is for, such as 404.
    errorPages.statusRangeEnd: The last status that the page is for, which must be above `statusRangeStart`.
    errorPages.statusRangeStart: The first status that the page is for, such as 500.
    indexDocument: { description: The file served when a folder is requested., serviceDefault: index.html }
    spaMode:
      description: Answers paths that are not files with `indexDocument`, so that a single-page app can do its own routing.
      serviceDefault: false
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStoragePolicy:
  description: An IAM policy in an object storage service. `ManagedObjectStorageUserPolicy` grants it to a user.
  terraform: upcloud_managed_object_storage_policy
  id: "{serviceUuid}/{name}"
  import: "`<service UUID>/<policy name>`."
  example:
    serviceUuid: "@ManagedObjectStorage"
    name: read-objects
    document: "%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Action%22%3A%5B%22s3%3AGetObject%22%5D%2C%22Resource%22%3A%22*%22%7D%5D%7D"
  properties:
    arn: { description: The identifier by which IAM calls refer to the policy., sample: "urn:ecs:iam::0123456789abcdef0123456789abcdef:policy/example" }
    attachmentCount: How many times the policy was attached when it was last read.
    defaultVersionId: { description: "The revision of the document that is in force, such as `v1`.", sample: v1 }
    description: A note on what the policy allows, fixed once it is created.
    document:
      description: The IAM policy as percent-encoded JSON, such as `encodeURIComponent(JSON.stringify(policy))` gives.
      sample: "%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%5D%7D"
    name: { description: The name by which the policy is attached to users., replaces: It cannot be renamed. }
    system: True for a policy that comes with the service, and false for your own.
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStorageUser:
  description: An identity inside one object storage service, separate from UpCloud accounts. It needs an access key and a policy to do anything.
  terraform: upcloud_managed_object_storage_user
  id: "{serviceUuid}/{username}"
  import: "`<service UUID>/<username>`."
  example: { serviceUuid: "@ManagedObjectStorage", username: uploader }
  properties:
    arn: { description: The identifier by which policies refer to the user., sample: "urn:ecs:iam::0123456789abcdef0123456789abcdef:user/example" }
    username: { description: The name by which access keys and policy attachments refer to the user., replaces: The user is part of its id. }
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStorageUserAccessKey:
  description: A pair of S3 credentials for an object storage user.
  terraform: upcloud_managed_object_storage_user_access_key
  id: "{serviceUuid}/{username}/{accessKeyId}"
  import: "`<service UUID>/<username>/<access key id>`. The secret half cannot be recovered this way."
  example: { serviceUuid: "@ManagedObjectStorage", username: "@ManagedObjectStorageUser#username", status: Active }
  properties:
    accessKeyId: The public half of the pair, which clients take as `AWS_ACCESS_KEY_ID`.
    lastUsedAt:
      description: When a request was last signed with the key, in the same form as `createdAt`.
      sample: 2026-01-15 10:30:00 +0000 UTC
    secretAccessKey: The private half of the pair, which clients take as `AWS_SECRET_ACCESS_KEY`. UpCloud reveals it only at creation.
    status: { description: Whether requests signed with the key are accepted., values: [Active, Inactive] }
    username:
      description: The user that the key signs in as, by name rather than id.
      idOf: ["ManagedObjectStorageUser#username"]
      replaces: The user is part of its id.
    serviceUuid: { replaces: It is part of the id. }

ManagedObjectStorageUserPolicy:
  description: Grants an object storage user the permissions of one policy.
  terraform: upcloud_managed_object_storage_user_policy
  id: "{serviceUuid}/{username}/{name}"
  import: "`<service UUID>/<username>/<policy name>`."
  example:
    serviceUuid: "@ManagedObjectStorage"
    username: "@ManagedObjectStorageUser#username"
    name: "@ManagedObjectStoragePolicy#name"
  properties:
    name:
      description: The policy to attach, yours or a built-in one such as `ECSS3FullAccess`. Always set it, since a generated name matches no policy.
      idOf: ["ManagedObjectStoragePolicy#name"]
      replaces: It cannot be renamed.
    username:
      description: The user who gains the permissions, by name rather than id.
      idOf: ["ManagedObjectStorageUser#username"]
      replaces: The user is part of its id.
    serviceUuid: { replaces: It is part of the id. }

getManagedObjectStoragePolicies:
  description: Lists the policies that an object storage service's users can be granted, both built-in and your own.
  terraform: upcloud_managed_object_storage_policies
  example: { serviceUuid: "@ManagedObjectStorage" }
  properties:
    id: { description: The same UUID as `serviceUuid`., deprecated: Use `serviceUuid`. }
    policies: { description: One entry for each policy in the service., like: ManagedObjectStoragePolicy }
    serviceUuid: { description: The object storage service whose policies are listed., idOf: [ManagedObjectStorage] }

getManagedObjectStorageRegions:
  description: Lists the regions where object storage is offered, with the zones that each covers.
  terraform: upcloud_managed_object_storage_regions
  example: {}
  properties:
    id: The time of the lookup, which identifies nothing in UpCloud.
    regions: The regions that were found. It is a result, so leave it out of the arguments.
    regions.name: { description: "What to give as a service's `region`, such as `europe-1`.", sample: europe-1 }
    regions.primaryZone: { description: The zone in which the region's storage is based., sample: fi-hel2 }
    regions.zones: { description: The zones whose private networks can be attached to a service in the region., sample: fi-hel2 }
