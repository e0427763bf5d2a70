job "lifecycle" {
  group "g" {
    task "prepare" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      lifecycle {
        hook    = "prestart"
        sidecar = true
      }
      resources {
        cpu        = 250
        memory     = 64
        memory_max = 128
      }
    }
    task "train" {
      driver = "exec"
      leader = true
      config {
        command = "/bin/true"
      }
      resources {
        cores = 2
        device "nvidia/gpu" {
          count = 2
          constraint {
            attribute = "${device.attr.memory}"
            operator  = ">="
            value     = "8 GiB"
          }
          affinity {
            attribute = "${device.model}"
            value     = "A100"
          }
        }
      }
    }
  }
}
