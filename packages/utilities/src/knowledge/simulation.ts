/** What a provider package's `simulation` module exports: how computed outputs follow from inputs and from each other. */
import type { Format } from "../descriptor";
import type { ArgumentsOf, InputsOf, ProviderFunction, ResourceClass, ResultOf, StateOf } from "./plain";

export type Some<T> = T extends (infer Item)[]
  ? Some<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Some<T[Key]> }
    : T;

/** The made-up cloud, as one request sees it. All that it gives is the same on every run. */
export interface Cloud {
  /** The outputs of a resource that exists by now, or that a lookup has found. */
  find<Class extends ResourceClass>(Class: Class, id: string | undefined): StateOf<Class> | undefined;
  /** Those with this value in a top-level output. Only what the request depends on is sure to exist by now. */
  where<Class extends ResourceClass>(Class: Class, output: keyof StateOf<Class>, value: unknown): StateOf<Class>[];
  /** A value of this resource's own, in a format or an id form. `key` tells several apart. */
  make(key: string, form: Format | (string & {})): string;
  /** As `make`, but the same for every resource that asks with this key, as a stack's project is. */
  shared(key: string, form: Format | (string & {})): string;
  /** A whole number below `size` that nothing else in the pool has, such as an address's place in a subnet. */
  claim(pool: string, size: number, wanted?: number): number;
  /** Marks text that a real cloud could choose otherwise, so that no check judges it. `make` and `shared` do so too. */
  guess(text: string): string;
}

/**
 * Gives the outputs that the descriptor cannot. They go over the inputs and under the test's mocks. Of the rest, a
 * value with a default has it, a list or map is empty, and a scalar is made up from its format or sample.
 */
export interface Simulation {
  readonly of: ResourceClass | ProviderFunction;
  outputs(inputs: never, cloud: Cloud): object;
}

/** `inputs` have the plugin's defaults and automatic name, and the resource's id. */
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
