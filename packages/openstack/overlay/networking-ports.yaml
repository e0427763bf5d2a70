networking.Port:
  description: A network interface with its addresses and security groups, which can outlive the server that uses it.
  terraform: openstack_networking_port_v2
  id: "<uuid>"
  import: The port's UUID.
  example: { networkId: "@networking.Network", fixedIps: [{ subnetId: "@networking.Subnet", ipAddress: 10.0.0.11 }], securityGroupIds: ["@networking.SecGroup"] }
  rules:
    - conflicts: [fixedIps, noFixedIp]
  properties:
    adminStateUp: { serviceDefault: true }
    allFixedIps: { description: "Every address that the port holds, whether it was asked for or assigned.", format: ip }
    allSecurityGroupIds: { description: "Every security group on the port, including those added outside this program.", idOf: [networking.SecGroup] }
    allowedAddressPairs: { description: "Further source addresses that anti-spoofing lets out of the port, such as a virtual IP for failover.", unordered: true }
    allowedAddressPairs.ipAddress: { description: The address or range that the port may also send from., format: ipOrCidr }
    allowedAddressPairs.macAddress: { description: The hardware address that goes with it. Defaults to the port's own., format: mac }
    binding: How the port is wired to a host, which matters for SR-IOV and bare metal.
    binding.hostId: The name of the compute or network host that the port is bound to.
    binding.profile: { description: "Details for the network driver, as a JSON object, such as the switch port of a bare metal node.", format: json }
    binding.vifDetails: What the network driver reports about the binding, such as whether it filters traffic. It cannot be set.
    binding.vifType: { description: "The mechanism that Neutron chose to plug the port in, such as `ovs`, or `unbound`. It cannot be set.", sample: ovs }
    binding.vnicType:
      description: The kind of interface, such as `direct` for SR-IOV. It can change only while the port is unbound.
      values: [normal, direct, direct-physical, macvtap, baremetal, virtio-forwarder, remote-managed]
      default: normal
    description: { maxLength: 255 }
    deviceId: { description: "The id of the server, router or other device that uses the port.", serviceDefault: "" }
    deviceOwner: { description: "The kind of device that uses the port, such as `compute:nova` or `network:router_interface`.", sample: "compute:nova", serviceDefault: "" }
    dnsAssignments: The DNS name of each of the port's addresses, under the keys `hostname`, `ip_address` and `fqdn`.
    dnsName: { description: "The host name that the port has in DNS, where Neutron's DNS integration is on.", serviceDefault: "" }
    extraDhcpOptions: { description: "DHCP options served to this port alone, as for network booting.", unordered: true }
    extraDhcpOptions.ipVersion: { description: Whether the option is served over DHCPv4 or DHCPv6., values: [4, 6], default: 4 }
    extraDhcpOptions.name: Which option to serve, such as `bootfile-name` or `tftp-server`.
    extraDhcpOptions.value: What the DHCP server sends for the option.
    fixedIps: The addresses or subnets to ask for. Naming a subnet also makes the port wait until that exists.
    fixedIps.ipAddress: { description: "A particular address to ask for. One that Neutron picks appears in `allFixedIps`, not here.", format: ip }
    fixedIps.subnetId: { description: The subnet that the address is taken from., idOf: [networking.Subnet] }
    macAddress: { description: "The port's hardware address, which Neutron generates unless one is chosen.", format: mac }
    name: { maxLength: 255 }
    networkId: { description: The network that the port is on., idOf: [networking.Network] }
    noFixedIp: Leaves the port without any IP address, and removes those that it has. Omit it rather than give false.
    noSecurityGroups: Keeps even the project's default security group off the port. When true, `securityGroupIds` must be empty.
    portSecurityEnabled: Whether anti-spoofing and security groups apply. Defaults to the network's setting; turning it off needs a port without groups.
    qosPolicyId: { description: "The QoS policy for this port, which overrides the network's.", idOf: [networking.QosPolicy], serviceDefault: "" }
    securityGroupIds: { description: "The security groups that guard the port, by id. Without any, it gets the project's default group.", idOf: [networking.SecGroup], unordered: true }
    tags: { unordered: true }

networking.getPort:
  description: Finds one port by its id, name, address or the device that uses it.
  terraform: openstack_networking_port_v2
  like: networking.Port
  example: { name: "@networking.Port#name" }
  properties:
    bindings: { like: "networking.Port#binding" }
    fixedIp: { description: Matches ports that hold this IP address., format: ip }
    macAddress: The hardware address that the port answers to.
    portId: { description: Picks the port that has this id., idOf: [networking.Port] }
    securityGroupIds: Matches ports that have at least one of these security groups.
    status: { description: "Whether the port is wired up, such as `ACTIVE`, or `DOWN` while nothing uses it.", sample: ACTIVE }
    tags: { like: "networking.getNetwork#tags" }

networking.getPortIds:
  description: Lists the ids of all ports that match, such as those of one server.
  terraform: openstack_networking_port_ids_v2
  like: networking.getPort
  example: { deviceId: "@networking.RouterInterface#routerId" }
  properties:
    id: A hash of `ids`, which refers to nothing in OpenStack.

networking.Trunk:
  description: Carries several networks over one server interface, each of the further ones under its own VLAN tag.
  terraform: openstack_networking_trunk_v2
  id: "<uuid>"
  import: false
  example: { portId: "@networking.Port", adminStateUp: true }
  properties:
    adminStateUp: { description: "Whether subports can be added and removed. Always set it: left unset, it shows as a change on every run.", serviceDefault: true }
    description: { maxLength: 255 }
    name: { maxLength: 255 }
    portId: { description: "The parent port, which the server attaches and which carries untagged traffic.", idOf: [networking.Port] }
    subPorts: { description: The further ports whose traffic reaches the server tagged., unordered: true }
    subPorts.portId: { description: A port on the network that is carried under this tag., idOf: [networking.Port] }
    subPorts.segmentationId: { description: "The VLAN id that the guest sees, unique within the trunk.", sample: 100 }
    subPorts.segmentationType: { description: How the traffic is tagged. `inherit` takes the tag of the port's own network., values: [vlan, inherit] }
    tags: { unordered: true }

networking.getTrunk:
  description: Finds one trunk by its id, name or parent port.
  terraform: openstack_networking_trunk_v2
  like: networking.Trunk
  example: { name: "@networking.Trunk#name" }
  properties:
    status: { description: "Whether the trunk is wired up, such as `ACTIVE`, `DOWN` or `DEGRADED`.", sample: ACTIVE }
    tags: { like: "networking.getNetwork#tags" }
    trunkId: { description: Picks the trunk that has this id., idOf: [networking.Trunk] }

networking.FloatingIp:
  description: An address on an external network, which a router translates to the fixed address of one port.
  terraform: openstack_networking_floatingip_v2
  id: "<uuid>"
  import: The floating IP's UUID, not its address.
  example: { pool: "@networking.getNetwork#name" }
  rules:
    - conflicts: [subnetId, subnetIds]
    - requires: [fixedIp, portId]
  properties:
    address: { description: The external address itself. Choosing a particular one normally takes administrator rights., format: ipv4 }
    description: { maxLength: 255 }
    dnsDomain: { description: "The DNS zone, with its final dot, in which `dnsName` is published.", pattern: '\.$', sample: example.com., serviceDefault: "" }
    dnsName: { description: The host name under which the address is published in the external DNS service., serviceDefault: "" }
    fixedIp: { description: The port's address that traffic is translated to. It is needed only when the port has several., format: ipv4, serviceDefault: "" }
    pool:
      description: The external network that the address comes from, by name and not by id. It is needed unless `OS_POOL_NAME` is set.
      idOf: ["networking.Network#name"]
      sample: public
    portId: { description: "The port that receives the traffic. Without one, the address is only reserved.", idOf: [networking.Port], serviceDefault: "" }
    subnetId: { description: Which of the external network's subnets the address comes from., idOf: [networking.Subnet], serviceDefault: "" }
    subnetIds: { description: "External subnets that are tried in turn at creation, until one has a free address.", idOf: [networking.Subnet] }
    tags: { unordered: true }

networking.getFloatingIp:
  description: Finds one floating IP by its address, port, description or tags.
  terraform: openstack_networking_floatingip_v2
  like: networking.FloatingIp
  example: { address: "@networking.FloatingIp#address" }
  properties:
    address: The external address itself, as clients see it.
    fixedIp: The port's address that traffic is translated to.
    pool: { description: "The external network that the address comes from, by id, whereas the resource takes a name.", idOf: [networking.Network], sample: 0b6f3c52-8a1d-4e7b-9c24-5d7e1f2a3b4c }
    portId: The port that receives the traffic, if the address is attached to one.
    status: { description: "`ACTIVE` while the address is in service on a port, and normally `DOWN` otherwise.", sample: ACTIVE }
    tags: { like: "networking.getNetwork#tags" }

networking.FloatingIpAssociate:
  description: Points an existing floating IP at a port. Deleting it detaches the address but keeps it reserved.
  terraform: openstack_networking_floatingip_associate_v2
  id: "<uuid>"
  import: The floating IP's UUID, not its address.
  example: { floatingIp: "@networking.FloatingIp#address", portId: "@networking.Port" }
  exampleAfter: [networking.RouterInterface]
  properties:
    fixedIp: { like: "networking.FloatingIp#fixedIp" }
    floatingIp: { description: "The floating IP's address, not its id.", format: ipv4, idOf: ["networking.FloatingIp#address"] }
    portId: { description: The port that receives the floating IP's traffic., idOf: [networking.Port] }

networking.PortForwardingV2:
  description: Forwards one port number of a floating IP to an internal address, so that several servers can share the IP.
  terraform: openstack_networking_portforwarding_v2
  id: "<uuid>"
  import: false
  example: { floatingipId: "@networking.FloatingIp", protocol: tcp, externalPort: 2222, internalPortId: "@networking.Port", internalIpAddress: 10.0.0.11, internalPort: 22 }
  exampleAfter: [networking.RouterInterface]
  properties:
    description: { maxLength: 255 }
    externalPort: { description: The port number that clients connect to on the floating IP., min: 1, max: 65535 }
    floatingipId: { description: "The floating IP that takes the traffic, which must not be attached to a port.", idOf: [networking.FloatingIp] }
    internalIpAddress: { description: Which fixed address of `internalPortId` the traffic goes to., format: ipv4 }
    internalPort: { description: The port number on which the server listens., min: 1, max: 65535 }
    internalPortId: { description: The Neutron port of the server that gets the traffic., idOf: [networking.Port] }
    protocol: { description: "The transport that is forwarded, in lower case.", values: [tcp, udp, icmp, icmp6, sctp, dccp, ipv6-icmp] }

TaasTapMirrorV2:
  description: Copies a port's traffic through a GRE or ERSPAN tunnel to a collector. It needs Neutron's Tap-as-a-Service extension.
  terraform: openstack_taas_tap_mirror_v2
  id: "<uuid>"
  import: The tap mirror's UUID.
  example: { portId: "@networking.Port", mirrorType: erspanv1, remoteIp: 192.0.2.50, directions: { in: 101, out: 102 } }
  properties:
    directions:
      description: Which directions are copied, each with the tunnel id that marks its packets.
      rules: [{ atLeastOne: [in, out] }]
    directions.in: Copies the traffic that arrives at the port under this tunnel id, which no other mirror in the project may use.
    directions.out: Copies the traffic that leaves the port under this tunnel id, which no other mirror in the project may use.
    mirrorType: { description: How the copied packets are wrapped for the collector., values: [erspanv1, gre] }
    portId: { description: The port whose traffic is copied., idOf: [networking.Port] }
    remoteIp: { description: "The collector's address, at which the tunnel ends.", format: ip }
