/** The platform's Nomad jobs and access policies. */

/** Refreshes the database's planner statistics every night. */
export function analyzeJob(namespace: string): string {
  return `
job "analyze" {
  namespace   = ${JSON.stringify(namespace)}
  datacenters = ["*"]
  type        = "batch"

  periodic {
    cron             = "0 2 * * *"
    prohibit_overlap = true
  }

  group "analyze" {
    task "psql" {
      driver = "docker"

      config {
        image   = "postgres:17-alpine"
        command = "psql"
        args    = ["--command", "ANALYZE"]
      }

      template {
        destination = "secrets/database.env"
        env         = true
        data        = <<-EOT
          {{ with nomadVar "nomad/jobs/analyze" }}{{ range .Tuples }}{{ .K }}={{ .V | toJSON }}
          {{ end }}{{ end }}
        EOT
      }

      resources {
        cpu    = 100
        memory = 64
      }
    }
  }
}
`;
}

export function operatorPolicy(namespace: string): string {
  return `
namespace ${JSON.stringify(namespace)} {
  policy       = "read"
  capabilities = ["read-logs"]
}
`;
}
