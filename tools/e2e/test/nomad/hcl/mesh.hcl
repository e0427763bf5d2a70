job "mesh" {
  group "gateway" {
    network {
      mode = "bridge"
      port "wan" {}
    }
    service {
      name = "mesh"
      port = "wan"
      connect {
        gateway {
          mesh {}
          proxy {
            connect_timeout                     = "750ms"
            envoy_dns_discovery_type            = "LOGICAL_DNS"
            envoy_gateway_bind_tagged_addresses = true
            envoy_gateway_no_default_bind       = true
            envoy_gateway_bind_addresses "wan" {
              address = "0.0.0.0"
              port    = 8443
            }
            config {
              envoy_stats_flush_interval = "10s"
            }
          }
        }
      }
    }
  }
  group "native" {
    network {
      port "api" {}
    }
    service {
      name = "native"
      port = "api"
      task = "t"
      connect {
        native = true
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
