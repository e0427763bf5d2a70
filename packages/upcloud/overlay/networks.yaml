Network:
  description: A private network with one subnet, for servers and managed services in a single zone.
  terraform: upcloud_network
  id: <uuid>
  import: The network's UUID.
  example:
    name: private
    zone: de-fra1
    router: "@Router"
    ipNetwork: { address: 10.0.0.0/24, family: IPv4, dhcp: true }
  properties:
    effectiveRoutes: Every route that currently applies on the network, whoever added it.
    effectiveRoutes.nexthop: { description: The address that matching packets are forwarded to., format: ip }
    effectiveRoutes.route: { description: The block of destinations that the route covers., format: cidr }
    effectiveRoutes.source:
      description: How the route arose, such as `static-route` or `router-connected-networks`.
      sample: static-route
    effectiveRoutes.sourceResourceId: { description: "The UUID of whatever contributed the route, where there is one.", format: uuid }
    effectiveRoutes.type: { description: "`user` for a route of yours, or `service` for one that a managed service added.", sample: user }
    ipNetwork: The network's only subnet, with its DHCP settings.
    ipNetwork.address: { description: "The subnet's block of addresses, such as `10.0.0.0/24`.", format: cidr, replaces: It is fixed at creation. }
    ipNetwork.dhcp: Whether UpCloud hands out addresses to attached servers automatically.
    ipNetwork.dhcpDefaultRoute:
      description: Tells DHCP clients to send all other traffic to `gateway`, as servers behind a NAT gateway need.
      serviceDefault: false
    ipNetwork.dhcpDns: { description: The name servers that DHCP clients are told to use., format: ip, unordered: true }
    ipNetwork.dhcpEffectiveRoutes: Reports all the routes that DHCP clients receive, both listed and automatic. It cannot be set.
    ipNetwork.dhcpEffectiveRoutes.autoPopulated: True if the route came from `dhcpRoutesConfiguration` rather than `dhcpRoutes`.
    ipNetwork.dhcpEffectiveRoutes.nexthop: { like: "Network#effectiveRoutes.nexthop" }
    ipNetwork.dhcpEffectiveRoutes.route: { like: "Network#effectiveRoutes.route" }
    ipNetwork.dhcpRoutes:
      description: Extra routes for DHCP clients, each a CIDR block with an optional next hop, as in `10.1.0.0/24-nexthop=10.0.0.5`.
      pattern: ^[0-9a-fA-F.:]+/\d+(-nexthop=[0-9a-fA-F.:]+)?$
      unordered: true
    ipNetwork.dhcpRoutesConfiguration: Settings for routes that DHCP announces without their being listed in `dhcpRoutes`.
    ipNetwork.dhcpRoutesConfiguration.effectiveRoutesAutoPopulation: Passes the network's `effectiveRoutes` on to DHCP clients, with optional filters.
    ipNetwork.dhcpRoutesConfiguration.effectiveRoutesAutoPopulation.enabled: Whether the effective routes are passed on at all.
    ipNetwork.dhcpRoutesConfiguration.effectiveRoutesAutoPopulation.excludeBySources:
      description: Holds back the routes that arose in these ways.
      values: [router-connected-networks, static-route]
      unordered: true
    ipNetwork.dhcpRoutesConfiguration.effectiveRoutesAutoPopulation.filterByDestinations:
      description: Passes on only the routes to these blocks.
      format: cidr
      unordered: true
    ipNetwork.dhcpRoutesConfiguration.effectiveRoutesAutoPopulation.filterByRouteTypes:
      description: Passes on only your own routes (`user`), those of managed services (`service`), or both.
      values: [user, service]
      unordered: true
    ipNetwork.family: { description: The IP version that `address` is written in., values: [IPv4, IPv6] }
    ipNetwork.gateway: { description: The address that DHCP clients are given as their router., format: ip }
    name: The network's display name in the control panel.
    router: { description: "The router that links this network to others, which gateways and peerings also need.", idOf: [Router] }
    type: { description: "The kind of network, which is `private` for those that you create.", sample: private }
    zone: { replaces: It cannot move to another zone. }

getNetworks:
  description: Lists the networks that the account can see, including UpCloud's public and utility ones.
  terraform: upcloud_networks
  example: { zone: de-fra1, filterName: ^shared }
  properties:
    filterName: A regular expression in Go's syntax. Only networks whose name contains a match are returned.
    id: The time of the lookup, which identifies nothing in UpCloud.
    zone: Limits the list to one zone, such as `de-fra1`.
    networks: { description: The networks that passed the filters., like: Network }
    networks.id: { description: "The network's UUID, as other resources take it.", format: uuid }
    networks.ipNetworks: { description: "The network's subnets, with their DHCP settings.", like: "Network#ipNetwork" }
    networks.servers: Meant for the attached servers, but the plugin leaves it empty.
    networks.servers.id: { description: The UUID of a server on the network., format: uuid }
    networks.servers.title: The display name of a server on the network.
    networks.type: Whether it is a `private` network of yours, or UpCloud's `public` or `utility` one.

Router:
  description: Forwards traffic between the private networks that name it as their `router`.
  terraform: upcloud_router
  id: <uuid>
  import: The router's UUID.
  example: { name: main }
  properties:
    attachedNetworks: { description: The UUIDs of the networks that used the router when it was last read., format: uuid }
    name: The router's display name in the control panel.
    staticRoute: { description: The routes that you add yourself. `staticRoutes` also reports those that services add., unordered: true }
    staticRoute.name:
      description: A label that says what the route is for.
      optional: The schema shares its type with `staticRoutes`, where it is always set.
    staticRoute.nexthop:
      description: The address to forward to, or `no-nexthop`. The route works only while a server on an attached network answers there.
      pattern: ^(no-nexthop|[0-9a-fA-F.:]+)$
      sample: 192.0.2.1
    staticRoute.route: { description: The block of destinations that the route covers., format: cidr }
    staticRoute.type:
      description: "Who added the route, as UpCloud reports it: `user` for you, or `service` for a managed service. It cannot be set, although the official type requires it: leave it out and cast the route."
      sample: user
      optional: The plugin refuses it, since it is read-only.
    staticRoutes:
      description: All the router's static routes, both those in `staticRoute` and those added by services such as gateways.
      like: Router#staticRoute
    type: { description: "The kind of router, which is `normal` for those that you create.", sample: normal }

NetworkPeering:
  description: One half of a link between two private networks, which may be in different accounts. Traffic flows once the other side declares the reverse.
  terraform: upcloud_network_peering
  id: <uuid>
  import: The peering's UUID.
  example:
    name: to-shared
    network: { uuid: "@Network" }
    peerNetwork: { uuid: "@getNetworks#networks.id" }
  properties:
    configuredStatus: { description: Whether you want this side to carry traffic., values: [active, disabled], default: active }
    name: The peering's display name in the control panel.
    network: Your own end of the link.
    network.uuid: { description: "The network in this account, which must have a router.", idOf: [Network], replaces: It is fixed at creation. }
    peerNetwork: The far end of the link.
    peerNetwork.uuid:
      description: The network to reach, which needs a router and a range that does not overlap yours.
      idOf: [Network]
      replaces: It is fixed at creation.

FloatingIpAddress:
  description: A public address that can be moved between servers in one zone. Its id is the address itself.
  terraform: upcloud_floating_ip_address
  id: "{ipAddress}"
  import: The IP address itself, such as `203.0.113.10`.
  example: { zone: de-fra1 }
  rules:
    - atLeastOne: [zone, macAddress]
  properties:
    access: { description: "Which network the address is on, where only the internet is offered.", values: [public], default: public }
    family: { description: The IP version to allocate., values: [IPv4, IPv6], replaces: It is fixed at creation., default: IPv4 }
    ipAddress: { description: "The address that UpCloud allocated, which the guest system must also be configured to use.", format: ip }
    macAddress:
      description: The server interface that receives the traffic, from `Server.networkInterfaces`. Without it the address is detached.
      format: mac
      idOf: ["Server#networkInterfaces.macAddress"]
    releasePolicy:
      description: Whether the address stays in the account or is given up when the resource that uses it is deleted.
      values: [keep, release]
    zone:
      description: The data centre, such as `de-fra1`.
      sample: de-fra1
      replaces: It cannot move to another zone.

getIpAddresses:
  description: Lists every IP address that the account holds, floating or not.
  terraform: upcloud_ip_addresses
  example: {}
  properties:
    id: The time of the lookup, which identifies nothing in UpCloud.
    addresses: The addresses that were found. It is a result, so leave it out of the arguments.
    addresses.access: { description: "Which network the address is on, such as `public` or `utility`.", sample: public }
    addresses.address: { description: "The address itself, without a prefix length.", format: ip }
    addresses.family: { description: "The IP version, `IPv4` or `IPv6`.", sample: IPv4 }
    addresses.floating: Whether the address can be moved between servers.
    addresses.mac: { description: The hardware address of the interface that has it., format: mac }
    addresses.partOfPlan: Whether the price of the server's plan covers the address.
    addresses.ptrRecord: { description: The name that a reverse DNS lookup of the address returns., format: hostname }
    addresses.releasePolicy: { like: "FloatingIpAddress#releasePolicy" }
    addresses.server: { description: "The UUID of the server that has the address, if any.", format: uuid }

Gateway:
  description: Gives the private networks behind a router a way out, by NAT to the internet or by site-to-site VPN.
  terraform: upcloud_gateway
  id: <uuid>
  import: The gateway's UUID.
  example:
    name: edge
    zone: de-fra1
    features: [nat, vpn]
    plan: advanced
    router: { id: "@Router" }
    address: { name: public-ip-1 }
  properties:
    address: The gateway's public address, with the name by which tunnels refer to it.
    address.address: { description: "The address that UpCloud assigned, which outside hosts see.", format: ip }
    address.name:
      description: The name to give as a tunnel's `localAddressName`.
      like: Gateway#name
      sample: public-ip-1
    addresses:
      description: The same as `address`, in a list. Prefer `address`, since this one is due to be removed.
      like: Gateway#address
    configuredStatus: { description: Whether you want the gateway running., values: [started, stopped], default: started }
    connections: The names of its VPN connections when it was last read. Newer ones appear after a refresh.
    features:
      description: "What the gateway does: outbound address translation, IPsec VPN, or both."
      values: [nat, vpn]
      replaces: It is fixed at creation.
      unordered: true
    name:
      description: What the gateway is called, which no other in the account may be.
      maxLength: 64
      pattern: ^[a-zA-Z0-9_-]+$
    operationalState:
      description: What the gateway is really doing, such as `pending`, `setup-gw` or `running`.
      sample: running
    plan:
      description: The capacity and price tier, such as `advanced`. `upctl gateway plans` lists them.
      default: development
    router: { description: The router whose networks use the gateway. It must be given., replaces: It is fixed at creation. }
    router.id:
      description: The router's UUID. UpCloud adds a route to it that leads to the gateway.
      idOf: [Router]
      replaces: It is fixed at creation.
    zone: { replaces: It cannot move to another zone. }

GatewayConnection:
  description: A site-to-site VPN on a gateway, which says what networks lie at each end. Its tunnels are `GatewayConnectionTunnel` resources.
  terraform: upcloud_gateway_connection
  id: "{gateway}/{uuid}"
  import: "`<gateway UUID>/<connection UUID>`."
  example:
    gateway: "@Gateway"
    name: office
    localRoutes: [{ name: cloud, staticNetwork: 10.0.0.0/24 }]
    remoteRoutes: [{ name: office, staticNetwork: 192.168.10.0/24 }]
  rules:
    - atLeastOne: [localRoutes, remoteRoutes]
  properties:
    gateway: { description: "The gateway that hosts the connection, which needs the `vpn` feature.", idOf: [Gateway] }
    localRoutes: { description: The networks in UpCloud that the far site may reach., unordered: true }
    localRoutes.name: { description: A label that says what the route is for., like: "Gateway#name" }
    localRoutes.staticNetwork: { description: "The IPv4 block that the route covers, such as `10.0.0.0/24`.", format: cidr }
    localRoutes.type: { description: How the route is learned., values: [static], default: static }
    name: { description: "What the connection is called, which no other on the gateway may be.", like: "Gateway#name" }
    remoteRoutes: { description: The networks at the far site that are reached through the VPN., like: "GatewayConnection#localRoutes" }
    tunnels: The names of its tunnels when it was last read. Newer ones appear after a refresh.
    type: { description: The VPN protocol., values: [ipsec], default: ipsec }
    uuid: { description: "The connection's own UUID. Tunnels take `id` instead, which also holds the gateway's.", format: uuid }

GatewayConnectionTunnel:
  description: An IPsec tunnel that carries a gateway connection's traffic to one remote VPN device.
  terraform: upcloud_gateway_connection_tunnel
  id: "{connectionId}/{uuid}"
  import: "`<gateway UUID>/<connection UUID>/<tunnel UUID>`."
  example:
    connectionId: "@GatewayConnection"
    name: primary
    localAddressName: public-ip-1
    remoteAddress: 203.0.113.10
    ipsecAuthPsk: { psk: "@secret" }
  properties:
    connectionId: { description: "The connection that the tunnel serves. Give its `id`, not its `uuid`.", idOf: [GatewayConnection] }
    ipsecAuthPsk: How the two ends prove who they are, by a key that both hold.
    ipsecAuthPsk.psk:
      description: The key that the remote device also has. It is sent only at creation, so changing it takes a new tunnel.
      minLength: 8
      maxLength: 64
      pattern: ^[a-zA-Z1-9_.][a-zA-Z0-9_.]+$
    ipsecProperties: Ciphers and timers, which must suit the remote device. UpCloud fills in those left out.
    ipsecProperties.childRekeyTime: { description: Seconds between renewals of the keys that protect the traffic (the child SA)., sample: 1440 }
    ipsecProperties.dpdDelay: { description: Seconds of silence after which the gateway checks that the peer is alive., sample: 30 }
    ipsecProperties.dpdTimeout: { description: Seconds that a liveness check may go unanswered before the peer is given up., sample: 120 }
    ipsecProperties.ikeLifetime: { description: "Seconds after which the IKE session expires, unless it was renewed.", sample: 86400 }
    ipsecProperties.rekeyTime: { description: Seconds between renewals of the IKE session's own keys., sample: 14400 }
    ipsecProperties.phase1Algorithms:
      description: The ciphers offered for the IKE session, in which keys are negotiated.
      values: [aes128, aes192, aes256, aes128gcm16, aes128gcm128, aes192gcm16, aes192gcm128, aes256gcm16, aes256gcm128]
      unordered: true
    ipsecProperties.phase1DhGroupNumbers:
      description: The Diffie-Hellman groups offered for the IKE session's key exchange.
      values: [14, 15, 16, 18, 19, 20, 21, 24, 2, 5]
      unordered: true
    ipsecProperties.phase1IntegrityAlgorithms:
      description: The algorithms offered for detecting tampering with the IKE session.
      values: [sha256, sha384, sha512, sha1, aes128gmac, aes256gmac]
      unordered: true
    ipsecProperties.phase2Algorithms:
      description: The ciphers offered for encrypting the tunnelled traffic.
      like: GatewayConnectionTunnel#ipsecProperties.phase1Algorithms
    ipsecProperties.phase2DhGroupNumbers:
      description: The Diffie-Hellman groups offered for deriving the traffic keys.
      like: GatewayConnectionTunnel#ipsecProperties.phase1DhGroupNumbers
    ipsecProperties.phase2IntegrityAlgorithms:
      description: The algorithms offered for detecting tampering with the tunnelled traffic.
      like: GatewayConnectionTunnel#ipsecProperties.phase1IntegrityAlgorithms
    localAddressName:
      description: The UpCloud end of the tunnel, as the gateway's `address.name` rather than an IP address.
      like: Gateway#name
      idOf: ["Gateway#address.name"]
    name: { description: "What the tunnel is called, which no other in the connection may be.", like: "Gateway#name" }
    operationalState:
      description: How far the link to the peer has come, such as `uninitialized`, `connecting` or `established`.
      sample: established
    remoteAddress: { description: The internet address of the VPN device at the far site., format: ip }
    uuid: { description: "The tunnel's own UUID, which is the last part of `id`.", format: uuid }
