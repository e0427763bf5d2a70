networking.Router:
  description: A virtual router, which connects subnets to each other and, through a gateway, to an external network.
  terraform: openstack_networking_router_v2
  id: "<uuid>"
  import: The router's UUID.
  example: { externalNetworkId: "@networking.getNetwork" }
  rules:
    - requires: [enableSnat, externalNetworkId]
    - requires: [externalFixedIps, externalNetworkId]
    - requires: [externalQosPolicyId, externalNetworkId]
    - requires: [externalSubnetIds, externalNetworkId]
    - conflicts: [externalFixedIps, externalSubnetIds]
  properties:
    adminStateUp: { description: Whether the router forwards traffic. The plugin ignores false at creation and applies it only in a later update., serviceDefault: true }
    availabilityZoneHints: The zones in which Neutron should run the router.
    description: { maxLength: 255 }
    distributed: Whether routing happens on each compute host (DVR) instead of on network nodes. Normally only administrators can choose.
    enableSnat: Whether servers without a floating IP reach the outside under the gateway's address. Normally only administrators can choose.
    externalFixedIps: The gateway's addresses on the external network.
    externalFixedIps.ipAddress: { description: "An address of the gateway, which is the source of translated traffic.", format: ip }
    externalFixedIps.subnetId: { description: The external subnet that this address comes from., idOf: [networking.Subnet] }
    externalNetworkId: { description: "The external network that the router's gateway is on. Without one, its subnets cannot use floating IPs.", idOf: [networking.Network], serviceDefault: "" }
    externalQosPolicyId: { description: A QoS policy that shapes the traffic through the gateway., idOf: [networking.QosPolicy], serviceDefault: "" }
    externalSubnetIds: { description: "External subnets that are tried in turn at creation, until one has an address for the gateway.", idOf: [networking.Subnet] }
    name: { maxLength: 255 }
    tags: { unordered: true }
    vendorOptions.setRouterGatewayAfterCreate: { description: "Sets the gateway in a second call, for clouds that refuse one in the create request.", default: false }

networking.getRouter:
  description: Finds one router by its id, name or tags, with its gateway and static routes.
  terraform: openstack_networking_router_v2
  like: networking.Router
  example: { name: "@networking.Router#name" }
  properties:
    adminStateUp: Whether the router is switched on and forwards traffic.
    distributed: Whether routing happens on each compute host (DVR) instead of on network nodes.
    enableSnat: Whether servers without a floating IP reach the outside under the gateway's address. It does not narrow the search.
    routerId: { description: Picks the router that has this id., idOf: [networking.Router] }
    routes: { description: "The router's static routes, without those to its own subnets.", like: networking.RouterRoute }
    status: { like: "networking.getNetwork#status" }
    tags: { like: "networking.getNetwork#tags" }

networking.RouterInterface:
  description: Connects a router to a subnet, either on the subnet's gateway address or through an existing port.
  terraform: openstack_networking_router_interface_v2
  id: "{portId}"
  import: The UUID of the interface's port.
  importId: "<uuid>"
  example: { routerId: "@networking.Router", subnetId: "@networking.Subnet" }
  rules:
    - exactlyOne: [subnetId, portId]
  properties:
    forceDestroy: { description: "On deletion, first removes the router's static routes through this subnet, which would otherwise block it.", default: false }
    portId: { description: "The port that the router uses. Give it instead of `subnetId` to have an address other than the gateway's.", idOf: [networking.Port] }
    routerId: { description: The router that gains the interface., idOf: [networking.Router] }
    subnetId: { description: The subnet whose gateway address the router takes., idOf: [networking.Subnet] }

networking.RouterRoute:
  description: One static route on a router. Make it depend on the `RouterInterface` through which the next hop is reached.
  terraform: openstack_networking_router_route_v2
  id: "{routerId}-route-{destinationCidr}-{nextHop}"
  import: "`<router UUID>-route-<destination range>-<next hop>`, with the three values filled in."
  example: { routerId: "@networking.RouterInterface#routerId", destinationCidr: 10.20.0.0/16, nextHop: 10.0.0.254 }
  properties:
    destinationCidr: { description: The range of addresses that the route leads to., format: cidr }
    nextHop: { description: "The address that such packets are passed to, on a directly connected subnet.", format: ip }
    routerId: { description: The router whose table holds the route., idOf: [networking.Router] }

networking.RouterRoutesV2:
  description: Several static routes on a router, added and removed atomically. It needs Neutron's `extraroute-atomic` extension.
  terraform: openstack_networking_router_routes_v2
  id: "{routerId}"
  import: The UUID of the router.
  importId: "<uuid>"
  example: { routerId: "@networking.RouterInterface#routerId", routes: [{ destinationCidr: 10.20.0.0/16, nextHop: 10.0.0.254 }] }
  properties:
    routerId: { description: The router whose table holds the routes., idOf: [networking.Router] }
    routes: { description: "The static routes, in any order.", like: networking.RouterRoute, unordered: true }

networking.BgpSpeakerV2:
  description: Announces routes to project networks and floating IPs to outside routers by BGP. It needs Neutron's dynamic routing.
  terraform: openstack_networking_bgp_speaker_v2
  id: "<uuid>"
  import: The speaker's UUID.
  example: { name: edge, localAs: 64512, peers: ["@networking.BgpPeerV2"], networks: ["@networking.getNetwork"] }
  properties:
    advertiseFloatingIpHostRoutes: { description: Announces a route to each single floating IP., serviceDefault: true }
    advertiseTenantNetworks: { description: Announces project subnets that share an address scope with the gateway network., serviceDefault: true }
    advertisedRoutes: The routes that the speaker announces at present.
    advertisedRoutes.destination: { description: The range of addresses that is announced., format: cidr }
    advertisedRoutes.nextHop: { description: The address to which peers should send traffic for that range., format: ip }
    ipVersion: { description: The address family of the routes that are announced., values: [4, 6], default: 4 }
    localAs: { description: The autonomous system number under which the speaker presents itself., min: 1, max: 4294967295 }
    name: { maxLength: 255 }
    networks: { description: The ids of the external networks behind which the announced routes lie., idOf: [networking.Network], unordered: true }
    peers: { description: The ids of the BGP peers that the speaker opens sessions with., idOf: [networking.BgpPeerV2], unordered: true }

networking.BgpPeerV2:
  description: An outside router to which a `BgpSpeakerV2` can announce routes.
  terraform: openstack_networking_bgp_peer_v2
  id: "<uuid>"
  import: The peer's UUID.
  example: { name: upstream, peerIp: 192.0.2.1, remoteAs: 64513, authType: md5, password: "@secret" }
  properties:
    authType: { description: How the BGP session is authenticated. `md5` needs `password`., values: [none, md5], default: none }
    name: { maxLength: 255 }
    password: The shared key for TCP MD5 signatures, given only when `authType` is `md5`.
    peerIp: { description: The address at which the outside router accepts BGP sessions., format: ip }
    remoteAs: { description: The autonomous system that the outside router belongs to., min: 1, max: 4294967295 }
