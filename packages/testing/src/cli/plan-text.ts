/** A plan in the manner of `pulumi preview --diff`. */
import type { Op, PlanStep, PropertyChange } from "../plan/steps";
import { formatLocation } from "../review/format";

/** Each line starts with its step's mark. Nothing in it has been made safe to print yet. */
export interface Line {
  readonly op: Op;
  readonly text: string;
}

const MARKS: Record<Op, string> = { same: "? ", create: "+ ", update: "~ ", replace: "+-", delete: "- " };
const LONGEST_VALUE = 100;

export function planLines(steps: readonly PlanStep[]): Line[] {
  return steps
    .filter(({ op, notCompared, formerUrn }) => op !== "same" || notCompared.length > 0 || formerUrn)
    .flatMap((step) => {
      const { op, type, name, location, changes, notCompared } = step;
      const mark = op === "same" && notCompared.length === 0 ? "  " : MARKS[op];
      const place = location ? `  ${formatLocation(location)}` : "";
      return [
        `${mark} ${type} ${JSON.stringify(name)} (${remarks(step).join(", ")})${place}`,
        ...changes.map((change) => `     ${changeLine(change)}`),
        ...notCompared.map((path) => `     ? ${path}: not compared`),
      ].map((text) => ({ op, text }));
    });
}

function remarks(step: PlanStep): string[] {
  const { op, notCompared, properties, changes } = step;
  const options = properties.filter((name) => !changes.some(({ path }) => path.startsWith(name)));
  return [
    step.importId !== undefined ? "import" : op === "same" && notCompared.length > 0 ? "not fully compared" : op,
    options.length > 0 && `because of ${options.join(" and ")}`,
    step.deleteBeforeReplace && "deleting first",
    step.retained && "retained in the cloud",
    step.mayReplace && "the plugin may replace it",
    step.tentative && "only if the new value turns out different",
    step.formerUrn !== undefined && "through an alias",
  ].filter((remark) => typeof remark === "string");
}

function changeLine({ path, before, after, replaces }: PropertyChange): string {
  const [old, next] = [printValue(before), printValue(after)];
  // Two long values that differ only further on would look the same.
  let start = 0;
  while (start < old.length && old[start] === next[start]) start++;
  const from = start > LONGEST_VALUE - 20 ? start - 20 : 0;
  const cut = (text: string): string =>
    `${from > 0 ? "…" : ""}${text.slice(from, from + LONGEST_VALUE)}${text.length > from + LONGEST_VALUE ? "…" : ""}`;
  const line =
    before === undefined
      ? `+ ${path}: ${cut(next)}`
      : after === undefined
        ? `- ${path}: ${cut(old)}`
        : `~ ${path}: ${cut(old)} => ${cut(next)}`;
  return replaces ? `${line}  [replaces]` : line;
}

function printValue(value: unknown): string {
  return (JSON.stringify(value) ?? "").replace(/"(\[(?:secret|unknown)\])"/g, "$1");
}

export function planSummary(steps: readonly PlanStep[]): string {
  const labelOf = ({ op, notCompared, importId }: PlanStep): string => {
    if (op === "same") return notCompared.length > 0 ? "not fully compared" : "unchanged";
    return `to ${importId === undefined ? op : "import"}`;
  };
  const labels = ["to create", "to import", "to update", "to replace", "to delete", "not fully compared", "unchanged"];
  const counts = labels.map((label) => [steps.filter((step) => labelOf(step) === label).length, label] as const);
  return counts.flatMap(([count, label]) => (count > 0 ? `${count} ${label}` : [])).join(", ") || "No resources";
}
