import type { Constraint, Placed } from "../../jobs/api";
import { type Faults, jobRule, repeated, say, STRUCTS } from "./rule";

const COMPARISON = /^(==?|is|!=|not|[<>]=?|set_contains(_all|_any)?)$/;
const VERSION = /^\s*(=|!=|[<>]=?|~>)?\s*v?\d[\w.+~-]*\s*$/;

/** Whether the operator is one that only a constraint has. */
const isOwn = (operator: string): boolean => /^(distinct_(hosts|property)|is_(not_)?set)$/.test(operator);
const isOperator = (operator: string): boolean =>
  COMPARISON.test(operator) || /^(regexp|version|semver)$/.test(operator) || isOwn(operator);

/** Go's expressions have neither look-around nor back-references. */
const NOT_IN_GO = /^[*+?]|(?<![\\[])\(\?<?[=!]/;

function comparisonFaults(kind: string, given: Constraint): Faults {
  const { Operand: operator = "" } = given;
  const has = `has ${kind}`;
  const value = (): string => given.RTarget ?? "";
  return [
    !isOperator(operator) && ((show) => `${has} with the operator ${show(operator)}, which Nomad lacks.`),
    operator !== "distinct_hosts" && !given.LTarget && `${has} without an attribute.`,
    COMPARISON.test(operator) && !value() && `${has} without a value.`,
    /^is_(not_)?set$/.test(operator) && value() !== "" && `${has} with a value, which is_set and is_not_set refuse.`,
    operator === "distinct_property" && !/^(0*[1-9]\d*)?$/.test(value()) && `${has} whose value must be a count.`,
    operator === "regexp" && NOT_IN_GO.test(value()) && `${has} whose regular expression Go cannot read.`,
    /^(version|semver)$/.test(operator) &&
      (value()
        .split(",")
        .some((each) => !VERSION.test(each)) ||
        (operator === "semver" && value().includes("~>"))) &&
      `${has} whose value is no range of versions, such as ">= 1.2, < 2".`,
  ];
}

function placementFaults({ Constraints, Affinities, Spreads }: Placed, isInTask = false): Faults {
  return [
    Constraints?.map((each) => [
      comparisonFaults("a constraint", each),
      isInTask && Boolean(each.Operand?.startsWith("distinct_")) && "has a distinct constraint, which a task cannot.",
    ]),
    Affinities?.map((each) => [
      isOwn(each.Operand ?? "")
        ? "has an affinity with a constraint's operator."
        : comparisonFaults("an affinity", each),
      (each.Weight === 0 || Math.abs(each.Weight) > 100) &&
        "has an affinity whose weight is 0, or beyond 100 either way.",
    ]),
    Spreads?.map(({ Attribute, Weight, SpreadTarget: targets = [] }) => [
      !Attribute && "has a spread without an attribute.",
      (Weight < 1 || Weight > 100) && "has a spread whose weight is not from 1 to 100.",
      repeated(targets, ({ Value }) => Value).map((value) => say`has the spread target ${value} twice.`),
      targets.some(({ Percent = 0 }) => Percent < 0) && "has a spread target with a negative percent.",
      targets.reduce((sum, { Percent = 0 }) => sum + Percent, 0) > 100 && "has spread targets of over 100% in all.",
    ]),
  ];
}

export const placementChecks = [
  jobRule({
    rule: "nomad/job-placement",
    severity: "error",
    summary: "Constraints, affinities and spreads have the attribute, value and weight that their operator needs.",
    fix: "Correct the block.",
    source: `${STRUCTS}, Constraint.Validate, Affinity.Validate and Spread.Validate`,
    job: (job) => placementFaults(job),
    group: (group) => placementFaults(group),
    task: (task) => [task, ...(task.Resources.Devices ?? [])].map((each) => placementFaults(each, true)),
  }),
];
