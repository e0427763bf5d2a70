job "parameterized" {
  type = "batch"
  parameterized {
    payload       = "required"
    meta_required = ["customer"]
    meta_optional = ["locale"]
  }
  group "g" {
    task "invoice" {
      driver = "exec"
      config {
        command  = "/bin/invoice"
        args     = ["${NOMAD_META_customer}"]
        pid_mode = "host"
        ipc_mode = "private"
        cap_add  = ["sys_time"]
        cap_drop = ["all"]
      }
      dispatch_payload {
        file = "order.json"
      }
    }
  }
}
