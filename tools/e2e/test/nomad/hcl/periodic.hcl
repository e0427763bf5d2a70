job "periodic" {
  type = "batch"
  periodic {
    crons            = ["0 2 * * *", "30 14 * * 6"]
    time_zone        = "Europe/Helsinki"
    prohibit_overlap = true
  }
  group "g" {
    stop_after_client_disconnect = "5m"
    task "report" {
      driver = "java"
      config {
        jar_path    = "local/report.jar"
        class       = "shop.Report"
        class_path  = "local/lib"
        jvm_options = ["-Xmx256m"]
        args        = ["--daily"]
        pid_mode    = "private"
        ipc_mode    = "host"
        cap_add     = ["net_raw"]
        cap_drop    = ["chown"]
      }
    }
  }
}
