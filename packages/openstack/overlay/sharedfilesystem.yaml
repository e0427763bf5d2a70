sharedfilesystem.Share:
  description: A Manila file system that several servers can mount at once, after a `ShareAccess` admits them.
  terraform: openstack_sharedfilesystem_share_v2
  id: "<uuid>"
  import: The share's UUID.
  example: { name: media, shareProto: NFS, size: 100, shareNetworkId: "@sharedfilesystem.ShareNetwork" }
  properties:
    allMetadata: Every metadata entry on the share, including those added outside this program.
    availabilityZone: { description: The Manila zone whose storage holds the share., sample: nova }
    exportLocations: The addresses at which clients can mount the share.
    exportLocations.path: { description: "The mount source, in the form that the share's protocol uses.", sample: "192.0.2.20:/shares/media" }
    exportLocations.preferred: { description: "Whether the backend recommends this path over the others, as the text `true` or `false`.", sample: "true" }
    hasReplicas: Whether copies of the share are kept on other backends.
    host: The Manila backend that holds the share, normally shown only to administrators.
    isPublic: { description: Lets every project see the share. Mounting it still needs an access rule., default: false }
    metadata: Your own keys and values, stored with the share.
    replicationType: "How replicas can be used, if the share type has them: `writable`, `readable` or `dr`."
    shareNetworkId: { description: "The share network to export on, for share types whose driver runs its own servers.", idOf: [sharedfilesystem.ShareNetwork] }
    shareProto: { description: "The protocol by which clients mount the share, which the backend has to support.", values: [NFS, CIFS, CEPHFS, GLUSTERFS, HDFS, MAPRFS], ignoreCase: true }
    shareServerId: The server that Manila runs to export the share, where the driver uses one.
    shareType: The name of the class of storage. Without one, the cloud's default type applies.
    size: { description: The capacity in GiB. A change extends or shrinks the share in place., min: 1, sample: 10 }
    snapshotId: The share snapshot whose contents the share starts with.

sharedfilesystem.getShare:
  description: Finds one Manila share by its name, metadata, network or export path.
  terraform: openstack_sharedfilesystem_share_v2
  like: sharedfilesystem.Share
  example: { name: media }
  properties:
    exportLocationPath: Matches the share that is exported at this path. Needs Manila microversion 2.35.
    isPublic: Whether every project can see the share. True widens the search to other projects' public shares.
    metadata: Keys and values that the share must carry. The result holds all of its metadata.
    shareNetworkId: The share network that the share is exported on.
    size: The share's capacity, in GiB.
    status: { description: "Where the share is in its life, such as `available`, `extending` or `error_deleting`.", sample: available }

sharedfilesystem.ShareAccess:
  description: Admits one address range, user, certificate or Ceph client to a share.
  terraform: openstack_sharedfilesystem_share_access_v2
  id: "<uuid>"
  import: The share's UUID and the access rule's UUID, joined by `/`.
  importId: "{shareId}/<uuid>"
  example: { shareId: "@sharedfilesystem.Share", accessType: ip, accessTo: 10.0.0.0/24, accessLevel: rw }
  properties:
    accessKey: The key that Ceph generates for a `cephx` client to mount with. Empty for other types.
    accessLevel: { description: Whether the client may write (`rw`) or only read (`ro`)., values: [rw, ro] }
    accessTo: "Who is admitted, according to `accessType`: an address or range, a user, a certificate's common name, or a Ceph client."
    accessType: { description: "How clients are identified, which has to suit the protocol: NFS usually takes `ip`, and CephFS `cephx`.", values: [ip, user, cert, cephx] }
    shareId: { description: The share that is opened to the client., idOf: [sharedfilesystem.Share] }
    state: { description: "Whether the backend has applied the rule, such as `active`, `applying` or `error`.", sample: active }

sharedfilesystem.ShareNetwork:
  description: Tells Manila on which Neutron subnet to run the servers that export shares.
  terraform: openstack_sharedfilesystem_sharenetwork_v2
  id: "<uuid>"
  import: The share network's UUID.
  example: { name: private, neutronNetId: "@networking.Network", neutronSubnetId: "@networking.Subnet" }
  properties:
    cidr: { description: "The subnet's address range, as Manila has learned it from Neutron.", format: cidr }
    ipVersion: { description: The address family of the underlying subnet., values: [4, 6] }
    networkType: { description: "How the underlying network is carried, such as `vlan` or `vxlan`.", sample: vxlan }
    neutronNetId: { description: The Neutron network that share servers attach to. It cannot change while shares use it., idOf: [networking.Network] }
    neutronSubnetId: { description: The subnet from which share servers get addresses. It cannot change while shares use it., idOf: [networking.Subnet] }
    securityServiceIds: { description: The ids of the directory services that share servers authenticate users against., idOf: [sharedfilesystem.SecurityService], unordered: true }
    segmentationId: { description: The VLAN id or tunnel key of the underlying network., sample: 100 }

sharedfilesystem.getShareNetwork:
  description: Finds one share network by its name, its Neutron network or a security service.
  terraform: openstack_sharedfilesystem_sharenetwork_v2
  like: sharedfilesystem.ShareNetwork
  example: { name: private }
  properties:
    neutronNetId: The Neutron network that share servers attach to.
    neutronSubnetId: The subnet from which share servers get addresses.
    securityServiceId: { description: Matches share networks that use this security service., idOf: [sharedfilesystem.SecurityService] }

sharedfilesystem.SecurityService:
  description: The details of an Active Directory, Kerberos or LDAP service against which share servers authenticate users.
  terraform: openstack_sharedfilesystem_securityservice_v2
  id: "<uuid>"
  import: The security service's UUID.
  example: { name: corp, type: active_directory, domain: corp.example.com, dnsIp: 192.0.2.53, user: manila, password: "@secret" }
  properties:
    dnsIp: The address of the resolver through which share servers find the domain.
    domain: The directory's domain or realm, such as `corp.example.com`.
    ou: The organisational unit in which share servers are registered. Needs Manila microversion 2.44.
    password: The password with which `user` signs in to the directory.
    server: The host name or address of the domain controller or directory server.
    type: { description: Which kind of directory or authentication service this is., values: [active_directory, kerberos, ldap], ignoreCase: true }
    user: The account that share servers use to join or query the directory.

sharedfilesystem.getSnapshot:
  description: Finds one snapshot of a Manila share by its name, description or status.
  terraform: openstack_sharedfilesystem_snapshot_v2
  example: { name: nightly }
  properties:
    shareId: { description: The share that the snapshot was taken of. It does not narrow the search., idOf: [sharedfilesystem.Share] }
    shareProto: { description: "The protocol of the original share, such as `NFS`.", sample: NFS }
    shareSize: { description: "The capacity that the share had when the snapshot was taken, in GiB.", sample: 10 }
    size: { description: "The snapshot's own size, in GiB.", sample: 10 }
    status: { description: "Where the snapshot is in its life, such as `creating`, `available` or `error`.", sample: available }

sharedfilesystem.getAvailbilityZones:
  description: Lists the zones in which Manila can place shares.
  terraform: openstack_sharedfilesystem_availability_zones_v2
  like: compute.getAvailabilityZones
  example: {}
