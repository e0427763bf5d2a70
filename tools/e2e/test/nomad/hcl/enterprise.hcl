job "enterprise" {
  multiregion {
    strategy {
      max_parallel = 1
      on_failure   = "fail_all"
    }
    region "north" {
      count       = 2
      datacenters = ["hel-1"]
      node_pool   = "large"
      meta {
        zone = "n"
      }
    }
    region "south" {}
  }
  group "g" {
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      scaling "cpu" {
        min = 100
        max = 900
      }
      scaling "mem" {
        max = 512
      }
    }
  }
}
