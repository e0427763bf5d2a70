import type { Field } from "./conversion";
import { refined, text } from "./values";

/** A length of time as in HCL, such as `"30s"`, `"1.5h"` or `"1h30m"`. The units are ns, us, ms, s, m and h. */
export type Duration = string;

/** Go takes both the micro sign and the Greek letter. */
const NANOSECONDS = { ns: 1, us: 1e3, "\u00b5s": 1e3, "\u03bcs": 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9 };
const TERM = new RegExp(`(?=\\.?\\d)(\\d*)(?:\\.(\\d*))?(${Object.keys(NANOSECONDS).join("|")})`, "gy");

/** Follows Go's time.ParseDuration, which is what reads a duration in HCL. */
function nanoseconds(written: string): number | undefined {
  const terms = written.replace(/^[+-]/, "");
  if (terms === "0") return 0;
  let [total, length] = [0n, 0];
  for (const [term, whole = "", fraction = "", unit] of terms.matchAll(TERM)) {
    const scale = BigInt(NANOSECONDS[unit as keyof typeof NANOSECONDS]);
    total += (BigInt(whole + fraction) * scale) / 10n ** BigInt(fraction.length);
    length += term.length;
  }
  if (length === 0 || length < terms.length || Number(total) >= 2 ** 63) return undefined;
  return Number(written.startsWith("-") ? -total : total);
}

const FAULT = 'must be a duration with a unit, such as "30s" or "1h30m". The units are ns, us, ms, s, m and h.';

/**
 * Nomad's API takes nanoseconds.
 * @internal
 */
export const duration: Field<Duration> = {
  convert: (value, at) => (typeof value === "string" ? nanoseconds(value) : undefined) ?? at.refuse(FAULT),
};

/**
 * Drivers take the text.
 * @internal
 */
export const durationText: Field<Duration> = refined(text, (written: string, at) =>
  nanoseconds(written) === undefined ? at.refuse(FAULT) : written,
);
