job "network" {
  group "g" {
    network {
      mode     = "bridge"
      hostname = "app-${NOMAD_ALLOC_INDEX}"
      port "http" {
        to = 8080
      }
      port "dns" {
        static       = 53
        host_network = "private"
      }
      port "metrics" {}
      port "same" {
        to = -1
      }
      dns {
        servers  = ["192.0.2.53"]
        searches = ["example.com"]
        options  = ["ndots:2"]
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
