/** What the Pulumi CLI makes of YAML scalars. Its parser, Go's yaml.v3, follows neither YAML 1.1 nor 1.2. */
import { isObject } from "../engine/wire";

/** The CLI writes a time in one way for a stack's file, and in another for the project's. */
export type TimeForm = "go" | "rfc3339";

const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const TIME = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)?)?$/;

/** The value of a scalar without quotes. An integer that a number cannot hold exactly is a bigint. */
export function unquoted(text: string, timeForm: TimeForm): unknown {
  if (/^(|~|null|Null|NULL)$/.test(text)) return null;
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(text)) return text.toLowerCase() === "true";
  if (/^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/.test(text)) return NaN;
  if (!/^[-+.\d]/.test(text)) return text;
  const bare = text.replaceAll("_", "");
  const float = FLOAT.test(bare) && Number.isFinite(Number(bare)) ? Number(bare) : undefined;
  return timeOf(text, timeForm) ?? integerOf(bare) ?? float ?? text;
}

function integerOf(text: string): number | bigint | undefined {
  const [, sign, digits] = (text.length < 100 && INTEGER.exec(text)) || [];
  if (!digits) return undefined;
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
  if (value < -(2n ** 63n) || value >= 2n ** (sign ? 63n : 64n)) return undefined;
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

function timeOf(text: string, form: TimeForm): string | undefined {
  const [, year, month, day, separator = " ", hour, minute, second, fraction = "", zone] = TIME.exec(text) ?? [];
  // A time has a zone exactly when it follows a T.
  if (!year || separator.startsWith(" ") === Boolean(zone)) return undefined;
  const pad = (part = "0"): string => part.padStart(2, "0");
  const [date, clock] = [[year, month, day].map(pad).join("-"), [hour, minute, second].map(pad).join(":")];
  if (!new Date(`${date}T${clock}Z`).toJSON()?.startsWith(`${date}T${clock}`)) return undefined;
  const time = clock + `.${fraction.slice(0, 9)}`.replace(/\.?0*$/, "");
  const offset = zone && !/^(Z|.00:00)$/.test(zone) ? zone : undefined;
  if (form === "rfc3339") return `${date}T${time}${offset ?? "Z"}`;
  return `${date} ${time} ${offset ? `${offset} ${offset}`.replaceAll(":", "") : "+0000 UTC"}`;
}

/** A config value as a program gets it. */
export function configText(value: unknown): string {
  return typeof value === "string" || typeof value === "bigint" ? String(value) : value === null ? "" : goJson(value);
}

/** Go sorts keys, escapes what HTML would read, and rounds an integer that has no room for a sign. */
function goJson(value: unknown): string {
  if (typeof value === "bigint") return String(value < 2n ** 63n ? value : Number(value));
  if (Array.isArray(value)) return `[${value.map(goJson).join()}]`;
  if (isObject(value)) {
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${goJson(key)}:${goJson(value[key])}`).join()}}`;
  }
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape);
}
