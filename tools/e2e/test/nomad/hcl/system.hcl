job "system" {
  type = "system"
  group "g" {
    task "plugin" {
      driver = "docker"
      config {
        image      = "cinder-csi:1"
        privileged = true
      }
      csi_plugin {
        id                     = "cinder"
        type                   = "node"
        mount_dir              = "/csi"
        stage_publish_base_dir = "/local/csi"
        health_timeout         = "2m"
      }
    }
  }
}
