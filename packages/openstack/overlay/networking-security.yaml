networking.SecGroup:
  description: A set of rules for the traffic that ports may send and receive. A new group allows all outgoing traffic and nothing incoming.
  terraform: openstack_networking_secgroup_v2
  id: "<uuid>"
  import: The security group's UUID.
  example: { name: web, description: Public web servers }
  properties:
    deleteDefaultRules: Removes the rules that Neutron puts in a new group, so that outgoing traffic needs rules too.
    description: { serviceDefault: "", maxLength: 255 }
    name: { maxLength: 255 }
    stateful: { description: Whether replies to permitted traffic pass without a rule of their own. It cannot change while ports use the group., serviceDefault: true }
    tags: { unordered: true }

networking.getSecGroup:
  description: Finds one security group by its id, name or tags.
  terraform: openstack_networking_secgroup_v2
  finds: networking.SecGroup
  example: { name: default }
  properties:
    secgroupId: { description: Picks the security group that has this id., idOf: [networking.SecGroup] }
    stateful: Whether replies to permitted traffic pass without a rule of their own.
    tags: { like: "networking.getNetwork#tags" }

networking.SecGroupRule:
  description: Permits one kind of traffic for the ports in a security group. With no remote given, it permits every address.
  terraform: openstack_networking_secgroup_rule_v2
  id: "<uuid>"
  import: The rule's UUID.
  example: { securityGroupId: "@networking.SecGroup", direction: ingress, ethertype: IPv4, protocol: tcp, portRangeMin: 22, portRangeMax: 22, remoteIpPrefix: 198.51.100.0/24 }
  rules:
    - conflicts: [remoteIpPrefix, remoteGroupId, remoteAddressGroupId]
    - together: [portRangeMin, portRangeMax]
    - requires: [portRangeMin, protocol]
  properties:
    description: { maxLength: 255 }
    direction: { description: Whether the rule is for traffic that arrives at the ports (`ingress`) or leaves them (`egress`)., values: [ingress, egress] }
    ethertype: { description: "The address family that the rule covers, which has to agree with `remoteIpPrefix`.", values: [IPv4, IPv6] }
    portRangeMax: { description: "The last destination port that is permitted, or for ICMP the message code.", min: 0, max: 65535 }
    portRangeMin: { description: "The first destination port that is permitted, or for ICMP the message type. Without a range, all are.", min: 0, max: 65535 }
    protocol:
      description: The IP protocol, as a lower-case name such as `tcp`, `udp` or `icmp`, or a number up to 255. Omit it for all.
      pattern: '^(tcp|udp|icmp|ah|dccp|egp|esp|gre|igmp|ipip|ipv6-(encap|frag|icmp|nonxt|opts|route)|ospf|pgm|rsvp|sctp|udplite|vrrp|0*(1?\d?\d|2[0-4]\d|25[0-5]))$'
      sample: tcp
    remoteAddressGroupId: { description: Limits the other end of the traffic to the ranges in this address group., idOf: [networking.AddressGroupV2], serviceDefault: "" }
    remoteGroupId: { description: "Limits the other end to ports in this security group, which may be the rule's own.", idOf: [networking.SecGroup], serviceDefault: "" }
    remoteIpPrefix: { description: "Limits the other end to this range: the source for `ingress`, the destination for `egress`.", format: ipOrCidr, sample: 198.51.100.0/24, serviceDefault: "" }
    securityGroupId: { description: The security group that the rule is added to., idOf: [networking.SecGroup] }

networking.AddressGroupV2:
  description: A named list of address ranges, which security group rules can refer to as one.
  terraform: openstack_networking_address_group_v2
  id: "<uuid>"
  import: The address group's UUID.
  example: { name: offices, addresses: [198.51.100.0/24, 203.0.113.7/32] }
  properties:
    addresses: { description: "The IPv4 and IPv6 ranges. A single address needs its prefix length too, such as `/32`.", format: cidr, unordered: true }
    description: { maxLength: 255 }
    name: { maxLength: 255 }
    projectId: { like: "networking.Network#tenantId" }

networking.PortSecGroupAssociate:
  description: Puts security groups on a port that something else created. On a `Port` of the same program, set `securityGroupIds` instead.
  terraform: openstack_networking_port_secgroup_associate_v2
  id: "{portId}"
  import: The UUID of the port.
  importId: "<uuid>"
  example: { portId: "@loadbalancer.LoadBalancer#vipPortId", securityGroupIds: ["@networking.SecGroup"] }
  properties:
    allSecurityGroupIds: { like: "networking.Port#allSecurityGroupIds" }
    enforce: { description: "Makes these the port's only groups, and leaves it with none on deletion. Otherwise its other groups are kept.", default: false }
    portId: { description: The port that gets the security groups., idOf: [networking.Port] }
    securityGroupIds: { description: "The security groups to put on the port, by id.", idOf: [networking.SecGroup], unordered: true }
