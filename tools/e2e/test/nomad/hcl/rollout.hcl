job "rollout" {
  update {
    max_parallel      = 2
    health_check      = "task_states"
    min_healthy_time  = "15s"
    healthy_deadline  = "4m"
    progress_deadline = "0.25h"
    auto_revert       = true
    stagger           = "45s"
  }
  migrate {
    max_parallel     = 2
    health_check     = "task_states"
    min_healthy_time = "20s"
    healthy_deadline = "6m"
  }
  reschedule {
    delay          = "10s"
    delay_function = "fibonacci"
    max_delay      = "2h"
    unlimited      = true
  }
  group "canaries" {
    count                 = 4
    max_client_disconnect = "8760h"
    update {
      canary       = 1
      auto_promote = true
    }
    migrate {
      max_parallel = 1
    }
    restart {
      attempts         = 4
      interval         = "10m"
      delay            = "2500ms"
      mode             = "delay"
      render_templates = true
    }
    reschedule {
      attempts  = 2
      interval  = "1h"
      unlimited = false
    }
    task "t" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      restart {
        attempts = 0
      }
    }
  }
}
