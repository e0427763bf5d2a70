/** The platform's Nomad jobs and access policies. */
import { aclRules } from "@keelson/nomad/acl";
import { jobspec, type JobspecArgs } from "@keelson/nomad/jobspec";
import type { Input, Output } from "@pulumi/pulumi";

/** Refreshes the database's planner statistics every night. */
export function analyzeJob(namespace: Input<string>): JobspecArgs {
  return jobspec({
    id: "analyze",
    namespace,
    datacenters: ["*"],
    type: "batch",
    periodic: { cron: "0 2 * * *", prohibitOverlap: true },
    groups: [
      {
        name: "analyze",
        tasks: [
          {
            name: "psql",
            driver: "docker",
            config: { image: "postgres:17-alpine", command: "psql", args: ["--command", "ANALYZE"] },
            templates: [
              {
                destination: "secrets/database.env",
                env: true,
                data: '{{ with nomadVar "nomad/jobs/analyze" }}{{ range .Tuples }}{{ .K }}={{ .V | toJSON }}\n{{ end }}{{ end }}',
              },
            ],
            resources: { cpu: 100, memory: 64 },
          },
        ],
      },
    ],
  });
}

export function operatorPolicy(namespace: Input<string>): Output<string> {
  return aclRules({ namespaces: [{ name: namespace, policy: "read", capabilities: ["read-logs"] }] });
}
