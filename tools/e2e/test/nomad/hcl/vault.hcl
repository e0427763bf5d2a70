job "vault" {
  vault {
    policies      = ["job"]
    namespace     = "shop"
    env           = false
    disable_file  = true
    change_mode   = "signal"
    change_signal = "SIGUSR2"
  }
  group "inherits" {
    task "from-job" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
    }
  }
  group "overrides" {
    vault {
      policies    = ["group"]
      env         = true
      change_mode = "noop"
    }
    task "from-group" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
    }
    task "own" {
      driver = "exec"
      config {
        command = "/bin/true"
      }
      vault {
        policies    = ["task"]
        env         = true
        change_mode = "restart"
      }
    }
  }
}
