/** The made-up cloud: what it holds, and how a provider's simulations and descriptors together give outputs. */
import { type Cloud, type Descriptor, descriptorOf, type Property, type Simulation } from "@keelson/utilities";
import { reveal, unwrap, type Values } from "../engine/wire";
import { complete, type Completion, converted } from "./complete";
import { parseForm } from "./forms";
import { Inventory, FINDER } from "./inventory";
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

interface Simulations {
  /** Those for the whole package. They come first, so that the others see what they give. */
  readonly common: readonly Simulation[];
  readonly own: readonly Simulation[];
}

export class Simulator {
  readonly pools = new Pools();
  private readonly inventories = new Map<string, Inventory>();
  private readonly simulations = new Map<string, Simulations>();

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

  keep(descriptor: Descriptor, { id, outputs }: Made, finder?: string): void {
    this.inventory(descriptor).put({ ...reveal(outputs), id, [FINDER]: finder });
  }

  /** Outputs from the descriptor alone. */
  complete(given: Values, order: Order, unknown = false): Values {
    const { descriptor, seed, name, text } = order;
    const listing = descriptor.kind === "function" && !descriptor.finds;
    const idForm: Completion["idForm"] = (resource) => this.member(descriptor, resource)?.id?.[0];
    return complete(given, descriptor, seed, {
      text,
      name,
      unknown,
      listing,
      idForm,
      own: descriptor.kind === "resource",
    });
  }

  /** As `complete`, but nothing else is made up, and so taken for a guess. */
  completeOnly(wanted: (key: string, property: Property) => boolean, given: Values, order: Order): Values {
    const properties = Object.fromEntries(
      Object.entries(order.descriptor.properties).filter((entry) => wanted(...entry)),
    );
    return this.complete(given, { ...order, descriptor: { ...order.descriptor, properties } });
  }

  make(order: Order): Made {
    const { descriptor, seed, text, inputs, mocked } = order;
    const known = converted(reveal(merge(inputs, mocked ?? {})), descriptor) as Values;
    const idFrom = (values: Values): string =>
      text.make(seed, idFormFor(descriptor, values), (key) =>
        reveal(values[key] ?? this.completeOnly((each) => each === key, values, order)[key]),
      );

    const cloud = this.cloudOf(order);
    const { common, own } = this.simulationsOf(descriptor);
    const isLacking = ([key]: [string, unknown]): boolean =>
      descriptor.properties[key]?.output === "required" && !known[key];
    let simulated: Values = Object.fromEntries(
      common.flatMap((each) => Object.entries(attempt(each, known, cloud))).filter(isLacking),
    );
    for (const each of own) {
      const soFar = { ...known, ...simulated };
      const id = descriptor.kind === "function" ? soFar.id : (order.id ?? idFrom(soFar));
      simulated = merge(simulated, attempt(each, { ...soFar, id }, cloud));
    }
    const outputs = this.complete(merge(merge(inputs, simulated), mocked ?? {}), order);
    return { id: order.id ?? (unwrap(simulated.id) as string | undefined) ?? idFrom(outputs), outputs };
  }

  private simulationsOf({ plugin, token }: Descriptor): Simulations {
    let found = this.simulations.get(token);
    if (!found) {
      const all = this.knowledge.named(plugin.name)?.simulations ?? [];
      found = {
        common: all.filter(({ of }) => !of),
        own: all.filter(({ of }) => of && descriptorOf(of)?.token === token),
      };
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
      where: (Class, output, value) => this.inventory(described(Class)).where(output, value) as never,
      call: (lookup, inputs) => reveal(this.lookup(described(lookup), inputs, order)) as never,
      make: (key, form) => text.make(`${seed}.${key}`, form),
      shared: (key, form) => text.make(`${descriptor.plugin.name} ${key}`, form),
      claim: (pool, size, wanted) =>
        wanted === undefined ? this.pools.claim(pool, size, owner()) : this.pools.reserve(pool, wanted),
      address: (pool, range) => text.guess(this.pools.address(pool, range, owner())),
      guess: (guessed) => text.guess(guessed),
    };
  }
}

/** The first that is made only of what the resource has, such as a group's id where it has no user's. */
function idFormFor({ id: forms = ["uuid"], properties }: Descriptor, values: Values): string {
  const isThere = (name: string): boolean => Boolean(values[name]) || properties[name]?.output === "required";
  const fits = (form: string): boolean =>
    parseForm(form).every((part) => part.kind !== "property" || isThere(part.name));
  return forms.find(fits) ?? forms[0] ?? "uuid";
}

/** Inputs that a cloud would refuse may trip a simulation. They are for the findings to report, so the run goes on. */
function attempt({ outputs }: Simulation, inputs: Values, cloud: Cloud): Values {
  try {
    return outputs(inputs as never, cloud) as Values;
  } catch {
    return {};
  }
}
