/** The types of inputs and outputs, worked out from a class or function. */
/* eslint-disable @typescript-eslint/no-explicit-any -- only `any` matches the parameters of every class and function */
import type { OutputInstance, Resource } from "@pulumi/pulumi";

export type ResourceClass = abstract new (name: string, ...rest: any[]) => Resource;
export type ProviderFunction = (...args: any[]) => Promise<unknown> | OutputInstance<unknown>;

/** A type without its Outputs and promises. */
export type Plain<T> = 0 extends 1 & T
  ? any
  : T extends OutputInstance<infer Inner> | Promise<infer Inner>
    ? Plain<Inner>
    : T extends Resource
      ? OutputsOf<T>
      : T extends
            string | number // `string & {}` counts as an object too
        ? T
        : T extends object
          ? { -readonly [Key in keyof T]: Plain<T[Key]> }
          : T;

export type OutputsOf<R> = {
  -readonly [Key in keyof R as R[Key] extends OutputInstance<any> ? Key : never]: Plain<R[Key]>;
};

export type InputsOf<Class extends ResourceClass> = Plain<NonNullable<ConstructorParameters<Class>[1]>>;
export type StateOf<Class extends ResourceClass> = Omit<OutputsOf<InstanceType<Class>>, "urn">;
export type ArgumentsOf<F extends ProviderFunction> = Plain<NonNullable<Parameters<F>[0]>>;
export type ResultOf<F extends ProviderFunction> = Plain<ReturnType<F>>;
