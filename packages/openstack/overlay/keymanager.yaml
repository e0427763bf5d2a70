keymanager.SecretV1:
  description: A key, certificate, password or other sensitive value, stored encrypted in Barbican.
  terraform: openstack_keymanager_secret_v1
  id: "<uuid>"
  import: The UUID at the end of the secret's `secretRef`.
  example: { secretType: passphrase, payload: "@secret", payloadContentType: text/plain }
  properties:
    acl: Who may read it. Without this, the project's members can, as their roles allow.
    acl.read: The access rule for reading, the only operation that Barbican's lists cover.
    acl.read.createdAt: { description: "When the access rule was first set, in UTC. It cannot be set.", format: timestamp }
    acl.read.projectAccess: { description: Whether the project's members keep their access. False leaves only the creator and `users`., default: true }
    acl.read.updatedAt: { description: "When the access rule last changed, in UTC. It cannot be set.", format: timestamp }
    acl.read.users: { description: "The ids of users who may read it, whichever project they are in.", idOf: [identity.User], unverified: true, unordered: true }
    algorithm: { description: "A note of the algorithm that the secret is for, such as `aes`. Barbican does not check it.", serviceDefault: "" }
    allMetadata: Every metadata entry on the secret, including those added outside this program.
    bitLength: { description: A note of the key's length in bits. Barbican does not compare it with the payload., serviceDefault: 0 }
    contentTypes: The media types in which the payload can be fetched, with the usual one under `default`.
    creatorId: { description: The id of the user who created it., idOf: [identity.User], unverified: true }
    expiration: { description: When Barbican stops handing the secret out. By default it never does., format: timestamp }
    metadata: Your own keys and values, kept beside the secret without encryption.
    mode: { description: "A note of the block cipher mode that the key is for, such as `cbc`.", serviceDefault: "" }
    payload: The sensitive value itself, which needs `payloadContentType`. Give binary data as base64, and set `payloadContentEncoding`.
    payloadContentEncoding: { description: How `payload` is encoded. Use `base64` for binary types and leave it unset for plain text., values: [base64, binary] }
    payloadContentType:
      description: The payload's media type, which tells Barbican whether it is text or binary.
      values: [text/plain, text/plain;charset=utf-8, text/plain; charset=utf-8, application/octet-stream, application/pkcs8]
      ignoreCase: true
    secretRef:
      description: The secret's URL, which containers and load balancers take in place of its id.
      format: url
      sample: https://barbican.example.com:9311/v1/secrets/8a7a79c2-cf17-4e65-b2ae-ddc8bfcf6c74
      notSecret: It is an address, and reading from it needs a token.
    secretType:
      description: What sort of material the payload is. `opaque` stands for anything.
      values: [opaque, passphrase, symmetric, public, private, certificate]
      notSecret: It names a category.
      serviceDefault: opaque
    status: { description: "Whether it is ready for use, which Barbican reports as `ACTIVE`.", sample: ACTIVE }

keymanager.getSecret:
  description: Finds one Barbican secret and returns its decrypted payload.
  terraform: openstack_keymanager_secret_v1
  like: keymanager.SecretV1
  example: { name: "@keymanager.SecretV1#name" }
  properties:
    aclOnly: Searches the secrets whose access list names you, in any project, instead of your project's secrets.
    acls: { like: "keymanager.SecretV1#acl" }
    createdAtFilter: Matches by creation time, given as one RFC 3339 timestamp with an optional `gt:`, `gte:`, `lt:` or `lte:` in front.
    expiration: When Barbican stops handing the secret out. Empty if it never does.
    expirationFilter: Matches by expiry time, written in the same way as `createdAtFilter`.
    metadata: The keys and values kept beside the secret.
    payload: The sensitive value itself, after decryption.
    payloadContentEncoding: { description: "The payload's transfer encoding, if the lookup reports one.", values: false }
    secretType: What sort of material the payload is, where `opaque` stands for anything.
    updatedAtFilter: Matches by the time of the last change, written in the same way as `createdAtFilter`.

keymanager.ContainerV1:
  description: A bundle of Barbican secrets that belong together, such as a certificate with its key and chain.
  terraform: openstack_keymanager_container_v1
  id: "<uuid>"
  import: The UUID at the end of the container's `containerRef`.
  like: keymanager.SecretV1
  example: { type: generic, secretRefs: [{ name: password, secretRef: "@keymanager.SecretV1#secretRef" }] }
  properties:
    acl.read.projectAccess: { default: true }
    acl.read.users: { unordered: true }
    consumers: The services that have registered themselves as depending on the container.
    consumers.name: The label under which the consuming service registered.
    consumers.url: { description: The address of the object that uses the container., format: url }
    containerRef:
      description: The container's URL, which load balancers take in place of its id.
      format: url
      sample: https://barbican.example.com:9311/v1/containers/0c6cd26a-c012-4d7b-8034-057c0f1c2953
    secretRefs: { description: "The secrets in the bundle, each under a name for its part.", unordered: true }
    secretRefs.name: The secret's part in the bundle. A certificate container takes `certificate`, `private_key`, `private_key_passphrase` and `intermediates`.
    secretRefs.secretRef:
      description: The URL of the secret, as found in its `secretRef` output.
      idOf: ["keymanager.SecretV1#secretRef", "keymanager.OrderV1#secretRef"]
      sample: https://barbican.example.com:9311/v1/secrets/8a7a79c2-cf17-4e65-b2ae-ddc8bfcf6c74
      notSecret: It is an address, and reading from it needs a token.
    type: { description: "The kind of bundle. A `generic` one takes any names in `secretRefs`, while the others prescribe them.", values: [generic, rsa, certificate] }

keymanager.getContainer:
  description: Finds one Barbican container by its name, with the addresses of its secrets.
  terraform: openstack_keymanager_container_v1
  like: keymanager.ContainerV1
  example: { name: "@keymanager.ContainerV1#name" }
  properties:
    acls: { like: "keymanager.SecretV1#acl" }

keymanager.OrderV1:
  description: Has Barbican generate a key or a key pair, so that the material never passes through the program. Deleting an order may take administrator rights.
  terraform: openstack_keymanager_order_v1
  id: "<uuid>"
  import: The UUID at the end of the order's `orderRef`.
  like: keymanager.SecretV1
  example: { type: key, meta: { name: volume-key, algorithm: aes, bitLength: 256, mode: cbc } }
  properties:
    containerRef: { description: "For an `asymmetric` order, the URL of the container that holds the generated pair.", like: "keymanager.ContainerV1#containerRef" }
    created: { description: "When the order was placed, in UTC.", format: timestamp }
    meta: The specification of the key to generate.
    meta.algorithm: The cipher that the key is for, such as `aes` or `rsa`.
    meta.bitLength: { description: "The key's length in bits, such as 256 for AES or 4096 for RSA.", min: 8 }
    meta.expiration: { like: "keymanager.SecretV1#expiration" }
    meta.mode: The block cipher mode to record with the key, such as `cbc`.
    meta.name: The name that the generated secret is stored under.
    meta.payloadContentType: { description: "The media type of the generated secret, normally `application/octet-stream`.", like: "keymanager.SecretV1#payloadContentType" }
    orderRef: { description: The URL of the order itself., format: url, sample: "https://barbican.example.com:9311/v1/orders/5f1a0c1e-7b52-4c0d-9a55-3f6d2b8e4a17" }
    secretRef: For a `key` order, the URL of the generated secret.
    status: "How far the order has got: `PENDING`, `ACTIVE` once it is fulfilled, or `ERROR`."
    subStatus: A finer status code, which some Barbican backends report.
    subStatusMessage: The explanation that goes with `subStatus`.
    type: { description: Whether to generate one symmetric key (`key`) or a public and private pair (`asymmetric`)., values: [key, asymmetric] }
    updated: { description: "When the order last changed, in UTC.", format: timestamp }
