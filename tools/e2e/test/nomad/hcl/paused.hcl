job "paused" {
  type = "sysbatch"
  periodic {
    cron    = "@daily"
    enabled = false
  }
  group "g" {
    task "trim" {
      driver = "raw_exec"
      config {
        command = "/sbin/fstrim"
        args    = ["--all"]
      }
      logs {
        disabled = true
      }
    }
  }
}
