job "connect" {
  group "g" {
    network {
      mode = "bridge"
      port "metrics" {}
    }
    service {
      name = "cart"
      port = 9001
      check {
        name     = "alive"
        type     = "http"
        port     = "metrics"
        path     = "/alive"
        expose   = true
        interval = "10s"
        timeout  = "2s"
      }
      connect {
        sidecar_service {
          port                      = "metrics"
          tags                      = ["proxy"]
          disable_default_tcp_check = true
          meta {
            kind = "envoy"
          }
          proxy {
            local_service_address = "127.0.0.2"
            local_service_port    = 9002
            config {
              protocol = "http"
            }
            expose {
              path {
                path            = "/metrics"
                protocol        = "http"
                local_path_port = 9001
                listener_port   = "metrics"
              }
            }
            upstreams {
              destination_name      = "db"
              destination_namespace = "data"
              datacenter            = "fra"
              local_bind_address    = "127.0.0.3"
              local_bind_port       = 5432
              mesh_gateway {
                mode = "local"
              }
              config {
                connect_timeout_ms = 500
              }
            }
            upstreams {
              destination_name       = "stock"
              destination_peer       = "depot"
              destination_type       = "service"
              local_bind_socket_path = "/alloc/stock.sock"
              local_bind_socket_mode = "0600"
            }
          }
        }
        sidecar_task {
          name           = "envoy"
          driver         = "docker"
          user           = "envoy"
          kill_signal    = "SIGTERM"
          kill_timeout   = "7s"
          shutdown_delay = "3s"
          config {
            image      = "envoyproxy/envoy:v1.27.0"
            force_pull = true
          }
          env {
            LEVEL = "debug"
          }
          meta {
            role = "proxy"
          }
          resources {
            memory = 64
          }
          logs {
            max_files = 1
          }
        }
      }
    }
    service {
      name = "plain"
      port = "9003"
      connect {
        sidecar_service {}
        sidecar_task {
          name   = "podman-envoy"
          driver = "podman"
          config {
            force_pull = true
          }
        }
      }
    }
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
    }
  }
}
