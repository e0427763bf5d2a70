job "zeros" {
  datacenters = ["dc1"]
  update { max_parallel = 0 }
  meta { empty = "" }
  group "db" {
    count          = 0
    shutdown_delay = "0s"
    network {
      port "db" { to = 5432 }
    }
    restart { attempts = 0 }
    reschedule {
      attempts  = 0
      unlimited = false
    }
    migrate { max_parallel = 0 }
    constraint {
      operator = "distinct_hosts"
      value    = "true"
    }
    constraint {
      attribute = "${attr.consul.version}"
      operator  = "semver"
      value     = ">= 1.9.0"
    }
    service {
      name     = "${JOB}-db"
      provider = "nomad"
      port     = "db"
      check_restart { limit = 2 }
      check {
        type     = "tcp"
        interval = "10s"
        timeout  = "1s"
        check_restart { grace = "0s" }
      }
    }
    task "pg" {
      driver       = "docker"
      kill_timeout = "0s"
      config {
        image  = "postgres"
        ports  = ["db"]
        mounts = [{ type = "bind", target = "/a", source = "b" }]
        ulimit { nproc = 42 }
        args    = []
        command = ""
        logging { type = "x" }
      }
      env {
        EMPTY     = ""
        TOKEN_TTL = "1h"
      }
      logs { enabled = false }
      artifact {
        source      = "git::ssh://git@example.com/a?ref=x"
        destination = ""
      }
      template {
        destination   = "local/x"
        change_mode   = "signal"
        change_signal = "sighup"
        data          = <<EOT
#!/bin/sh
token = "{{ env "A" }}"
echo `date` \
  "$${X}" 
EOT
      }
    }
  }
  group "g2" {
    update { max_parallel = 3 }
    scaling {
      max = 0
    }
    count = 0
    network { mode = "bridge" }
    service {
      name = "api"
      port = "80"
      check {
        expose   = true
        type     = "http"
        path     = "/h"
        interval = "10s"
        timeout  = "1s"
      }
      connect {
        sidecar_service {}
      }
    }
    task "t" {
      driver = "exec"
      config { command = "a" }
    }
  }
}
