/** The rules between inputs of one object. */
import type { Rule } from "@keelson/utilities";
import { unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { isJson } from "./formats";
import type { Evidence } from "./subjects";
import { isDocument } from "./values";

interface Broken {
  /** The input to point at. */
  readonly key: string;
  readonly message: string;
}

/** Reports a rule only if it is broken whatever the unknown values turn out to be. */
export function brokenRelation({ kind, properties }: Rule, values: Values, evidence: Evidence): Broken | undefined {
  const [first = "", second = ""] = properties;
  const set = properties.filter((key) => isSet(values[key]) === true);
  const unset = properties.filter((key) => isSet(values[key]) === false);
  const when = (isBroken: boolean, message: string, key = set[0] ?? first): Broken | undefined =>
    isBroken ? { key, message } : undefined;

  const tooMany = when(set.length > 1, `Set only one of ${listed(set, "and")}.`);
  const tooFew = when(unset.length === properties.length, `Set one of ${listed(properties, "or")}.`);
  // Terraform's RequiredWith is content with an empty string.
  const missing = unset.filter((key) => unwrap(values[key]) !== "");
  const incomplete = when(set.length > 0 && missing.length > 0, `Needs ${listed(missing, "and")} as well.`);
  switch (kind) {
    case "conflicts":
      return tooMany;
    case "atLeastOne":
      return tooFew;
    case "exactlyOne":
      return tooMany ?? tooFew;
    case "together":
      return incomplete;
    case "requires":
      return set.includes(first) ? incomplete : undefined;
    case "jsonFlag": {
      const [text, flag] = [unwrap(values[first]), unwrap(values[second])];
      if (typeof text !== "string" || !set.includes(first) || flag === WIRE_UNKNOWN) return undefined;
      if (!isDocument(text) && evidence.hasInvented(text)) return undefined;
      if (flag === true) return when(!isJson(text), `Is not JSON, but ${second} is true.`);
      return when(isJson(text), `Is JSON, so set ${second} to true.`);
    }
  }
}

/** Undefined where it cannot be told. An empty list or map is set to some plugins and unset to others. */
function isSet(given: unknown): boolean | undefined {
  const value = unwrap(given);
  if (value === undefined || value === null || value === "") return false;
  if (value === WIRE_UNKNOWN) return undefined;
  return typeof value === "object" && Object.keys(value).length === 0 ? undefined : true;
}

export function listed(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
