/** Go's durations, such as `1h30m`. Nomad's API holds them as nanoseconds. */

const UNITS = { h: 3600e9, m: 60e9, s: 1e9, ms: 1e6, us: 1e3, ns: 1 };
/** Go takes both the micro sign and the Greek letter. */
const SCALES: Record<string, number> = { ...UNITS, "\u00b5s": 1e3, "\u03bcs": 1e3 };
const TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?([nu\u00b5\u03bcm]?s|m|h)/gy;

export const { h: HOUR, m: MINUTE, s: SECOND } = UNITS;

export const DURATION = 'a duration with a unit, such as "30s" or "1h30m". The units are ns, us, ms, s, m and h.';

/** Follows Go's time.ParseDuration. */
export function parseDuration(written: string): number | undefined {
  const terms = written.replace(/^[+-]/, "");
  if (terms === "0") return 0;
  let [total, length] = [0n, 0];
  for (const [term, whole = "", fraction = "", unit = ""] of terms.matchAll(TERM)) {
    total += (BigInt(whole + fraction) * BigInt(SCALES[unit] ?? 0)) / 10n ** BigInt(fraction.length);
    length += term.length;
  }
  if (length === 0 || length < terms.length || Number(total) >= 2 ** 63) return undefined;
  return Number(written.startsWith("-") ? -total : total);
}

/** As a person writes it: `1h30m`. */
export function printDuration(nanoseconds: number): string {
  return printGoDuration(nanoseconds)
    .replace(/(?<=[hm])0[ms]/g, "")
    .replace("\u00b5", "u");
}

/** As Go prints it, and so as the plugin reads it back: `1h30m0s`. */
export function printGoDuration(nanoseconds: number): string {
  if (nanoseconds < 0) return `-${printGoDuration(-nanoseconds)}`;
  if (nanoseconds === 0) return "0s";
  if (nanoseconds < UNITS.us) return `${nanoseconds}ns`;
  if (nanoseconds < UNITS.ms) return `${nanoseconds / UNITS.us}\u00b5s`;
  if (nanoseconds < SECOND) return `${nanoseconds / UNITS.ms}ms`;
  const hours = nanoseconds < HOUR ? "" : `${BigInt(nanoseconds) / BigInt(HOUR)}h`;
  const minutes = nanoseconds < MINUTE ? "" : `${Math.floor((nanoseconds % HOUR) / MINUTE)}m`;
  return `${hours}${minutes}${((nanoseconds % MINUTE) / SECOND).toFixed(9).replace(/\.?0+$/, "")}s`;
}
