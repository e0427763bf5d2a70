/** A report as a pull request's comment. All of the user's text is inside code fences, where nothing is markup. */
import { formatFinding } from "../review/format";
import { planLines } from "./plan-text";
import { noticeOf, type Report } from "./report";
import { formatError, printable, summaryOf } from "./text";

/** GitHub takes 65,536 characters in a comment, and there are at most three blocks. */
const LONGEST_BLOCK = 20_000;

export function formatMarkdown(report: Report): string {
  const { project, stack, steps, findings, error } = report;
  const listed = (severity: string): string[] =>
    findings
      .filter((finding) => finding.severity === severity)
      .flatMap((finding) => [...formatFinding(finding).map((line, index) => (index ? `  ${line}` : line)), ""])
      .slice(0, -1);
  const sections = error
    ? ["### Keelson could not run the program", fenced(formatError(error).trimEnd().split("\n"))]
    : [
        `### Keelson ${steps ? "plan" : "preview"}`,
        fenced([`${project} (stack ${stack})`, summaryOf(report)]),
        ...titled("Errors", listed("error")),
        ...titled("Warnings", listed("warning")),
        ...titled(
          "Changes",
          planLines(steps ?? []).map(({ text }) => text),
          "diff",
        ),
        noticeOf(report),
      ];
  return `${sections.join("\n\n")}\n`;
}

function titled(title: string, lines: readonly string[], language?: string): string[] {
  return lines.length > 0 ? [`#### ${title}`, fenced(lines, language)] : [];
}

function fenced(lines: readonly string[], language = "text"): string {
  let length = 0;
  const kept = lines.map(printable).filter((line) => (length += line.length + 1) <= LONGEST_BLOCK);
  const rest = kept.length < lines.length ? [`… and ${lines.length - kept.length} more lines`] : [];
  const longestRun = Math.max(2, ...(kept.join("\n").match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return [fence + language, ...kept, ...rest, fence].join("\n");
}
