loadbalancer.LoadBalancer:
  description: An Octavia load balancer with its virtual IP address. Listeners, pools and members are added to it separately.
  terraform: openstack_lb_loadbalancer_v2
  id: "<uuid>"
  import: The load balancer's UUID.
  example: { vipSubnetId: "@networking.Subnet" }
  rules:
    - atLeastOne: [vipSubnetId, vipNetworkId, vipPortId]
  properties:
    adminStateUp: { default: true }
    availabilityZone: The Octavia availability zone that the load balancer runs in. Needs Octavia API 2.14.
    description: { maxLength: 255 }
    flavorId: { description: "The Octavia flavor, which sets capacity and redundancy. It is not a compute flavor.", idOf: [loadbalancer.FlavorV2], serviceDefault: "" }
    loadbalancerProvider: { description: "The Octavia driver that implements it, such as `amphora` or `ovn`.", sample: amphora }
    name: { maxLength: 255 }
    securityGroupIds: { description: "Security groups, by id, that are put on the port of the virtual IP.", idOf: [networking.SecGroup], unordered: true }
    tags: { unordered: true }
    vipAddress: { description: The virtual IP that clients connect to. A free one is assigned when none is given., format: ip }
    vipNetworkId: { description: The network of the virtual IP. Octavia picks a subnet on it unless `vipSubnetId` names one., idOf: [networking.Network] }
    vipPortId: { description: "The Neutron port that holds the virtual IP, and to which a floating IP is attached.", idOf: [networking.Port] }
    vipQosPolicyId: { description: A Neutron QoS policy that shapes traffic at the virtual IP., idOf: [networking.QosPolicy] }
    vipSubnetId: { description: The subnet that the virtual IP is taken from., idOf: [networking.Subnet] }

LbLoadbalancerV2:
  description: An Octavia load balancer, under its former name.
  deprecated: Use `loadbalancer.LoadBalancer`, which takes the same arguments.
  terraform: openstack_lb_loadbalancer_v2
  id: "<uuid>"
  import: The load balancer's UUID.
  like: loadbalancer.LoadBalancer
  example: { vipSubnetId: "@networking.Subnet" }
  properties:
    adminStateUp: { default: true }
    flavorId: { serviceDefault: "" }
    securityGroupIds: { unordered: true }
    tags: { unordered: true }

loadbalancer.getLoadbalancerV2:
  description: Finds one load balancer by its id or name, with its address, listeners and pools.
  terraform: openstack_lb_loadbalancer_v2
  like: loadbalancer.LoadBalancer
  example: { name: "@loadbalancer.LoadBalancer#name" }
  rules:
    - exactlyOne: [loadbalancerId, name]
  properties:
    additionalVips: { description: "Further virtual IPs besides `vipAddress`, such as an IPv6 one.", format: ip }
    listeners: The listeners that accept traffic on this load balancer.
    listeners.id: { description: "The listener's UUID, which `getListenerV2` takes.", idOf: [loadbalancer.Listener] }
    loadbalancerId: { description: Picks the load balancer that has this id., idOf: [loadbalancer.LoadBalancer, LbLoadbalancerV2] }
    operatingStatus: { description: "The health that Octavia observes, such as `ONLINE`, `DEGRADED`, `OFFLINE` or `ERROR`.", sample: ONLINE }
    pools: The pools of backends that are attached to it.
    pools.id: { description: "The pool's UUID, which `getPoolV2` takes.", idOf: [loadbalancer.Pool] }
    provisioningStatus: { description: "Whether the last change has been applied, such as `ACTIVE`, `PENDING_UPDATE` or `ERROR`.", sample: ACTIVE }
    tags: { like: "networking.getNetwork#tags" }
    tagsAnies: Tags of which a match must carry at least one.
    tagsNotAnies: Tags of which a match must carry none.
    tagsNots: Leaves out load balancers that carry every one of these tags.
    vipAddress: The virtual IP that clients connect to.
    vipNetworkId: The network that the virtual IP is on.

loadbalancer.Listener:
  description: A port and protocol on which a load balancer accepts connections.
  terraform: openstack_lb_listener_v2
  id: "<uuid>"
  import: The listener's UUID.
  example: { loadbalancerId: "@loadbalancer.LoadBalancer", protocol: HTTP, protocolPort: 80, insertHeaders: { X-Forwarded-For: "true" } }
  rules:
    - requires: [hstsIncludeSubdomains, hstsMaxAge]
    - requires: [hstsPreload, hstsMaxAge]
    - requires: [clientCrlContainerRef, clientCaTlsContainerRef]
  properties:
    adminStateUp: { default: true }
    allowedCidrs: { description: The only address ranges from which clients may connect. An empty list admits everyone., format: ipOrCidr, sample: 198.51.100.0/24 }
    alpnProtocols: { description: The HTTP versions offered to clients in the TLS handshake. Needs Octavia API 2.20., values: [h2, http/1.1, http/1.0], unordered: true }
    clientAuthentication:
      description: Whether a `TERMINATED_HTTPS` listener asks clients for a certificate. Any choice but `NONE` needs `clientCaTlsContainerRef`.
      values: [NONE, OPTIONAL, MANDATORY]
      serviceDefault: NONE
    clientCaTlsContainerRef: The URL of a Barbican secret with the authorities, in PEM, that client certificates are checked against.
    clientCrlContainerRef: The URL of a Barbican secret with the list, in PEM, of revoked client certificates.
    connectionLimit: { description: How many connections may be open at once. -1 leaves the limit to the driver., min: -1, serviceDefault: -1 }
    defaultPoolId: { description: The pool that gets every request that no L7 policy claims., idOf: [loadbalancer.Pool], serviceDefault: "" }
    defaultTlsContainerRef: The URL of the Barbican container or PKCS 12 secret with the certificate and key that `TERMINATED_HTTPS` serves.
    description: { maxLength: 255 }
    hstsIncludeSubdomains: Tells browsers that the HSTS policy also covers subdomains. Needs Octavia API 2.27.
    hstsMaxAge: { description: "Turns on HSTS for `TERMINATED_HTTPS`: how many seconds browsers must insist on HTTPS. Needs Octavia API 2.27.", min: 0 }
    hstsPreload: Consents to the site being put on browsers' built-in HSTS lists. Needs Octavia API 2.27.
    insertHeaders:
      description: Headers about the client that are added to requests for the backends, each switched on with the text `true`.
      keys:
        - X-Forwarded-For
        - X-Forwarded-Port
        - X-Forwarded-Proto
        - X-SSL-Client-Verify
        - X-SSL-Client-Has-Cert
        - X-SSL-Client-DN
        - X-SSL-Client-CN
        - X-SSL-Issuer
        - X-SSL-Client-SHA1
        - X-SSL-Client-Not-Before
        - X-SSL-Client-Not-After
    loadbalancerId: { description: The load balancer on whose virtual IP the listener accepts connections., idOf: [loadbalancer.LoadBalancer, LbLoadbalancerV2] }
    name: { maxLength: 255 }
    protocol:
      description: What clients speak. `HTTPS` passes TLS through untouched, `TERMINATED_HTTPS` decrypts it, and `PROMETHEUS` serves the load balancer's metrics.
      values: [HTTP, HTTPS, TERMINATED_HTTPS, TCP, UDP, SCTP, PROMETHEUS]
    protocolPort: { description: The port on the virtual IP that clients connect to., min: 1, max: 65535, sample: 80 }
    sniContainerRefs: The Barbican URLs of further certificates, chosen by the host name that the client asks for.
    tags: { unordered: true }
    timeoutClientData: { description: "How many milliseconds a client may stay silent before it is dropped, normally 50000.", min: 0, sample: 50000, max: 2073600000 }
    timeoutMemberConnect: { description: "How many milliseconds to wait for a backend to accept a connection, normally 5000.", min: 0, sample: 5000, max: 2073600000 }
    timeoutMemberData: { description: "How many milliseconds a backend may stay silent before it is dropped, normally 50000.", min: 0, sample: 50000, max: 2073600000 }
    timeoutTcpInspect: { description: "How many milliseconds to wait for more data before judging a connection's content, normally 0.", min: 0, sample: 0, max: 2073600000 }
    tlsCiphers: { description: The permitted cipher suites as an OpenSSL cipher string. Needs Octavia API 2.15., sample: "TLS_AES_256_GCM_SHA384:ECDHE-RSA-AES256-GCM-SHA384" }
    tlsVersions: { description: The versions of TLS that may be negotiated. Needs Octavia API 2.17., values: [TLSv1.3, TLSv1.2, TLSv1.1, TLSv1], unordered: true }

loadbalancer.getListenerV2:
  description: Finds one listener by its id or name, with its TLS settings, timeouts and pools.
  terraform: openstack_lb_listener_v2
  like: loadbalancer.Listener
  example: { name: "@loadbalancer.Listener#name" }
  rules:
    - exactlyOne: [listenerId, name]
  properties:
    defaultPool: Left empty by the plugin. Read `defaultPoolId` instead.
    l7policies: The routing and redirect policies on the listener.
    l7policies.id: { description: The UUID of one of the listener's policies., idOf: [loadbalancer.L7PolicyV2] }
    listenerId: { description: Picks the listener that has this id., idOf: [loadbalancer.Listener] }
    loadbalancers: The load balancer that it is part of, as a list of one.
    loadbalancers.id: { description: "The load balancer's UUID, which `getLoadbalancerV2` takes.", idOf: [loadbalancer.LoadBalancer, LbLoadbalancerV2] }
    operatingStatus: { like: "loadbalancer.getLoadbalancerV2#operatingStatus" }
    pools: { like: "loadbalancer.getLoadbalancerV2#pools" }
    provisioningStatus: { like: "loadbalancer.getLoadbalancerV2#provisioningStatus" }
    tags: { like: "networking.getNetwork#tags" }

loadbalancer.Pool:
  description: A group of backends, and the way in which a load balancer spreads traffic over them.
  terraform: openstack_lb_pool_v2
  id: "<uuid>"
  import: The pool's UUID.
  example: { listenerId: "@loadbalancer.Listener", protocol: HTTP, lbMethod: ROUND_ROBIN }
  rules:
    - exactlyOne: [listenerId, loadbalancerId]
    - requires: [crlContainerRef, caTlsContainerRef]
  properties:
    adminStateUp: { default: true }
    alpnProtocols: { description: The HTTP versions offered to backends when `tlsEnabled` is on. Needs Octavia API 2.24., values: [h2, http/1.1, http/1.0], unordered: true }
    caTlsContainerRef: The URL of a Barbican secret with the authorities, in PEM, that backends' certificates are checked against.
    crlContainerRef: The URL of a Barbican secret with the list, in PEM, of revoked backend certificates.
    description: { maxLength: 255 }
    lbMethod:
      description: How a backend is chosen for each new connection. The OVN driver needs `SOURCE_IP_PORT`.
      values: [ROUND_ROBIN, LEAST_CONNECTIONS, SOURCE_IP, SOURCE_IP_PORT]
    listenerId: { description: The listener for which this becomes the default pool., idOf: [loadbalancer.Listener] }
    loadbalancerId: { description: "The load balancer that holds the pool, given when no listener is, as for the target of an L7 policy.", idOf: [loadbalancer.LoadBalancer, LbLoadbalancerV2] }
    name: { maxLength: 255 }
    persistence: Keeps sending each client to the same backend. Without it, every connection is balanced afresh.
    persistence.cookieName: { description: "The application's own session cookie, which `APP_COOKIE` needs.", notSecret: "It is the cookie's name, not its value." }
    persistence.type:
      description: "How a returning client is recognised: by its address, a cookie from the load balancer, or the application's cookie."
      values: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE]
    protocol:
      description: What the load balancer speaks to the backends. `PROXY` and `PROXYV2` pass on the client's address.
      values: [HTTP, HTTPS, TCP, UDP, SCTP, PROXY, PROXYV2]
    tags: { unordered: true }
    tlsCiphers: { like: "loadbalancer.Listener#tlsCiphers" }
    tlsContainerRef: The URL of a Barbican secret with the PKCS 12 certificate and key that the load balancer presents to backends.
    tlsEnabled: { description: Encrypts the connections from the load balancer to its backends., serviceDefault: false }
    tlsVersions: { like: "loadbalancer.Listener#tlsVersions", unordered: true }

loadbalancer.getPoolV2:
  description: Finds one load balancer pool by its id or name, with its members.
  terraform: openstack_lb_pool_v2
  like: loadbalancer.Pool
  example: { name: "@loadbalancer.Pool#name" }
  rules:
    - exactlyOne: [poolId, name]
  properties:
    healthmonitorId: { description: "The monitor that probes the pool's members, if it has one.", idOf: [loadbalancer.Monitor] }
    listeners: { description: The listeners that send traffic to this pool., like: "loadbalancer.getLoadbalancerV2#listeners" }
    loadbalancerId: Limits the search to the pools of this load balancer.
    loadbalancers: { like: "loadbalancer.getListenerV2#loadbalancers" }
    members: { description: The backends in the pool. Octavia's listing may fill in only their ids., like: loadbalancer.Member }
    members.id: { like: "loadbalancer.Members#members.id" }
    members.operatingStatus: { like: "loadbalancer.getLoadbalancerV2#operatingStatus" }
    members.provisioningStatus: { like: "loadbalancer.getLoadbalancerV2#provisioningStatus" }
    operatingStatus: { like: "loadbalancer.getLoadbalancerV2#operatingStatus" }
    poolId: { description: Picks the pool that has this id., idOf: [loadbalancer.Pool] }
    provisioningStatus: { like: "loadbalancer.getLoadbalancerV2#provisioningStatus" }
    sessionPersistences: { like: "loadbalancer.Pool#persistence" }
    tags: { like: "networking.getNetwork#tags" }

loadbalancer.Member:
  description: One backend in a load balancer pool, given by its address and port.
  terraform: openstack_lb_member_v2
  id: "<uuid>"
  import: The pool's UUID and the member's UUID, joined by `/`.
  importId: "{poolId}/<uuid>"
  example: { poolId: "@loadbalancer.Pool", address: 10.0.0.11, protocolPort: 8080, subnetId: "@networking.Subnet" }
  properties:
    address: { description: The backend's IP address. Host names are not accepted., format: ip }
    adminStateUp: { default: true }
    backup: { description: "Holds the backend in reserve, to get traffic only while all ordinary members are down.", serviceDefault: false }
    monitorAddress: { description: "Where health probes go, when that is not `address`.", format: ip }
    monitorPort: { description: "The port that health probes go to, when that is not `protocolPort`.", min: 1, max: 65535 }
    name: { maxLength: 255 }
    poolId: { description: The pool that the backend serves in., idOf: [loadbalancer.Pool] }
    protocolPort: { description: The port on which the backend accepts the forwarded traffic., min: 1, max: 65535, sample: 8080 }
    subnetId: { description: "The subnet through which the backend is reached. Without it, the virtual IP's subnet is used.", idOf: [networking.Subnet] }
    tags: { unordered: true }
    weight: { description: "The backend's share of traffic, relative to the others. At 0 it gets no new connections.", min: 0, max: 256, serviceDefault: 1 }

loadbalancer.Members:
  description: All backends of a pool, set in one call. Members that are not listed are removed, so do not mix it with `Member`.
  terraform: openstack_lb_members_v2
  id: "{poolId}"
  import: The UUID of the pool.
  importId: "<uuid>"
  example: { poolId: "@loadbalancer.Pool", members: [{ address: 10.0.0.11, protocolPort: 8080 }, { address: 10.0.0.12, protocolPort: 8080 }] }
  properties:
    members: { description: "The complete list of backends, in any order.", like: loadbalancer.Member, unordered: true }
    members.adminStateUp: { default: true }
    members.id: { description: The UUID that Octavia gave this backend. It cannot be set., format: uuid }
    members.weight: { default: 1 }
    poolId: { description: The pool whose whole membership is set., idOf: [loadbalancer.Pool] }

loadbalancer.Monitor:
  description: A health check that probes a pool's members and takes failing ones out of service.
  terraform: openstack_lb_monitor_v2
  id: "<uuid>"
  import: The monitor's UUID. Where the driver does not report the pool, add `/` and the pool's UUID.
  importId: [<uuid>, "<uuid>/{poolId}"]
  example: { poolId: "@loadbalancer.Pool", type: HTTP, urlPath: /healthz, delay: 10, timeout: 5, maxRetries: 3 }
  properties:
    adminStateUp: { default: true }
    delay: { description: How many seconds pass between probes of each member., min: 1 }
    domainName: { description: "The `Host` header of HTTP probes, which needs `httpVersion` 1.1.", format: hostname }
    expectedCodes:
      description: "The HTTP statuses that count as healthy: one, a list such as `200,204`, or a range such as `200-299`. Defaults to `200`."
      pattern: '^(\d{3}(\s*,\s*\d{3})*|\d{3}-\d{3})$'
      sample: "200"
    httpMethod: { description: The verb of HTTP and HTTPS probes. Defaults to `GET`., values: [GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS, TRACE, CONNECT] }
    httpVersion: { description: The protocol version of HTTP and HTTPS probes. Defaults to `1.0`; needs Octavia API 2.10., values: ["1.0", "1.1"] }
    maxRetries: { description: How many probes in a row must succeed before a member counts as healthy again., min: 1, max: 10 }
    maxRetriesDown: { description: How many probes in a row must fail before a member is taken out., min: 1, max: 10, serviceDefault: 3 }
    name: { maxLength: 255 }
    poolId: { description: The pool whose members are probed. A pool can have only one monitor., idOf: [loadbalancer.Pool] }
    timeout: { description: How many seconds a probe waits for an answer. Keep it below `delay`., min: 1 }
    type: { description: "How members are probed, which has to suit the pool's protocol.", values: [HTTP, HTTPS, TCP, PING, TLS-HELLO, UDP-CONNECT, SCTP] }
    urlPath: { description: The path that HTTP and HTTPS probes request. Defaults to `/`., pattern: ^/\S*$, sample: / }

loadbalancer.L7PolicyV2:
  description: Reroutes, redirects or refuses the HTTP requests on a listener that match all of the policy's `L7RuleV2` rules.
  terraform: openstack_lb_l7policy_v2
  id: "<uuid>"
  import: The policy's UUID.
  example: { listenerId: "@loadbalancer.Listener", action: REDIRECT_PREFIX, redirectPrefix: "https://www.example.com", redirectHttpCode: 301 }
  rules:
    - conflicts: [redirectPoolId, redirectPrefix, redirectUrl]
    - conflicts: [redirectHttpCode, redirectUrl]
    - conflicts: [redirectHttpCode, redirectPoolId]
  properties:
    action:
      description: What happens to a matching request. Each redirect needs its own target property, and `REJECT` answers 403.
      values: [REDIRECT_TO_POOL, REDIRECT_TO_URL, REDIRECT_PREFIX, REJECT]
    adminStateUp: { default: true }
    description: { maxLength: 255 }
    listenerId: { description: The listener whose requests are examined., idOf: [loadbalancer.Listener] }
    name: { maxLength: 255 }
    position: { description: "The policy's rank on the listener, counted from 1. A new policy goes last by default.", sample: 1, min: 0 }
    redirectHttpCode: { description: The status that a `REDIRECT_PREFIX` answer carries. Defaults to 302., values: [302, 301, 303, 307, 308] }
    redirectPoolId: { description: The pool that serves matching requests under `REDIRECT_TO_POOL`., idOf: [loadbalancer.Pool] }
    redirectPrefix: { description: "Under `REDIRECT_PREFIX`, the start of the new URL, to which the request's path is added.", format: url, pattern: ^https?:// }
    redirectUrl: { description: "Under `REDIRECT_TO_URL`, the one address that all matching requests are sent to.", format: url, pattern: ^https?:// }

loadbalancer.L7RuleV2:
  description: One test on an HTTP request. Its policy acts only when all of its rules match.
  terraform: openstack_lb_l7rule_v2
  id: "<uuid>"
  import: The policy's UUID and the rule's UUID, joined by `/`.
  importId: "{l7policyId}/<uuid>"
  example: { l7policyId: "@loadbalancer.L7PolicyV2", type: PATH, compareType: STARTS_WITH, value: /api }
  properties:
    adminStateUp: { default: true }
    compareType: { description: How the chosen part of the request is held against `value`., values: [EQUAL_TO, STARTS_WITH, ENDS_WITH, CONTAINS, REGEX] }
    invert: { description: Makes the rule match exactly when the comparison fails., default: false }
    key: { description: "Which cookie or header to examine. `COOKIE` and `HEADER` need it, and the plugin refuses it for other types.", notSecret: It names a header or cookie. }
    l7policyId: { description: The policy that this rule is a condition of., idOf: [loadbalancer.L7PolicyV2] }
    listenerId: { description: The listener that the rule's policy is on., idOf: [loadbalancer.Listener] }
    type:
      description: The part of the request, or of the client's certificate, that is examined.
      values: [PATH, HOST_NAME, HEADER, COOKIE, FILE_TYPE, SSL_CONN_HAS_CERT, SSL_VERIFY_RESULT, SSL_DN_FIELD]
    value: The text or regular expression to look for, such as `/api` in a path.

loadbalancer.FlavorprofileV2:
  description: The driver settings behind an Octavia flavor, such as its topology. It normally takes administrator rights.
  terraform: openstack_lb_flavorprofile_v2
  id: "<uuid>"
  import: The flavor profile's UUID.
  example: { providerName: amphora, flavorData: '{"loadbalancer_topology":"ACTIVE_STANDBY"}' }
  properties:
    flavorData: { description: "The settings as a JSON object, whose keys depend on the driver.", format: json }
    name: { maxLength: 255 }
    providerName: { description: "The Octavia driver that the settings are for, such as `amphora`.", sample: amphora }

LbFlavorprofileV2:
  description: The driver settings behind an Octavia flavor, under their former name.
  deprecated: Use `loadbalancer.FlavorprofileV2`, which takes the same arguments.
  terraform: openstack_lb_flavorprofile_v2
  id: "<uuid>"
  import: The flavor profile's UUID.
  like: loadbalancer.FlavorprofileV2
  example: { providerName: amphora, flavorData: '{"loadbalancer_topology":"ACTIVE_STANDBY"}' }

loadbalancer.getFlavorprofileV2:
  description: Finds one Octavia flavor profile by its id, name or driver. It normally takes administrator rights.
  terraform: openstack_lb_flavorprofile_v2
  like: loadbalancer.FlavorprofileV2
  example: { name: "@loadbalancer.FlavorprofileV2#name" }
  rules:
    - conflicts: [flavorprofileId, name]
    - conflicts: [flavorprofileId, providerName]
  properties:
    flavorprofileId: { description: Fetches the flavor profile with this id instead of searching., idOf: [loadbalancer.FlavorprofileV2, LbFlavorprofileV2] }

loadbalancer.FlavorV2:
  description: A kind of load balancer that users can choose, backed by a flavor profile. It normally takes administrator rights.
  terraform: openstack_lb_flavor_v2
  id: "<uuid>"
  import: The flavor's UUID.
  example: { flavorProfileId: "@loadbalancer.FlavorprofileV2" }
  properties:
    description: { maxLength: 255 }
    enabled: { description: Whether new load balancers may choose the flavor., serviceDefault: true }
    flavorProfileId: { description: The profile that holds the flavor's driver settings., idOf: [loadbalancer.FlavorprofileV2, LbFlavorprofileV2] }
    name: { maxLength: 255 }

loadbalancer.getFlavorV2:
  description: Finds one Octavia flavor by its id or name.
  terraform: openstack_lb_flavor_v2
  like: loadbalancer.FlavorV2
  example: { name: "@loadbalancer.FlavorV2#name" }
  rules:
    - exactlyOne: [flavorId, name]
  properties:
    flavorId: { description: Picks the Octavia flavor that has this id., idOf: [loadbalancer.FlavorV2] }

loadbalancer.getLbFlavorDeprecated:
  description: An older lookup of an Octavia flavor. Prefer `loadbalancer.getFlavorV2`, which takes the same arguments.
  terraform: openstack_loadbalancer_flavor_v2
  finds: loadbalancer.FlavorV2
  like: loadbalancer.getFlavorV2
  example: { name: "@loadbalancer.FlavorV2#name" }
  rules:
    - exactlyOne: [flavorId, name]

loadbalancer.Quota:
  description: A project's load balancing quotas, set by an administrator. Deleting the resource leaves them as they are.
  terraform: openstack_lb_quota_v2
  id: "{projectId}/{region}"
  import: The project's id and the region's name, joined by `/`.
  example: { projectId: "@identity.Project", loadbalancer: 5, listener: 20, pool: 20, member: 100, healthMonitor: 20 }
  properties:
    healthMonitor: { description: "How many health monitors the project may have, or -1 for no limit.", min: -1 }
    l7Policy: { description: "How many L7 policies the project may have, or -1 for no limit. Needs Octavia API 2.19.", min: -1 }
    l7Rule: { description: "How many L7 rules the project may have, or -1 for no limit. Needs Octavia API 2.19.", min: -1 }
    listener: { description: "How many listeners the project may have, or -1 for no limit.", min: -1 }
    loadbalancer: { description: "How many load balancers the project may have, or -1 for no limit.", min: -1 }
    member: { description: "How many backends all pools together may have, or -1 for no limit.", min: -1 }
    pool: { description: "How many pools the project may have, or -1 for no limit.", min: -1 }
    projectId: { description: The project that the quotas apply to., idOf: [identity.Project], unverified: true }
