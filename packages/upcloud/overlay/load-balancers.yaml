Loadbalancer:
  description: A managed TCP and HTTP load balancer. Its frontends, backends and resolvers are resources of their own.
  terraform: upcloud_loadbalancer
  id: <uuid>
  import: The load balancer's UUID.
  example:
    name: web
    zone: de-fra1
    plan: development
    networks:
      - { name: public, type: public, family: IPv4 }
      - { name: private, type: private, family: IPv4, network: "@Network" }
  rules:
    - exactlyOne: [networks, network]
  properties:
    backends: The names of its backends when it was last read. Newer ones appear after a refresh.
    frontends: The names of its frontends when it was last read. Newer ones appear after a refresh.
    resolvers: The names of its DNS resolvers when it was last read. Newer ones appear after a refresh.
    configuredStatus: { description: Whether you want the load balancer running., values: [started, stopped], default: started }
    dnsName:
      description: The host name at which clients reach the load balancer.
      deprecated: Use the `dnsName` of an entry in `networks`.
      format: hostname
      sample: lb.example.com
    ipAddresses: { description: "Floating addresses that the load balancer answers on, for clients that need a fixed IP address.", unordered: true }
    ipAddresses.address:
      description: A floating address that the account already holds.
      idOf: ["FloatingIpAddress#ipAddress", FloatingIpAddress]
      format: ip
    ipAddresses.networkName: The `name` of the entry in `networks` that gets the address.
    maintenanceDow:
      description: The weekday of the maintenance window. By default UpCloud picks Saturday or Sunday.
      values: [sunday, monday, tuesday, wednesday, thursday, friday, saturday]
    maintenanceTime:
      description: When the two-hour maintenance window opens, in UTC with a final Z, such as `03:00:00Z`. Single-node plans go down for a minute or two.
      pattern: ^([01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$
      sample: "03:00:00Z"
    name:
      description: What the load balancer is called, which no other in the account may be.
      pattern: ^[a-zA-Z0-9_-]+$
    network:
      description: The one private network that the backend servers are on, in the same zone.
      deprecated: Use `networks`.
      idOf: [Network]
      replaces: { when: it is not a move from `network` to the same network in `networks` }
      default: ""
    networks:
      description: Where the load balancer listens and reaches its servers. It needs a private network, and may have one public one.
      maxItems: 8
      replaces: { when: "a network is added, removed or exchanged, but not renamed" }
    networks.dnsName:
      description: The host name that UpCloud gives the load balancer on this network. Point your CNAME records at it.
      format: hostname
      sample: lb.example.com
    networks.family:
      description: The IP version that the load balancer uses on the network.
      values: [IPv4]
      replaces: { when: it is not a move from `network` to the same network in `networks` }
    networks.id: The id that the attachment is given, made of the load balancer's UUID and `name`.
    networks.name:
      description: Your own name for this attachment, by which frontends choose it.
      like: Loadbalancer#name
      maxLength: 65
    networks.network:
      description: The network to join, in the same zone. Give it exactly when `type` is `private`.
      idOf: [Network]
      replaces: { when: it is not a move from `network` to the same network in `networks` }
    networks.type:
      description: Whether this attaches the internet or one of your networks.
      values: [public, private]
      replaces: { when: it is not a move from `network` to the same network in `networks` }
    nodes: The machines that run the load balancer, as many as `plan` provides.
    nodes.networks: The node's presence on each attached network.
    nodes.networks.ipAddresses: The addresses that the node has on this network.
    nodes.networks.ipAddresses.address: { description: "One of the node's addresses, such as a backend's firewall has to admit.", format: ip }
    nodes.networks.ipAddresses.listen: Whether frontends accept connections on this address.
    nodes.networks.name: The `name` of the matching entry in the load balancer's `networks`.
    nodes.networks.type: { description: "`public` for the internet, or `private` for one of your networks.", sample: public }
    nodes.operationalState: { description: "What the node is doing, such as `pending`, `running` or `failing`.", sample: running }
    operationalState: { description: "What the service is really doing, such as `pending`, `setup-lb` or `running`.", sample: running }
    plan: The node count and session capacity, such as `development` or `production-small`. `upctl loadbalancer plans` lists them.
    zone: { replaces: It cannot move to another zone. }

LoadbalancerBackend:
  description: A pool of servers that a load balancer spreads traffic over, with its health checks. Members are resources of their own.
  terraform: upcloud_loadbalancer_backend
  id: "{loadbalancer}/{name}"
  import: "`<load balancer UUID>/<backend name>`."
  example:
    loadbalancer: "@Loadbalancer"
    name: app
    resolverName: "@LoadbalancerResolver#name"
    properties: { healthCheckType: http, healthCheckUrl: /health }
  properties:
    loadbalancer: { description: The load balancer that this is part of., idOf: [Loadbalancer], replaces: It is part of the id. }
    members: The names of its members when it was last read. Newer ones appear after a refresh.
    name:
      description: The name by which frontends and rules choose the backend, unique in the load balancer.
      like: Loadbalancer#name
      replaces: It cannot be renamed.
    properties: Health checks, timeouts and TLS for the connections to members.
    properties.healthCheckExpectedStatus:
      description: The response status that passes an `http` check.
      min: 100
      max: 599
      default: 200
    properties.healthCheckFall: { description: Failed checks after which a member stops getting traffic., min: 1, max: 100, default: 3 }
    properties.healthCheckInterval: { description: Seconds from one check of a member to the next., min: 1, max: 86400, default: 10 }
    properties.healthCheckRise: { description: Passed checks after which a member gets traffic again., min: 1, max: 100, default: 3 }
    properties.healthCheckTlsVerify:
      description: Checks the member's certificate against the system's authorities when `healthCheckUrl` uses HTTPS.
      default: false
    properties.healthCheckType:
      description: Whether a check only opens a connection (`tcp`) or makes a request (`http`).
      values: [tcp, http]
      default: tcp
    properties.healthCheckUrl: { description: The path that an `http` check requests., maxLength: 255, default: / }
    properties.http2Enabled: { description: "Offers HTTP/2 to the members, which needs `tlsEnabled`.", default: false }
    properties.outboundProxyProtocol:
      description: The PROXY protocol version with which members are told the client's address. If empty, none is sent.
      values: [v1, v2]
      default: ""
    properties.stickySessionCookieName:
      description: The cookie that keeps each client on one member. Without one, sessions do not stick.
      maxLength: 64
      notSecret: It names a cookie.
      default: ""
    properties.timeoutServer: { description: Seconds to wait for a member to respond., min: 1, max: 86400, default: 10 }
    properties.timeoutTunnel:
      description: Seconds that a tunnel, such as a WebSocket, may stay idle.
      min: 1
      max: 3024000
      default: 3600
    properties.tlsEnabled: { description: Encrypts the traffic to the members., default: false }
    properties.tlsUseSystemCa: { description: Trusts the usual public authorities when `tlsVerify` checks a member., default: false }
    properties.tlsVerify:
      description: Checks members' certificates, against `tlsUseSystemCa` or an attached authority bundle. With `tlsEnabled` it overrides `healthCheckTlsVerify`.
      default: false
    resolverName:
      description: The resolver that looks up the backend's dynamic members, by name rather than id.
      idOf: ["LoadbalancerResolver#name"]
      default: ""
    tlsConfigs: The names of its TLS configurations when it was last read. Newer ones appear after a refresh.

LoadbalancerStaticBackendMember:
  description: A server at a fixed address and port that takes a share of a backend's traffic.
  terraform: upcloud_loadbalancer_static_backend_member
  id: "{backend}/{name}"
  import: "`<load balancer UUID>/<backend name>/<member name>`."
  example: { backend: "@LoadbalancerBackend", name: app-1, ip: 10.0.0.10, port: 8080, weight: 100, maxSessions: 1000 }
  properties:
    backend:
      description: The backend that the member serves, by id rather than name.
      idOf: [LoadbalancerBackend]
      replaces: It is part of the id.
    enabled: { description: Whether the member gets traffic., default: true }
    ip: { description: The server's address on one of the load balancer's private networks., format: ip, default: "" }
    maxSessions: { description: How many sessions the member handles at once. Further ones wait in a queue., min: 0, max: 500000 }
    name:
      description: What the member is called, which no other in the backend may be.
      maxLength: 253
      pattern: ^[A-Za-z0-9_]([A-Za-z0-9_.-]*[A-Za-z0-9_])?$
    port: { description: The port on which the server accepts the traffic., min: 1, max: 65535, default: 0 }
    weight: { description: "The member's share of the traffic, relative to the weights of the others.", min: 0, max: 100 }

LoadbalancerDynamicBackendMember:
  description: A backend member whose address is looked up in DNS, through the resolver that the backend names.
  like: LoadbalancerStaticBackendMember
  terraform: upcloud_loadbalancer_dynamic_backend_member
  id: "{backend}/{name}"
  import: "`<load balancer UUID>/<backend name>/<member name>`."
  example: { backend: "@LoadbalancerBackend", name: app, port: 8080, weight: 100, maxSessions: 1000 }
  properties:
    ip: { description: The address to use when the DNS lookup fails., default: "" }
    port: { description: The port on which the server accepts the traffic. Leave it out if an SRV record supplies it., default: 0 }
    backend: { replaces: It is part of the id. }
    enabled: { default: true }

LoadbalancerResolver:
  description: The DNS servers and timings with which a load balancer looks up dynamic backend members.
  terraform: upcloud_loadbalancer_resolver
  id: "{loadbalancer}/{name}"
  import: "`<load balancer UUID>/<resolver name>`."
  example:
    loadbalancer: "@Loadbalancer"
    name: internal
    nameservers: [10.0.0.53]
    retries: 3
    timeout: 10
    timeoutRetry: 5
    cacheValid: 180
    cacheInvalid: 10
  properties:
    cacheInvalid: { description: Seconds for which a failed lookup is remembered., min: 1, max: 86400, replaces: It is fixed at creation. }
    cacheValid: { description: Seconds for which a good answer is reused., min: 1, max: 86400, replaces: It is fixed at creation. }
    loadbalancer: { like: "LoadbalancerBackend#loadbalancer" }
    name: { description: "What backends give as their `resolverName`, unique in the load balancer.", like: "Loadbalancer#name" }
    nameservers:
      description: The public or private servers to ask, each an address with an optional port, such as `10.0.0.53:5353`. The default port is 53.
      minItems: 1
      maxItems: 10
    retries: { description: How many more times a failed query is sent., min: 1, max: 10 }
    timeout: { description: Seconds to wait for the answer to a query., min: 1, max: 60 }
    timeoutRetry: { description: Seconds to wait for the answer to a repeated query., min: 1, max: 60 }

LoadbalancerFrontend:
  description: A port on which a load balancer accepts connections and hands them to a backend.
  terraform: upcloud_loadbalancer_frontend
  id: "{loadbalancer}/{name}"
  import: "`<load balancer UUID>/<frontend name>`."
  example:
    loadbalancer: "@Loadbalancer"
    name: https
    mode: http
    port: 443
    defaultBackendName: "@LoadbalancerBackend#name"
    networks: [{ name: public }]
  properties:
    defaultBackendName:
      description: The backend for traffic that no rule sends elsewhere. Pass the backend's `name` output, so that it is created first.
      idOf: ["LoadbalancerBackend#name"]
      replaces: It is fixed at creation.
    loadbalancer: { like: "LoadbalancerBackend#loadbalancer" }
    mode: { description: Whether the frontend understands requests (`http`) or only relays connections (`tcp`)., values: [http, tcp] }
    name:
      description: What the frontend is called, which no other in the load balancer may be.
      like: Loadbalancer#name
      replaces: It cannot be renamed.
    networks: { description: Where to listen. It must be given when the load balancer uses `networks`., maxItems: 100, unordered: true }
    networks.name: { description: The `name` of an entry in the load balancer's `networks`., idOf: ["Loadbalancer#networks.name"] }
    port: { description: The TCP port that clients connect to., min: 1, max: 65535 }
    properties: Protocol options and the timeout for connections from clients.
    properties.http2Enabled: { description: Lets clients speak HTTP/2 to the frontend., default: false }
    properties.inboundProxyProtocol:
      description: Expects each connection to start with a PROXY protocol header from a proxy in front.
      default: false
    properties.timeoutClient: { description: Seconds to wait for a client's request., min: 1, max: 86400, default: 10 }
    rules: The names of its rules when it was last read. Newer ones appear after a refresh.
    tlsConfigs: { like: "LoadbalancerBackend#tlsConfigs" }

LoadbalancerFrontendTlsConfig:
  description: Gives a frontend a certificate, so that it terminates TLS for clients.
  terraform: upcloud_loadbalancer_frontend_tls_config
  id: "{frontend}/{name}"
  import: "`<load balancer UUID>/<frontend name>/<configuration name>`."
  example: { frontend: "@LoadbalancerFrontend", name: www, certificateBundle: "@LoadbalancerDynamicCertificateBundle" }
  properties:
    certificateBundle:
      description: The bundle whose certificate is shown to clients.
      idOf: [LoadbalancerDynamicCertificateBundle, LoadbalancerManualCertificateBundle]
    frontend:
      description: The frontend that serves the certificate, by id rather than name.
      idOf: [LoadbalancerFrontend]
      replaces: It is part of the id.
    name: { description: "What the configuration is called, which is the last part of its id.", like: "Loadbalancer#name" }

LoadbalancerBackendTlsConfig:
  description: Attaches a certificate bundle to a backend, for its TLS connections to the members.
  like: LoadbalancerFrontendTlsConfig
  terraform: upcloud_loadbalancer_backend_tls_config
  id: "{backend}/{name}"
  import: "`<load balancer UUID>/<backend name>/<configuration name>`."
  example: { backend: "@LoadbalancerBackend", name: members, certificateBundle: "@LoadbalancerManualCertificateBundle" }
  properties:
    backend:
      description: The backend that uses the bundle, by id rather than name.
      idOf: [LoadbalancerBackend]
      replaces: It is part of the id.
    certificateBundle: The bundle to use, such as one holding the authority that `tlsVerify` checks members against.

LoadbalancerDynamicCertificateBundle:
  description: A TLS certificate that UpCloud obtains and renews by itself, for host names that point at a load balancer.
  terraform: upcloud_loadbalancer_dynamic_certificate_bundle
  id: <uuid>
  import: The bundle's UUID.
  example: { name: www, hostnames: [www.example.com], keyType: ecdsa }
  properties:
    hostnames: { description: The domain names that the certificate must cover., minItems: 1, maxItems: 100 }
    keyType: { description: The algorithm of the key pair that UpCloud generates., values: [rsa, ecdsa], replaces: It is fixed at creation. }
    name: { description: "What the bundle is called, which no other in the account may be.", like: "Loadbalancer#name" }
    operationalState:
      description: "`idle` when no work is under way; otherwise a step of issuing, such as `pending` or `setup-challenge`."
      sample: idle

LoadbalancerManualCertificateBundle:
  description: A TLS certificate and key that you supply and renew yourself, for use by load balancers.
  like: LoadbalancerDynamicCertificateBundle
  terraform: upcloud_loadbalancer_manual_certificate_bundle
  id: <uuid>
  import: The bundle's UUID. The private key cannot be read back.
  example: { name: internal, certificate: "@secret", privateKey: "@secret" }
  properties:
    certificate:
      description: The server certificate's PEM text, encoded once more as base64.
      pattern: ^[A-Za-z0-9+/=\s]+$
    intermediates:
      description: The PEM text of the chain between the certificate and its root, encoded once more as base64.
      like: LoadbalancerManualCertificateBundle#certificate
    privateKey:
      description: The PEM text of the certificate's key, encoded once more as base64.
      like: LoadbalancerManualCertificateBundle#certificate
    operationalState: What UpCloud is doing with the bundle, which is `idle` when no work is under way.

getLoadBalancerDnsChallengeDomain:
  description: Gives the target for the `_acme-challenge` CNAME record with which UpCloud proves control of your domain and issues certificates.
  terraform: upcloud_load_balancer_dns_challenge_domain
  example: {}
  properties:
    domain: { description: The name that the CNAME record must point at., format: hostname, sample: challenge.example.com }
    id: { description: The same name as `domain`., sample: challenge.example.com }
