/** What a program declared, for tests to ask about. */
import { closestName } from "@keelson/utilities";
import {
  type CallRecord,
  type ResourceKind,
  type ResourceOptions,
  type ResourceRecord,
  STACK,
} from "../engine/records";
import { tokenOf } from "../engine/mocks";
import type { PlanStep } from "../plan/steps";
import type { Finding } from "../review/findings";
import type { Secrets } from "../secrets/secrets";
import { type Location, userFrames } from "../program/sites";
import { classNames } from "./classes";
import { type Snapshot, snapshotOf } from "./snapshot";
import type { ArgumentsOf, InputsOf, ProviderFunction, ResourceClass, ResultOf, StateOf } from "./types";
import { reveal, secretsIn, type Values } from "../engine/wire";

export interface StackResource<Inputs = Values, Outputs = Values> extends ResourceOptions {
  readonly urn: string;
  /** The type token, such as `nomad:index/job:Job`. */
  readonly type: string;
  /** The logical name. */
  readonly name: string;
  readonly kind: ResourceKind;
  /** A component has none. */
  readonly id?: string;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  /** The inputs that are secret, or have a secret inside. */
  readonly secretInputs: readonly (keyof Inputs)[];
  readonly secretOutputs: readonly (keyof Outputs)[];
  /** Absent at the top of the stack. */
  readonly parent?: StackResource;
  /** Absent where the default provider is used. */
  readonly provider?: StackResource;
  /** What its inputs come from, and what `dependsOn` names. */
  readonly dependencies: readonly StackResource[];
  /** Where the program declared it. */
  readonly location?: Location;
}

export interface FunctionCall<Inputs = Values, Outputs = Values> {
  readonly type: string;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  readonly provider?: StackResource;
}

export type ResourceOf<Class extends ResourceClass> = StackResource<InputsOf<Class>, StateOf<Class>>;

export class Stack<Outputs = Values> {
  /** In the order in which the program declared them. */
  readonly resources: readonly StackResource[];
  /** What the program exported or returned. */
  readonly outputs: Outputs;
  readonly secretOutputs: readonly string[];
  readonly findings: readonly Finding[];
  /** What a deployment would do to each resource. Empty without the option `from`. */
  readonly steps: readonly PlanStep[];

  readonly #records: readonly ResourceRecord[];
  readonly #calls: readonly CallRecord[];
  readonly #secrets: Secrets;
  readonly #exported: Values;
  readonly #byUrn = new Map<string | undefined, StackResource>();

  /** @internal */
  constructor(
    records: ResourceRecord[],
    calls: CallRecord[],
    findings: Finding[],
    steps: PlanStep[],
    secrets: Secrets,
  ) {
    this.#records = records.filter(({ type }) => type !== STACK);
    this.#calls = calls;
    this.#secrets = secrets;
    this.#exported = records.find(({ type }) => type === STACK)?.outputs ?? {};
    this.resources = this.#records.map((record) => viewOf(record, this.#byUrn));
    for (const resource of this.resources.toReversed()) this.#byUrn.set(resource.urn, resource);
    this.outputs = reveal(this.#exported) as Outputs;
    this.secretOutputs = secretKeys(this.#exported);
    this.findings = findings;
    this.steps = steps;
  }

  /** @internal */
  static recordsOf(stack: Stack<unknown>): readonly ResourceRecord[] {
    return stack.#records;
  }

  /** The resources of a class, or with a type token. */
  all<Class extends ResourceClass>(type: Class): ResourceOf<Class>[];
  all(token: string): StackResource[];
  all(type: ResourceClass | string): unknown[] {
    const token = tokenOf(type);
    if (token !== undefined) return this.resources.filter((resource) => resource.type === token);
    // A component's class does not carry its token.
    const names = classNames(type as ResourceClass);
    return this.resources.filter((_resource, index) => {
      const { instance, classes } = this.#records[index]?.declaration ?? {};
      return instance ? instance instanceof (type as ResourceClass) : classes?.startsWith(names);
    });
  }

  /** The only resource of a class, or the only one with this logical name. Throws unless there is exactly one. */
  one<Class extends ResourceClass>(type: Class, name?: string): ResourceOf<Class>;
  one(token: string, name?: string): StackResource;
  one(type: ResourceClass | string, name?: string): unknown {
    const all = this.all(type as string);
    const matches = all.filter((resource) => name === undefined || resource.name === name);
    if (matches.length === 1) return matches[0];

    const names = all.map((resource) => resource.name);
    const meant = name !== undefined && matches.length === 0 && closestName(name, names);
    const subject = `${tokenOf(type) ?? (type as ResourceClass).name}${name === undefined ? "" : ` named "${name}"`}`;
    const hint = meant ? ` Did you mean "${meant}"?` : names.length > 0 ? ` There are: ${names.join(", ")}.` : "";
    throw new Error(`Expected one ${subject}, but found ${matches.length}.${hint}`);
  }

  /** The calls of a provider function, in either of its forms. */
  calls<F extends ProviderFunction>(target: F): FunctionCall<ArgumentsOf<F>, ResultOf<F>>[];
  calls(token: string): FunctionCall[];
  calls(target: ProviderFunction | string): unknown[] {
    const token = tokenOf(target);
    if (token === undefined) throw new TypeError("This is not a Keelson function. Give its token instead.");
    return this.#calls
      .filter(({ type }) => type === token)
      .map(({ type, inputs, outputs, provider }) => ({
        type,
        inputs: reveal(inputs),
        outputs: reveal(outputs),
        provider: this.#byUrn.get(provider),
      }));
  }

  /** What the program declared, as plain data in a stable order and with secrets hidden. */
  snapshot(): Snapshot {
    return snapshotOf(this.#records, this.#exported, this.#secrets);
  }

  /** Makes a stack safe to print or to pass to a snapshot matcher. */
  toJSON(): Snapshot {
    return this.snapshot();
  }
}

function viewOf(record: ResourceRecord, byUrn: Map<string | undefined, StackResource>): StackResource {
  const { urn, type, name, kind, inputs, outputs, options, declaration } = record;
  const id = reveal(record.id);
  return {
    ...{ urn, type, name, kind, id, ...reveal(options) },
    inputs: reveal(inputs),
    outputs: reveal(id === undefined ? outputs : { ...outputs, id }),
    secretInputs: secretKeys(inputs),
    secretOutputs: secretKeys(outputs),
    get parent() {
      return byUrn.get(record.parent);
    },
    get provider() {
      return byUrn.get(record.provider);
    },
    get dependencies() {
      return record.dependencies.flatMap((dependency) => byUrn.get(dependency) ?? []);
    },
    get location() {
      return declaration && userFrames(declaration.site)[0];
    },
  };
}

function secretKeys(values: Values): string[] {
  return Object.keys(values)
    .filter((key) => secretsIn(values[key]).length > 0)
    .sort();
}
