import type { Graph, NodeOf } from "@keelson/utilities";
import { type IpVersion, parseAddress, parseBlock } from "../../addresses";
import { Listener } from "../../loadbalancer/listener";
import { LoadBalancer } from "../../loadbalancer/loadBalancer";
import { Subnet } from "../../networking/subnet";
import { addressesOfPort, lacks, requestsOf } from "../network/requests";
import { claim, error, exclusive, on } from "../support/rules";

type ListenerNode = NodeOf<typeof Listener>;

const validateListener = "octavia, api/v2/controllers/listener.py, _validate_create_listener";

export const isDatagram = (protocol: string): boolean => protocol === "UDP" || protocol === "SCTP";

function vipVersionOf(graph: Graph, id: string): IpVersion | undefined {
  const balancer = graph.find(LoadBalancer, id);
  const addresses =
    balancer &&
    (balancer.has("vipPortId") ? addressesOfPort(graph, balancer.inputs.vipPortId) : requestsOf(balancer, graph));
  return addresses?.length === 1 ? addresses[0]!.version : undefined;
}

function tlsFault(listener: ListenerNode): string | false {
  const { protocol, clientAuthentication = "NONE" } = listener.inputs;
  const hasCertificate = listener.has("defaultTlsContainerRef") || !!listener.assumed.sniContainerRefs?.length;
  const hasAuthority = listener.has("clientCaTlsContainerRef");
  if (
    protocol !== "TERMINATED_HTTPS" &&
    protocol !== "PROMETHEUS" &&
    (hasCertificate || hasAuthority || listener.inputs.hstsMaxAge)
  )
    return `A listener of protocol ${listener.show("protocol")} does not end TLS, so it takes no certificates or HSTS.`;
  if (!hasCertificate && (protocol === "TERMINATED_HTTPS" || hasAuthority)) return "It has no certificate.";
  return clientAuthentication !== "NONE" && !hasAuthority && "Client authentication needs clientCaTlsContainerRef.";
}

export const listeners = [
  error(
    {
      rule: "openstack/vip-port-address",
      summary: "A load balancer that is given a port gets exactly one of that port's addresses.",
      fix: "Give the port one address, or choose among them with vipSubnetId or vipAddress.",
      source: "octavia, api/v2/controllers/load_balancer.py, _validate_port_and_fill_or_validate_subnet",
    },
    on(LoadBalancer, (balancer, graph) => {
      const addresses = addressesOfPort(graph, balancer.inputs.vipPortId);
      if (!addresses) return false;
      if (balancer.has("vipSubnetId")) {
        const wanted = graph.find(Subnet, balancer.inputs.vipSubnetId);
        const isMissing =
          wanted &&
          addresses.every(
            ({ subnet, mayGoWithout, networkId }) =>
              subnet && subnet !== wanted && (!mayGoWithout || networkId !== wanted.inputs.networkId),
          );
        return (
          isMissing &&
          !balancer.has("vipAddress") && { path: "vipSubnetId", message: `The port has no address on ${wanted.label}.` }
        );
      }
      const wanted = parseAddress(balancer.inputs.vipAddress);
      if (wanted)
        return (
          lacks(addresses, wanted) && {
            path: "vipAddress",
            message: `The port does not have ${balancer.show("vipAddress")}.`,
          }
        );
      return addresses.length !== 1 && { path: "vipPortId", message: `The port has ${addresses.length} addresses.` };
    }),
  ),
  exclusive(
    {
      rule: "openstack/listener-port-taken",
      summary:
        "A load balancer has one listener on each port of TCP, of UDP and of SCTP. The plugin retries a second for minutes.",
      fix: "Choose another protocolPort. HTTP, HTTPS and the rest all use TCP.",
      source: validateListener,
      clash: true,
      taken: "listens on this port",
    },
    on(Listener, ({ inputs }) => [
      claim(
        "protocolPort",
        inputs.loadbalancerId,
        isDatagram(inputs.protocol) ? inputs.protocol : "TCP",
        inputs.protocolPort,
      ),
    ]),
  ),
  error(
    {
      rule: "openstack/listener-tls",
      summary: "A TERMINATED_HTTPS listener has a certificate, and one that passes TLS through has none.",
      fix: 'To end TLS at the load balancer, use "TERMINATED_HTTPS" with defaultTlsContainerRef. "HTTPS" passes it through.',
      source: validateListener,
    },
    on(Listener, (listener) => {
      const message = tlsFault(listener);
      return message && { message };
    }),
  ),
  error(
    {
      rule: "openstack/listener-headers",
      summary: "Headers are inserted by HTTP and TERMINATED_HTTPS listeners, and the X-SSL ones only by the latter.",
      fix: "Remove the headers, or change the protocol. Behind TCP, a PROXY pool passes on the client's address.",
      source: "octavia, api/v2/controllers/listener.py, _validate_insert_headers",
    },
    on(Listener, (listener) => {
      const { protocol, insertHeaders = {} } = listener.inputs;
      const isRefused = (name: string): boolean =>
        protocol !== "TERMINATED_HTTPS" && (protocol !== "HTTP" || name.startsWith("X-SSL-"));
      return (
        Object.keys(insertHeaders).some(isRefused) && {
          path: "insertHeaders",
          message: `A listener of protocol ${listener.show("protocol")} cannot insert them.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/listener-ip-version",
      summary: "A listener's allowed ranges are of the IP version of its load balancer's address.",
      fix: "Remove the ranges of the other version.",
      source: "octavia, api/v2/controllers/listener.py, _validate_cidr_compatible_with_vip",
    },
    on(Listener, (listener, graph) =>
      listener.inputs.allowedCidrs?.map((text, index) => {
        const [version, path] = [vipVersionOf(graph, listener.inputs.loadbalancerId), `allowedCidrs[${index}]`];
        return (
          version &&
          parseBlock(text)?.version !== version && {
            path,
            message: `${listener.show(path)} is not IPv${version}, as the load balancer is.`,
          }
        );
      }),
    ),
  ),
].flat();
