/** Gateways of Consul's service mesh. */
import { Block, block, optional, required } from "../fields/blocks";
import { duration } from "../fields/duration";
import {
  flag,
  freeForm,
  integer,
  keyedByName,
  label,
  list,
  oneOf,
  suggested,
  text,
  textMap,
  texts,
} from "../fields/values";

/** A further address for a gateway to listen on. */
export class GatewayBindAddress extends Block {
  /** The listener's name. */
  name = required(label);
  /** The IP address. */
  address = required(text);
  /** The port number. */
  port = required(integer);
}

/** The Envoy settings of a gateway. */
export class GatewayProxy extends Block {
  /** How long a connection to an upstream may take. Defaults to 5s. */
  connectTimeout? = optional(duration);
  /** Also listens on the service's tagged addresses. */
  envoyGatewayBindTaggedAddresses? = optional(flag);
  /** Further addresses to listen on. */
  envoyGatewayBindAddresses? = optional(keyedByName(block(GatewayBindAddress)));
  /** Does not listen on the service's own address. */
  envoyGatewayNoDefaultBind? = optional(flag);
  /** How Envoy resolves host names. */
  envoyDnsDiscoveryType? = optional(oneOf("STRICT_DNS", "LOGICAL_DNS"), "EnvoyDNSDiscoveryType");
  /** Further proxy settings, with keys as Consul spells them. */
  config? = optional(freeForm);
}

/** Loads certificates from a secret discovery service. */
export class GatewaySds extends Block {
  /** The Envoy cluster that serves them. */
  clusterName? = optional(text);
  /** The certificate's name there. */
  certResource? = optional(text);
}

/** The TLS settings of an ingress gateway, or of one of its services. */
export class GatewayTls extends Block {
  /** Serves TLS. */
  enabled? = optional(flag);
  /** The oldest version accepted, such as `TLSv1_2`. */
  tlsMinVersion? = optional(text, "TLSMinVersion");
  /** The newest version accepted. */
  tlsMaxVersion? = optional(text, "TLSMaxVersion");
  /** The cipher suites for TLS 1.2 and older. */
  cipherSuites? = optional(texts);
  /** Where the certificate comes from. Since Nomad 1.7.7. */
  sds? = optional(block(GatewaySds), "SDS");
}

/** Changes to HTTP headers. */
export class HeaderModifiers extends Block {
  /** Headers to add beside any of the same name. */
  add? = optional(textMap);
  /** Headers to add in place of any of the same name. */
  set? = optional(textMap);
  /** The names of headers to drop. */
  remove? = optional(texts);
}

/** A mesh service that an ingress listener leads to. */
export class IngressService extends Block {
  /** Its name in Consul, or `*` for every HTTP service. */
  name = required(label);
  /** The `Host` headers that select it. */
  hosts? = optional(texts);
  /** Its own TLS settings. Since Nomad 1.7.7. */
  tls? = optional(block(GatewayTls), "TLS");
  /** Changes to requests. Since Nomad 1.7.7. */
  requestHeaders? = optional(block(HeaderModifiers));
  /** Changes to responses. Since Nomad 1.7.7. */
  responseHeaders? = optional(block(HeaderModifiers));
  /** The most connections to it. Since Nomad 1.7.7. */
  maxConnections? = optional(integer);
  /** The most requests waiting for a connection. Since Nomad 1.7.7. */
  maxPendingRequests? = optional(integer);
  /** The most requests in flight. Since Nomad 1.7.7. */
  maxConcurrentRequests? = optional(integer);
}

/** A port on which an ingress gateway takes traffic. */
export class IngressListener extends Block {
  /** The port number. */
  port = required(integer);
  /** What it speaks. */
  protocol? = optional(suggested("tcp", "http", "http2", "grpc"));
  /** Where the traffic goes. A TCP listener takes one. */
  services = required(list(block(IngressService)));
}

/** Lets traffic into the mesh. */
export class IngressGateway extends Block {
  /** The TLS settings of every listener. */
  tls? = optional(block(GatewayTls), "TLS");
  /** The ports it listens on. */
  listeners = required(list(block(IngressListener)));
}

/** A service outside the mesh that a terminating gateway leads to. */
export class LinkedService extends Block {
  /** Its name in Consul. */
  name = required(label);
  /** The path of the CA that its certificate is verified with. */
  caFile? = optional(text, "CAFile");
  /** The path of the certificate that the gateway presents. */
  certFile? = optional(text);
  /** The path of that certificate's key. */
  keyFile? = optional(text);
  /** The server name sent in the TLS handshake. */
  sni? = optional(text, "SNI");
}

/** Lets traffic out of the mesh. */
export class TerminatingGateway extends Block {
  /** The services it leads to. */
  services = required(list(block(LinkedService)));
}

/** Carries mesh traffic between datacenters. It has no settings. */
export class MeshGateway extends Block {}

/** Makes a service a gateway. Give one of `ingress`, `terminating` and `mesh`. */
export class Gateway extends Block {
  /** Envoy's settings. */
  proxy? = optional(block(GatewayProxy));
  /** Lets traffic into the mesh. */
  ingress? = optional(block(IngressGateway));
  /** Lets traffic out of the mesh. */
  terminating? = optional(block(TerminatingGateway));
  /** `{}` makes it carry mesh traffic between datacenters. */
  mesh? = optional(block(MeshGateway));
}
