import { descriptorOf } from "@keelson/utilities";
import type { ArgumentsOf, InputsOf, Parts, ProviderFunction, ResourceClass, ResultOf, StateOf } from "../stack/types";
import type { Values } from "./wire";

/** What a program asks for: a resource, or a function's result. */
export interface Request<Inputs = Values> {
  /** The type token, such as `nomad:index/job:Job`. */
  readonly type: string;
  /** The resource's logical name. Empty for a function. */
  readonly name: string;
  readonly inputs: Inputs;
}

/** Outputs, or a function that gives them. It returns nothing to change nothing, and throws to fail the request. */
export type Answer<Inputs, Outputs> =
  Outputs | ((request: Request<Inputs>) => Outputs | undefined | void | Promise<Outputs | undefined | void>);

export interface Mock {
  readonly type: string;
  readonly name?: string;
  readonly answer: (request: Request) => unknown;
}

/** Narrows a mock to the resource with this logical name. */
export interface Only {
  readonly name: string;
}

/** Sets outputs of a class's resources, or of a function's results. The rest are still made up. */
export function mock<Class extends ResourceClass>(
  target: Class,
  answer: NoInference<Answer<InputsOf<Class>, Parts<StateOf<Class>>>>,
  only?: Only,
): Mock;
export function mock<F extends ProviderFunction>(
  target: F,
  answer: NoInference<Answer<ArgumentsOf<F>, Parts<ResultOf<F>>>>,
): Mock;
export function mock(token: string, answer: Answer<Values, Values>, only?: Only): Mock;
export function mock(target: object | string, answer: unknown, only?: Only): Mock {
  const type = tokenOf(target);
  if (type === undefined) {
    throw new TypeError("Only a resource class or a Keelson function can be mocked. For any other, give its token.");
  }
  return { type, name: only?.name, answer: typeof answer === "function" ? (answer as Mock["answer"]) : () => answer };
}

/** `NoInfer`, for compilers before 5.4. */
type NoInference<T> = [T][T extends unknown ? 0 : never];

/** Makes the cloud refuse a class's resources, or a function's calls. */
export function fail(target: ResourceClass | string, message: string, only?: Only): Mock;
export function fail(target: ProviderFunction, message: string): Mock;
export function fail(target: object | string, message: string, only?: Only): Mock {
  const refuse = (): never => {
    throw new Error(message);
  };
  return mock(target as string, refuse, only);
}

export function tokenOf(target: object | string): string | undefined {
  if (typeof target === "string") return target;
  const token = descriptorOf(target)?.token ?? (target as { __pulumiType?: string }).__pulumiType;
  // The Provider classes of other packages carry only the package's name.
  return token?.includes(":") === false ? `pulumi:providers:${token}` : token;
}
