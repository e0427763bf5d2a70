/** What the engine keeps of a program's requests. Values are in their wire form. */
import type { Descriptor } from "@keelson/utilities";
import type { Site } from "../program/sites";
import type { Packages } from "../packages/packages";
import type { Autonaming } from "../values/autonaming";
import type { Inventor } from "../values/invented";
import type { Values } from "./wire";

export const STACK = "pulumi:pulumi:Stack";

/** A name that the resource had before: a URN, or the parts of it that differ. `parent: null` means no parent. */
export type Alias = string | { name?: string; type?: string; stack?: string; project?: string; parent?: string | null };

export interface ResourceOptions {
  readonly protect: boolean;
  readonly retainOnDelete: boolean;
  readonly deleteBeforeReplace: boolean;
  readonly ignoreChanges: readonly string[];
  readonly replaceOnChanges: readonly string[];
  readonly aliases: readonly Alias[];
  /** The id given to the `import` option. */
  readonly importId?: string;
  /** The URN of the resource whose deletion takes this one with it. */
  readonly deletedWith?: string;
  /** The URNs of the resources whose replacement replaces this one. */
  readonly replaceWith: readonly string[];
  readonly replacementTrigger?: unknown;
}

/** A `read` resource exists already, and comes from `get()` or a stack reference. */
export type ResourceKind = "custom" | "component" | "provider" | "read";

export interface Registration {
  readonly kind: ResourceKind;
  readonly type: string;
  readonly name: string;
  readonly inputs: Values;
  /** The id to read. */
  readonly id?: string;
  readonly parent?: string;
  readonly provider?: string;
  readonly dependencies: readonly string[];
  /** The URNs that each input comes from. */
  readonly propertyDependencies: Readonly<Record<string, readonly string[]>>;
  readonly secretOutputs: readonly string[];
  /** With what the resource inherits from its parent. */
  readonly options: ResourceOptions;
  /** Whether the program gave `deleteBeforeReplace`. If not, the plugin decides. */
  readonly setsDeleteBeforeReplace: boolean;
  /** The plugin's version. */
  readonly version?: string;
  /** The file and line that Pulumi took for the user's. */
  readonly position?: string;
}

export interface ResourceRecord extends Registration {
  readonly urn: string;
  /** The type, after those of its ancestors. */
  readonly lineage: string;
  readonly descriptor?: Descriptor;
  /** The inputs with the plugin's defaults and automatic name. */
  readonly checked?: Values;
  outputs: Values;
  /** Added once the program has its answer. */
  declaration?: Declaration;
}

/** Knows what is deployed already. It is asked about each resource before its values are made up. */
export interface Planner {
  readonly state: { readonly project?: string; readonly stack?: string };
  step(resource: Omit<ResourceRecord, "checked" | "outputs" | "declaration">, context: PlanningContext): Step;
  /** Changes what a function returns. */
  result?(call: CallRecord, outputs: Values, mocked: Values): Values;
}

export interface PlanningContext {
  readonly packages: Packages;
  readonly inventor: Inventor;
  readonly autonaming?: Autonaming;
}

export interface Step {
  /** What the plugin gets, in place of what the program gave. */
  readonly inputs: Values;
  /** What the resource has already. */
  readonly existing?: { readonly id: string; readonly inputs: Values; readonly outputs: Values };
  /** An automatic name to keep. */
  readonly name?: string;
  /** Tells a replacement's values from those of the resource that it succeeds. */
  readonly generation?: string;
}

export interface Declaration {
  /** The resource itself in a function run, and the `classNames` of its class in a folder run. */
  readonly instance?: object;
  readonly classes?: string;
  readonly site: Site;
  readonly order: number;
  /** The inputs as JSON, if they were given before any lookup could have had its answer. */
  readonly written?: string;
}

export interface Call {
  readonly type: string;
  readonly inputs: Values;
  readonly provider?: string;
  /** The plugin's version. */
  readonly version?: string;
  readonly site?: Site;
}

export interface CallRecord extends Call {
  readonly descriptor?: Descriptor;
  outputs: Values;
}

export type Registered = Pick<ResourceRecord, "urn" | "id" | "outputs" | "options">;

/** What answers a monitor's requests. */
export interface Backend {
  register(registration: Registration): Promise<Registered>;
  /** Throws unless the resource has been registered. */
  find(urn: string): Registered;
  call(call: Call): Promise<Values>;
}
