/** The team's jobs and access policies. */

export interface Placement {
  namespace: string;
  datacenters: string[];
}

export function webJob({ namespace, datacenters }: Placement, count: number): string {
  return `
job "web" {
  namespace   = ${JSON.stringify(namespace)}
  datacenters = ${JSON.stringify(datacenters)}

  update {
    max_parallel     = 1
    min_healthy_time = "10s"
    auto_revert      = true
  }

  group "web" {
    count = ${count}

    network {
      port "http" {
        to = 80
      }
    }

    service {
      name     = "web"
      port     = "http"
      provider = "nomad"

      check {
        type     = "http"
        path     = "/"
        interval = "10s"
        timeout  = "2s"
      }
    }

    task "nginx" {
      driver = "docker"

      config {
        image = "nginx:1.27-alpine"
        ports = ["http"]
      }

      template {
        destination = "secrets/web.env"
        env         = true
        data        = <<-EOT
          {{ with nomadVar "nomad/jobs/web" }}{{ range .Tuples }}{{ .K }}={{ .V | toJSON }}
          {{ end }}{{ end }}
        EOT
      }

      resources {
        cpu    = 100
        memory = 128
      }
    }
  }
}
`;
}

export function cacheJob({ namespace, datacenters }: Placement): string {
  return `
job "cache" {
  namespace   = ${JSON.stringify(namespace)}
  datacenters = ${JSON.stringify(datacenters)}

  group "cache" {
    network {
      port "memcached" {
        to = 11211
      }
    }

    service {
      name     = "cache"
      port     = "memcached"
      provider = "nomad"
    }

    task "memcached" {
      driver = "docker"

      config {
        image = "memcached:1.6-alpine"
        ports = ["memcached"]
      }

      resources {
        cpu    = 100
        memory = 128
      }
    }
  }
}
`;
}

export function deployPolicy(namespace: string): string {
  return `
namespace ${JSON.stringify(namespace)} {
  policy       = "read"
  capabilities = ["submit-job", "read-logs"]
}
`;
}

export function readPolicy(namespace: string): string {
  return `
namespace ${JSON.stringify(namespace)} {
  policy = "read"
}

node {
  policy = "read"
}
`;
}
