/** The inputs that a program wrote out before any lookup could have had its answer, and that so owe nothing to one. */
import { isDeepStrictEqual } from "node:util";
import type { ResourceRecord } from "../engine/records";
import { numbersIn, reveal, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { isData } from "../secrets/texts";

/** What is not plain data, such as an Output or a promise, is unknown. */
export function asWritten(props: Values): string | undefined {
  const isPlain = (value: unknown): boolean => typeof value !== "object" || value === null || isData(value);
  try {
    return JSON.stringify(props, function (this: Values, key, value: unknown) {
      return isPlain(this[key]) ? value : WIRE_UNKNOWN;
    });
  } catch {
    // A cycle, which is for the SDK or Pulumi to report.
    return undefined;
  }
}

/** A transform may have changed what was declared. */
export function isWrittenOut(resource: ResourceRecord, key: string): boolean {
  const written = writtenOf(resource);
  return written !== undefined && isDeepStrictEqual(written[key], reveal(resource.inputs[key]));
}

/** Whether the number is written out somewhere in an input, which may hold Outputs too. */
export function hasWrittenOut(resource: ResourceRecord, key: string, number: number): boolean {
  return numbersIn(writtenOf(resource)?.[key]).includes(number);
}

function writtenOf({ declaration }: ResourceRecord): Values | undefined {
  return declaration?.written === undefined ? undefined : (JSON.parse(declaration.written) as Values);
}
