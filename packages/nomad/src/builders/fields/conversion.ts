/** Walks a builder's argument, checking each value and giving it the form that Nomad reads. */
import * as pulumi from "@pulumi/pulumi";
import { CallSite, faultOf, isInside, type Place, printPlace, problemsError, settled } from "@keelson/utilities";

/** @internal */
export interface Field<T> {
  /** Takes a value that is present and resolved. After a refusal its result is not used. */
  convert(value: NonNullable<unknown>, at: Cursor): unknown;
  /** Never set: it carries the type that users write. */
  readonly accepts?: T;
}

/** A job has about ten levels. Only free-form config can have more. */
const MAX_DEPTH = 100;

const KINDS = { single: "string", list: { list: "any" }, object: { map: "any" }, any: "any" } as const;

interface Findings {
  readonly problems: string[];
  /** The checks of Outputs and promises, which run when these resolve. */
  readonly pending: Promise<void>[];
}

/** @internal */
export class Cursor {
  constructor(
    private readonly findings: Findings,
    private readonly secret: boolean,
    private readonly place?: Place,
  ) {}

  /** `data` says that the key is the user's own, and so may be secret. */
  inside(holder: object, key: string | number, data = false): Cursor {
    const { findings, secret, place: parent } = this;
    return new Cursor(findings, secret, { parent, holder, key, data, secret, depth: (parent?.depth ?? 0) + 1 });
  }

  /** The cursor of a key that no block declares. */
  stray(holder: object, key: string): Cursor {
    return this.inside(holder, key, this.secret);
  }

  read(value: unknown, field: Field<unknown>, isRequired: boolean): unknown {
    if (value === undefined || value === null)
      return isRequired ? this.refuse("is missing. Give it a value.") : undefined;
    if (!pulumi.Output.isInstance(value) && !(value instanceof Promise)) return field.convert(value, this);
    const check = settled(pulumi.output(value as unknown)).then(([known, isKnown, isSecret]) => {
      if (isKnown) new Cursor(this.findings, this.secret || isSecret, this.place).read(known, field, isRequired);
    });
    this.findings.pending.push(check);
    return undefined;
  }

  /** Says whether the value is data of this kind, and refuses it if not. */
  expect(value: NonNullable<unknown>, kind: keyof typeof KINDS): boolean {
    const fault = faultOf(value, KINDS[kind]);
    if (fault) this.refuse(fault);
    else if (typeof value === "object" && isInside(this.place, value))
      this.refuse("contains itself. Remove the cycle.");
    else if ((this.place?.depth ?? 0) > MAX_DEPTH) this.refuse(`is nested more than ${MAX_DEPTH} deep.`);
    else return true;
    return false;
  }

  refuse(fault: string): undefined {
    this.findings.problems.push(`${this.place ? printPlace(this.place) : "The argument"} ${fault}`);
    return undefined;
  }

  /** Returns the result of `convert`, unless it refused something or met a value that is still to come. */
  whole<T>(convert: () => T): T | undefined {
    const gaps = (): number => this.findings.problems.length + this.findings.pending.length;
    const before = gaps();
    const result = convert();
    return gaps() === before ? result : undefined;
  }
}

/**
 * Converts `args` and prints the result. It walks them twice: at once, so that a mistake throws where it was made and
 * shows in a preview even while some values are unknown, and again when every value has resolved.
 * @internal
 */
export function build<Result>(
  subject: string,
  args: unknown,
  field: Field<unknown>,
  print: (converted: Result) => string,
): pulumi.Output<string> {
  const site = new CallSite();
  const findings: Findings = { problems: [], pending: [] };
  const throwProblems = (): void => {
    if (findings.problems.length > 0) throw site.blame(problemsError(subject, findings.problems));
  };
  const walk = (value: unknown, secret: boolean): Result => {
    const converted = new Cursor(findings, secret).read(value, field, true);
    throwProblems();
    return converted as Result;
  };

  walk(args, false);
  const resolved = pulumi.output(args);
  const checked = Promise.all(findings.pending).then(throwProblems);
  return pulumi
    .all([resolved, pulumi.isSecret(resolved), checked])
    .apply(([value, secret]) => print(walk(value, secret)));
}
