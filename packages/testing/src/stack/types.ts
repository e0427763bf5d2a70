import type { OutputInstance } from "@pulumi/pulumi";

export type { ArgumentsOf, InputsOf, Plain, ProviderFunction, ResourceClass } from "@keelson/utilities";
export type { ResultOf, StateOf } from "@keelson/utilities";

/** Some of a value, at any depth. Any part may be a `pulumi.secret()`. */
export type Part<T> = OutputInstance<T> | (T extends (infer Item)[] ? readonly Part<Item>[] : Parts<T>);
export type Parts<T> = T extends object ? { readonly [Key in keyof T]?: Part<T[Key]> } : T;
