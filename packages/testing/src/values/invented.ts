/** Makes up the values that a cloud would compute. Each depends on where it is and not on when, so runs agree. */
import { isDeepStrictEqual } from "node:util";
import type { Descriptor } from "@keelson/utilities";
import { mapValues, numbersIn, reveal, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { checkInputs, type CheckRequest, logicalName, seedOf, withDefaults } from "./check";
import { Guesses } from "./guesses";
import { findResource, findThrough } from "./lookups";
import { merge } from "./merge";
import { type Account, type Knowledge, type Made, type Order, Simulator } from "./simulator";
import { TextMaker } from "./text";
import { hasUnknown, updated } from "./update";

export interface ResourceRequest extends Omit<CheckRequest, "descriptor">, Account {
  /** Absent for another package's resource, which gets only an id. */
  readonly descriptor?: Descriptor;
  /** Outputs that the test sets, and perhaps the `id`. */
  readonly mocked?: Values;
  /** The id to import, or to read. */
  readonly id?: string;
  readonly read?: boolean;
  /** Whether to leave the id and what is computed unknown, as a preview does for a new resource. */
  readonly unknown?: boolean;
  /** As it is deployed, for a resource that stays. */
  readonly existing?: Made & { readonly inputs: Values };
}

export interface LookupRequest extends Account {
  readonly descriptor: Descriptor;
  readonly inputs: Values;
  readonly mocked?: Values;
}

export class Inventor {
  private readonly invented = new Guesses();
  private readonly lookedUp = new Guesses();
  private readonly foundNumbers = new Set<number>();
  private readonly mockedNumbers = new Set<number>();
  private readonly ownText = new TextMaker([this.invented]);
  private readonly foundText = new TextMaker([this.invented, this.lookedUp]);
  private readonly simulator: Simulator;

  constructor(knowledge: Knowledge = { named: () => undefined }) {
    this.simulator = new Simulator(knowledge, (descriptor, inputs, { provider, settings }) =>
      this.lookup({ descriptor, inputs, provider, settings }),
    );
  }

  /** Whether any part of the text is a guess. What follows for certain from a program's inputs is not. */
  hasInvented(text: string): boolean {
    return this.invented.foundIn(text);
  }

  /** Whether any part of the text stands in for something that exists already, and so could be anything. */
  cameFromLookup(text: string): boolean {
    return this.lookedUp.foundIn(text);
  }

  /** Whether the number was made up for something that exists already. Unlike text, it may be the same by chance. */
  hasFound(number: number): boolean {
    return this.foundNumbers.has(number) && !this.mockedNumbers.has(number);
  }

  /** Marks text that stands in for a value which is not to be had, such as encrypted config. */
  guess(text: string): void {
    this.foundText.guess(this.foundText.random(text));
  }

  /** Tells the cloud of a deployed resource, so that new values agree with its own and do not collide with them. */
  remember({ descriptor, ...deployed }: Made & { readonly descriptor?: Descriptor }): void {
    this.simulator.pools.reserveAddressesIn(deployed.outputs);
    if (descriptor) this.simulator.keep(descriptor, deployed);
  }

  /** `checked` are the inputs as the plugin's Check returns them. */
  resource(request: ResourceRequest): Made & { readonly checked: Values } {
    const { descriptor, urn, inputs, read, unknown, existing, provider = "", settings } = request;
    const { id: mockedId, ...mocked } = request.mocked ?? {};
    const id = request.id ?? existing?.id ?? (unwrap(mockedId) as string | undefined);
    const seed = seedOf(request);
    if (descriptor?.kind !== "resource") {
      const outputs = merge(existing ? updated(existing.outputs, existing.inputs, inputs) : inputs, mocked);
      return { id: id ?? (unknown ? WIRE_UNKNOWN : this.ownText.make(seed, "uuid")), outputs, checked: inputs };
    }

    const checked = read
      ? inputs
      : checkInputs({ ...request, descriptor }, (name, parts) => this.noteName(name, parts));
    const text = read ? this.foundText : this.ownText;
    const order: Order = {
      descriptor,
      seed,
      name: logicalName(urn),
      text,
      inputs: checked,
      mocked,
      id,
      provider,
      settings,
    };
    this.simulator.pools.reserveAddressesIn([inputs, mocked]);
    if (unknown && !existing) {
      return { id: id ?? WIRE_UNKNOWN, outputs: this.simulator.complete(merge(checked, mocked), order, true), checked };
    }
    if (read) return { ...this.noteNumbers(findResource(this.simulator, order), order), checked };
    const made = existing ? this.update(order, existing) : this.simulator.make(order);
    this.simulator.keep(descriptor, made, provider);
    return { ...made, checked };
  }

  lookup({ descriptor, inputs: given, mocked, provider = "", settings }: LookupRequest): Values {
    const seed = `${provider} ${descriptor.token} ${JSON.stringify(reveal(given))}`;
    const order: Order = {
      descriptor,
      seed,
      name: "name",
      text: this.foundText,
      inputs: given,
      mocked,
      provider,
      settings,
    };
    const resource = descriptor.finds === undefined ? undefined : this.simulator.member(descriptor, descriptor.finds);
    const found = resource ? findThrough(this.simulator, resource, order) : {};
    const inputs = withDefaults(merge(found, given), descriptor) as Values;
    return this.noteNumbers(this.simulator.make({ ...order, inputs }), order).outputs;
  }

  private noteNumbers(found: Made, { inputs, mocked }: Order): Made {
    const invented = Object.entries(found.outputs).filter(([key]) => !(key in inputs));
    for (const number of numbersIn(invented)) this.foundNumbers.add(number);
    for (const number of numbersIn(mocked)) this.mockedNumbers.add(number);
    return found;
  }

  private update(order: Order, existing: NonNullable<ResourceRequest["existing"]>): Made {
    const { descriptor, inputs, mocked = {} } = order;
    const isComputed = (key: string): boolean => descriptor.properties[key]?.output === "required";
    const known = mapValues(inputs, (value, key) => (hasUnknown(value) ? existing.inputs[key] : value));
    // An input that the cloud can compute keeps its value when the program stops giving it.
    const kept = Object.fromEntries(Object.entries(existing.inputs).filter(([key]) => isComputed(key)));
    const outputsFor = (given: Values): Values => this.simulator.make({ ...order, inputs: given, mocked: {} }).outputs;
    const [before, after] = [existing.inputs, { ...kept, ...known }];
    const changed = isDeepStrictEqual(before, after)
      ? existing.outputs
      : (updated(existing.outputs, outputsFor(before), outputsFor(after)) as Values);
    const unknowns = Object.entries(inputs).filter(
      ([key, value]) => hasUnknown(value) && descriptor.properties[key]?.output,
    );
    const outputs = { ...changed, ...Object.fromEntries(unknowns) };
    return { id: existing.id, outputs: merge(outputs, mocked) };
  }

  private noteName(name: string, randomParts: readonly string[]): void {
    this.ownText.guess(name);
    for (const part of randomParts) this.ownText.random(part);
  }
}
