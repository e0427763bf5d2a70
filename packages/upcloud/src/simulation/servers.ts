import {
  type Cloud,
  type InputsOf,
  simulate,
  type Simulation,
  type Some,
  type StateOf,
  unset,
} from "@keelson/utilities";
import { Server } from "../server";
import { ServerFirewallRules } from "../serverFirewallRules";
import { FirewallRuleset } from "../firewallRuleset";
import { privateAddress, publicAddress, utilityAddress } from "./addresses";

type Inputs = InputsOf<typeof Server>;
type Outputs = Some<StateOf<typeof Server>>;

/** Plans are named after their size, as in `DEV-2xCPU-4GB` or `GPU-8xCPU-64GB-1xL40S`. */
function size({ plan, cpu, mem }: Inputs, cloud: Cloud): Outputs {
  if (!plan) return { plan: cpu || mem ? "custom" : cloud.guess("1xCPU-1GB") };
  const [, cores, gigabytes] = /(\d+)xCPU-(\d+)GB/.exec(plan) ?? [];
  return cores ? { cpu: Number(cores), mem: Number(gigabytes) * 1024 } : {};
}

function interfaces({ networkInterfaces = [], zone }: Inputs, cloud: Cloud): Outputs["networkInterfaces"] {
  const taken = new Set(networkInterfaces.map(({ index }) => index));
  let last = 0;
  const freeIndex = (): number => {
    do last++;
    while (taken.has(last));
    return last;
  };
  return networkInterfaces.map(({ type, index, network, ipAddress, ipAddressFamily, additionalIpAddresses }) => {
    const assign = (): string => {
      if (type === "private") return privateAddress(cloud, network);
      return type === "public" ? publicAddress(cloud, ipAddressFamily) : utilityAddress(cloud);
    };
    return {
      index: index ?? freeIndex(),
      network: network ?? cloud.shared(`${zone} ${type} ${ipAddressFamily}`, "uuid"),
      ipAddress: ipAddress || assign(),
      additionalIpAddresses: (additionalIpAddresses ?? []).map((extra) => ({ ipAddress: extra.ipAddress || assign() })),
    };
  });
}

function disks({ template, storageDevices = [], hostname }: Inputs): Outputs {
  const taken = new Set(storageDevices.map(({ addressPosition }) => addressPosition));
  let last = template ? 0 : -1;
  const freePosition = (bus: string): string => {
    const at = (slot: number): string => (bus === "virtio" ? `${slot}` : `0:${slot}`);
    do last++;
    while (taken.has(at(last)));
    return at(last);
  };
  return {
    ...(template && {
      template: { title: `terraform-${hostname}-disk`, address: "virtio", addressPosition: "0", ...template },
    }),
    storageDevices: storageDevices.map(
      ({ type = "disk", address = type === "cdrom" ? "ide" : "virtio", ...device }) => ({
        type,
        address,
        addressPosition: device.addressPosition ?? freePosition(address),
      }),
    ),
  };
}

/** The plugin stores what a rule leaves out as empty text. */
const OPEN_RULE = {
  comment: "",
  family: "",
  protocol: "",
  icmpType: "",
  sourceAddressStart: "",
  sourceAddressEnd: "",
  sourcePortStart: "",
  sourcePortEnd: "",
  destinationAddressStart: "",
  destinationAddressEnd: "",
  destinationPortStart: "",
  destinationPortEnd: "",
};

const CONDITIONS = [
  "protocol",
  "icmpType",
  ...(["source", "destination"] as const).flatMap(
    (side) =>
      [`${side}AddressCidr`, `${side}AddressStart`, `${side}AddressEnd`, `${side}PortStart`, `${side}PortEnd`] as const,
  ),
] as const;

export const servers: readonly Simulation[] = [
  simulate(Server, (server, cloud) => ({
    ...size(server, cloud),
    ...disks(server),
    title: server.title ?? `${server.hostname} (managed by terraform)`,
    nicModel: server.nicModel ?? "virtio",
    networkInterfaces: interfaces(server, cloud),
    ...(server.login && {
      login: { password: server.login.createPassword ? cloud.make("password", "<chars:16>") : null },
    }),
  })),
  simulate(ServerFirewallRules, ({ firewallRules = [] }) => ({
    firewallRules: firewallRules.map((rule) => ({ ...OPEN_RULE, ...rule })),
  })),
  simulate(FirewallRuleset, ({ description = "", enabled = true, rules = [] }) => ({
    description,
    enabled,
    rules: rules.map((rule, index) => ({
      ...unset(CONDITIONS, rule),
      position: index + 1,
      enabled: rule.enabled ?? true,
      comment: rule.comment ?? "",
    })),
  })),
];
