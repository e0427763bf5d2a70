job "web" {
  name        = "Web front"
  type        = "service"
  namespace   = "shop"
  region      = "global"
  datacenters = ["hel-*", "fra-1"]
  node_pool   = "default"
  priority    = 70
  all_at_once = true
  meta {
    team = "shop"
    tier = 1
  }
  group "web" {
    count          = 2
    shutdown_delay = "4s"
    meta {
      public = true
    }
    task "app" {
      driver         = "docker"
      user           = "www"
      kill_signal    = "SIGQUIT"
      kill_timeout   = "1m30s"
      shutdown_delay = "1.5s"
      config {
        image = "nginx:1.27"
      }
      env {
        TOKEN   = "hunter2"
        WORKERS = 4
      }
      meta {
        role = "front"
      }
      logs {
        max_files     = 3
        max_file_size = 5
      }
      identity {
        env  = true
        file = true
      }
    }
  }
}
