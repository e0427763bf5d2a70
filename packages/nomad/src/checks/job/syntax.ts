import { check } from "@keelson/utilities";
import { Job } from "../../job";
import { readingOf } from "./rule";

const source = "hashicorp/terraform-provider-nomad, nomad/resource_job.go, parseJobspec";

export const syntaxChecks = [
  check({
    of: Job,
    rule: "nomad/job-unreadable",
    severity: "error",
    summary: "A jobspec is a job's text, and in JSON each value has the type that Nomad's API gives it.",
    fix: "Build the job with jobspec() of @keelson/nomad/jobspec, or correct the text.",
    source,
    find: (node) => [
      /^\S+\.(nomad|hcl|json)$/.test(node.inputs.jobspec) && {
        path: "jobspec",
        message: "This is a file's name, and not a job.",
        fix: "Give the file's text, from fs.readFileSync.",
      },
      readingOf(node)?.mistyped.map(({ path, expected }) => ({
        path: "jobspec",
        message: `${path} must be ${expected}.`,
      })),
    ],
  }),
  check({
    of: Job,
    rule: "nomad/job-ignored-key",
    severity: "warning",
    summary: "The keys of a JSON jobspec are those of Nomad's API, which ignores any other.",
    fix: "Correct the key.",
    source,
    find: (node) =>
      readingOf(node)?.misspelt.map(({ path, key, meant }) => ({
        path: "jobspec",
        message: `Nomad ignores ${node.show("jobspec", key)} in ${path}. Did you mean ${meant}?`,
      })),
  }),
];
