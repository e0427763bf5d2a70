/** A report for people. */
import { createColors } from "picocolors";
import { formatFinding, formatLocation } from "../review/format";
import type { SnapshotResource } from "../stack/snapshot";
import { planLines, planSummary } from "./plan-text";
import { noticeOf, type Report } from "./report";

/** Shows as escapes the characters that would move the cursor, break the line or turn its direction. */
export function printable(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escape);
}

export function printableLines(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => printable(line.replaceAll("\t", "    ")))
    .join("\n");
}

export function formatReport(report: Report, useColor: boolean): string {
  const { project, stack, resources, outputs, findings, steps } = report;
  const { bold, dim, green, magenta, red, yellow } = createColors(useColor);
  const colors = { same: dim, create: green, update: yellow, replace: magenta, delete: red };
  const plan = steps && planLines(steps).map(({ op, text }) => colors[op](printable(text)));
  const label = ({ name, type, kind, protect }: SnapshotResource): string => {
    const notes = [kind === "read" && "existing", protect && "protected"].filter(Boolean).join(", ");
    return `${printable(name)}  ${dim(printable(type))}${notes && `  (${notes})`}`;
  };
  const exported = Object.entries(outputs).map(([key, value]) => printable(`  ${key}: ${JSON.stringify(value)}`));
  const sections = [
    [bold(printable(`${project} (stack ${stack})`)), ...(plan ?? tree(resources, label))],
    exported.length > 0 && !plan ? [bold("Outputs"), ...exported] : [],
    ...findings.map((finding) =>
      formatFinding(finding)
        .map(printable)
        .map((line, index) => (index ? `  ${line}` : yellow(line))),
    ),
    [summaryOf(report), dim(noticeOf(report))],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

export function formatError({ message, frames }: NonNullable<Report["error"]>): string {
  const places = frames.map((frame) => `    at ${formatLocation(frame)}`);
  return `${printableLines([`error: ${message}`, ...places].join("\n"))}\n`;
}

export function summaryOf({ resources, steps, findings }: Report): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const verdict =
    findings.length === 0
      ? "0 findings"
      : `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  return `${steps ? planSummary(steps) : counts(resources)}, ${verdict}.`;
}

function tree(resources: readonly SnapshotResource[], label: (resource: SnapshotResource) => string): string[] {
  const children = new Map<string | undefined, SnapshotResource[]>();
  for (const resource of resources) {
    if (!children.get(resource.parent)?.push(resource)) children.set(resource.parent, [resource]);
  }
  const lines: string[] = [];
  const draw = (parent: string | undefined, indent: string): void => {
    const siblings = children.get(parent) ?? [];
    // Two resources with one URN would otherwise both get the children.
    children.delete(parent);
    for (const resource of siblings) {
      const isLast = resource === siblings.at(-1);
      lines.push(`${indent}${isLast ? "└─" : "├─"} ${label(resource)}`);
      draw(resource.urn, indent + (isLast ? "   " : "│  "));
    }
  };
  draw(undefined, "");
  return lines;
}

function counts(resources: readonly SnapshotResource[]): string {
  const byPackage = new Map<string, number>();
  for (const { type, kind } of resources) {
    const group = kind === "component" ? "component" : (type.replace(/^pulumi:providers:/, "").split(":")[0] ?? "");
    byPackage.set(group, (byPackage.get(group) ?? 0) + 1);
  }
  const parts = [...byPackage].map(([group, count]) =>
    group === "component" ? counted(count, group) : `${count} ${group}`,
  );
  return counted(resources.length, "resource") + (parts.length > 0 ? printable(` (${parts.join(", ")})`) : "");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
