/** The rules about a single value. */
import { closestName, type RuleKind, type ValueRules } from "@keelson/utilities";
import { DOCUMENTS, FORMATS } from "./formats";
import type { Evidence } from "./subjects";

export type Breach = [
  kind: keyof ValueRules | RuleKind | "integer" | "type" | "required" | "idForm" | "idAsName",
  message: string,
];

/** Puts a value, or a part of it, into words that give no secret away. */
export type Show = (value: string | number) => string;

export function* scalarBreaches(
  value: string | number,
  rules: ValueRules,
  show: Show,
  evidence: Pick<Evidence, "hasInvented">,
): Iterable<Breach> {
  const { values, ignoreCase, min, max, minLength, maxLength, pattern, format } = rules;
  if ((values ?? min ?? max ?? minLength ?? maxLength ?? pattern ?? format) === undefined) return;
  const text = String(value);
  // Nothing is known of what a made-up part would really be, but a document around one keeps its shape.
  if (!(format && DOCUMENTS.includes(format) && isDocument(text)) && evidence.hasInvented(text)) return;

  const fold = (each: string | number): string => (ignoreCase ? String(each).toLowerCase() : String(each));
  if (values && !values.some((allowed) => fold(allowed) === fold(value))) {
    yield ["values", `${show(value)} is not allowed. ${alternatives(text, values, show)}`];
  }

  const number = text.trim() === "" ? NaN : Number(text);
  if (min !== undefined && number < min) yield ["min", `${show(value)} is below the minimum, ${min}.`];
  if (max !== undefined && number > max) yield ["max", `${show(value)} is above the maximum, ${max}.`];

  const length = (minLength ?? maxLength) === undefined ? NaN : [...text].length;
  if (length < (minLength ?? 0)) yield ["minLength", `${show(value)} is shorter than ${minLength} characters.`];
  if (length > (maxLength ?? Infinity)) yield ["maxLength", `${show(value)} is longer than ${maxLength} characters.`];
  if (pattern && !new RegExp(pattern).test(text)) yield ["pattern", `${show(value)} does not match /${pattern}/.`];

  if (format && FORMATS[format]?.test(text) === false) {
    yield ["format", `${show(value)} is not ${FORMATS[format]?.description}.`];
  }
}

export function* collectionBreaches(
  collection: object,
  rules: ValueRules,
  show: (key: string) => string,
): Iterable<Breach> {
  const { minItems = 0, maxItems = Infinity, keys } = rules;
  const given = Object.keys(collection);
  if (given.length < minItems) yield ["minItems", `Needs at least ${minItems}, but has ${given.length}.`];
  if (given.length > maxItems) yield ["maxItems", `Takes at most ${maxItems}, but has ${given.length}.`];
  if (!keys || Array.isArray(collection)) return;
  for (const key of given.filter((each) => !keys.includes(each))) {
    yield ["keys", `${show(key)} is not an allowed key. ${alternatives(key, keys, show as Show)}`];
  }
}

/** Whether text has a structure of its own, as opposed to being one word. */
export function isDocument(text: string): boolean {
  return /[\s{[]/.test(text);
}

function alternatives(given: string, allowed: readonly (string | number)[], show: Show): string {
  // A suggestion would all but spell out a secret.
  const meant = show(given).includes(given) && closestName(given, allowed.map(String));
  return meant ? `Did you mean "${meant}"?` : `Use one of: ${allowed.join(", ")}.`;
}
