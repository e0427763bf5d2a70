import { type Gateway, type Group, portsOf, type Service } from "../../jobs/api";
import { isNumber } from "./references";
import { type Faults, jobRule, repeated, say, SERVICES } from "./rule";

function gatewayFaults({ Proxy: proxy, Ingress, Terminating, Mesh }: Gateway, service: Service): Faults {
  return [
    [Ingress, Terminating, Mesh].filter(Boolean).length !== 1 && "needs exactly one of ingress, terminating and mesh.",
    Object.values(proxy?.EnvoyGatewayBindAddresses ?? {}).map(
      ({ Address, Port = 0 }) =>
        (!Address || Port === 0 || Port < -1) && "has a bind address without an address or a port.",
    ),
    Mesh && !service.PortLabel && "is a mesh gateway without a port.",
    Ingress && !Ingress.Listeners?.length && "is an ingress gateway without listeners.",
    Ingress?.Listeners?.map(({ Port = 0, Protocol, Services = [] }) => [
      (Port <= 0 || Services.length === 0) && "has a listener without a port, or without services.",
      Services.map(({ Name, Hosts = [] }) =>
        Protocol === "tcp"
          ? (Name === "*" || Hosts.length > 0) && "has a TCP listener with hosts or a wildcard, which only HTTP has."
          : Name === "*" && Hosts.length > 0 && "has hosts for the wildcard service.",
      ),
    ]),
    Terminating && !Terminating.Services?.length && "is a terminating gateway without services.",
    Terminating?.Services?.map(({ Name, CAFile, CertFile, KeyFile, SNI }) => [
      Boolean(CertFile || KeyFile || SNI) && !CAFile && say`has TLS settings for ${Name} without a caFile.`,
      Boolean(CertFile) !== Boolean(KeyFile) && say`has only one of certFile and keyFile for ${Name}.`,
    ]),
  ];
}

function networkFaults({ Networks = [] }: Group, allowsHost: boolean): Faults {
  const mode = Networks[0]?.Mode ?? "";
  const suits = mode === "bridge" || mode.startsWith("cni/") || (allowsHost && mode === "host");
  return !suits && `needs a group network in the mode "bridge"${allowsHost ? ' or "host"' : ""}.`;
}

const upstreamsOf = ({ Services = [] }: Group): string[] =>
  Services.flatMap(({ Connect }) => Connect?.SidecarService?.Proxy?.Upstreams ?? []).map(
    ({ LocalBindSocketPath, LocalBindAddress = "", LocalBindPort = 0 }) =>
      LocalBindSocketPath || `${LocalBindAddress}:${LocalBindPort}`,
  );

export const connectChecks = [
  jobRule({
    rule: "nomad/job-connect",
    severity: "error",
    summary: "A Connect service is a group's, is of one kind, and has the network and checks that its proxy needs.",
    fix: "Correct the service's connect block, or the group's network.",
    source: `${SERVICES}, ConsulConnect.Validate; nomad/job_endpoint_hook_connect.go, groupConnectValidate`,
    group: (group) => repeated(upstreamsOf(group), String).map((address) => say`has two upstreams on ${address}.`),
    service(service, { group, task }) {
      if (!service.Connect) return undefined;
      if (task) return "has connect, which only a group's service can.";
      const { SidecarService: sidecar, Gateway: gateway, Native } = service.Connect;
      return [
        [sidecar, gateway, Native].filter(Boolean).length !== 1 &&
          "needs exactly one of sidecarService, gateway and native.",
        gateway && [networkFaults(group, true), gatewayFaults(gateway, service)],
        sidecar && [
          networkFaults(group, false),
          /[A-Z]/.test(`${group.Name}${service.Name.replace(/\$\{[^{}]*\}/g, "")}`) &&
            "has a sidecar, so its name and its group's must be in lower case.",
        ],
      ];
    },
    check({ Type = "", Expose, Path = "" }, { Connect, PortLabel }, { group }) {
      const hasSidecar = Connect?.SidecarService !== undefined;
      const isFixed = (): boolean =>
        isNumber(PortLabel) || portsOf(group.Networks).some(({ Label, Value }) => Label === PortLabel && Value);
      return [
        hasSidecar && Type === "tcp" && "is a TCP check, which a service with a sidecar cannot have.",
        Expose && [
          !hasSidecar && "has expose, but its service has no sidecar.",
          !/^(http|grpc)$/i.test(Type) && "has expose, which is only for HTTP and gRPC.",
          hasSidecar &&
            Path.startsWith("/") &&
            !isFixed() &&
            "has expose, so its service needs a number or a static port.",
        ],
      ];
    },
  }),
];
