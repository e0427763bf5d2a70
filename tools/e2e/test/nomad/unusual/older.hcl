job "older" {
  task "t" {
    driver = "docker"
    config {
      image  = "a"
      args   = ["-p", 80]
      labels = { a = "b" }
      port_map { http = 80 }
    }
    resources {
      network {
        mbits = 10
        port "http" {}
      }
    }
  }
}
