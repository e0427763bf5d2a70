/**
 * Undoes what a server does to a job that it registers, after its job_endpoint_hook*.go. It does the same again at each
 * registration, whereas a copy in the program would go stale.
 */
import { isDeepStrictEqual } from "node:util";
import { type Constraint, type Gateway, type Group, type Job, type Service, servicesOf, type Task } from "../jobs/api";
import { isZero } from "../jobs/defaults";

/** Changes the job in place, and says what it took out, by kind. */
export function removeAdditions(job: Job): string[] {
  const groups = job.TaskGroups ?? [];
  // Of the job's update block the server keeps two fields, and only if MaxParallel is above 0.
  if (job.Update?.MaxParallel) job.Update = pick(job.Update, "MaxParallel", "Stagger");
  else if (job.Update && groups.every((group) => group.Update)) job.Update = pick(job.Update, "MaxParallel");
  else delete job.Update;

  const removed = new Set<string>();
  for (const group of groups) {
    // Before 1.7, which added Cluster, every group got this block.
    if (isDeepStrictEqual(group.Consul, { Namespace: "" })) delete group.Consul;
    // Older servers give a sysbatch job an empty policy, which newer ones refuse.
    if (job.Type === "sysbatch" && !Object.values(group.ReschedulePolicy ?? {}).some(Boolean))
      delete group.ReschedulePolicy;
    const implied = impliedConstraints(group);
    if (removeLast(group.Constraints, (each) => implied.test(printed(each)))) removed.add("implied constraints");
    for (const task of group.Tasks ?? []) {
      const usesConsul = task.Services?.some(isInConsul);
      if (usesConsul && removeLast(task.Constraints, (each) => CONSUL.test(printed(each))))
        removed.add("implied constraints");
    }
    if (removeConnect(group)) removed.add("the tasks and ports of Connect proxies");
  }
  return [...removed];
}

const pick = <Block>(block: Block, ...keys: (keyof Block)[]): Block =>
  Object.fromEntries(keys.map((key) => [key, block[key]])) as Block;

/** The server appends, so only the end of a list can be its work. Says whether it removed any. */
function removeLast<Item>(items: Item[] = [], isAdded: (item: Item) => boolean): boolean {
  return items.splice(items.findLastIndex((item) => !isAdded(item)) + 1).length > 0;
}

const printed = ({ LTarget = "", Operand, RTarget }: Constraint): string =>
  `${LTarget.replace(/^\$\{attr\.(.*)\}$/, "$1")} ${Operand} ${RTarget}`;

const CONSUL = /^consul\.(?:[\w-]+\.)?version semver >= 1\.[78]\.0$/;
const isInConsul = ({ Provider }: Service): boolean => Provider !== "nomad";

/** Matches each constraint that the server adds for what this group uses. */
function impliedConstraints(group: Group): RegExp {
  const { Tasks: tasks = [], Networks: networks = [] } = group;
  const services = servicesOf(group);
  const native = services.filter((service) => !isInConsul(service));
  const signals = tasks.flatMap(({ KillSignal, Vault, Templates = [] }) => [
    KillSignal,
    ...[Vault, ...Templates].map((each) => each?.ChangeMode === "signal" && each.ChangeSignal),
  ]);
  const signal = `(${[...new Set(signals.filter((each) => each && /^\w+$/.test(each)))].join("|")})`;
  const causes: [isUsed: unknown, pattern: string][] = [
    [services.some(isInConsul), CONSUL.source],
    [native.length, String.raw`nomad\.service_discovery = true`],
    [native.some(({ Checks }) => Checks?.length), String.raw`nomad\.version semver >= 1\.4\.0`],
    [signals.some(Boolean), String.raw`os\.signals set_contains ${signal}(,${signal})*`],
    [tasks.some(({ Vault }) => Vault), String.raw`vault\.([\w-]+\.)?version semver >= (0\.6\.1|1\.11\.0)`],
    [tasks.some(({ Secrets }) => Secrets?.length), String.raw`plugins\.secrets\.[\w-]+\.version is_set `],
    [networks.some(({ Mode }) => Mode === "bridge"), String.raw`plugins\.cni\.version\.[a-z-]+ semver >= 0\.4\.0`],
    [
      services.some(({ Connect }) => Connect?.SidecarService?.Proxy?.TransparentProxy),
      String.raw`plugins\.cni\.version\.consul-cni semver >= 1\.4\.2|nomad\.version semver >= 1\.8\.0-dev`,
    ],
    [tasks.some(({ Schedule }) => Schedule), String.raw`nomad\.version semver >= 1\.8\.0-dev`],
    [
      tasks.some(({ Identities }) => Identities?.length) || services.some(({ Identity }) => Identity),
      String.raw`nomad\.version semver >= 1\.7\.0-a`,
    ],
  ];
  return new RegExp(`^(${causes.flatMap(([isUsed, pattern]) => (isUsed ? [pattern] : [])).join("|")})$`);
}

/** A proxy task that the author declared lacks the constraint on Consul's gRPC port. */
const isInjected = ({ Kind = "", Constraints = [] }: Task): boolean =>
  /^connect-(proxy|ingress|terminating|mesh):/.test(Kind) &&
  Constraints.some((each) => /^consul\.([\w-]+\.)?grpc > 0$/.test(printed(each)));

function removeConnect(group: Group): boolean {
  const [network] = group.Networks ?? [];
  const labels = new Set<string>();
  for (const service of group.Services ?? []) {
    const { Name, Connect: { SidecarService: sidecar, Gateway: gateway } = {} } = service;
    if (sidecar) labels.add(sidecar.Port || `connect-proxy-${Name}`);
    if (gateway?.Mesh) labels.add(`connect-mesh-${Name}-lan`);
    if (gateway?.Terminating && service.PortLabel === `connect-terminating-${Name}`) {
      labels.add(service.PortLabel);
      delete service.PortLabel;
    }
    if (gateway && /^(bridge$|cni\/)/.test(network?.Mode ?? "")) removeBindAddresses(gateway);
    removeExposedPaths(service);
  }
  for (const task of group.Tasks ?? []) if (task.Kind?.startsWith("connect-native:")) delete task.Kind;
  removeLast(
    network?.DynamicPorts,
    ({ Label = "", To, HostNetwork }) => labels.has(Label) && To === -1 && (HostNetwork || "default") === "default",
  );
  return removeLast(group.Tasks, isInjected);
}

function removeBindAddresses({ Proxy: proxy, Ingress, Mesh }: Gateway): void {
  if (!proxy?.EnvoyGatewayNoDefaultBind || proxy.EnvoyGatewayBindTaggedAddresses) return;
  const ports = Ingress
    ? Ingress.Listeners?.flatMap(({ Port, Services = [] }) => Services.map(({ Name }) => [Name, Port] as const))
    : (Mesh ? ["wan", "lan"] : ["default"]).map((name) => [name, -1] as const);
  const given = Object.entries(proxy.EnvoyGatewayBindAddresses ?? {});
  const bound = new Map(given.map(([name, { Address, Port }]) => [name, Address === "0.0.0.0" && Port]));
  if (!isDeepStrictEqual(bound, new Map(ports))) return;
  delete proxy.EnvoyGatewayNoDefaultBind;
  delete proxy.EnvoyGatewayBindAddresses;
}

/** Each check with `expose` gets a path in the proxy. */
function removeExposedPaths({ Checks = [], Connect, PortLabel }: Service): void {
  const proxy = Connect?.SidecarService?.Proxy;
  const exposed = new Set(
    Checks.filter(({ Expose }) => Expose).map((check) =>
      [check.Path, check.Protocol, PortLabel, check.PortLabel].join(),
    ),
  );
  const removed = removeLast(proxy?.Expose?.Paths, ({ Path, Protocol, LocalPathPort, ListenerPort }) =>
    exposed.has([Path, Protocol, LocalPathPort, ListenerPort].join()),
  );
  if (!removed || proxy?.Expose?.Paths?.length !== 0) return;
  delete proxy.Expose;
  if (Object.values(proxy).every(isZero)) delete Connect?.SidecarService?.Proxy;
}
