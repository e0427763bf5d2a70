/** The way of a call's inputs to Pulumi. Each value is checked and marked at the moment when Pulumi reads it. */
import * as pulumi from "@pulumi/pulumi";
import { Inspection, isHolder, memberOf, missing, type Mode, type Values } from "./checks/inspection";
import { isIgnored } from "./checks/option-paths";
import { checkProvider, checkStrayOptions } from "./checks/options";
import { faultOf } from "./checks/values";
import type { Cursor, Walk } from "./checks/walk";
import type { Descriptor, Property } from "./descriptor";
import { isPropertyOfPackage } from "./neighbours";
import { dependsOnFailure, settled } from "./pulumi/outputs";
import { lazyHolder, lazyOutput, lazyProps } from "./pulumi/serialization";
import { mayHaveTransforms } from "./pulumi/state";
import { holdsSecret } from "./secrets";

/** A call, after its transformations. */
export interface Call {
  readonly descriptor: Descriptor;
  readonly mode: Mode;
  /** As the program gave them. */
  readonly args: unknown;
  readonly props: Values;
  readonly opts: pulumi.CustomResourceOptions;
  /** The inputs that were copied into a secret or into JSON text before the transformations ran. */
  readonly copies?: ReadonlyMap<string, Copy>;
}

export interface Copy {
  readonly given: unknown;
  readonly made: unknown;
}

export class Request {
  private readonly inspection: Inspection;
  private readonly root: Cursor;
  /** Those that Pulumi has read. */
  private readonly outputs: pulumi.Output<unknown>[] = [];

  constructor(
    private readonly walk: Walk,
    private readonly call: Call,
  ) {
    this.inspection = new Inspection(walk, call.descriptor, call.mode);
    this.root = walk.start();
  }

  /**
   * Throws what is wrong already and cannot change, and returns the props for Pulumi. What lists and objects contain is
   * left for later, since the program may still change it.
   */
  prepare(): ReturnType<typeof lazyProps> {
    const { descriptor, props, opts } = this.call;
    this.checkArguments();
    checkStrayOptions(this.walk, this.call);
    checkProvider(this.walk, descriptor, opts);
    this.checkProps();
    // A parent's transforms are not registered yet, so nothing can be said of them.
    if (!opts.parent) this.reportGaps();
    if (this.walk.hasProblems) this.refuse();
    return lazyProps(props, { read: (key) => this.read(key), finish: () => this.finish() });
  }

  /** The keys of the args that name no property, and so are not among the props. */
  private checkArguments(): void {
    const { descriptor, args } = this.call;
    const slips = (given: unknown, at: Cursor, sent?: Values): void =>
      this.inspection.slips((given ?? {}) as Values, descriptor, at, sent);
    if (pulumi.Output.isInstance(args)) this.root.whenKnown(args, slips);
    else if (!(args instanceof Promise) && !faultOf(args ?? {}, descriptor)) slips(args, this.root, this.givenProps());
    else this.walk.report("The arguments must be an object. If they come from a promise, await it first.");
  }

  private checkProps(): void {
    const { descriptor, props, mode } = this.call;
    const given = this.givenProps();
    // A transformation of the whole stack may add a property that only some of the package's resources have.
    this.inspection.slips(props, descriptor, this.root, given, (key) => isPropertyOfPackage(descriptor.plugin, key));
    for (const key of new Set([...Object.keys(descriptor.properties), ...Object.keys(props)])) {
      const value = given[key];
      if (value === undefined && (mode === "state" || descriptor.properties[key]?.input !== "required")) continue;
      const [property, at] = this.memberOf(key);
      // The official SDKs refuse this before any transform could help.
      if (value === undefined && descriptor.kind !== "function") this.walk.report(missing(at));
      else if (this.isCopy(key)) this.inspection.all(value, property, at);
      else if (!isLate(value)) this.inspection.one(value, property, at);
    }
  }

  /** The call fails anyway, so its error lists what is wrong further in as well. */
  private refuse(): void {
    for (const [key, value] of Object.entries(this.givenProps())) {
      if (value !== undefined) this.inspection.all(value, ...this.memberOf(key));
    }
    this.reportGaps();
    this.walk.throwProblems();
  }

  private read(key: string): unknown {
    const { descriptor, props } = this.call;
    const value = props[key];
    const [property, at] = this.memberOf(key);
    if (descriptor.kind === "provider" && property.type !== "string") {
      // JSON text is secret as a whole.
      return this.lazy(value, { type: "any", secret: holdsSecret(property) ? "overlay" : undefined }, at);
    }
    // A copy has been checked as it was given.
    return this.lazy(value, this.isCopy(key) ? { type: "any" } : property, at);
  }

  /** What Pulumi gets in place of a value. `isMarked` says that we have marked a list or object around it. */
  private lazy(value: unknown, property: Property, at: Cursor, isMarked = false): unknown {
    if (value instanceof Promise) return value.then((known) => this.lazy(known, property, at, isMarked));
    if (pulumi.Output.isInstance(value)) {
      this.outputs.push(value);
      // Pulumi cannot read back one secret inside another.
      return lazyOutput(isMarked ? pulumi.unsecret(value) : value, (known, isSecret) =>
        this.lazy(known, property, at.withSecrecy(isSecret), isMarked),
      );
    }
    // The request will be stopped, and Pulumi would never come to the end of a cycle.
    if (!this.inspection.one(value, property, at)) return undefined;
    if (value === undefined || value === null) return value;
    // A function's arguments are sent bare, and a mark would only make its whole result secret.
    const needsMark = property.secret !== undefined && !at.secret && this.call.descriptor.kind !== "function";
    if (!isHolder(value)) return needsMark ? pulumi.secret(value) : value;

    const here = at.withSecrecy(needsMark);
    this.inspection.keys(value, property.type, here);
    const holder = lazyHolder(value, (key) =>
      this.lazy(value[key], ...memberOf(value, key, property.type, here), isMarked || needsMark),
    );
    return needsMark ? lazyOutput(pulumi.secret(null), () => holder) : holder;
  }

  private finish(): Promise<void> | undefined {
    if (this.walk.isWaiting || this.inspection.gaps.length > 0) return this.finishLater();
    this.walk.throwProblems();
    return undefined;
  }

  private async finishLater(): Promise<void> {
    const { descriptor, opts } = this.call;
    await this.walk.ended();
    // A parent has registered its transforms by the time it has a URN.
    if (opts.parent && descriptor.kind !== "function") await settled(opts.parent.urn);
    // The engine skips what depends on a failure, whereas an error would end the whole program.
    if (!(await Promise.all(this.outputs.map(dependsOnFailure))).includes(true)) this.reportGaps();
    this.walk.throwProblems();
  }

  /** The engine fills an ignored property from the state, and a transform may fill any. The plugin then has the say. */
  private reportGaps(): void {
    const { opts } = this.call;
    const gaps = this.inspection.gaps.splice(0);
    if (gaps.length === 0 || opts.transforms?.length || mayHaveTransforms()) return;
    for (const { at, problem } of gaps) if (!isIgnored(at.place, opts)) this.walk.report(problem);
  }

  private memberOf(key: string): [Property, Cursor] {
    return memberOf(this.call.props, key, this.call.descriptor, this.root);
  }

  /** Whether the prop is still the copy that was made of an input. */
  private isCopy(key: string): boolean {
    const copy = this.call.copies?.get(key);
    return copy !== undefined && copy.made === this.call.props[key];
  }

  /** The props, with what the program gave in place of each copy, which has lost a Map or an empty string. */
  private givenProps(): Values {
    const given = { ...this.call.props };
    for (const [key, copy] of this.call.copies ?? []) if (this.isCopy(key)) given[key] = copy.given;
    return given;
  }
}

function isLate(value: unknown): boolean {
  return value instanceof Promise || pulumi.Output.isInstance(value);
}
