/** Holds values against a descriptor. */
import * as pulumi from "@pulumi/pulumi";
import type { Descriptor, Property, Shape, Type } from "../descriptor";
import { memo } from "../memo";
import { closestName } from "./near-miss";
import { isOpaque } from "./values";
import type { Cursor, Walk } from "./walk";

export type Values = Record<string, unknown>;

/** `inputs` describe what to create. `state` describes what exists: any property may be given, and none is required. */
export type Mode = "inputs" | "state";

/** A required value that is not there. Unlike other problems, the engine may yet mend it. */
export interface Gap {
  readonly at: Cursor;
  readonly problem: string;
}

/** A key that its object does not declare. It is sent on, since a newer plugin may know it. */
const UNDECLARED: Property = { type: "any" };
const ANY: Property = { type: "any" };

const itemOf = memo((type: Exclude<Type, string | Shape>): Property => ({
  type: "list" in type ? type.list : type.map,
}));
const requiredOf = memo(({ properties }: Shape) =>
  Object.keys(properties).filter((key) => properties[key]?.input === "required"),
);

/** Whether Pulumi sends what is inside the value. */
export function isHolder(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !isOpaque(value) && !pulumi.isUnknown(value);
}

/** What belongs under a key of a list or object, and where that is. */
export function memberOf(holder: object, key: string | number, type: Type, at: Cursor): [Property, Cursor] {
  const isShape = typeof type === "object" && "properties" in type;
  if (!isShape) return [typeof type === "string" ? ANY : itemOf(type), at.inside(holder, key, typeof key === "string")];
  const property = Object.hasOwn(type.properties, key) ? type.properties[key] : undefined;
  return [property ?? UNDECLARED, at.inside(holder, key, !property)];
}

export class Inspection {
  readonly gaps: Gap[] = [];

  constructor(
    private readonly walk: Walk,
    private readonly descriptor: Descriptor,
    private readonly mode: Mode,
  ) {}

  /** Checks a value with all that is inside it now, and its Outputs and promises when they resolve. */
  all(value: unknown, property: Property, at: Cursor): void {
    if (at.whenKnown(value, (known, here) => this.all(known, property, here))) return;
    if (!this.one(value, property, at) || !isHolder(value)) return;
    this.keys(value, property.type, at);
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      this.all(value[key], ...memberOf(value, key, property.type, at));
    }
  }

  /** Checks a resolved value, leaving aside what it contains, and says whether it may be sent. */
  one(value: unknown, property: Property, at: Cursor): boolean {
    const isRequired = this.mode === "inputs" && property.input === "required";
    if (value === undefined || value === null) {
      if (isRequired) this.gaps.push({ at, problem: missing(at) });
      return true;
    }
    if (value === "" && isRequired && property.secret && !property.mayBeEmpty) this.emptySecret(at);
    if (pulumi.isUnknown(value)) return true;
    // Pulumi drops an object's methods.
    return (typeof value === "function" && property === UNDECLARED) || at.expect(value, property.type);
  }

  /** Checks which keys an object has. Only its own are sent. */
  keys(holder: Values, type: Type, at: Cursor): void {
    if (typeof type === "string" || !("properties" in type)) return;
    this.slips(holder, type, at);
    if (this.mode === "state") return;
    for (const key of requiredOf(type)) {
      if (Object.prototype.propertyIsEnumerable.call(holder, key)) continue;
      const here = at.inside(holder, key);
      const fix = "It is inherited or hidden, and Pulumi sends only an object's own keys. Assign it to the object.";
      this.gaps.push({ at: here, problem: key in holder ? missing(here, fix) : missing(here) });
    }
  }

  /** Refuses each key of `holder` that is a slip for a property which `sent` does not set. */
  slips(holder: Values, shape: Shape, at: Cursor, sent = holder, isExcused?: (key: string) => boolean): void {
    for (const key of Object.keys(holder)) {
      if (Object.hasOwn(shape.properties, key)) continue;
      const names = Object.keys(shape.properties).filter(
        (name) => this.mode === "state" || shape.properties[name]?.input,
      );
      const meant = closestName(key, names);
      if (meant === undefined || sent[meant] !== undefined || holder[key] === undefined || isExcused?.(key)) continue;
      at.stray(holder, key).refuse(`is not a property. Did you mean ${meant}?`);
    }
  }

  private emptySecret(at: Cursor): void {
    const problem = `${at.toString()} is a required secret, but is empty. Check where it comes from.`;
    // Only the overlay knows where empty is a real setting.
    if (this.descriptor.plugin.unproven) void pulumi.log.warn(`${this.walk.subject}: ${problem}`);
    else this.gaps.push({ at, problem });
  }
}

export function missing(at: Cursor, fix = "Give it a value."): string {
  return `Missing required property '${at.toString()}'. ${fix}`;
}
