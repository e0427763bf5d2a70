/** What a provider package's `simulation` module exports: how computed outputs follow from inputs and from each other. */
import type { Format } from "../descriptor";
import type { ArgumentsOf, InputsOf, ProviderFunction, ResourceClass, ResultOf, StateOf } from "./plain";

export type Some<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends (infer Item)[]
      ? Some<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Some<T[Key]> | null }
        : T;

/** A range in CIDR notation, or its first and last address. */
export type AddressRange = string | { readonly start: string; readonly end: string };

/** The made-up cloud, as one request sees it. All that it gives is the same on every run. */
export interface Cloud {
  /** The settings of the provider that asks. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The outputs of a resource that exists by now, or that a lookup has found. */
  find<Class extends ResourceClass>(Class: Class, id: string | undefined): StateOf<Class> | undefined;
  /** Those with this value in a top-level output. Only what the request depends on is sure to exist by now. */
  where<Class extends ResourceClass>(Class: Class, output: keyof StateOf<Class>, value: unknown): StateOf<Class>[];
  /** What a function would give the program. */
  call<F extends ProviderFunction>(lookup: F, inputs: ArgumentsOf<F>): ResultOf<F>;
  /** A value of this resource's own, in a format or an id form. `key` tells several apart. */
  make(key: string, form: Format | (string & {})): string;
  /** As `make`, but the same for every resource that asks with this key, as a stack's project is. */
  shared(key: string, form: Format | (string & {})): string;
  /** A whole number below `size` that nothing else in the pool has, such as a disk's place on a server. */
  claim(pool: string, size: number, wanted?: number): number;
  /** An address that nothing else in the pool has. Of a CIDR range, it is never the first, the second or the last. */
  address(pool: string, range: AddressRange): string;
  /** Marks text that a real cloud could choose otherwise, so that no check judges it. `make`, `shared` and `address` do so too. */
  guess(text: string): string;
}

/**
 * Gives the outputs that the descriptor cannot. They go over the inputs and under the test's mocks. Of the rest, a
 * value with a default has it, a list or map is empty, and a scalar is made up from its format or sample. `null` leaves an
 * output unset, as a plugin may although its schema says otherwise.
 */
export interface Simulation {
  /** Absent for one that applies to the whole package. */
  readonly of?: ResourceClass | ProviderFunction;
  readonly outputs: (inputs: never, cloud: Cloud) => object;
}

/** `inputs` have the plugin's defaults and automatic name, and the resource's id, which it may return anew. */
export function simulate<Class extends ResourceClass>(
  of: Class,
  outputs: (inputs: InputsOf<Class> & { id: string }, cloud: Cloud) => Some<StateOf<Class>>,
): Simulation;
export function simulate<F extends ProviderFunction>(
  of: F,
  outputs: (inputs: ArgumentsOf<F>, cloud: Cloud) => Some<ResultOf<F>>,
): Simulation;
export function simulate(of: Simulation["of"], outputs: Simulation["outputs"]): Simulation {
  return { of, outputs };
}

/** `null` for each of the keys that has no value. */
export function unset<Key extends string>(keys: readonly Key[], values: object): Partial<Record<Key, null>> {
  const missing = keys.filter((key) => (values as Partial<Record<Key, unknown>>)[key] === undefined);
  return Object.fromEntries(missing.map((key) => [key, null])) as Partial<Record<Key, null>>;
}

/** Gives outputs, such as a region, to every resource and function of the package that has them unset. */
export function simulateAll(outputs: (inputs: Readonly<Record<string, unknown>>, cloud: Cloud) => object): Simulation {
  return { outputs };
}
