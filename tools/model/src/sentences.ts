/** The facts of a property as sentences, for doc comments and the reference site. */
import type { Format, Rule } from "@keelson/utilities";
import type { Field } from "./model";

const FORMATS: Record<Format, string> = {
  base64: "Base64 text.",
  cidr: "In CIDR notation.",
  duration: "A duration such as `90s` or `1h30m`.",
  email: "An email address.",
  hostname: "A host name.",
  ip: "An IP address.",
  ipOrCidr: "An IP address or CIDR range.",
  ipv4: "An IPv4 address.",
  ipv6: "An IPv6 address.",
  json: "JSON text: pass an object through `pulumi.jsonStringify`.",
  mac: "A MAC address.",
  timeOfDay: "A time as `hh:mm:ss`.",
  timestamp: "An RFC 3339 time.",
  url: "A URL.",
  uuid: "A UUID.",
  yaml: "YAML text: pass an object through `pulumi.jsonStringify`, since JSON is YAML.",
};

const code = (value: string | number | boolean): string => `\`${value === "" ? '""' : value}\``;
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
const AND = new Intl.ListFormat("en-GB", { type: "conjunction" });
const oneOf = (items: readonly (string | number)[]): string => OR.format(items.map(code));
const allOf = (items: readonly string[]): string => AND.format(items.map(code));

function range(min: number | undefined, max: number | undefined, unit = ""): string | false {
  const amount = (count: number): string => (unit ? `${count} ${unit}${count === 1 ? "" : "s"}.` : `${count}.`);
  if (min === undefined) return max !== undefined && `At most ${amount(max)}`;
  if (max === undefined) return `At least ${amount(min)}`;
  return min === max ? `Exactly ${amount(min)}` : `From ${min} to ${amount(max)}`;
}

/** What a value may be. The allowed values are left out where the type already shows them. */
export function valueSentences({ facts: rules, takes = [] }: Field, { withValues }: { withValues: boolean }): string[] {
  const { values, ignoreCase, format, keys, pattern } = rules;
  return [
    withValues && values && `One of ${oneOf(values)}${ignoreCase ? ", in any case" : ""}.`,
    format && FORMATS[format],
    range(rules.min, rules.max),
    range(rules.minLength, rules.maxLength, "character"),
    range(rules.minItems, rules.maxItems, "item"),
    pattern && `Matches ${code(pattern)}.`,
    keys && `Keys: ${oneOf(keys)}.`,
    takes.length > 0 &&
      `Takes ${oneOf(takes.map((source) => (source.includes("#") ? source.replace("#", ".") : `${source}.id`)))}.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function ruleSentence({ kind, properties }: Rule): string {
  const [first = "", ...rest] = properties;
  const sentences: Record<Rule["kind"], string> = {
    conflicts: `Set at most one of ${allOf(properties)}.`,
    exactlyOne: `Set exactly one of ${allOf(properties)}.`,
    atLeastOne: `Set at least one of ${allOf(properties)}.`,
    together: `Set ${allOf(properties)} together.`,
    requires: `${code(first)} needs ${allOf(rest)}.`,
    jsonFlag: `Set ${allOf(rest)} exactly when ${code(first)} is JSON.`,
  };
  return sentences[kind];
}

/** What happens to a value: its default, whether it is secret, and whether changing it replaces the resource. */
export function behaviourSentences({ facts, replacesWhen }: Pick<Field, "facts" | "replacesWhen">): string[] {
  const { env = [], secret, replaces, unordered, autoNamed, serviceDefault } = facts;
  const fallback = facts.default ?? facts.pluginDefault;
  const defaults = [
    ...env.map((name) => `the ${code(name)} variable`),
    ...(fallback === undefined ? [] : [code(fallback)]),
  ];
  return [
    defaults.length > 0 && `Defaults to ${defaults.join(", or else ")}.`,
    serviceDefault !== undefined && serviceDefault !== "" && `Left unset, the service uses ${code(serviceDefault)}.`,
    autoNamed && "Defaults to the resource's logical name with a random suffix.",
    unordered && "Order does not matter.",
    secret && "Secret.",
    replaces === true && "A change replaces the resource.",
    replaces === "sometimes" && `A change replaces the resource when ${replacesWhen}.`,
  ].filter((sentence) => typeof sentence === "string");
}
