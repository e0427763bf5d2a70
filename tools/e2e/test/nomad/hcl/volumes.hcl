job "volumes" {
  group "g" {
    volume "certs" {
      type      = "host"
      source    = "ca-certificates"
      read_only = true
    }
    volume "data" {
      type            = "csi"
      source          = "postgres"
      per_alloc       = true
      access_mode     = "single-node-writer"
      attachment_mode = "file-system"
      mount_options {
        fs_type     = "ext4"
        mount_flags = ["noatime"]
      }
    }
    ephemeral_disk {
      size    = 500
      sticky  = true
      migrate = true
    }
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      volume_mount {
        volume      = "certs"
        destination = "/etc/ssl"
        read_only   = true
      }
      volume_mount {
        volume           = "data"
        destination      = "/data"
        propagation_mode = "host-to-task"
      }
    }
  }
}
