import type { CallRecord, ResourceRecord } from "../engine/records";
import { concludePlan } from "../plan/conclude";
import { withEdges } from "../review/edges";
import { type Finding, findingsOf, type Review } from "../review/findings";
import { type Evidence, standsForId } from "../review/subjects";
import { Stack } from "../stack/stack";
import { ProgramError } from "./errors";
import type { Outcome } from "./outcome";
import { userFrames } from "./sites";
import { hasWrittenOut } from "./written";

/** What may be shown of a run. */
export interface Conclusion {
  readonly stack: Stack;
  readonly log: string;
  readonly error?: ProgramError;
}

const UNQUOTED = "pulumi/unquoted-config";

export function conclude(outcome: Outcome): Conclusion {
  const { settings, config, packages, inventor, resources, calls, secrets, log, failure } = outcome;
  const evidence: Evidence = {
    hasInvented: (text) => standsForId(text) || inventor.hasInvented(text),
    mayHaveFound: (number, subject, key) =>
      inventor.hasFound(number) && !hasWrittenOut(subject as ResourceRecord, key, number),
    redact: secrets.redact,
  };
  const locate: Review["locate"] = (request) => {
    const site = (request as ResourceRecord).declaration?.site ?? (request as CallRecord).site;
    return site && userFrames(site)[0];
  };
  const linked = settings.preview ? withEdges(resources) : resources;
  const { steps, more } = concludePlan({ ...outcome, resources: linked }, { evidence, locate });
  const findings = [
    ...(settings.waive?.includes(UNQUOTED) ? [] : unquotedConfig(outcome)),
    ...findingsOf({
      resources: linked,
      calls,
      packages,
      config: config.values,
      ...{ evidence, locate, more },
      waive: settings.waive,
    }),
  ].map((finding) => ({
    ...finding,
    name: finding.name && secrets.redact(finding.name),
    urn: finding.urn && secrets.redactUrn(finding.urn),
    message: secrets.redact(finding.message),
    ...(finding.fix && { fix: secrets.redact(finding.fix) }),
  }));
  const stack = new Stack(resources, calls, findings, steps, secrets);
  return { stack, log: secrets.scrub(log), error: failure && new ProgramError(failure.error, stack, secrets) };
}

function unquotedConfig({ config }: Outcome): Finding[] {
  return config.altered.map(({ key, written, read, location }) => ({
    rule: UNQUOTED,
    severity: "warning",
    type: "config",
    path: key,
    message: `Pulumi reads ${written} as ${read}.`,
    fix: "Put it in quotes.",
    location,
  }));
}
