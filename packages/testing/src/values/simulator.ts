/** The made-up cloud: what it holds, and how a provider's simulations and descriptors together give outputs. */
import { type Cloud, type Descriptor, descriptorOf, type Simulation } from "@keelson/utilities";
import { reveal, unwrap, type Values } from "../engine/wire";
import { complete, type Completion, converted } from "./complete";
import { Inventory, PROVIDER } from "./inventory";
import { merge } from "./merge";
import { Pools } from "./pools";
import type { TextMaker } from "./text";

/** What is known of a plugin beyond one descriptor. */
export interface Knowledge {
  named(
    plugin: string,
  ): { readonly simulations: readonly Simulation[]; member(name: string): Descriptor | undefined } | undefined;
}

/** Who asks: a provider's URN, and its settings. */
export interface Account {
  readonly provider?: string;
  readonly settings?: Values;
}

export interface Order extends Account {
  readonly descriptor: Descriptor;
  readonly seed: string;
  /** What a made-up `name` starts with. */
  readonly name: string;
  readonly text: TextMaker;
  readonly inputs: Values;
  readonly mocked?: Values;
  readonly id?: string;
}

export interface Made {
  readonly id: string;
  readonly outputs: Values;
}

export class Simulator {
  readonly pools = new Pools();
  private readonly inventories = new Map<string, Inventory>();
  private readonly simulations = new Map<string, Simulation[]>();

  constructor(
    private readonly knowledge: Knowledge,
    private readonly lookup: (descriptor: Descriptor, inputs: Values, account: Account) => Values,
  ) {}

  member({ plugin }: Descriptor, name: string): Descriptor | undefined {
    return this.knowledge.named(plugin.name)?.member(name);
  }

  inventory({ token }: Descriptor): Inventory {
    const inventory = this.inventories.get(token) ?? new Inventory();
    this.inventories.set(token, inventory);
    return inventory;
  }

  keep({ descriptor, provider }: Pick<Order, "descriptor" | "provider">, { id, outputs }: Made): void {
    this.inventory(descriptor).put({ ...reveal(outputs), id, [PROVIDER]: provider });
  }

  /** Outputs from the descriptor alone. */
  complete(given: Values, order: Order, unknown = false): Values {
    const { descriptor, seed, name, text } = order;
    const listing = descriptor.kind === "function" && !descriptor.finds;
    const idForm: Completion["idForm"] = (resource) => this.member(descriptor, resource)?.id?.[0];
    return complete(given, descriptor, seed, { text, name, unknown, listing, idForm });
  }

  make(order: Order): Made {
    const { descriptor, seed, text, inputs, mocked } = order;
    const form = descriptor.id?.[0] ?? "uuid";
    const idFrom = (outputs: Values): string => text.make(seed, form, (key) => reveal(outputs[key]));
    const known = converted(reveal(merge(inputs, mocked ?? {})), descriptor) as Values;
    const ownId = descriptor.kind === "function" ? {} : { id: order.id ?? idFrom(known) };

    const cloud = this.cloudOf(order);
    let simulated: Values = {};
    for (const { of, outputs } of this.simulationsOf(descriptor)) {
      const more = attempt(() => outputs({ ...known, ...simulated, ...ownId } as never, cloud)) as Values;
      const fits = (key: string): boolean => descriptor.properties[key]?.output === "required" && !known[key];
      simulated = merge(simulated, of ? more : Object.fromEntries(Object.entries(more).filter(([key]) => fits(key))));
    }
    const outputs = this.complete(merge(merge(inputs, simulated), mocked ?? {}), order);
    return { id: order.id ?? (unwrap(simulated.id) as string | undefined) ?? idFrom(outputs), outputs };
  }

  /** Those for the whole package come first, so that a resource's own sees what they give. */
  private simulationsOf({ plugin, token }: Descriptor): Simulation[] {
    let found = this.simulations.get(token);
    if (!found) {
      const all = this.knowledge.named(plugin.name)?.simulations ?? [];
      found = [...all.filter(({ of }) => !of), ...all.filter(({ of }) => of && descriptorOf(of)?.token === token)];
      this.simulations.set(token, found);
    }
    return found;
  }

  private cloudOf(order: Order): Cloud {
    const { descriptor, seed, text, settings = {} } = order;
    const described = (member: object): Descriptor => descriptorOf(member) as Descriptor;
    let claims = 0;
    const owner = (): string => `${seed} claim ${claims++}`;
    return {
      settings: reveal(settings),
      find: (Class, id) => this.inventory(described(Class)).get(id) as never,
      where: (Class, output, value) => this.inventory(described(Class)).where(output as string, value) as never,
      call: (lookup, inputs) => reveal(this.lookup(described(lookup), inputs as Values, order)) as never,
      make: (key, form) => text.make(`${seed}.${key}`, form),
      shared: (key, form) => text.make(`${descriptor.plugin.name} ${key}`, form),
      claim: (pool, size, wanted) =>
        wanted === undefined ? this.pools.claim(pool, size, owner()) : this.pools.reserve(pool, wanted),
      address: (pool, range) => text.guess(this.pools.address(pool, range, owner())),
      guess: (guessed) => text.guess(guessed),
    };
  }
}

/** Inputs that a cloud would refuse may trip a simulation. They are for the findings to report, so the run goes on. */
function attempt(simulate: () => object): object {
  try {
    return simulate();
  } catch {
    return {};
  }
}
