job "scaling" {
  group "g" {
    scaling {
      min     = 2
      max     = 9
      enabled = false
      policy {
        cooldown = "2m"
        check "load" {
          source = "prometheus"
          strategy "target-value" {
            target = 0.7
          }
        }
      }
    }
    task "vm" {
      driver = "qemu"
      config {
        image_path        = "local/disk.img"
        graceful_shutdown = true
        port_map {
          ssh = 22
        }
      }
    }
  }
}
