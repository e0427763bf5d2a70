import { scryptSync } from "node:crypto";
import * as pulumi from "@pulumi/pulumi";
import type { Keypair } from "../compute/keypair";
import { ServerGroup as Placement } from "../compute/serverGroup";
import type { ServerGroupArgs as PlacementArgs } from "../compute/serverGroup";
import * as is from "./arguments";
import { equip, machineChecks, machineOverrides, machineRelations } from "./equipment";
import type { Equipment } from "./equipment";
import { Guarded } from "./guarded";
import { stableJson } from "./inputs";
import type { MachineArgs } from "./machine";
import type { SecurityGroup } from "./security-group";
import { memberships, Server } from "./server";

export interface ServerGroupArgs extends MachineArgs {
  /** How many servers there are. They are named `NAME-1`, `NAME-2` and so on, and the last go first. */
  count: number;
  /** How they are spread. `anti-affinity` fails where two would share a host. Defaults to `soft-anti-affinity`. */
  policy?: pulumi.Input<"soft-anti-affinity" | "anti-affinity" | "soft-affinity" | "affinity">;
  /** Arguments of its children, over those that the component gives. */
  overrides?: MachineArgs["overrides"] & {
    /** Of Nova's server group. */
    placement?: Partial<PlacementArgs>;
  };
}

const MOST_SERVERS = 1000;

const groupArgs = is.fields<ServerGroupArgs>(
  {
    ...machineChecks,
    count: is.required(is.wholeNumber(0, MOST_SERVERS)),
    policy: is.input(is.oneOf("soft-anti-affinity", "anti-affinity", "soft-affinity", "affinity")),
    overrides: is.fields({ ...machineOverrides, placement: is.argumentsOf(Placement) }),
  },
  ...machineRelations,
  ({ bootVolume, volumes = {}, floatingIp }) =>
    ([bootVolume, ...Object.values(volumes)].some((volume) => volume?.id !== undefined) ||
      (typeof floatingIp === "object" && floatingIp.address !== undefined)) &&
    "An existing volume or floating IP can belong to only one server. Use a Server for it.",
);

/** What a running server can be given without stopping. */
const HARMLESS = [
  "metadata",
  "tags",
  "name",
  "adminPass",
  "powerState",
  "forceDelete",
  "stopBeforeDestroy",
  "vendorOptions",
];

/**
 * Changes whenever the servers must be made anew. Every stack's server groups are named after it, so a change to how it
 * is worked out replaces all their servers.
 */
function revisionOf(
  { subnet, bootVolume, overrides }: ServerGroupArgs,
  { image, instance }: Equipment,
): pulumi.Output<string> {
  const disruptive = Object.entries(overrides?.instance ?? {}).filter(([key]) => !HARMLESS.includes(key));
  const boot = bootVolume && { type: bootVolume.type, ...bootVolume.overrides };
  const parts = { ...instance, image, boot, subnet: subnet.id, ...Object.fromEntries(disruptive) };
  // The hash is slow because the cloud shows it, and user data may hold a password.
  return pulumi.output(parts).apply((known) => scryptSync(stableJson(known), "keelson", 4).toString("hex"));
}

/**
 * Identical servers, spread over hosts. A change that would stop them creates a whole new set first, and the old set
 * goes once the new one is in its load balancers. Servers with data volumes or floating IPs must hand those over, so
 * they are replaced one at a time.
 */
export class ServerGroup extends Guarded {
  /** The servers. */
  readonly servers: readonly Server[];
  /** Their addresses. */
  readonly addresses: pulumi.Output<string[]>;
  /** Nova's server group, which spreads them. Replacing it replaces them all. */
  readonly placement: Placement;
  /** The group of all their ports. */
  readonly securityGroup: SecurityGroup;
  /** The key pair that was made for `publicKey`. */
  readonly keypair?: Keypair;

  constructor(name: string, args: ServerGroupArgs, opts?: pulumi.ComponentResourceOptions) {
    is.checkArguments("ServerGroup", name, args, groupArgs);
    super("keelson:openstack:ServerGroup", name, {}, opts);
    const { count, policy = "soft-anti-affinity", overrides: { placement, ...overrides } = {}, ...machine } = args;
    const equipment = equip(this, name, args);
    const followsPlacement = !args.floatingIp && Object.keys(args.volumes ?? {}).length === 0;
    this.securityGroup = equipment.securityGroup;
    this.keypair = equipment.keypair;

    // Each set has a placement of its own, so that the old set takes none of the new one's hosts or quota of members.
    const revised = followsPlacement && {
      name: pulumi.interpolate`${placement?.name ?? name}-${revisionOf(args, equipment)}`,
    };
    this.placement = new Placement(
      name,
      { policies: policy, ...placement, ...revised },
      { parent: this, deleteBeforeReplace: false },
    );

    const servers: Server[] = [];
    for (let number = 1; number <= count; number++) {
      const own = { ...machine, overrides };
      const after = followsPlacement ? undefined : servers.at(-1);
      memberships.set(own, { equipment, placementId: this.placement.id, followsPlacement, after });
      servers.push(new Server(`${name}-${number}`, own, { parent: this, protect: opts?.protect }));
    }
    this.servers = servers;
    this.addresses = pulumi.all(servers.map(({ address }) => address));
    this.registerOutputs({ addresses: this.addresses });
  }
}
