networking.Network:
  description: An isolated layer 2 network in Neutron. Its ports get addresses once it has a subnet.
  terraform: openstack_networking_network_v2
  id: "<uuid>"
  import: The network's UUID.
  example: { description: Between the web servers and the database }
  properties:
    adminStateUp: { serviceDefault: true }
    availabilityZoneHints: { description: The zones in which Neutron should run the network's DHCP service., unordered: true }
    description: { maxLength: 255 }
    dnsDomain: { description: "The DNS zone, with its final dot, in which the names of the network's ports are published.", pattern: '\.$', sample: example.com., serviceDefault: "" }
    external: { description: Whether the network can serve as a router's gateway and as a source of floating IPs., serviceDefault: false }
    mtu: { description: "The largest packet that the network carries, in bytes. The cloud's underlying network caps it.", sample: 1450 }
    name: { maxLength: 255 }
    portSecurityEnabled: { description: Whether new ports get anti-spoofing and security groups unless they say otherwise., serviceDefault: true }
    qosPolicyId: { description: The QoS policy for those of the network's ports that have none of their own., idOf: [networking.QosPolicy], serviceDefault: "" }
    segments: { description: How the network maps onto the physical one. Normally only administrators can set or see this., unordered: true }
    segments.networkType: { description: "How the segment is carried, such as `flat`, `vlan`, `vxlan` or `geneve`.", sample: vxlan }
    segments.physicalNetwork: The operator's name for the physical network under a `flat` or `vlan` segment, such as `physnet1`.
    segments.segmentationId: { description: The VLAN id or tunnel key that keeps the segment's traffic apart., sample: 100 }
    shared: { description: Lets every project attach ports to the network. It normally takes administrator rights., serviceDefault: false }
    tags: { unordered: true }
    transparentVlan: { description: Whether frames that guests tag with their own VLANs pass through unchanged., serviceDefault: false }

networking.getNetwork:
  description: Finds one network by its id, name, tags or the range of one of its subnets.
  terraform: openstack_networking_network_v2
  like: networking.Network
  example: { name: public, external: true }
  properties:
    adminStateUp: { description: "Whether the network is switched on, as the text `true` or `false`.", sample: "true" }
    matchingSubnetCidr: { description: Matches the network that has a subnet with exactly this range., format: cidr }
    networkId: { description: Picks the network that has this id., idOf: [networking.Network] }
    shared: { description: "Whether other projects can use the network, as the text `true` or `false`.", sample: "false" }
    status: { description: "Whether Neutron has it working, such as `ACTIVE`, `DOWN` or `ERROR`.", sample: ACTIVE }
    subnets: { description: The ids of the subnets on the network., idOf: [networking.Subnet] }
    tags: Tags that a match must all carry. It may have others as well.

networking.Subnet:
  description: A range of addresses on a network, with its gateway and DHCP settings.
  terraform: openstack_networking_subnet_v2
  id: "<uuid>"
  import: The subnet's UUID.
  example: { networkId: "@networking.Network", cidr: 10.0.0.0/24, allocationPools: [{ start: 10.0.0.100, end: 10.0.0.200 }], dnsNameservers: [192.0.2.53] }
  rules:
    - conflicts: [gatewayIp, noGateway]
    - conflicts: [cidr, prefixLength]
    - requires: [prefixLength, subnetpoolId]
  properties:
    allocationPools: { description: The parts of the range that Neutron hands out on its own. By default that is everything but the gateway., unordered: true }
    allocationPools.end: { description: The highest address that is handed out from this part., format: ip }
    allocationPools.start: { description: The lowest address that is handed out from this part., format: ip }
    cidr: { description: "The subnet's address range, such as `10.0.0.0/24`. A subnet pool can choose it instead.", format: cidr }
    description: { maxLength: 255 }
    dnsNameservers: { description: "The IP addresses of the resolvers that hosts are told to use, in order.", format: ip }
    dnsPublishFixedIp: { description: Whether the fixed addresses of ports on this subnet get records in the external DNS service., serviceDefault: false }
    enableDhcp: { description: Whether hosts can get their addresses by DHCP., default: true }
    gatewayIp: { description: "The default route given to hosts, normally the first address of the range.", format: ip }
    ipVersion: { description: "The address family, which has to agree with `cidr`.", values: [4, 6], default: 4 }
    ipv6AddressMode: { description: "How hosts get IPv6 addresses: by deriving their own, or from DHCPv6 when `dhcpv6-stateful`.", values: [slaac, dhcpv6-stateful, dhcpv6-stateless], serviceDefault: "" }
    ipv6RaMode: { description: "What Neutron's router advertisements tell hosts to do. When `ipv6AddressMode` is set too, the two must agree.", values: [slaac, dhcpv6-stateful, dhcpv6-stateless], serviceDefault: "" }
    name: { maxLength: 255 }
    networkId: { description: The network that holds the subnet., idOf: [networking.Network] }
    noGateway: { description: "Leaves the subnet without a gateway, so that hosts get no default route from it.", default: false }
    prefixLength: { description: "The size of the range to take from the subnet pool, such as 24. Defaults to the pool's choice.", min: 0, max: 128 }
    segmentId: { description: "On a routed provider network, the segment that the subnet is confined to.", idOf: [networking.SegmentV2] }
    serviceTypes: Reserves the subnet for ports with these device owners, such as `network:floatingip`.
    subnetpoolId: { description: The subnet pool that the range is taken from., idOf: [networking.SubnetPool] }
    tags: { unordered: true }

networking.getSubnet:
  description: Finds one subnet by its id, name, range or network.
  terraform: openstack_networking_subnet_v2
  like: networking.Subnet
  example: { name: "@networking.Subnet#name" }
  properties:
    cidr: The subnet's address range, such as `10.0.0.0/24`, matched exactly.
    dhcpEnabled: Matches subnets by whether DHCP is on. The result reports that in `enableDhcp`.
    enableDhcp: Whether hosts can get their addresses by DHCP.
    hostRoutes: { description: The static routes that DHCP hands to hosts on the subnet., like: networking.SubnetRoute }
    ipVersion: The address family of the subnet's range.
    subnetId: { description: Picks the subnet that has this id., idOf: [networking.Subnet] }
    tags: { like: "networking.getNetwork#tags" }

networking.getSubnetIdsV2:
  description: Lists the ids of all subnets that match, such as those of one network.
  terraform: openstack_networking_subnet_ids_v2
  like: networking.getSubnet
  example: { networkId: "@networking.Subnet#networkId", ipVersion: 4 }
  rules:
    - conflicts: [name, nameRegex]
  properties:
    dhcpEnabled: Matches subnets by whether DHCP is on.
    id: A hash of `ids`, which refers to nothing in OpenStack.

networking.SubnetRoute:
  description: A static route that DHCP hands to the hosts on a subnet.
  terraform: openstack_networking_subnet_route_v2
  id: "{subnetId}-route-{destinationCidr}-{nextHop}"
  import: "`<subnet UUID>-route-<destination range>-<next hop>`, with the three values filled in."
  like: networking.RouterRoute
  example: { subnetId: "@networking.Subnet", destinationCidr: 10.20.0.0/16, nextHop: 10.0.0.254 }
  properties:
    subnetId: { description: The subnet whose hosts learn the route., idOf: [networking.Subnet] }

networking.SubnetPool:
  description: A stock of address space from which subnets are cut without overlapping.
  terraform: openstack_networking_subnetpool_v2
  id: [<uuid>, prefix_delegation]
  import: The subnet pool's UUID.
  importId: "<uuid>"
  example: { prefixes: [10.64.0.0/12], defaultPrefixlen: 24 }
  properties:
    addressScopeId: { description: The address scope within which the pool's ranges must be unique., idOf: [networking.AddressScope] }
    defaultPrefixlen: { description: "The prefix length of subnets that ask for no size. Unless set, it equals `minPrefixlen`.", min: 0, max: 128, sample: 24 }
    defaultQuota: How much each project may take, counted in addresses for IPv4 and in /64 networks for IPv6.
    description: { maxLength: 255 }
    ipVersion: { description: "The address family, which follows from `prefixes`.", values: [4, 6] }
    isDefault: { description: Whether this is the cloud's default pool for its address family. There can be only one., serviceDefault: false }
    maxPrefixlen: { description: "The longest prefix, and so the smallest subnet, allowed. Unless set, 32 for IPv4 and 128 for IPv6.", min: 0, max: 128, sample: 32 }
    minPrefixlen: { description: "The shortest prefix, and so the largest subnet, allowed. Unless set, 8 for IPv4 and 64 for IPv6.", min: 0, max: 128, sample: 8 }
    name: { maxLength: 255 }
    prefixes: { description: "The ranges that make up the pool, all of one family. Neutron merges neighbouring ones.", format: cidr, minItems: 1 }
    projectId: { like: "networking.Network#tenantId" }
    shared: { description: Whether every project can take subnets from the pool., serviceDefault: false }
    tags: { unordered: true }

networking.getSubnetPool:
  description: Finds one subnet pool by its name, address scope or prefix limits.
  terraform: openstack_networking_subnetpool_v2
  like: networking.SubnetPool
  example: { name: "@networking.SubnetPool#name" }
  properties:
    defaultPrefixlen: The prefix length of subnets that ask for no size.
    maxPrefixlen: The longest prefix, and so the smallest subnet, that the pool allows.
    minPrefixlen: The shortest prefix, and so the largest subnet, that the pool allows.
    tags: { like: "networking.getNetwork#tags" }

networking.AddressScope:
  description: A space in which the ranges of subnet pools cannot overlap. Routers forward within one scope without NAT.
  terraform: openstack_networking_addressscope_v2
  id: "<uuid>"
  import: The address scope's UUID.
  example: { ipVersion: 4 }
  properties:
    ipVersion: { description: The address family of the pools in the scope., values: [4, 6], default: 4 }
    name: { maxLength: 255 }
    projectId: { like: "networking.Network#tenantId" }
    shared: { description: Whether every project can put its subnet pools in the scope., serviceDefault: false }

networking.getAddressScope:
  description: Finds one address scope by its name, family or owner.
  terraform: openstack_networking_addressscope_v2
  like: networking.AddressScope
  example: { name: "@networking.AddressScope#name" }
  properties:
    ipVersion: The address family of the pools in the scope.

networking.SegmentV2:
  description: One layer 2 section of a routed provider network. It needs Neutron's segments extension and, normally, administrator rights.
  terraform: openstack_networking_segment_v2
  id: "<uuid>"
  import: The segment's UUID.
  like: networking.Network#segments
  example: { networkId: "@networking.Network", networkType: vlan, physicalNetwork: physnet1 }
  properties:
    createdAt: { description: "When the segment was created, in the form `2025-01-15 09:30:00 +0000 UTC`.", sample: "2025-01-15 09:30:00 +0000 UTC" }
    description: { maxLength: 255 }
    name: { maxLength: 255 }
    networkId: { description: The network that the segment is a section of., idOf: [networking.Network] }
    networkType: { description: "How the segment is carried: untagged, in a VLAN, in a tunnel, or within one host.", values: [vlan, vxlan, flat, gre, geneve, local] }
    updatedAt: { description: "When the segment last changed, in the form `2025-01-15 09:30:00 +0000 UTC`.", sample: "2025-01-15 09:30:00 +0000 UTC" }

networking.getSegmentV2:
  description: Finds one network segment by its id, name, network or physical placement.
  terraform: openstack_networking_segment_v2
  like: networking.SegmentV2
  example: { name: "@networking.SegmentV2#name" }
  properties:
    segmentId: { description: Fetches the segment with this id instead of searching., idOf: [networking.SegmentV2] }

networking.RbacPolicyV2:
  description: Shares a network, or another Neutron object, with one project instead of with all.
  terraform: openstack_networking_rbac_policy_v2
  id: "<uuid>"
  import: The RBAC policy's UUID.
  example: { objectType: network, objectId: "@networking.Network", action: access_as_shared, targetTenant: "@identity.Project" }
  properties:
    action: { description: "Whether the project may use the object itself, or may use a network as an external one.", values: [access_as_shared, access_as_external] }
    objectId:
      description: The id of what is shared, which has to be of the kind in `objectType`.
      idOf: [networking.Network, networking.QosPolicy, networking.SecGroup, networking.AddressScope, networking.AddressGroupV2, networking.SubnetPool, bgpvpn.V2, BgpvpnV2]
    objectType: { description: The kind of thing that `objectId` refers to., values: [network, qos_policy, security_group, address_scope, address_group, subnetpool, bgpvpn] }
    targetTenant: { description: "The id of the project that gains access, or `*` for all projects.", idOf: [identity.Project], unverified: true }

networking.QuotaV2:
  description: A project's networking quotas, set by an administrator. Deleting the resource leaves them as they are.
  terraform: openstack_networking_quota_v2
  id: "{projectId}/{region}"
  import: The project's id and the region's name, joined by `/`.
  example: { projectId: "@identity.Project", network: 10, floatingip: 5, securityGroupRule: 500 }
  properties:
    floatingip: { description: "How many floating IPs the project may hold, or -1 for no limit.", min: -1, sample: 50 }
    network: { description: "How many networks the project may have, or -1 for no limit.", min: -1, sample: 100 }
    port: { description: "How many ports the project may have, or -1 for no limit.", min: -1, sample: 500 }
    projectId: { description: The project that the quotas apply to., idOf: [identity.Project], unverified: true }
    rbacPolicy: { description: "How many RBAC policies the project may have, or -1 for no limit.", min: -1, sample: 10 }
    router: { description: "How many routers the project may have, or -1 for no limit.", min: -1, sample: 10 }
    securityGroup: { description: "How many security groups the project may have, or -1 for no limit.", min: -1, sample: 10 }
    securityGroupRule: { description: "How many rules all security groups together may have, or -1 for no limit.", min: -1, sample: 100 }
    subnet: { description: "How many subnets the project may have, or -1 for no limit.", min: -1, sample: 100 }
    subnetpool: { description: "How many subnet pools the project may have, or -1 for no limit.", min: -1, sample: -1 }

networking.getQuotaV2:
  description: Reads the networking quotas that apply to a project.
  terraform: openstack_networking_quota_v2
  like: networking.QuotaV2
  example: { projectId: "@identity.getAuthScope#projectId" }
  properties:
    id: The project's id and the region's name, joined by `/`.
