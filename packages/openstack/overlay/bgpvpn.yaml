bgpvpn.V2:
  description: A BGP VPN, which joins Neutron networks, routers and ports to a VPN on the operator's backbone.
  terraform: openstack_bgpvpn_v2
  id: "<uuid>"
  import: The BGP VPN's UUID.
  example: { name: backbone, routeTargets: ["64512:1"] }
  properties:
    exportTargets: { description: "Route targets put on advertised routes, on top of `routeTargets`.", unordered: true }
    importTargets: { description: "Route targets whose routes are accepted, on top of `routeTargets`.", unordered: true }
    localPref: { description: The BGP local preference of advertised routes that do not set their own. Higher values win., min: 0, max: 4294967295 }
    networks: { description: The ids of the networks currently joined to this VPN., idOf: [networking.Network] }
    ports: { description: The ids of the ports currently joined to this VPN., idOf: [networking.Port] }
    projectId: { like: "networking.Network#tenantId" }
    routeDistinguishers: { description: "Candidate route distinguishers, such as `64512:1`. The backend picks one of them for the routes it advertises.", unordered: true }
    routeTargets: { description: "Route targets, such as `64512:1`, that apply to both received and advertised routes.", unordered: true }
    routers: { description: The ids of the routers currently joined to this VPN., idOf: [networking.Router] }
    shared: Whether projects other than the owner can use the VPN.
    type: { description: Whether the VPN routes IP (`l3`) or bridges Ethernet (`l2`)., values: [l3, l2], serviceDefault: l3 }
    vni: The VXLAN network identifier used when the VPN's traffic is carried over VXLAN.

bgpvpn.NetworkAssociateV2:
  description: Joins a network to a BGP VPN, so that all its subnets are reachable through the VPN.
  terraform: openstack_bgpvpn_network_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  example: { bgpvpnId: "@bgpvpn.V2", networkId: "@networking.Network" }
  properties:
    bgpvpnId: { description: The BGP VPN that is joined., idOf: [bgpvpn.V2, BgpvpnV2] }
    networkId: { description: The network whose subnets are advertised in the VPN., idOf: [networking.Network] }
    projectId: { like: "networking.Network#tenantId" }

bgpvpn.PortAssociateV2:
  description: Joins a single port to a BGP VPN, and can advertise further routes with the port as next hop.
  terraform: openstack_bgpvpn_port_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  like: bgpvpn.NetworkAssociateV2
  example: { bgpvpnId: "@bgpvpn.V2", portId: "@networking.Port", routes: [{ type: prefix, prefix: 10.20.0.0/24 }] }
  properties:
    advertiseFixedIps: { description: Announces the port's own addresses in the VPN., serviceDefault: true }
    portId: { description: The port that becomes reachable through the VPN., idOf: [networking.Port] }
    routes:
      description: Further routes announced in the VPN, each leading to this port.
      rules: [{ conflicts: [prefix, bgpvpnId] }]
      unordered: true
    routes.bgpvpnId: { description: Another BGP VPN whose routes are announced again through this port., idOf: [bgpvpn.V2, BgpvpnV2], format: uuid }
    routes.localPref: { description: "The BGP local preference for this entry, which overrides the VPN's.", min: 0, max: 4294967295 }
    routes.prefix: { description: The address range to announce when `type` is `prefix`., format: cidr }
    routes.type:
      description: "Whether the entry announces `prefix` or the routes of `bgpvpnId`. For the latter the plugin takes `bgpvpn_id`, although Neutron defines `bgpvpn`."
      values: [prefix, bgpvpn_id]

bgpvpn.RouterAssociateV2:
  description: Joins a router to a layer 3 BGP VPN, so that the subnets attached to it are reachable through the VPN.
  terraform: openstack_bgpvpn_router_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  like: bgpvpn.NetworkAssociateV2
  example: { bgpvpnId: "@bgpvpn.V2", routerId: "@networking.RouterInterface#routerId" }
  properties:
    advertiseExtraRoutes: { description: Also announces the router's static routes in the VPN., serviceDefault: true }
    routerId: { description: The router whose attached subnets are advertised in the VPN., idOf: [networking.Router] }

BgpvpnV2:
  description: A BGP VPN on the operator's backbone, under its former name.
  deprecated: Use `bgpvpn.V2`, which takes the same arguments.
  terraform: openstack_bgpvpn_v2
  id: "<uuid>"
  import: The BGP VPN's UUID.
  like: bgpvpn.V2
  example: { name: backbone, routeTargets: ["64512:1"] }
  properties:
    exportTargets: { unordered: true }
    importTargets: { unordered: true }
    routeDistinguishers: { unordered: true }
    routeTargets: { unordered: true }
    type: { serviceDefault: l3 }

BgpvpnNetworkAssociateV2:
  description: The link between a network and a BGP VPN, under its former name.
  deprecated: Use `bgpvpn.NetworkAssociateV2`, which takes the same arguments.
  terraform: openstack_bgpvpn_network_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  like: bgpvpn.NetworkAssociateV2
  example: { bgpvpnId: "@bgpvpn.V2", networkId: "@networking.Network" }

BgpvpnPortAssociateV2:
  description: The link between a port and a BGP VPN, under its former name.
  deprecated: Use `bgpvpn.PortAssociateV2`, which takes the same arguments.
  terraform: openstack_bgpvpn_port_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  like: bgpvpn.PortAssociateV2
  example: { bgpvpnId: "@bgpvpn.V2", portId: "@networking.Port" }
  properties:
    advertiseFixedIps: { serviceDefault: true }
    routes: { unordered: true }

BgpvpnRouterAssociateV2:
  description: The link between a router and a BGP VPN, under its former name.
  deprecated: Use `bgpvpn.RouterAssociateV2`, which takes the same arguments.
  terraform: openstack_bgpvpn_router_associate_v2
  id: "{bgpvpnId}/<uuid>"
  import: The BGP VPN's UUID and the association's UUID, joined by `/`.
  like: bgpvpn.RouterAssociateV2
  example: { bgpvpnId: "@bgpvpn.V2", routerId: "@networking.RouterInterface#routerId" }
  properties:
    advertiseExtraRoutes: { serviceDefault: true }
