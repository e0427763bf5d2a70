/** What the runtime knows about a resource, function or provider. Generated code declares these. */

export interface Plugin {
  readonly name: string;
  /** The plugin's version, which is not the npm package's. */
  readonly version: string;
  readonly downloadUrl?: string;
  /** The overlay and checks were written for another version of the plugin, so what rests on them only warns. */
  readonly unproven?: true;
  /** The folder of the package that drives it. */
  readonly locate?: () => string;
}

export type Scalar = "string" | "integer" | "number" | "boolean" | "any";

export type Type = Scalar | { readonly list: Type } | { readonly map: Type } | Shape;

export interface Shape {
  readonly properties: Readonly<Record<string, Property>>;
  readonly rules?: readonly Rule[];
}

export type Presence = "required" | "optional";

export interface Property extends ValueRules {
  readonly type: Type;
  /** Absent when the property is not an input. */
  readonly input?: Presence;
  /** Absent when the property is not an output. */
  readonly output?: Presence;
  /** Who says that the value is secret. The plugin protects only what its schema flags. */
  readonly secret?: "schema" | "overlay";
  /** A required secret for which an empty string is a real setting. */
  readonly mayBeEmpty?: true;
  /** A change replaces the resource. For `sometimes`, the package's `comparisons` say when. */
  readonly replaces?: true | "sometimes";
  /** A list that the plugin holds as a set, so that its order is no change. */
  readonly unordered?: true;
  /** Left unset, it gets the resource's logical name and a random suffix. */
  readonly autoNamed?: true;
  /** What the plugin puts among the inputs when this one is unset. */
  readonly pluginDefault?: Literal;
  /** What the service answers with when the input is unset. */
  readonly serviceDefault?: Literal;
  /** Provider settings only: the variables that are read, then the value used, when the setting is not given. */
  readonly env?: readonly string[];
  readonly default?: Literal;
}

export type Literal = string | number | boolean;

export type Format =
  | "base64"
  | "cidr"
  | "duration"
  | "email"
  | "hostname"
  | "ip"
  | "ipOrCidr"
  | "ipv4"
  | "ipv6"
  | "json"
  | "mac"
  | "timeOfDay"
  | "timestamp"
  | "url"
  | "uuid"
  | "yaml";

/**
 * Rules about values. A deployment leaves them to the plugin; docs, editor suggestions and tests use them.
 * On a list or map they apply to each element, except `keys`, `minItems` and `maxItems`.
 */
export interface ValueRules {
  readonly values?: readonly (string | number)[];
  readonly ignoreCase?: true;
  readonly min?: number;
  readonly max?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly pattern?: string;
  readonly format?: Format;
  readonly keys?: readonly string[];
  /** The outputs that this property takes its value from, each as `Resource` for its id or as `Resource#output`. */
  readonly idOf?: readonly string[];
  /** The service stores the id without looking it up, so a wrong one deploys. */
  readonly unverified?: true;
  /** What a computed value typically looks like, where its type and format do not say. */
  readonly sample?: string | number | boolean;
}

/**
 * - `conflicts`: at most one of the properties is set.
 * - `exactlyOne`, `atLeastOne`: as named.
 * - `together`: all of them are set, or none.
 * - `requires`: when the first is set, so are the others.
 * - `jsonFlag`: the first holds JSON text exactly when the second is true.
 */
export type RuleKind = "conflicts" | "exactlyOne" | "atLeastOne" | "together" | "requires" | "jsonFlag";

/** A rule between inputs of one object. */
export interface Rule {
  readonly kind: RuleKind;
  readonly properties: readonly string[];
}

/**
 * Text with placeholders, such as `{clusterId}:p-<chars:5>`. `{name}` is the value of that property. What the cloud
 * chooses is `<uuid>`, `<hex:N>` (N hexadecimal digits), `<chars:N>` (N lower-case letters and digits), `<number>`, or
 * `<text>`, which may be anything.
 */
export type IdForm = string;

export interface Descriptor extends Shape {
  readonly kind: "resource" | "function" | "provider" | "config";
  readonly plugin: Plugin;
  readonly token: string;
  /** As users type it after the package's name, such as `compute.Instance`. */
  readonly name: string;
  /** Tokens that this resource had before. */
  readonly aliases?: readonly string[];
  /** What to use instead. */
  readonly deprecated?: string;
  /** Resources: the forms of the id. The first is the usual one. */
  readonly id?: readonly IdForm[];
  /** Resources: the forms that an import takes, where they are not those of the id. Empty if there is no import. */
  readonly importId?: readonly IdForm[];
  /** Functions: the name of the resource that it looks up, whose id and outputs it returns. */
  readonly finds?: string;
}
