import { changeCheck } from "@keelson/utilities";
import { Job } from "../../job";
import { summaryAt } from "../summary";

export const jobChangeChecks = [
  changeCheck({
    of: Job,
    rule: "nomad/job-kind-changes",
    severity: "error",
    summary: "A registered job keeps its type, and stays periodic or parameterized, or not.",
    fix: "Give the job a new id, so that it is replaced.",
    source: "hashicorp/nomad, nomad/job_endpoint.go, validateJobUpdate",
    find({ op, before, after }) {
      if (op !== "update" || !after) return undefined;
      const [old, next] = [summaryAt(before), summaryAt(after)];
      if (!old.ID || old.ID !== next.ID) return undefined;
      // In HCL, a dynamic block may make either of the two.
      const isPlain = ![before, after].some(({ inputs }) => !inputs.json && /dynamic\s+"p/.test(inputs.jobspec));
      const changes = {
        "its type": old.Type && next.Type && old.Type !== next.Type && !after.isGuess(next.Type),
        "whether it is periodic": isPlain && !old.Periodic !== !next.Periodic,
        "whether it is parameterized": isPlain && !old.ParameterizedJob !== !next.ParameterizedJob,
      };
      return Object.entries(changes).map(
        ([what, differs]) => differs && { path: "jobspec", message: `Nomad refuses to change ${what}.` },
      );
    },
  }),
  changeCheck({
    of: Job,
    rule: "nomad/job-left-running",
    severity: "warning",
    summary:
      "A job's id changes only while deregisterOnIdChange is on. Otherwise the old job runs on, outside the stack.",
    fix: "Stop the old job yourself, or remove deregisterOnIdChange.",
    source: "hashicorp/terraform-provider-nomad, nomad/resource_job.go, resourceJobCustomizeDiff",
    find({ op, before, after }) {
      const [old, next] = [summaryAt(before).ID, after && summaryAt(after).ID];
      const message = `The job ${before.show("jobspec", old)} stays registered beside the new one.`;
      return (
        op === "update" &&
        after?.inputs.deregisterOnIdChange === false &&
        old &&
        next &&
        old !== next && { path: "jobspec", message }
      );
    },
  }),
];
