vpnaas.Service:
  description: The local end of IPsec VPNs, which runs on a router that has an external gateway.
  terraform: openstack_vpnaas_service_v2
  id: "<uuid>"
  import: The VPN service's UUID.
  example: { name: office, routerId: "@networking.RouterInterface#routerId", subnetId: "@networking.Subnet" }
  properties:
    adminStateUp: { default: true }
    externalV4Ip: { description: The IPv4 address that remote gateways connect to., format: ipv4 }
    externalV6Ip: { description: "The IPv6 address that remote gateways connect to, if the router has one.", format: ipv6 }
    routerId: { description: The router on which the tunnels end., idOf: [networking.Router] }
    status: { description: "Whether the service is running, such as `ACTIVE` or `DOWN`. It stays `PENDING_CREATE` until it has a connection.", sample: ACTIVE }
    subnetId: { description: "The single local subnet, for connections that use `peerCidrs`. Omit it when using endpoint groups.", idOf: [networking.Subnet] }

vpnaas.EndpointGroup:
  description: The subnets on one side of a VPN connection, either local or remote.
  terraform: openstack_vpnaas_endpoint_group_v2
  id: "<uuid>"
  import: The endpoint group's UUID.
  example: { name: office, type: cidr, endpoints: [10.50.0.0/16] }
  properties:
    endpoints: { description: "The members, written as `type` calls for: subnet ids for `subnet`, address ranges for `cidr`.", unordered: true }
    type: { description: What the members are. Connections take `subnet` for the local side and `cidr` for the remote one., values: [subnet, cidr, network, router, vlan] }

vpnaas.IkePolicy:
  description: The settings for the key exchange (phase 1) of a VPN, which the remote gateway has to match.
  terraform: openstack_vpnaas_ike_policy_v2
  id: "<uuid>"
  import: The IKE policy's UUID.
  example: { name: strong, ikeVersion: v2, authAlgorithm: sha256, encryptionAlgorithm: aes-256, pfs: group14 }
  properties:
    authAlgorithm: { description: The algorithm that protects messages against tampering., values: [sha1, sha256, sha384, sha512, aes-xcbc, aes-cmac], default: sha1 }
    encryptionAlgorithm:
      description: The cipher and its key length; CCM and GCM names end in the tag's length in bytes.
      values: [aes-128, aes-192, aes-256, 3des, aes-128-ctr, aes-192-ctr, aes-256-ctr, aes-128-ccm-8, aes-128-ccm-12, aes-128-ccm-16, aes-192-ccm-8, aes-192-ccm-12, aes-192-ccm-16, aes-256-ccm-8, aes-256-ccm-12, aes-256-ccm-16, aes-128-gcm-8, aes-128-gcm-12, aes-128-gcm-16, aes-192-gcm-8, aes-192-gcm-12, aes-192-gcm-16, aes-256-gcm-8, aes-256-gcm-12, aes-256-gcm-16]
      default: aes-128
    ikeVersion: { description: The generation of the key exchange protocol., values: [v1, v2], default: v1 }
    lifetimes: { description: How long keys are used before new ones are negotiated. Give a single entry., unordered: true }
    lifetimes.units: { description: What `value` counts. Neutron's own API accepts only `seconds`., values: [seconds, kilobytes] }
    lifetimes.value: { description: "The length of the keys' life, in `units`.", min: 60, serviceDefault: 3600 }
    pfs:
      description: The Diffie-Hellman group from which fresh keys are derived.
      values: [group5, group2, group14, group15, group16, group17, group18, group19, group20, group21, group22, group23, group24, group25, group26, group27, group28, group29, group30, group31]
      default: group5
    phase1NegotiationMode: { description: The IKEv1 exchange mode., values: [main], default: main }

vpnaas.IpSecPolicy:
  description: The settings that protect a VPN's traffic (phase 2), which the remote gateway has to match.
  terraform: openstack_vpnaas_ipsec_policy_v2
  id: "<uuid>"
  import: The IPsec policy's UUID.
  like: vpnaas.IkePolicy
  example: { name: strong, authAlgorithm: sha256, encryptionAlgorithm: aes-256, pfs: group14 }
  properties:
    authAlgorithm: { serviceDefault: sha1 }
    encapsulationMode: { description: Whether whole packets are wrapped (`tunnel`) or only their payload (`transport`)., values: [tunnel, transport], serviceDefault: tunnel }
    encryptionAlgorithm: { serviceDefault: aes-128 }
    lifetimes: { unordered: true }
    lifetimes.value: { serviceDefault: 3600 }
    pfs: { serviceDefault: group5 }
    transformProtocol: { description: "The IPsec protocol. `esp` encrypts traffic, while `ah` only authenticates it.", values: [esp, ah, ah-esp], serviceDefault: esp }

vpnaas.SiteConnection:
  description: An IPsec tunnel between a VPN service and a remote gateway, authenticated by a pre-shared key.
  terraform: openstack_vpnaas_site_connection_v2
  id: "<uuid>"
  import: The connection's UUID.
  example:
    vpnserviceId: "@vpnaas.Service"
    ikepolicyId: "@vpnaas.IkePolicy"
    ipsecpolicyId: "@vpnaas.IpSecPolicy"
    peerAddress: 198.51.100.1
    peerId: 198.51.100.1
    psk: "@secret"
    peerCidrs: [10.50.0.0/16]
  rules:
    - together: [localEpGroupId, peerEpGroupId]
  properties:
    adminStateUp: { default: true }
    dpds: { description: "Dead peer detection, by which a silent remote gateway is noticed. Give a single entry.", unordered: true }
    dpds.action: { description: What happens to the tunnel once the peer counts as dead., values: [hold, clear, restart, restart-by-peer, disabled], serviceDefault: hold }
    dpds.interval: { description: How many seconds pass between checks on the peer., min: 0, serviceDefault: 30 }
    dpds.timeout: { description: After how many seconds of silence the peer counts as dead. It must exceed `interval`., min: 0, serviceDefault: 120 }
    ikepolicyId: { description: The policy that governs the key exchange., idOf: [vpnaas.IkePolicy] }
    initiator: { description: "Whether this end may open the tunnel, or only answers the peer.", values: [bi-directional, response-only], serviceDefault: bi-directional }
    ipsecpolicyId: { description: The policy that governs how traffic is protected., idOf: [vpnaas.IpSecPolicy] }
    localEpGroupId: { description: The endpoint group of type `subnet` that lists this side's subnets., idOf: [vpnaas.EndpointGroup] }
    localId: The identity that this end presents, such as a domain name. Defaults to its external address.
    mtu: { description: "The largest packet sent through the tunnel, in bytes. IPv6 needs at least 1280.", min: 68, serviceDefault: 1500 }
    peerAddress: Where the remote gateway is reached, as a public IP address or a host name.
    peerCidrs: { description: "The remote ranges, for a VPN service that has `subnetId`. Otherwise use endpoint groups.", format: cidr }
    peerEpGroupId: { description: The endpoint group of type `cidr` that lists the remote ranges., idOf: [vpnaas.EndpointGroup] }
    peerId: The identity that the remote gateway must present, usually the same as `peerAddress`.
    psk:
      description: The passphrase that both gateways know, with which they authenticate each other.
      secret: Whoever knows it can pose as either end of the tunnel.
    vpnserviceId: { description: The VPN service that is this end of the tunnel., idOf: [vpnaas.Service] }
