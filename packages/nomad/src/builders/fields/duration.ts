import { DURATION, parseDuration, printDuration } from "../../syntax/duration";
import type { Field } from "./conversion";
import { restricted, text } from "./values";

/** A length of time as in HCL, such as `"30s"`, `"1.5h"` or `"1h30m"`. The units are ns, us, ms, s, m and h. */
export type Duration = string;

/**
 * Nomad's API takes nanoseconds.
 * @internal
 */
export const duration: Field<Duration> = {
  api: "integer",
  convert: (value, at) =>
    (typeof value === "string" ? parseDuration(value) : undefined) ?? at.refuse(`must be ${DURATION}`),
  revert: (sent) => (Number.isInteger(sent) ? printDuration(sent as number) : undefined),
};

/**
 * Drivers take the text.
 * @internal
 */
export const durationText: Field<Duration> = restricted(text, (written: string) =>
  parseDuration(written) === undefined ? `must be ${DURATION}` : undefined,
);
