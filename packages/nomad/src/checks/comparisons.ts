/** Where the plugin compares an input by its meaning, and not as text. */
import { isDeepStrictEqual } from "node:util";
import { comparison } from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { CsiVolume } from "../csiVolume";
import { CsiVolumeRegistration } from "../csiVolumeRegistration";
import { Job } from "../job";
import { decodeJob } from "../jobs/decode";
import { withDefaults } from "../jobs/defaults";
import { summaryOf } from "../jobs/jobspec";
import { SentinelPolicy } from "../sentinelPolicy";
import { parseDuration } from "../syntax/duration";
import { tokensOf } from "../syntax/hcl";
import { parseJson } from "../syntax/json";
import { parseSize, printSize } from "../syntax/size";

/** The plugin parses both texts as the new one is to be read. For HCL we can only set layout and comments aside. */
function meaningOf(jobspec: string, isJson: boolean | undefined): unknown {
  if (!isJson) return tokensOf(jobspec).filter((token) => token !== "\n");
  const job = decodeJob(parseJson(jobspec))?.job;
  return job ? withDefaults(job, "plugin") : jobspec;
}

const sameIf = (before: unknown, after: unknown): "same" | undefined =>
  before !== undefined && before === after ? "same" : undefined;

function roundedSize(written: string | undefined): string | undefined {
  const bytes = parseSize(written);
  return bytes === undefined ? undefined : printSize(bytes);
}

export const inputComparisons = [
  comparison({
    of: Job,
    input: "jobspec",
    effect(before, after) {
      if (isDeepStrictEqual(meaningOf(before.jobspec, after.json), meaningOf(after.jobspec, after.json))) return "same";
      const [old, next] = [summaryOf(before), summaryOf(after)];
      if (!old?.Namespace || !next?.Namespace) return undefined;
      if (old.Namespace !== next.Namespace) return "replace";
      if (after.deregisterOnIdChange === false) return "update";
      if (!old.ID || !next.ID) return undefined;
      return old.ID === next.ID ? "update" : "replace";
    },
  }),
  comparison({
    of: AclAuthMethod,
    input: "maxTokenTtl",
    effect: (before, after) => sameIf(parseDuration(before.maxTokenTtl), parseDuration(after.maxTokenTtl)),
  }),
  comparison({
    of: SentinelPolicy,
    input: "policy",
    effect: (before, after) => sameIf(before.policy.trim(), after.policy.trim()),
  }),
  ...[CsiVolume, CsiVolumeRegistration].flatMap((of) =>
    (["capacityMin", "capacityMax"] as const).map((input) =>
      comparison({
        of,
        input,
        effect: (before, after) => sameIf(roundedSize(before[input]), roundedSize(after[input])),
      }),
    ),
  ),
];
