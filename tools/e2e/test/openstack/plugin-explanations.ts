/** Every known difference between the descriptors and the plugin, by its reason. One that is gone fails the test too. */

/** The schema offers these as inputs, since it has one type for both directions. Their descriptions say otherwise. */
export const READ_ONLY = [
  "compute.Instance.networks.mac",
  "identity.ApplicationCredential.accessRules.id",
  "keymanager.ContainerV1.acl.read.createdAt",
  "keymanager.ContainerV1.acl.read.updatedAt",
  "keymanager.SecretV1.acl.read.createdAt",
  "keymanager.SecretV1.acl.read.updatedAt",
  "loadbalancer.Members.members.id",
  "networking.Port.binding.vifDetails",
  "networking.Port.binding.vifType",
];

/** The schema has these as optional, since the plugin also takes them from its environment. */
export const NEEDED = [
  "containerinfra.Cluster.clusterTemplateId",
  "containerinfra.ClusterTemplate.image",
  "networking.FloatingIp.pool",
];

export const EXPLAINED: Record<string, string[]> = {
  "The service has the list of values, and the plugin passes any on": [
    "compute.Instance.blockDevices.destinationType",
    "compute.Instance.blockDevices.diskBus",
    "compute.Instance.blockDevices.sourceType",
    "compute.ServerGroup.policies",
    "containerinfra.ClusterTemplate.serverType",
    "networking.AddressScope.ipVersion",
    "networking.Port.extraDhcpOptions.ipVersion",
    "networking.PortForwardingV2.protocol",
    "networking.QosBandwidthLimitRule.direction",
    "networking.QosDscpMarkingRule.dscpMark",
    "networking.QosMinimumBandwidthRule.direction",
    "networking.Trunk.subPorts.segmentationType",
    "vpnaas.EndpointGroup.type",
    "vpnaas.IkePolicy.lifetimes.units",
    "vpnaas.IpSecPolicy.lifetimes.units",
    "vpnaas.SiteConnection.dpds.action",
    "vpnaas.SiteConnection.initiator",
  ].map((path) => `${path}: it takes any value`),

  "The plugin takes any case, but sends it as given to a service that does not": [
    "loadbalancer.L7PolicyV2.action",
    "loadbalancer.L7RuleV2.compareType",
    "loadbalancer.L7RuleV2.type",
    "networking.Port.binding.vnicType",
    "networking.SegmentV2.networkType",
  ].map((path) => `${path}: it ignores case`),

  "The rule is applied only at creation, by the plugin or by the service": [
    "BgpvpnPortAssociateV2.routes.prefix+bgpvpnId: it lets a breach of conflicts pass",
    "bgpvpn.PortAssociateV2.routes.prefix+bgpvpnId: it lets a breach of conflicts pass",
    "compute.Instance.networks.port+fixedIpV4: it lets a breach of conflicts pass",
    "compute.Instance.networks.uuid+name+port: it lets a breach of atLeastOne pass",
    "compute.InterfaceAttach.portId+networkId: it lets a breach of exactlyOne pass",
    "identity.InheritRoleAssignment.projectId+domainId: it lets a breach of exactlyOne pass",
    "identity.InheritRoleAssignment.userId+groupId: it lets a breach of exactlyOne pass",
    "identity.LimitV3.projectId+domainId: it lets a breach of exactlyOne pass",
    "identity.RoleAssignment.projectId+domainId: it lets a breach of exactlyOne pass",
    "identity.RoleAssignment.userId+groupId: it lets a breach of exactlyOne pass",
    "images.Image.localFilePath+imageSourceUrl: it lets a breach of atLeastOne pass",
    "loadbalancer.Listener.clientCrlContainerRef+clientCaTlsContainerRef: it lets a breach of requires pass",
    "loadbalancer.Pool.crlContainerRef+caTlsContainerRef: it lets a breach of requires pass",
    "networking.FloatingIp.fixedIp+portId: it lets a breach of requires pass",
    "networking.RouterInterface.subnetId+portId: it lets a breach of exactlyOne pass",
    "networking.Subnet.prefixLength+subnetpoolId: it lets a breach of requires pass",
    "objectstorage.ContainerObject.content+source+copyFrom+objectManifest: it lets a breach of exactlyOne pass",
    "vpnaas.SiteConnection.localEpGroupId+peerEpGroupId: it lets a breach of together pass",
  ],

  "An autonomous system's number has 32 bits, and the plugin checks only that it is positive": [
    "networking.BgpPeerV2.remoteAs: it also takes 4294967296",
    "networking.BgpSpeakerV2.localAs: it also takes 4294967296",
  ],

  "Diff refuses a password unless authType is md5, as both descriptions say": [
    "networking.BgpPeerV2.password: a change gives refusal",
  ],

  "The plugin's hash of the enclosing block leaves the field out, as its description says": [
    "compute.Instance.personalities.content: a change gives same",
    "compute.Instance.schedulerHints.buildNearHostIp: a change gives same",
  ],

  "The plugin marks the block, but not its only field": [
    "compute.VolumeAttach.vendorOptions.ignoreVolumeConfirmation: a change gives update",
  ],

  "The default is an empty list or map, or depends on the home folder": [
    "compute.AggregateV2.hosts: has another default",
    "compute.AggregateV2.metadata: has another default",
    "images.Image.imageCachePath: has another default",
  ],
};
