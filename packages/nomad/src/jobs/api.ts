/** A job in Nomad's API, as far as this package reasons about it. Durations are nanoseconds. */

export interface Constraint {
  LTarget?: string;
  Operand?: string;
  RTarget?: string;
}

export interface Affinity extends Constraint {
  Weight: number;
}

export interface Spread {
  Attribute?: string;
  Weight: number;
  SpreadTarget?: { Value?: string; Percent?: number }[];
}

export interface Placed {
  Constraints?: Constraint[];
  Affinities?: Affinity[];
  Spreads?: Spread[];
}

export interface Migrate {
  MaxParallel: number;
  HealthCheck: string;
  MinHealthyTime: number;
  HealthyDeadline: number;
}

export interface Update extends Migrate {
  ProgressDeadline: number;
  Stagger: number;
  Canary: number;
  AutoRevert: boolean;
  AutoPromote: boolean;
}

export interface Restart {
  Attempts: number;
  Interval: number;
  Delay: number;
  Mode: string;
  RenderTemplates: boolean;
}

export interface Reschedule {
  Attempts: number;
  Interval: number;
  Delay: number;
  DelayFunction: string;
  MaxDelay: number;
  Unlimited: boolean;
}

export interface Scaling {
  Type?: string;
  Min: number;
  Max?: number;
}

export interface Port {
  Label?: string;
  Value?: number;
  To?: number;
  HostNetwork: string;
  IgnoreCollision?: boolean;
}

export interface Network {
  Mode?: string;
  ReservedPorts?: Port[];
  DynamicPorts?: Port[];
  CNI?: { Args?: Record<string, string> };
}

export interface CheckRestart {
  Limit?: number;
  Grace?: number;
  IgnoreWarnings?: boolean;
}

export interface Check {
  Name: string;
  Type?: string;
  Interval?: number;
  Timeout?: number;
  PortLabel?: string;
  AddressMode?: string;
  Path?: string;
  Protocol?: string;
  Method?: string;
  Command?: string;
  TaskName?: string;
  TLSServerName?: string;
  Expose?: boolean;
  InitialStatus?: string;
  OnUpdate: string;
  SuccessBeforePassing?: number;
  FailuresBeforeCritical?: number;
  CheckRestart?: CheckRestart;
}

export interface Upstream {
  LocalBindAddress?: string;
  LocalBindPort?: number;
  LocalBindSocketPath?: string;
  MeshGateway?: object;
}

export interface SidecarService {
  Port?: string;
  Proxy?: {
    Upstreams?: Upstream[];
    TransparentProxy?: object;
    Expose?: { Paths?: { Path?: string; Protocol?: string; LocalPathPort?: number; ListenerPort?: string }[] };
  };
}

export interface Gateway {
  Proxy?: {
    EnvoyGatewayNoDefaultBind?: boolean;
    EnvoyGatewayBindTaggedAddresses?: boolean;
    EnvoyGatewayBindAddresses?: Record<string, { Address?: string; Port?: number }>;
  };
  Ingress?: {
    Listeners?: { Port?: number; Protocol: string; Services?: { Name?: string; Hosts?: string[] }[] }[];
  };
  Terminating?: { Services?: { Name?: string; CAFile?: string; CertFile?: string; KeyFile?: string; SNI?: string }[] };
  Mesh?: object;
}

export interface Service {
  Name: string;
  Provider: string;
  PortLabel?: string;
  Address?: string;
  AddressMode: string;
  TaskName?: string;
  OnUpdate: string;
  Checks?: Check[];
  CheckRestart?: CheckRestart;
  Identity?: Identity;
  Weights?: object;
  Connect?: { Native?: boolean; SidecarService?: SidecarService; SidecarTask?: Partial<Task>; Gateway?: Gateway };
}

export interface Identity {
  Name?: string;
  Audience?: string[];
  ChangeMode?: string;
  ChangeSignal?: string;
  File?: boolean;
  Filepath?: string;
  TTL?: number;
}

export interface Resources {
  CPU: number;
  Cores: number;
  MemoryMB: number;
  MemoryMaxMB?: number;
  SecretsMB?: number;
  DiskMB?: number;
  Networks?: Network[];
  Devices?: (Placed & { Name?: string; Count: number })[];
  NUMA?: { Devices?: string[] };
}

export interface Template {
  SourcePath?: string;
  EmbeddedTmpl?: string;
  DestPath?: string;
  Envvars: boolean;
  ChangeMode: string;
  ChangeSignal: string;
  ChangeScript?: { Command?: string };
  Splay: number;
  Perms: string;
  Wait?: { Min?: number; Max?: number };
}

export interface Artifact {
  GetterSource?: string;
  GetterMode: string;
  GetterOptions?: Record<string, string>;
  RelativeDest: string;
}

export interface Task extends Placed {
  Name?: string;
  Driver?: string;
  Kind?: string;
  Config?: Record<string, unknown>;
  Meta?: Record<string, string>;
  Leader?: boolean;
  Lifecycle?: { Hook?: string };
  KillSignal?: string;
  KillTimeout: number;
  ShutdownDelay?: number;
  Resources: Resources;
  LogConfig: { MaxFiles: number; MaxFileSizeMB: number };
  RestartPolicy: Restart;
  Services?: Service[];
  Artifacts?: Artifact[];
  Templates?: Template[];
  DispatchPayload?: { File?: string };
  VolumeMounts?: { Volume?: string; Destination?: string; ReadOnly: boolean; PropagationMode: string }[];
  Vault?: { ChangeMode: string; ChangeSignal: string };
  Consul?: object;
  Identity?: Identity;
  Identities?: Identity[];
  Secrets?: { Name?: string; Provider?: string; Config?: object; Env?: object }[];
  Actions?: { Name?: string }[];
  Schedule?: object;
  CSIPluginConfig?: { ID?: string; Type?: string };
  ScalingPolicies?: Scaling[];
}

export interface Volume {
  Name?: string;
  Type?: string;
  Source?: string;
  ReadOnly?: boolean;
  PerAlloc?: boolean;
  Sticky?: boolean;
  AccessMode?: string;
  AttachmentMode?: string;
  MountOptions?: object;
}

export interface Group extends Placed {
  Name?: string;
  Count: number;
  Meta?: Record<string, string>;
  ShutdownDelay?: number;
  Networks?: Network[];
  Services?: Service[];
  Volumes?: Record<string, Volume>;
  EphemeralDisk: { SizeMB: number };
  Update?: Update;
  Migrate?: Migrate;
  RestartPolicy: Restart;
  ReschedulePolicy?: Reschedule;
  Scaling?: Scaling;
  Disconnect?: { LostAfter?: number; StopOnClientAfter?: number };
  Consul?: { Cluster?: string };
  Tasks?: Task[];
}

/** A field is typed as present where Nomad has a default for it, which `withDefaults` fills in. */
export interface Job extends Placed {
  ID?: string;
  Name: string;
  Type: string;
  Namespace: string;
  Region: string;
  NodePool: string;
  Datacenters: string[];
  Priority: number;
  AllAtOnce: boolean;
  Stop?: boolean;
  ParentID?: string;
  Update?: Update;
  Migrate?: Migrate;
  Reschedule?: Reschedule;
  Periodic?: {
    Enabled: boolean;
    SpecType: string;
    Spec?: string;
    Specs?: string[];
    TimeZone: string;
    ProhibitOverlap: boolean;
  };
  ParameterizedJob?: { Payload: string; MetaRequired?: string[]; MetaOptional?: string[] };
  Multiregion?: { Strategy?: object; Regions?: object[] };
  UI?: { Description?: string };
  TaskGroups?: Group[];
}

export const portsOf = (networks: readonly Network[] = []): Port[] =>
  networks.flatMap(({ ReservedPorts = [], DynamicPorts = [] }) => [...ReservedPorts, ...DynamicPorts]);

/** A group's own services, and those of its tasks. */
export const servicesOf = ({ Services = [], Tasks = [] }: Group): Service[] => [
  ...Services,
  ...Tasks.flatMap((task) => task.Services ?? []),
];
