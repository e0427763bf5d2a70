import { isIP, isIPv4, isIPv6 } from "node:net";
import type { Format } from "@keelson/utilities";
import { parseAllDocuments } from "yaml";

interface Check {
  readonly description: string;
  test(text: string): boolean;
}

export const DOCUMENTS: readonly Format[] = ["json", "yaml"];

const CLOCK = String.raw`([01]\d|2[0-3]):[0-5]\d:[0-5]\d`;
const TIMESTAMP = new RegExp(String.raw`^(\d{4}-\d\d-\d\d)T${CLOCK}(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$`);

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);

export const FORMATS: Partial<Record<Format, Check>> = {
  base64: { description: "base64", test: isBase64 },
  cidr: { description: "a CIDR range, such as 10.0.0.0/24", test: isCidr },
  duration: {
    description: "a duration, such as 90s or 1h30m",
    test: matching(/^[+-]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/),
  },
  email: { description: "an email address", test: matching(/^[^\s@]+@[^\s@]+$/) },
  hostname: { description: "a host name", test: isHostname },
  ip: { description: "an IP address", test: (text) => isIP(text) > 0 },
  ipOrCidr: { description: "an IP address or a CIDR range", test: (text) => isIP(text) > 0 || isCidr(text) },
  ipv4: { description: "an IPv4 address", test: isIPv4 },
  ipv6: { description: "an IPv6 address", test: isIPv6 },
  json: { description: "valid JSON", test: isJson },
  mac: {
    description: "a MAC address",
    test: matching(/^([\da-f]{2}([:-])([\da-f]{2}\2){4}[\da-f]{2}|([\da-f]{4}\.){2}[\da-f]{4})$/i),
  },
  timeOfDay: { description: "a time of day as hh:mm:ss", test: matching(new RegExp(`^${CLOCK}$`)) },
  timestamp: { description: "an RFC 3339 time, such as 2026-01-01T00:00:00Z", test: isTimestamp },
  url: { description: "a URL with a scheme", test: (text) => text.includes("://") && URL.canParse(text) },
  // Keystone writes its UUIDs without hyphens.
  uuid: { description: "a UUID", test: matching(/^[\da-f]{8}(-?)([\da-f]{4}\1){3}[\da-f]{12}$/i) },
  yaml: { description: "valid YAML", test: isYaml },
};

/** Go's decoder, which the plugins use, skips line breaks. */
function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, "");
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined);
}

function isCidr(text: string): boolean {
  const [, address = "", bits] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIPv4(address) ? 32 : 128);
}

function isHostname(text: string): boolean {
  const name = text.replace(/\.$/, "");
  return name.length <= 253 && name.split(".").every(matching(/^(?!-)[\w-]{1,63}(?<!-)$/));
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function isTimestamp(text: string): boolean {
  const day = TIMESTAMP.exec(text)?.[1];
  // A day that the month lacks is either refused or rolled over.
  return day !== undefined && (new Date(day).toJSON() as string | null)?.startsWith(day) === true;
}

/** The services differ on repeated keys, so those pass. */
function isYaml(text: string): boolean {
  return parseAllDocuments(text, { uniqueKeys: false }).every(({ errors }) => errors.length === 0);
}
