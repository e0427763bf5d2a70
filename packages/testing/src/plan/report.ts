/** Turns decisions into steps that are safe to print. */
import { printPath } from "../engine/paths";
import { hide, isObject, keepingSecret, mapValues, WIRE_UNKNOWN } from "../engine/wire";
import type { Location } from "../program/sites";
import type { Evidence } from "../review/subjects";
import type { Secrets } from "../secrets/secrets";
import { type Decision, inputsOf, knownOf } from "./decision";
import type { Difference } from "./difference";
import type { PlanStep, PropertyChange } from "./steps";

export function stepOf(
  decision: Decision,
  evidence: Evidence,
  secrets: Secrets,
  locate: () => Location | undefined,
): PlanStep {
  const { op, old, next, differences, causes } = decision;
  const { urn, type, name } = (next ?? old) as NonNullable<typeof old>;
  const known = knownOf(differences);
  const causing = op === "replace" ? known.filter(({ effect }) => effect === "replace") : known;
  const additions = Object.entries(op === "create" ? (next?.inputs ?? {}) : {}).map(([key, after]): Difference => ({
    path: [key],
    effect: "update",
    after,
  }));
  const extras = {
    deleteBeforeReplace: op === "replace" && decision.deletesFirst,
    retained: (op === "replace" || op === "delete") && old?.options.retainOnDelete,
    mayReplace: op === "update" && known.some(({ effect }) => effect === "mayReplace"),
    tentative: decision.isTentative,
    importId: op === "create" && next?.options.importId !== undefined && evidence.redact(next.options.importId),
    formerUrn: old && old.urn !== urn && secrets.redactUrn(old.urn),
    location: next && op !== "same" && locate(),
  };
  return {
    ...{ urn: secrets.redactUrn(urn), op, type, name: evidence.redact(name) },
    properties: [...inputsOf(causing), ...causes],
    changes: [...known, ...additions].map((each) => changeOf(each, evidence)),
    notCompared: differences
      .filter(({ effect }) => effect === "unknown")
      .map(({ path }) => evidence.redact(printPath(path))),
    ...Object.fromEntries(Object.entries(extras).filter(([, value]) => value)),
  };
}

function changeOf({ path, effect, before, after }: Difference, evidence: Evidence): PropertyChange {
  // A made-up value would pass for the real one.
  const unmade = (given: unknown): unknown =>
    keepingSecret(given, (value) => {
      if (typeof value === "string") return evidence.hasInvented(value) ? WIRE_UNKNOWN : value;
      return Array.isArray(value) ? value.map(unmade) : isObject(value) ? mapValues(value, unmade) : value;
    });
  const values = hide({ before, after: unmade(after) }, (text) => evidence.redact(text));
  const present = Object.entries(values).filter(([, value]) => value !== undefined);
  return { path: evidence.redact(printPath(path)), ...Object.fromEntries(present), replaces: effect === "replace" };
}
