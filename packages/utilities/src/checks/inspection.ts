import * as pulumi from "@pulumi/pulumi";
import { CallSite } from "../call-site";
import type { Property, Shape, Type } from "../descriptor";
import { defaultOf } from "../environment";
import { memo } from "../memo";
import { settled } from "../output-internals";
import { closestName } from "./near-miss";
import { isInside, type Place, printPlace } from "./place";
import { problemsError } from "./problems";
import { faultOf, isOpaque, isStringifiedOutput } from "./values";

type Values = Record<string, unknown>;

/** `inputs` describe what to create. `state` describes what exists: any property may be given, and none is required. */
type Mode = "inputs" | "state";

/** Far above what programs bring: the deepest of the four schemas has 9 levels. */
const MAX_DEPTH = 100;

const ANY: Property = { type: "any" };
const entriesOf = memo((shape: Shape) => Object.entries(shape.properties));

/** Collects the problems of one call, in a single pass over its arguments that changes nothing in them. */
export class Inspection {
  private readonly problems: string[] = [];
  private readonly pending: Promise<void>[] = [];

  constructor(
    private readonly subject: string,
    private readonly mode: Mode,
    private site?: CallSite,
  ) {}

  report(problem: string): void {
    this.problems.push(problem);
  }

  /** Checks a call's arguments and returns them. Each is read once, in case it is a getter. */
  arguments(args: unknown, shape: Shape): Values {
    const values: Values = {};
    const given = (args ?? {}) as Values;
    if (pulumi.Output.isInstance(args)) {
      this.whenKnown(args, false, (known, secret) => this.strayKeys((known ?? {}) as Values, shape, undefined, secret));
    } else if (args instanceof Promise || faultOf(given, shape)) {
      this.report("The arguments must be an object. If they come from a promise, await it first.");
      return values;
    } else {
      this.strayKeys(given, shape, undefined, false);
    }
    for (const [key, property] of entriesOf(shape)) {
      if (!this.accepts(property)) continue;
      const value = (values[key] = given[key]);
      if (value === undefined && property.input !== "required") continue;
      const place = { holder: given, key, depth: 1, secret: false, data: false };
      this.value(value ?? defaultOf(property) ?? value, property, place, false);
    }
    return values;
  }

  /** The id that `get` reads. Without one Pulumi would create a resource. */
  id(id: unknown): void {
    if (this.whenKnown(id, false, (known) => this.id(known))) return;
    const fault = id ? faultOf(id, "string") : "is empty or missing. Pass the id of the existing resource.";
    if (fault) this.report(`The id ${fault}`);
  }

  /**
   * Throws the problems found so far. If Outputs or promises are still to be checked, returns a promise that rejects
   * with their problems.
   */
  finish(): Promise<undefined> | undefined {
    if (this.problems.length === 0 && this.pending.length === 0) return undefined;
    this.site ??= new CallSite();
    if (this.problems.length > 0) throw this.site.blame(problemsError(this.subject, this.problems));
    return this.drain().then(() => this.finish());
  }

  /** A value that resolves may hold further Outputs. */
  private async drain(): Promise<void> {
    while (this.pending.length > 0) await Promise.all(this.pending.splice(0));
  }

  private accepts(property: Property): boolean {
    return this.mode === "state" || property.input !== undefined;
  }

  /** Schedules `check` if the value is still to come, and says whether it is. An unknown value is not checked. */
  private whenKnown(value: unknown, secret: boolean, check: (known: unknown, secret: boolean) => void): boolean {
    if (pulumi.Output.isInstance(value)) {
      this.pending.push(
        settled(value).then(([known, isKnown, isSecret]) => (isKnown ? check(known, secret || isSecret) : undefined)),
      );
    } else if (value instanceof Promise) {
      this.pending.push(value.then((known) => check(known, secret)));
    } else {
      return false;
    }
    return true;
  }

  private value(value: unknown, property: Property, place: Place, secret: boolean): void {
    const isRequired = this.mode === "inputs" && property.input === "required";
    if (value === undefined || value === null) {
      if (isRequired) this.report(`Missing required property '${printPlace(place)}'. Give it a value.`);
      return;
    }
    if (typeof value === "object") {
      if (this.whenKnown(value, secret, (known, isSecret) => this.value(known, property, place, isSecret))) return;
      if (pulumi.isUnknown(value)) return;
    }
    const isEmptySecret = value === "" && isRequired && property.secret && !property.mayBeEmpty;
    const fault = isEmptySecret
      ? "is a required secret, but is empty. Check where it comes from."
      : faultOf(value, property.type);
    if (fault) this.report(`${printPlace(place)} ${fault}`);
    else if (typeof value === "object" && !isOpaque(value))
      this.contents(value as Values, property.type, place, secret);
  }

  private contents(holder: Values, type: Type, parent: Place, secret: boolean): void {
    if (isInside(parent, holder)) return this.report(`${printPlace(parent)} contains itself. Remove the cycle.`);
    if (parent.depth >= MAX_DEPTH) return this.report(`${printPlace(parent)} is nested more than ${MAX_DEPTH} deep.`);
    const at = (key: string | number, data: boolean): Place => ({
      parent,
      holder,
      key,
      depth: parent.depth + 1,
      secret,
      data,
    });

    if (typeof type === "object" && "properties" in type) {
      for (const [key, property] of entriesOf(type)) {
        const value = holder[key];
        if (value !== undefined || property.input === "required") this.value(value, property, at(key, false), secret);
      }
      // A nested key that resembles nothing is sent on, since a newer plugin may know it. Pulumi drops methods.
      for (const key of this.strayKeys(holder, type, parent, secret)) {
        if (typeof holder[key] !== "function") this.value(holder[key], ANY, at(key, true), secret);
      }
      return;
    }
    const item = typeof type === "string" ? ANY : { type: "list" in type ? type.list : type.map };
    if (Array.isArray(holder))
      return holder.forEach((value, index) => this.value(value, item, at(index, false), secret));
    for (const key of Object.keys(holder)) {
      if (!isStringifiedOutput(key)) this.value(holder[key], item, at(key, true), secret);
      else this.report(`${printPlace(parent)} has an Output as a key. Build the whole object inside apply.`);
    }
  }

  /** Reports each key that is a slip for a property that is not set, and returns the other unknown keys. */
  private strayKeys(holder: Values, shape: Shape, parent: Place | undefined, secret: boolean): string[] {
    const others: string[] = [];
    for (const key of Object.keys(holder)) {
      if (Object.hasOwn(shape.properties, key)) continue;
      const names = entriesOf(shape).flatMap(([name, property]) => (this.accepts(property) ? [name] : []));
      const meant = closestName(key, names);
      if (meant !== undefined && holder[meant] === undefined && holder[key] !== undefined) {
        const place = printPlace({ parent, holder, key, depth: 0, secret, data: secret });
        this.report(`${place} is not a property. Did you mean ${meant}?`);
      } else {
        others.push(key);
      }
    }
    return others;
  }
}
