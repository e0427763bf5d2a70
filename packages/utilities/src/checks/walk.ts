/** The one walker for what users pass in. It knows places, Outputs and secrecy; its callers know what belongs where. */
import * as pulumi from "@pulumi/pulumi";
import { CallSite } from "../call-site";
import type { Type } from "../descriptor";
import { isStringifiedOutput, settled } from "../pulumi/outputs";
import { isInside, type Place, printPlace } from "./place";
import { problemsError } from "./problems";
import { faultOf, isOpaque } from "./values";

/** Far above what programs bring: the deepest of the four schemas has 9 levels, and a Nomad job about as many. */
const MAX_DEPTH = 100;

/** Collects the problems of one call. */
export class Walk {
  private readonly problems = new Set<string>();
  private readonly pending: Promise<unknown>[] = [];
  /** How often the walk has met a problem, or a value that is still to come. */
  interruptions = 0;

  constructor(
    readonly subject: string,
    private readonly site = new CallSite(),
  ) {}

  /** The cursor of the argument itself. */
  start(secret = false): Cursor {
    return new Cursor(this, secret);
  }

  report(problem: string): void {
    this.interruptions++;
    this.problems.add(problem);
  }

  waitFor(check: Promise<unknown>): void {
    this.interruptions++;
    this.pending.push(check);
  }

  get hasProblems(): boolean {
    return this.problems.size > 0;
  }

  get isWaiting(): boolean {
    return this.pending.length > 0;
  }

  /** Resolves once every Output and promise has been checked. One that resolves may hold further ones. */
  async ended(): Promise<void> {
    while (this.isWaiting) await Promise.all(this.pending.splice(0));
  }

  /** Throws the problems found so far, as one error whose stack leads to the call. */
  throwProblems(): void {
    if (this.hasProblems) throw this.site.blame(problemsError(this.subject, [...this.problems]));
  }
}

/** A position in a call's arguments. */
export class Cursor {
  constructor(
    private readonly walk: Walk,
    /** The value here is part of a secret, so its keys stay out of messages. */
    readonly secret: boolean,
    readonly place?: Place,
  ) {}

  /** `data` says that the key is the user's own, and so may be secret. */
  inside(holder: object, key: string | number, data = false): Cursor {
    const { walk, secret, place: parent } = this;
    return new Cursor(walk, secret, { parent, holder, key, data, secret, depth: (parent?.depth ?? 0) + 1 });
  }

  /** The cursor of a key that its object does not declare. */
  stray(holder: object, key: string): Cursor {
    return this.inside(holder, key, this.secret);
  }

  /** The same position, for a value that has turned out to be secret, or not. */
  withSecrecy(isSecret: boolean): Cursor {
    return isSecret && !this.secret ? new Cursor(this.walk, true, this.place) : this;
  }

  /**
   * Schedules `check` if the value is an Output or a promise, and says whether it is. A value that is unknown is not
   * checked, and one that fails is left to whoever uses it.
   */
  whenKnown(value: unknown, check: (known: unknown, at: Cursor) => unknown): boolean {
    const outcome = pulumi.Output.isInstance(value)
      ? settled(value)
      : value instanceof Promise && value.then((known: unknown) => ({ value: known, isKnown: true, isSecret: false }));
    if (!outcome) return false;
    this.walk.waitFor(
      outcome.then(
        ({ value: known, isKnown, isSecret }) => isKnown && check(known, this.withSecrecy(isSecret)),
        () => undefined,
      ),
    );
    return true;
  }

  /** Says whether the value is data of this type, leaving aside what it contains, and refuses it if not. */
  expect(value: NonNullable<unknown>, type: Type): boolean {
    const fault = faultOf(value, type) ?? (typeof value === "object" ? this.faultOfHolder(value) : undefined);
    if (fault) this.refuse(fault);
    return !fault;
  }

  /** `fault` completes a sentence that starts with the place. It must not quote a value. */
  refuse(fault: string): undefined {
    this.walk.report(`${this.toString()} ${fault}`);
    return undefined;
  }

  /** Returns the result of `convert`, unless it refused something or met a value that is still to come. */
  whole<T>(convert: () => T): T | undefined {
    const before = this.walk.interruptions;
    const result = convert();
    return this.walk.interruptions === before ? result : undefined;
  }

  toString(): string {
    return this.place ? printPlace(this.place) : "The argument";
  }

  private faultOfHolder(holder: object): string | undefined {
    if (isOpaque(holder)) return undefined;
    if (isInside(this.place, holder)) return "contains itself. Remove the cycle.";
    if ((this.place?.depth ?? 0) >= MAX_DEPTH) return `is nested more than ${MAX_DEPTH} deep.`;
    const hasOutputAsKey = !Array.isArray(holder) && Object.keys(holder).some(isStringifiedOutput);
    return hasOutputAsKey ? "has an Output as a key. Build the whole object inside apply." : undefined;
  }
}
