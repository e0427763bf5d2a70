job "services" {
  group "g" {
    consul {
      namespace = "shop"
    }
    network {
      port "http" {}
      port "grpc" {}
    }
    service {
      name                = "api"
      provider            = "consul"
      port                = "http"
      address             = "api.example.com"
      address_mode        = "auto"
      task                = "t"
      tags                = ["live"]
      canary_tags         = ["canary"]
      enable_tag_override = true
      on_update           = "ignore_warnings"
      meta {
        version = 2
      }
      canary_meta {
        version = 3
      }
      tagged_addresses {
        wan = "198.51.100.7"
      }
      check_restart {
        limit           = 5
        ignore_warnings = true
      }
      check {
        name                     = "ready"
        type                     = "http"
        protocol                 = "https"
        method                   = "POST"
        path                     = "/ready"
        body                     = "{}"
        interval                 = "10s"
        timeout                  = "2s"
        tls_server_name          = "api.example.com"
        tls_skip_verify          = true
        initial_status           = "warning"
        success_before_passing   = 2
        failures_before_critical = 3
        on_update                = "ignore_warnings"
        header {
          Accept = ["text/plain", "*/*"]
        }
        check_restart {
          limit           = 3
          grace           = "90s"
          ignore_warnings = true
        }
      }
      check {
        type         = "grpc"
        port         = "grpc"
        address_mode = "host"
        grpc_service = "shop.Api"
        grpc_use_tls = true
        interval     = "5s"
        timeout      = "1s"
      }
      check {
        type     = "script"
        task     = "t"
        command  = "/bin/probe"
        args     = ["--quick"]
        interval = "1m"
        timeout  = "5s"
      }
    }
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      service {
        port = "http"
      }
    }
  }
}
