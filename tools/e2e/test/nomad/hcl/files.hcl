job "files" {
  group "g" {
    task "t" {
      driver = "exec"
      config {
        command = "local/app"
        args    = ["--port=${NOMAD_PORT_http}", "a \"quoted\" \\ word"]
      }
      artifact {
        source      = "https://example.com/app-${attr.cpu.arch}"
        destination = "local/app"
        mode        = "file"
        options {
          checksum = "md5:d41d8cd98f00b204e9800998ecf8427e"
        }
        headers {
          User-Agent = "nomad"
        }
      }
      template {
        destination = "secrets/app.env"
        env         = true
        data        = <<-EOT
          {{ with nomadVar "nomad/jobs/files" }}KEY={{ .key | toJSON }}{{ end }}
          SHELL_STYLE=$${HOME} %%{ if } <é😀>
        EOT
      }
      template {
        source               = "local/app.tpl"
        destination          = "local/app.conf"
        change_mode          = "signal"
        change_signal        = "SIGUSR1"
        splay                = "0"
        perms                = "0600"
        uid                  = 0
        gid                  = 100
        left_delimiter       = "[["
        right_delimiter      = "]]"
        error_on_missing_key = true
        wait {
          min = "2s"
          max = "10s"
        }
      }
      template {
        data        = "x"
        destination = "local/x"
        change_mode = "script"
        change_script {
          command       = "/bin/reload"
          args          = ["-q"]
          timeout       = "20s"
          fail_on_error = true
        }
      }
    }
  }
}
